"""`tilekeeper selftest`: hardware test mode."""

import argparse
import sys
from pathlib import Path

import msgspec
from msgspec.structs import replace

from controller.cli.arguments import add_config_argument
from controller.errors import UserError
from controller.settings import Settings, load_settings, settings_path
from controller.workshop.bench import bench_and_maker
from controller.workshop.jobs import examine_table, offer_kit, offer_wiring
from controller.workshop.terminal import run_until_stopped, say
from controller.workshop.words import replay_in_words, report_in_words
from hardware import FAULTS, replay
from hardware.kit import kit_config, kit_size
from hardware.selftest import Report, measure_reach

MAX_RECORDING_BYTES = 64 * 1024 * 1024
# A clone chip works, and so does a crowded reader under one piece: there is nothing to find.
FINDABLE = tuple(name for name in FAULTS if name not in ("clone", "crowded"))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--mock", action="store_true", help="test the mock table, with a simulated maker")
    add("--fault", choices=FINDABLE, metavar="NAME", help=f"with --mock: {', '.join(FINDABLE)}")
    add_config_argument(parser)
    add("--kit", metavar="SIZE", help="the table is a kit of this many tiles, such as 2x2 or 8x6")
    mode = parser.add_mutually_exclusive_group().add_argument
    mode("--quick", action="store_true", help="only the checks that need nobody at the table")
    mode("--reach", action="store_true", help="only measure how far above the top a piece is read")
    mode("--live", action="store_true", help="serve a page of the raw sensors and read rates")
    mode("--replay", type=Path, metavar="FILE", help="run a saved recording through the tracker")
    add("--host", metavar="H", help="with --live: the address to listen on (default: all)")
    add("--port", type=int, default=8081, metavar="P", help="with --live: the port (default: 8081)")
    add("--json", action="store_true", help="print the report as one JSON object")
    parser.epilog = "Stop the service first. Without a terminal, a real table gets --quick."


def main(args: argparse.Namespace) -> int:
    if args.fault and not args.mock:
        raise UserError("--fault needs --mock: only the mock table can be sabotaged.")
    if args.replay:
        return _replay(args.replay, args.json)
    settings = saved = load_settings(args.config)
    if args.kit is not None:
        try:
            settings = replace(saved, table=kit_config(kit_size(args.kit), saved.table))
        except ValueError as error:
            raise UserError(f"--kit: {error}.") from None
    if args.reach and not (args.mock or sys.stdin.isatty()):
        raise UserError("--reach needs a terminal, since it asks you to raise a piece.")
    if args.live:
        from controller.workshop.live import watch

        if args.json:
            raise UserError("--live has no report for --json. Its page reads /api/sensors.")
        run_until_stopped(
            watch(settings.table, args.host or settings.host, args.port, args.mock, args.fault)
        )
        return 0
    report = run_until_stopped(_test(settings, saved, args))
    print(msgspec.json.encode(report).decode() if args.json else report_in_words(report))
    return int(bool(report.faults))


async def _test(settings: Settings, saved: Settings, args: argparse.Namespace) -> Report:
    guided = not args.quick and (args.mock or sys.stdin.isatty())
    async with bench_and_maker(settings.table, args.mock, args.fault, quiet=True) as (bench, maker):
        if args.reach:
            report = await measure_reach(bench, maker)
        else:
            report = await examine_table(settings, bench, maker if guided else None, mock=args.mock)
        path = settings_path(args.config)
        # The mock table must not rewrite a real table's settings unasked.
        if args.mock and not args.config:
            return report
        if args.kit is not None:
            if not (args.mock or sys.stdin.isatty()):
                return report
            if not await offer_kit(saved.table, settings.table.size, maker, path):
                return report  # What was found would not fit the settings as they stand.
        if await offer_wiring(report, maker, path):
            say(f"Saved {' and '.join(report.wiring)} in {path}. Run the self-test again to check.")
    return report


def _replay(path: Path, as_json: bool) -> int:
    try:
        with path.open("rb") as file:
            recording = file.read(MAX_RECORDING_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from None
    if len(recording) > MAX_RECORDING_BYTES:
        raise UserError(f"{path} is larger than any recording: the limit is 64 MiB.")
    events = list(replay(recording))
    news = [{"at": round(at, 3), type(event).__name__.lower(): event} for at, event in events]
    whole = {"version": 1, "events": news}
    print(msgspec.json.encode(whole).decode() if as_json else replay_in_words(events))
    return 0
