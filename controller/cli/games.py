"""`tilekeeper games`: lists and exports saved games, and moves one to another table."""

import argparse
import asyncio
import sys
from contextlib import closing, nullcontext
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from controller.cli.arguments import add_config_argument, add_state_dir_argument
from controller.cli.files import private_file, refuse_root_in
from controller.errors import UserError
from controller.referee import export_game, list_games
from controller.referee.saves.export import export_in_format, formats_of
from controller.referee.saves.game_file import MAX_FILE_BYTES
from controller.referee.saves.transfer import UnpackedGame, furthest_copy, pack_game, unpack_game
from controller.settings import load_settings
from controller.storage import FolderInUse, Store
from engine import BadFile, printable

REASON_ENDS = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_config_argument(parser)
    add_state_dir_argument(parser)
    job = parser.add_mutually_exclusive_group().add_argument
    job("--export", type=int, metavar="ID", help="write this game as JSON, or in its --format")
    job("--pack", type=int, metavar="ID", help="write this game, with its hands, for another table")
    job(
        "--import",
        dest="source",
        metavar="FILE",
        help="add a packed game to the saves while the table is stopped (- is standard input)",
    )
    add("--out", type=Path, metavar="FILE", help="with --export or --pack: write to this file")
    add(
        "--format",
        type=str.lower,
        metavar="NAME",
        help="with --export: json, or a game's own, such as pdn (default: as --out ends, or json)",
    )
    add("--json", action="store_true", help="answer in JSON")


def main(args: argparse.Namespace) -> int:
    if args.out and args.export is None and args.pack is None:
        raise UserError("--out needs --export or --pack, and the id of a game.")
    if args.format and args.export is None:
        raise UserError("--format needs --export, and the id of a game.")
    if args.pack is not None and not args.out:
        raise UserError("--pack needs --out and the name of a file: the game holds every hand.")
    folder = args.state_dir or load_settings(args.config).state_folder
    if args.source is not None:
        saved_as, imported, sentence = _import(_read_game(args.source), folder)
        answer = {"version": 1, "id": saved_as, "imported": imported}
        print(_as_json(answer) if args.json else sentence)
        return 0
    with closing(Store.read_only(folder)) as store:
        if args.export is not None:
            _write(_exported(store, args), args.out)
        elif args.pack is not None:
            packed = pack_game(store, args.pack)
            with private_file(args.out, folder) as file:
                file.write(packed)
            sentence = f"Packed game {args.pack} into {args.out}. The file holds every hand."
            print(_as_json({"version": 1, "id": args.pack}) if args.json else sentence)
        elif args.json:
            print(_as_json({"version": 1, "games": list_games(store)}))
        else:
            print("\n".join(map(_row, list_games(store))) or "No game has been saved yet.")
    return 0


def _exported(store: Store, args: argparse.Namespace) -> str:
    named = args.out.suffix.removeprefix(".").lower() if args.out else ""
    suffix = args.format or (named if named and named in formats_of(store, args.export) else "json")
    if suffix == "json":
        return _as_json(export_game(store, args.export))
    return export_in_format(store, args.export, suffix).removesuffix("\n")


def _as_json(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value)).decode()


def _write(text: str, path: Path | None) -> None:
    if path is None:
        print(text)
        return
    try:
        path.write_text(f"{text}\n", encoding="utf-8")
    except OSError as error:
        raise UserError(f"{path} cannot be written: {error.strerror}.") from error


def _row(saved: dict[str, Any]) -> str:
    when = datetime.fromtimestamp(saved["updated"]).strftime("%Y-%m-%d %H:%M")
    winners = " and ".join(saved["players"][seat] for seat in saved["winners"])
    standing = f"won by {winners}" if winners else f"unfinished, turn {saved['turns']}"
    standing = "drawn" if saved.get("drawn") else standing
    players = ", ".join(saved["players"])
    name = f"  {saved['name']}" if saved["name"] else ""
    return printable(f"{saved['id']:>4}  {when}  {saved['game']}  {players}  ({standing}){name}")


def _read_game(source: str) -> UnpackedGame:
    try:
        with nullcontext(sys.stdin.buffer) if source == "-" else Path(source).open("rb") as file:
            return unpack_game(file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise UserError(f"{source} cannot be read: {error.strerror}.") from error
    except BadFile as error:
        # The reason may quote the file, at any length.
        reason = printable(str(error))
        if len(reason) > 2 * REASON_ENDS:
            reason = f"{reason[:REASON_ENDS]}...{reason[-REASON_ENDS:]}"
        name = "Standard input" if source == "-" else source
        raise UserError(f"{name} was not imported. {reason}") from error


def _import(game: UnpackedGame, folder: Path) -> tuple[int, bool, str]:
    """The game's id on this table, whether it is new here, and a sentence that says so."""
    with closing(_open_stopped_table(folder)) as store:
        copy = furthest_copy(store, game)
        for loss in filter(None, (store.recovery, *store.losses())):
            print(f"tilekeeper: {loss}", file=sys.stderr)
        if copy and copy.lead >= 0:
            since = " and has been played on since" if copy.lead else ""
            sentence = f"This game is already here as game {copy.saved_as}{since}. Nothing changed."
            return copy.saved_as, False, sentence
        saved_as = store.next_game_id()
        asyncio.run(store.commit(*game.records(saved_as)))
    sentence = f"Imported as game {saved_as}."
    if copy:
        sentence += f" Game {copy.saved_as} is the same game at an earlier point, and is kept."
    if not game.summary.winners:
        people = ", ".join(s.name for s in game.summary.seats if s.is_minded or not s.bot)
        sentence += f" To play on, start the table, sit under the same names ({people}) and resume."
    return saved_as, True, sentence


def _open_stopped_table(folder: Path) -> Store:
    refuse_root_in(folder, "sudo -u tilekeeper tilekeeper games --import - < FILE")
    try:
        return Store.open(folder)
    except FolderInUse as error:
        # The store's own advice, to use another folder, would not help here.
        raise UserError(
            f"The table that saves in {folder} is running, so nothing was imported. Stop it (as "
            "a service: sudo systemctl stop tilekeeper), import the game, and start it again."
        ) from error
