"""`tilekeeper enrol`: registers the tag in each piece."""

import argparse
import sys

from controller.cli.arguments import add_config_argument
from controller.errors import UserError
from controller.settings import load_settings, settings_path
from controller.workshop.bench import bench_and_maker
from controller.workshop.jobs import read_tags, save_tags
from controller.workshop.terminal import run_until_stopped
from hardware import MAX_PIECES, TableConfig

PIECES = range(MAX_PIECES)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--mock", action="store_true", help="enrol the mock table's pieces; saves only to --config")
    add_config_argument(parser)
    numbers = [piece + 1 for piece in PIECES]
    add("--piece", type=int, choices=numbers, metavar="N", help="only this one, from 1 to 4")
    parser.epilog = "Stop the service first. During a game, the host can replace a lost piece."


def main(args: argparse.Namespace) -> int:
    path = settings_path(args.config)
    config = load_settings(args.config).table if path.exists() else TableConfig()
    if not (args.mock or sys.stdin.isatty()):
        raise UserError("Enrolling asks questions, so run it in a terminal.")
    found = run_until_stopped(_read_tags(config, args))
    if not found:
        print("No tag was read, so nothing has changed.")
        return 1
    if args.mock and not args.config:
        print("Nothing was saved: with --mock, name a file in --config.")
        return 0
    save_tags(path, config, found)
    print(f"Saved in {path}.")
    return 0


async def _read_tags(config: TableConfig, args: argparse.Namespace) -> dict[int, str]:
    async with bench_and_maker(config, args.mock) as (bench, maker):
        return await read_tags(bench, maker, [args.piece - 1] if args.piece else PIECES)
