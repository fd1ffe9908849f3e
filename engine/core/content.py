"""A game's content: its shipped TOML, with a designer's files laid over it key by key."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from engine.core.errors import BadFile
from engine.core.game import AnyGame
from engine.core.reader import Key, Mistake, describe, read_value
from engine.core.spelling import as_id, match_name, nearest, suggest
from engine.core.toml import read_own_toml, read_toml

_ENGINE = Path(__file__).parents[1]


class Layers:
    """Tables merged from several files, with a record of which file gave each key."""

    def __init__(self, game: type[AnyGame]) -> None:
        self._game = game
        self._tables: dict[str, Any] = {}
        self._sources: dict[Key, str] = {}
        self._shipped = _shipped(game.folder / "content")
        self.lay(self._shipped)

    def lay_files(self, paths: Iterable[Path]) -> None:
        self.lay({str(path): read_toml(path) for path in paths})

    def lay(self, files: Mapping[str, dict[str, Any]]) -> None:
        """Add one layer. Tables merge, `false` removes a table, and anything else replaces."""
        given: dict[Key, str] = {}
        for source, tables in files.items():
            try:
                version = check_version(tables, self._game.version)
                content = {key: value for key, value in tables.items() if key != version}
                self._merge(self._tables, content, (), source, given)
            except Mistake as mistake:
                raise mistake.in_file(source) from None
            self._sources[()] = source

    def empty(self, name: str, source: str) -> None:
        """Forget everything under a top-level key."""
        if (known := match_name(name, self._tables)) is None:
            sentence = f"there is no {describe(name)}. {suggest(name, self._tables)}"
            raise Mistake(("replace_content",), sentence).in_file(source)
        self._tables[known] = type(self._tables[known])()
        gone = (_fold(known),)
        self._sources = {key: file for key, file in self._sources.items() if key[:1] != gone}
        self._sources[gone] = self._sources[()] = source

    def build(self) -> AnyGame:
        """The game, bound to the merged content. Raises BadFile for the first mistake."""
        try:
            content = read_value(self._tables, self._game.content_type)
            for dotted, sentence in self._game.mistakes(content):
                raise Mistake(tuple(dotted.split(".")), sentence)
        except Mistake as mistake:
            error = mistake.in_file(self._source_of(mistake.key))
            raise BadFile(f"{error}{self._namesake_of(mistake.key)}") from None
        return self._game(content)

    def _namesake_of(self, key: Key) -> str:
        """A misspelt id looks like a new card that lacks most of its keys."""
        if len(key) != 2:
            return ""
        shipped = (tables.get(str(key[0])) for tables in self._shipped.values())
        known = [name for group in shipped if isinstance(group, dict) for name in group]
        near = None if match_name(str(key[1]), known) else nearest(str(key[1]), known, 0.8)
        return f" If it is not new, did you mean {near!r}?" if near else ""

    def names(self) -> list[str]:
        """The key of every table within a table: the ids of cards, ports and the like."""
        groups = (group for group in self._tables.values() if isinstance(group, dict))
        return [as_id(k) for group in groups for k, v in group.items() if isinstance(v, dict)]

    def _merge(
        self, under: dict[str, Any], over: dict[str, Any], at: Key, file: str, given: dict[Key, str]
    ) -> None:
        spelt, folded_at = {_fold(name): name for name in under}, _folded(at)
        for typed, value in over.items():
            name = spelt.setdefault(_fold(typed), typed)
            key, folded = (*at, name), (*folded_at, _fold(name))
            self._sources[folded] = file
            if isinstance(value, dict):
                if not isinstance(under.get(name), dict):
                    under[name] = {}
                self._merge(under[name], value, key, file, given)
                continue
            if folded in given:
                elsewhere = "" if given[folded] == file else f", here and in {given[folded]}"
                raise Mistake(key, f"this key is given twice{elsewhere}.")
            given[folded] = file
            if value is False and isinstance(under.get(name), dict):
                del under[name]
            else:
                under[name] = value

    def _source_of(self, key: Key) -> str:
        folded = _folded(tuple(re.sub(r"\[\d+\]$", "", str(part)) for part in key))
        nearest_first = (self._sources.get(folded[:end]) for end in range(len(folded), -1, -1))
        sources = list(filter(None, nearest_first)) or [str(self._game.folder / "content")]
        # The shipped files work by themselves, so a designer's change nearby is the cause.
        holder = sources[0]
        own = next((file for file in sources if file not in self._shipped), None)
        return holder if own in (None, holder) else f"{own}, laid over {Path(holder).name}"


def content_strings(game: AnyGame) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each string in a game's content, with the keys that lead to it."""

    def within(value: object, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
        if isinstance(value, str) and keys:
            yield keys, value
        elif isinstance(value, dict):
            for key, part in value.items():
                yield from within(part, (*keys, str(key)))
        elif isinstance(value, list | tuple):
            for part in value:
                yield from within(part, keys)

    return within(msgspec.to_builtins(game.content), ())


def check_version(tables: dict[str, Any], newest: int) -> str | None:
    """The key of a file's `version`, as typed. Raises Mistake unless this release reads it."""
    if (typed := match_name("version", tables)) is None:
        return None
    version = read_value(tables[typed], int, ("version",))
    if version > newest:
        raise Mistake(("version",), f"{version} is newer than this release, which reads {newest}.")
    if version < 1:
        raise Mistake(("version",), f"must be at least 1, not {version}.")
    return typed


def toml_files(folder: Path) -> list[Path]:
    """The TOML files in `folder`, even those that an editor has saved as `.toml.txt`."""
    return [
        path
        for path in entries(folder)
        if path.name.lower().endswith((".toml", ".toml.txt")) and path.is_file()
    ]


def entries(folder: Path) -> list[Path]:
    """What `folder` holds, by name, without hidden files."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~")))
    except FileNotFoundError:
        raise BadFile(f"{folder}: there is no such folder.") from None
    except OSError as error:
        raise BadFile(f"{folder}: cannot be read as a folder: {error.strerror}.") from None


@cache
def _shipped(folder: Path) -> dict[str, dict[str, Any]]:
    read = read_own_toml if folder.is_relative_to(_ENGINE) else read_toml
    return {str(path): read(path) for path in toml_files(folder)}


def _folded(key: Key) -> Key:
    return tuple(_fold(str(part)) for part in key)


def _fold(name: str) -> str:
    # A lone character may be a symbol in a legend, where case counts.
    return as_id(name).replace("-", "") if len(name) > 1 else name
