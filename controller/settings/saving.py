"""Writes values into the settings file, keeping its comments, its owner and a copy of it."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomlkit

from controller.errors import UserError
from controller.settings.file import SETTINGS_VERSION, Settings, unwritable
from controller.storage import replacing
from engine import convert, match_name, parse_toml, standard_toml
from engine.wording import Text, sentence_of, sentences


def settings_text(path: Path) -> str:
    return standard_toml(path) if path.exists() else f"version = {SETTINGS_VERSION}\n"


def checked_settings(text: str, source: str) -> Settings:
    """Raises BadFile, just as reading a file with this text would."""
    return convert(parse_toml(text, source), Settings, source)


def with_values(text: str, values: Mapping[str, object]) -> str:
    """`values` are by dotted key."""
    document = tomlkit.parse(text)
    for dotted, value in values.items():
        _put(document, dotted.split("."), value)
    return tomlkit.dumps(document)


def save_settings(path: Path, values: Mapping[str, object]) -> None:
    try:
        write_settings(path, with_values(settings_text(path), values))
    except UserError as error:
        lines = ", ".join(
            f"{key} = {tomlkit.item(value).as_string()}" for key, value in values.items()
        )
        by_hand = Text("Add by hand: {lines}", lines=lines)
        raise UserError(sentences(sentence_of(error), by_hand)) from None


def write_settings(path: Path, text: str) -> None:
    """The file as it was stays beside it, as `.bak`. Raises BadFile or UserError."""
    path = path.resolve()
    checked_settings(text, str(path))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path, draft_name="settings") as draft:
            draft.write_text(text, encoding="utf-8")
            if path.exists():
                shutil.copy2(path, path.with_name(f"{path.name}.bak"))
                shutil.copymode(path, draft)
                with suppress(PermissionError):
                    os.chown(draft, path.stat().st_uid, path.stat().st_gid)
    except OSError as error:
        raise UserError(unwritable(path, error)) from None


def _put(table: Any, keys: list[str], value: object) -> None:
    first, *rest = keys
    name = match_name(first, table) or first
    if not rest:
        table[name] = value
    elif name in table:
        _put(table[name], rest, value)
    else:
        _put(inner := dict[str, object](), rest, value)
        table[name] = inner
