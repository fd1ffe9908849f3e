"""Checks all of a backup, and then builds the saves that are to take a state folder's place."""

import asyncio
import shutil
from contextlib import closing
from pathlib import Path
from typing import IO

import msgspec
import tomlkit
from msgspec import Struct
from msgspec.structs import asdict

from controller.backup.file import DAMAGED, NEWER, BackupReader, BadBackup, reading
from controller.errors import UserError
from controller.referee import TableRecord
from controller.referee.state.summary import SUMMARY_VERSION
from controller.settings import Settings
from controller.settings.saving import checked_settings, write_settings
from controller.storage import Append, NewGame, PutSummary, PutTable, Store, explained, next_saves
from engine import BadFile, Text, match_name, read_toml

_SPARE_BYTES = 32 * 2**20
_UNPACKED_TO_STORED = 4
"""A game rests in two files, each about an eighth of its size in a backup, unpacked."""


class Restored(Struct, frozen=True):
    """What a backup has brought."""

    games: int
    has_settings: bool
    warnings: tuple[str, ...]


def check_backup(file: IO[bytes]) -> None:
    """Reads every byte and writes none. Raises BadBackup."""
    with reading(file) as backup:
        if backup.manifest.settings is not None:
            _settings_in(backup.manifest.settings)
        for _, game in backup.games():
            if game.summary.version > SUMMARY_VERSION:
                raise BadBackup(NEWER)
            parts = (part for each in game.entries for part in asdict(each).values())
            try:
                for part in (game.content, *parts):
                    msgspec.json.decode(part, type=msgspec.Raw)
            except (msgspec.DecodeError, RecursionError) as error:
                raise BadBackup(DAMAGED) from error


def stage_restore(file: IO[bytes], state_folder: Path, settings_path: Path) -> Restored:
    """For a checked file, by whoever holds the folder. The next `Store.open` swaps the saves."""
    with reading(file) as backup, explained(state_folder):
        needed = backup.unpacked_bytes // _UNPACKED_TO_STORED + _SPARE_BYTES
        if shutil.disk_usage(state_folder).free < needed:
            sentence = Text("Restoring it needs {size} MB of free space. Free some first.")
            raise UserError(sentence.fill(size=needed // 10**6))
        text, warnings = backup.manifest.settings, list[Text]()
        with next_saves(state_folder) as (new, kept):
            with closing(Store.open(new)) as store:
                asyncio.run(_fill(store, backup))
            if text is not None:
                text = _for_this_machine(text, settings_path, warnings)
                if settings_path.exists():
                    shutil.copyfile(settings_path, kept / "settings.toml")
                write_settings(settings_path, text)
        return Restored(len(backup.manifest.games), text is not None, tuple(warnings))


async def _fill(store: Store, backup: BackupReader) -> None:
    for saved_as, game in backup.games():
        await store.commit(NewGame(saved_as, game.game, game.content.encode()), at=game.started)
        entries = (Append(saved_as, entry.stored()) for entry in game.entries)
        summary = PutSummary(saved_as, msgspec.json.encode(game.summary))
        await store.commit(*entries, summary, at=game.updated)
    facts = backup.manifest.table
    await store.commit(PutTable(TableRecord(**(asdict(facts) if facts else {})).dump()))


def _settings_in(text: str) -> Settings:
    try:
        return checked_settings(text, "settings.toml")
    except BadFile as error:
        reason = Text("Its settings do not suit this release: {reason}", reason=str(error))
        raise BadBackup(reason) from error


def _for_this_machine(text: str, path: Path, warnings: list[Text]) -> str:
    """The saves stay where this machine keeps them. A backup holds no file that settings name."""
    document, settings = tomlkit.parse(text), _settings_in(text)
    own = _own_state_dir(path)
    if own != settings.state_dir:
        document[match_name("state_dir", document) or "state_dir"] = own
    audio = settings.audio
    named = settings.content_dir, settings.broker.ca_file, audio.piper_voice, audio.piper_python
    for name in filter(None, named):
        if not (path.parent / Path(name).expanduser()).exists():
            sentence = Text("The settings name {name}, which is not on this machine. Copy it over.")
            warnings.append(sentence.fill(name=name))
    return tomlkit.dumps(document)


def _own_state_dir(path: Path) -> str:
    try:
        own = read_toml(path)
    except BadFile:
        return ""  # A restore may be the very thing that mends the file.
    return str(own.get(match_name("state_dir", own) or "", ""))
