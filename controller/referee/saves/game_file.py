"""The file in which a game moves between tables. Only the fields named here can get into it."""

import hashlib
import json
from typing import Annotated, Any, Self

import msgspec
from msgspec import Meta, Struct

from controller.storage import Entry
from engine import DIE_SIDES, BadFile, RuleValue

FORMAT = "tilekeeper-game"
FILE_VERSION = 1
MAX_FILE_MIB = 128
MAX_FILE_BYTES = MAX_FILE_MIB * 2**20
_COPY_AGAIN = "Copy it again, or pack the game again."
_NOT_JSON = "The file is damaged, or not a packed game: it is not JSON text."


class PackedSeat(Struct, frozen=True, forbid_unknown_fields=True):
    """A seat without its phone."""

    name: str
    bot: str | None
    role: str | None


class PackedEntry(Struct, frozen=True, forbid_unknown_fields=True):
    """An entry of the store, each part as the text that was saved."""

    input: str
    events: str
    state: str

    @classmethod
    def of(cls, entry: Entry) -> Self:
        return cls(entry.input.decode(), entry.events.decode(), entry.state.decode())

    def stored(self) -> Entry:
        return Entry(self.input.encode(), self.events.encode(), self.state.encode())


class PackedGame(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A whole saved game.

    Content and entries are JSON, but travel as strings: a game may rely on the order of their
    keys, which a tool that saves the file again is free to change.
    """

    game: str
    name: str
    last_played: Annotated[int, Meta(ge=0, lt=2**33)]
    seats: tuple[PackedSeat, ...]
    house_rules: dict[str, RuleValue]
    kept_rolls: tuple[Annotated[int, Meta(ge=1, le=DIE_SIDES)], ...]
    kept_draws: dict[str, tuple[str, ...]]
    content: str
    entries: Annotated[tuple[PackedEntry, ...], Meta(min_length=1)]


def encode_file(packed: PackedGame) -> bytes:
    """In ASCII, which an editor leaves alone whatever its own encoding."""
    head, body = {"format": FORMAT, "version": FILE_VERSION}, msgspec.to_builtins(packed)
    data = f"{json.dumps(head | {'sha256': _checksum(body)} | body, indent=1)}\n".encode()
    if len(data) > MAX_FILE_BYTES:
        raise BadFile(f"The file would be larger than the limit of {MAX_FILE_MIB} MiB.")
    return data


def decode_file(data: bytes) -> PackedGame:
    """Raises BadFile unless `data` is a packed game that holds just what was written."""
    body = _parsed(data)
    if not isinstance(body, dict) or body.pop("format", None) != FORMAT:
        raise BadFile(_what_it_is_instead(body))
    version = body.pop("version", None)
    if type(version) is not int or version < 1:
        raise BadFile(f"The file is damaged: it has no valid version. {_COPY_AGAIN}")
    if version > FILE_VERSION:
        raise BadFile(
            f"A newer Tilekeeper packed this game (version {version}; this one reads "
            f"{FILE_VERSION}). Upgrade this table to import it."
        )
    if body.pop("sha256", None) != _checksum(body):
        raise BadFile(f"The file is damaged or edited: its checksum does not match. {_COPY_AGAIN}")
    try:
        return msgspec.convert(body, PackedGame)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadFile(f"The file is not laid out as a packed game: {error}.") from error


def _checksum(body: dict[str, Any]) -> str:
    """Of the values, so that spacing, escapes and the order of keys do not count."""
    digest = hashlib.sha256()
    for part in json.JSONEncoder(sort_keys=True, separators=(",", ":")).iterencode(body):
        digest.update(part.encode())
    return digest.hexdigest()


def _parsed(data: bytes) -> object:
    if len(data) > MAX_FILE_BYTES:
        raise BadFile(f"The file is larger than the limit of {MAX_FILE_MIB} MiB.")
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        raise BadFile(_why_not_json(error)) from error
    except (ValueError, RecursionError) as error:
        raise BadFile(_NOT_JSON) from error


def _why_not_json(error: json.JSONDecodeError) -> str:
    text = error.doc.strip()
    if not text:
        return f"The file is empty. {_COPY_AGAIN}"
    if not text.startswith("{"):
        return _NOT_JSON
    ran_out = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
    if ran_out or not (text.endswith("}") or error.msg == "Extra data"):
        return f"The file is cut off before its end. {_COPY_AGAIN}"
    return f"The file is damaged at line {error.lineno}, column {error.colno}. {_COPY_AGAIN}"


def _what_it_is_instead(body: object) -> str:
    if isinstance(body, dict) and {"players", "steps"} <= body.keys():
        return (
            "The file was written by --export, which leaves out what a table needs to play on. "
            "Write it with --pack."
        )
    return "The file is JSON, but not a packed game. `tilekeeper games --pack` writes one."
