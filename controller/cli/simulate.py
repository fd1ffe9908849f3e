"""`tilekeeper simulate`: plays many bot games and reports the balance."""

import argparse
import os
import re
from collections.abc import Callable
from pathlib import Path

import msgspec
from tqdm import tqdm

import engine
from controller import lab
from controller.cli.arguments import add_house_rule_argument
from controller.errors import UserError

MOST_GAMES = 10_000_000
MOST_JOBS = 256


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=" or ".join(engine.game_ids()))
    add("--games", type=_count(MOST_GAMES), default=1000, metavar="N", help="default: 1000")
    add("--seed", type=int, default=1, metavar="N", help="default: 1")
    add("--players", type=_count(99), metavar="N", help="default: 3, or one for each of --bots")
    add("--bots", default="", metavar="A,B,C", help="one for all or one each; default: casual")
    add("--playouts", type=_count(1_000_000), metavar="N", help="a searching bot's budget")
    add("--jobs", type=_count(MOST_JOBS), metavar="N", help="processes; default: every core")
    add("--content", type=Path, metavar="DIR", help="a content folder to lay over the game's own")
    add_house_rule_argument(parser)
    add("--compare-content", type=Path, metavar="DIR", help="play again with this content")
    add_house_rule_argument(parser, "play again with this rule", "--compare-house-rule")
    add("--report", type=Path, metavar="FILE", help="write an HTML page with charts")
    add("--json", action="store_true", help="print the results as JSON")


def main(args: argparse.Namespace) -> int:
    sides = [(args.content, args.house_rule)]
    if args.compare_content or args.compare_house_rule:
        rules = args.house_rule + args.compare_house_rule
        sides.append((args.compare_content or args.content, rules))
    plans = [
        (_plan(args, folder, rules), folder and engine.printable(str(folder)))
        for folder, rules in sides
    ]
    if args.report:
        _check_writable(args.report)
    jobs = args.jobs or lab.usable_cores()
    # Its monitor is a thread, and a process with threads cannot safely fork the workers.
    tqdm.monitor_interval = 0
    with tqdm(total=args.games * len(plans), unit=" games", leave=False, disable=None) as bar:
        runs = [
            lab.summarise(plan, lab.run_plan(plan, jobs, bar.update), content)
            for plan, content in plans
        ]
    about = engine.game_class(args.game).about
    if args.json:
        compared = {"compared": runs[1]} if len(runs) > 1 else {}
        print(msgspec.json.encode(msgspec.structs.asdict(runs[0]) | compared).decode())
    else:
        print(lab.render_text(about, runs))
    if args.report:
        try:
            args.report.write_text(lab.render_report(about, runs), encoding="utf-8")
        except OSError as error:
            raise UserError(f"{args.report}: cannot be written: {error.strerror}.") from None
        if not args.json:
            print(f"\nThe report is in {engine.printable(str(args.report))}")
    return 0 if all(run.finished == run.games for run in runs) else 1


def _plan(args: argparse.Namespace, folder: Path | None, rules: list[tuple[str, str]]) -> lab.Plan:
    game = engine.load_game(args.game, folder)
    if folder is not None and not engine.content_files(game.id, folder):
        raise UserError(f"{folder / game.id}: there are no .toml files here to measure.")
    return lab.plan_games(
        game,
        games=args.games,
        seed=args.seed,
        players=args.players,
        bots=re.findall(r"[^,;\s]+", args.bots),
        house_rules=rules,
        playouts=args.playouts,
    )


def _check_writable(report: Path) -> None:
    """Before the games are played, not after."""
    if report.is_dir():
        raise UserError(f"{report}: this is a folder. Name a file, such as report.html.")
    if not report.parent.is_dir():
        raise UserError(f"{report}: there is no folder {report.parent}.")
    if not os.access(report if report.exists() else report.parent, os.W_OK):
        raise UserError(f"{report}: cannot be written: permission denied.")


def _count(most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        number = int(re.sub(r",(?=\d{3}\b)", "", text))
        if not 1 <= number <= most:
            raise argparse.ArgumentTypeError(f"must be from 1 to {most:,}")
        return number

    return count
