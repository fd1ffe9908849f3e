"""`tilekeeper run`: the service."""

import argparse
import asyncio
import gc
import sys
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from controller.cli.arguments import add_config_argument
from controller.cli.main import BAD_INPUT
from controller.cli.stopping import run_until_signalled
from controller.errors import UserError
from controller.log import start_logging
from controller.machine import notify
from controller.network import JoinLinks, OwnerHandler
from controller.referee import RunOptions
from controller.service import Service, show_fault
from controller.settings import Settings
from controller.supervisor import Launch, Supervisor
from engine import BadFile, read_scenario, starting_position


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    table = parser.add_mutually_exclusive_group().add_argument
    table("--mock", action="store_true", help="play on a simulated table, in the browser")
    table("--no-table", action="store_true", help="play with phones alone, or on a printed board")
    add_config_argument(parser)
    add("--state-dir", metavar="DIR", help="where games are saved")
    add("--host", metavar="H", help="the address to listen on (default: all)")
    add("--port", type=int, metavar="P", help="the web port (default: 8080; 0 picks a free one)")
    add("--broker", metavar="URL", help="use this MQTT broker instead of the embedded one")
    add("--content", dest="content_dir", metavar="DIR", help="a content folder of your own")
    add("--bot-pause", type=float, metavar="SECONDS", help="a bot's wait before each choice")
    add("--wait", action="store_true", help="with no screen: await the Pico, and light up errors")
    add("--own-machine", action="store_true", help="let the owner's page set Wi-Fi and power")
    add("--seed", type=int, metavar="N", help="with --mock: the same rolls and draws every time")
    add("--position", type=Path, metavar="FILE", help="with --mock: begin where a scenario ends")


def main(args: argparse.Namespace) -> int:
    if not args.mock and (args.seed is not None or args.position):
        raise UserError("--seed and --position need --mock: a real table's chance is its own.")
    launch = _launch(args)
    start_logging()
    options = RunOptions(Settings().bot_pause, seed=args.seed, no_table=args.no_table)
    if args.position:
        content = launch.settings().content_folder
        position = starting_position(args.position, content)
        rules = read_scenario(args.position, content).picked_rules
        options = replace(options, position=position, position_rules=rules)
    return run_until_signalled(_serve_or_show_fault(Supervisor(launch, options)))


def _launch(args: argparse.Namespace) -> Launch:
    names = ("state_dir", "host", "port", "content_dir", "bot_pause")
    given = {name: getattr(args, name) for name in names} | {"broker.url": args.broker}
    return Launch(
        config=args.config,
        overruled={name: value for name, value in given.items() if value is not None},
        mock=args.mock,
        wait=args.wait,
        own_machine=args.own_machine,
    )


async def _serve_or_show_fault(supervisor: Supervisor) -> int:
    launch = supervisor.launch
    try:
        await _serve(supervisor)
    except (UserError, BadFile) as error:
        # Without settings, nothing is known of the lights.
        if not launch.wait or supervisor.options.no_table or not supervisor.has_settings:
            raise
        # Said first, since a stop may come while the lights show it.
        print(f"tilekeeper: {error}", file=sys.stderr, flush=True)
    await show_fault(supervisor.settings, mock=launch.mock)
    return BAD_INPUT


async def _serve(supervisor: Supervisor) -> None:
    """Runs until it is cancelled."""

    @cache
    def owner_api() -> OwnerHandler:
        from controller.owner import OwnerApi

        return OwnerApi(supervisor).handle

    watchdog = asyncio.create_task(notify.feed_watchdog())
    try:
        await supervisor.run(lambda request: owner_api()(request), _Progress(supervisor).look)
    finally:
        watchdog.cancel()


class _Progress:
    """Keeps the address current on the terminal, and in what `systemctl status` shows."""

    def __init__(self, supervisor: Supervisor) -> None:
        self._supervisor = supervisor
        self._links: JoinLinks | None = None

    def look(self, has_just_started: bool) -> None:
        service = self._supervisor.service
        before, links = self._links, service.network.links
        self._links = links
        if has_just_started:
            _freeze_what_is_alive(after_a_restart=before is not None)
        if before is None:
            _print_links(service)
            notify.ready()
        elif before.by_address != links.by_address and sys.stdout.isatty():
            # Whoever read the first links may have gone, and the table plays on.
            with suppress(OSError):
                _print_links(service)
        if links != before:
            notify.status(links.problem or f"Serving {links.by_address}")


def _freeze_what_is_alive(*, after_a_restart: bool) -> None:
    if after_a_restart:
        gc.unfreeze()
        gc.collect()
    gc.freeze()
    gc.enable()


def _print_links(service: Service) -> None:
    links = service.network.links
    # With no table there is no button, so the link is the only way in.
    if notify.logs_to_journal() and service.referee.state.board.present:
        # The link holds the table's key, which stays out of logs.
        print(f"Ready at {links.by_address}. Hold the die button to join.", flush=True)
        return
    import segno

    if not links.problem:
        code = segno.make(service.link(), error="l", micro=False)
        code.terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)
    print(f"Join from a phone:       {service.link()}")
    print(f"Show the table on a TV:  {service.link('table')}")
    if service.mock is not None:
        print(f"Play in one window:      {service.link('solo')}")
    print(f"Own the table:           {links.by_address}owner")
    if links.is_loopback:
        print("These links work only on this machine.")
    print("Press Ctrl-C to stop.", flush=True)
