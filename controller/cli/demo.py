"""`tilekeeper demo`: bots play one game on the mock table, through firmware, serial and MQTT."""

import argparse
import asyncio
import json
import secrets
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from msgspec.structs import asdict

from controller.cli.arguments import add_house_rule_argument, add_language_argument, chosen_language
from controller.demo import Demo, DemoFailed, Effort
from controller.demo.soundtrack import Soundtrack, Subtitle
from controller.errors import UserError
from controller.house_rules import settle_rules
from controller.languages import Languages
from controller.network import PhoneClosed
from controller.protocol.messages import TableView
from controller.referee import RunOptions
from controller.service import running
from controller.settings import Settings, load_settings
from engine import AnyGame, Board, Setup, load_game
from hardware import RealClock, TableConfig, VirtualClock

USUAL_SEATS = 3
WATCHABLE_PAUSE = 1.0

Listener = Callable[[TableView], None]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", help="the game's id")
    add("--seed", type=int, metavar="N", help="the same seed gives the same game")
    add("--players", type=int, metavar="N", help="how many bots play")
    add_house_rule_argument(parser)
    add("--fast", action="store_true", help="run on a virtual clock, as fast as possible")
    add("--json", action="store_true", help="print only the result, as JSON")
    add("--speech", type=Path, metavar="FILE.wav", help="write what the table would say and sound")
    add_language_argument(parser, "of the history, and of what the table says")
    add("--config", type=Path, metavar="FILE", help="with --speech: settings that pick the voice")


def main(args: argparse.Namespace) -> int:
    game = load_game(args.game)
    low, high = game.about.min_seats, game.about.max_seats
    seats = max(low, min(USUAL_SEATS, high)) if args.players is None else args.players
    if not low <= seats <= high:
        raise UserError(f"--players must be from {low} to {high} for {game.about.title}.")
    if args.config and not args.speech:
        raise UserError("--config needs --speech: the demo takes only the voice from the settings.")
    language = chosen_language(Languages([game.id]), args.language)
    setup = Setup((None,) * seats, settle_rules(game, seats, args.house_rule))
    seed = secrets.randbelow(10**6) if args.seed is None else args.seed
    try:
        with ExitStack() as parts:
            folder = parts.enter_context(tempfile.TemporaryDirectory(prefix="tilekeeper-"))
            listeners = [] if args.json else [_history_printer()]
            track = args.speech and Soundtrack(
                args.speech, load_settings(args.config).audio, language
            )
            if track:
                listeners.append(parts.enter_context(closing(track)).hear)
            last, effort = asyncio.run(
                _play(game, setup, seed, folder, args.fast, language, listeners)
            )
            said = track.save() if track else None
    except (DemoFailed, PhoneClosed) as error:
        print(f"tilekeeper: {error}", file=sys.stderr)
        return 1
    _report(last, seed, effort, args.json, said)
    return 0


def _history_printer() -> Listener:
    told = 0

    def print_new_lines(view: TableView) -> None:
        nonlocal told
        for line in view.play.history if view.play else ():
            if line.number > told and not line.private:
                print(line.text, flush=True)
            told = max(told, line.number)

    return print_new_lines


async def _play(
    game: AnyGame,
    setup: Setup,
    seed: int,
    folder: str,
    fast: bool,
    language: str,
    listeners: list[Listener],
) -> tuple[TableView, Effort]:
    def follow(view: TableView) -> None:
        for listener in listeners:
            listener(view)

    table = _table_for(game.board_for(setup.house_rules))
    settings = Settings(host="127.0.0.1", port=0, state_dir=folder, table=table)
    clock = VirtualClock() if fast else RealClock()
    async with running(settings, clock, RunOptions(0, seed, tumble=not fast), mock=True) as service:
        mock = service.mock
        assert mock is not None
        if not fast:
            print(f"Watch at {service.network.links.by_address}table", file=sys.stderr, flush=True)
        demo = Demo(service, mock, game, mock.advance if fast else asyncio.sleep, follow)
        last = await demo.play(setup, seed, 0 if fast else WATCHABLE_PAUSE, language)
    return last, demo.effort


def _table_for(board: Board) -> TableConfig:
    """The reference table, made larger if the game's board needs it."""
    usual = TableConfig()
    return TableConfig(columns=max(board.columns, usual.columns), rows=max(board.rows, usual.rows))


def _report(
    last: TableView, seed: int, effort: Effort, as_json: bool, said: list[Subtitle] | None
) -> None:
    assert last.play is not None and last.play.result is not None
    names, ending = [seat.name for seat in last.seats], last.play.result
    winners = [names[seat] for seat in ending.winners]
    result = {
        "version": 1,
        "game": last.game.id,
        "seed": seed,
        "winners": winners,
        "drawn": ending.drawn,
        "scores": dict(zip(names, ending.scores, strict=True)),
        "turns": last.play.turn,
        **asdict(effort),
    }
    if said is not None:
        result["said"] = said
    outcome = f"{' and '.join(winners)} {'drew' if ending.drawn else 'won'}"
    length = f"{last.play.turn} turns and {effort.moves_sensed} sensed moves"
    print(json.dumps(result) if as_json else f"{outcome} after {length}. The seed was {seed}.")
