"""Writes a backup, also beside a table that is being played on."""

import time
from contextlib import closing
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from msgspec.structs import replace

from controller.backup.file import (
    MANIFEST,
    MAX_FILE_BYTES,
    MAX_PART_BYTES,
    BackedUpGame,
    Manifest,
    TableFacts,
    game_name,
)
from controller.errors import UserError
from controller.referee import TableRecord
from controller.referee.saves.game_file import PackedEntry
from controller.referee.state.record import Seat
from controller.referee.state.summary import read_summary
from controller.settings import load_settings
from controller.storage import StorageError, Store
from controller.storage.folder import mark_backup
from engine import Text, standard_toml

_TOO_LARGE = Text("The saves are too large for one backup. Delete some old games first.")


def write_backup(file: IO[bytes], state_folder: Path, settings_path: Path) -> int:
    """Returns how many games it holds."""
    settings = None
    if settings_path.exists():
        load_settings(settings_path)  # A file that cannot be restored is better refused now.
        settings = standard_toml(settings_path)
    with (
        closing(Store.read_only(state_folder)) as store,
        ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        record = TableRecord.load(saved) if (saved := store.table()) else None
        if record and record.playing is not None:
            mark_backup(state_folder)
        games = []
        for saved_as in sorted(each.id for each in store.games()):
            if (game := _game(store, saved_as)) is not None:
                _add(archive, game_name(saved_as), game)
                games.append(saved_as)
        table = _facts(record) if record else None
        manifest = Manifest(taken=time.time(), table=table, settings=settings, games=tuple(games))
        _add(archive, MANIFEST, manifest)
    if file.tell() > MAX_FILE_BYTES:
        raise UserError(_TOO_LARGE)
    return len(games)


def _facts(record: TableRecord) -> TableFacts:
    return TableFacts(record.name, record.key, record.preferences, record.game, record.house_rules)


def _add(archive: ZipFile, name: str, part: msgspec.Struct) -> None:
    if len(data := msgspec.json.encode(part)) > MAX_PART_BYTES:
        raise UserError(_TOO_LARGE)
    archive.writestr(name, data)


def _game(store: Store, saved_as: int) -> BackedUpGame | None:
    """None for one that turns out to be lost, which the store logs as it closes."""
    try:
        entries = tuple(map(PackedEntry.of, store.entries(saved_as)))
    except StorageError:
        if store.game(saved_as) is None:
            return None
        raise
    if (saved := store.game(saved_as)) is None:
        return None
    summary = read_summary(saved.summary)
    seats = tuple(Seat(seat.name, bot=seat.bot, role=seat.role) for seat in summary.seats)
    return BackedUpGame(
        game=saved.game,
        started=saved.started,
        updated=saved.updated,
        summary=replace(summary, seats=seats),
        content=store.content(saved_as).decode(),
        entries=entries,
    )
