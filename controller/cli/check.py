"""`tilekeeper check`: runs scenario files, or the conformance suite on a game."""

import argparse
import json
import logging
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import msgspec

from controller.cli.check_content import ContentFolder
from controller.cli.check_verdict import Verdict, show_verdict
from controller.cli.portability import is_hardware_error, require_unix
from controller.errors import UserError
from engine import BadFile, Mismatch, Runner, Scenario, printable, read_scenario, toml_files

FORMAT_VERSION = 1
MOST_SEEDS = 10**9


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="a scenario, or a folder of them"
    )
    parser.add_argument(
        "--content",
        type=Path,
        metavar="DIR",
        help="a content folder to lay over the game's own; with no FILE, check that it loads",
    )
    parser.add_argument(
        "--game", metavar="ID", help="play this installed game, and check all that the table needs"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="with --game: play this seed alone")
    parser.add_argument(
        "--games", type=int, metavar="N", help="with --game: play so many, from --seed or from 1"
    )
    parser.add_argument("--json", action="store_true", help="print the results as JSON")


def main(args: argparse.Namespace) -> int:
    content = ContentFolder(args.content) if args.content else None
    warnings = list(content.warnings()) if content else []
    for warning in warnings:
        print(f"tilekeeper: warning: {printable(warning)}", file=sys.stderr)
    if args.game is not None:
        return _check_game(args)
    if args.seed is not None or args.games is not None:
        raise UserError("--seed and --games need --game, and the id of a game.")
    judged: Iterable[Verdict]
    if paths := [path for given in args.files for path in _scenario_files(given)]:
        judged = (_judge(path, args.content) for path in paths)
    elif content:
        judged = content.verdicts()
    else:
        raise UserError("Name a scenario file, or a content folder with --content.")
    verdicts = []
    for verdict in judged:
        verdicts.append(verdict)
        if verdict.error:
            print(f"tilekeeper: {verdict.error}", file=sys.stderr)
        elif not args.json:
            show_verdict(verdict)
    tally = Counter(verdict.result for verdict in verdicts)
    counts = {result: tally[result] for result in ("passed", "failed", "unreadable")}
    if args.json:
        scenarios = msgspec.to_builtins(verdicts)
        whole = {"version": FORMAT_VERSION, **counts, "scenarios": scenarios, "warnings": warnings}
        # A file's name may hold bytes that the locale could not read, which JSON cannot carry.
        raw = json.dumps(whole, ensure_ascii=False).encode(errors="surrogateescape")
        print(json.dumps(json.loads(raw.decode(errors="replace"))))
    elif len(verdicts) > 1:
        print(", ".join(f"{count} {result}" for result, count in counts.items() if count))
    return 2 if counts["unreadable"] else 1 if counts["failed"] else 0


def _check_game(args: argparse.Namespace) -> int:
    from controller.cli.check_game import check_installed, show

    if args.files:
        raise UserError("Check either scenario files or a --game, and then the other.")
    first, games = (1 if given is None else given for given in (args.seed, args.games))
    if not 0 <= first <= MOST_SEEDS or not 1 <= games <= MOST_SEEDS:
        raise UserError(f"--seed runs from 0, and --games from 1, to {MOST_SEEDS:,}.")
    seeds = None if args.seed is None and args.games is None else range(first, first + games)
    report = check_installed(args.game, args.content, seeds)
    show(args.game, args.content, report, args.json)
    return 1 if report.failures else 0


def _scenario_files(given: Path) -> list[Path]:
    if not given.is_dir():
        return [given]
    inner = (path for path in given.rglob("*") if path.is_dir())
    shown = [path for path in inner if "/." not in f"/{path.relative_to(given).as_posix()}"]
    if found := [path for folder in (given, *sorted(shown)) for path in toml_files(folder)]:
        return found
    raise UserError(f"{given}: there are no .toml files in this folder.")


def _judge(path: Path, content_dir: Path | None) -> Verdict:
    try:
        scenario = read_scenario(path, content_dir)
        mismatches = runner_for(scenario).run()
    except (BadFile, UserError) as error:
        return Verdict(str(path), "unreadable", error=str(error))
    except Exception as error:
        if is_hardware_error(error):
            raise
        # A fault in one game's rules is a finding, and the other files should still run.
        fault = f"its rules raised {type(error).__name__}: {error}"
        return Verdict(str(path), "failed", "", [Mismatch("the game", "plays on", fault)])
    result: Literal["passed", "failed"] = "failed" if mismatches else "passed"
    return Verdict(str(path), result, scenario.script.title, mismatches)


def runner_for(scenario: Scenario) -> Runner:
    if scenario.script.table is None:
        return Runner(scenario)
    require_unix(f"{scenario.source}: a scenario with a [table]")
    from controller.handscripts import HandRunner

    # The table would log each fault that the scenario has asked for.
    logging.getLogger("hardware").setLevel(logging.ERROR)
    return HandRunner(scenario)
