"""Serves the raw sensors as a page, and lights each tile that feels a magnet."""

import asyncio
from collections.abc import Mapping
from itertools import cycle
from pathlib import Path

import msgspec

from controller.network import serving_page
from controller.workshop.bench import mock_table
from controller.workshop.terminal import say
from hardware import RealClock, TableConfig
from hardware.selftest import Bench, open_bench

_LOOK_SECONDS = 0.05
_LOOKS_PER_STEP = 30
"""How long the mock table's piece rests on each tile."""


class _Site:
    """Gives the web server the latest raw reading as `/api/sensors`, and no game."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench

    def health(self) -> Mapping[str, object]:
        return {"version": 1, "board_connected": self._bench.sensing}

    async def read_ahead(self, language: str) -> None:
        """This page is in English alone."""

    def document(self, path: str, language: str = "") -> tuple[bytes, str] | None:
        body = msgspec.json.encode(self._bench.reading())
        return (body, "application/json") if path == "sensors" else None

    def game_folder(self, game: str) -> Path | None:
        return None


async def watch(config: TableConfig, host: str, port: int, mock: bool, fault: str | None) -> None:
    """Runs until it is cancelled."""
    clock = RealClock()
    table = mock_table(config, clock, fault) if mock else None
    async with (
        open_bench(config, clock, asyncio.sleep, table) as bench,
        serving_page("sensors.html", _Site(bench), host, port) as links,
    ):
        if links.problem:
            say(links.problem)
        print(f"Watch the sensors at {links.by_address}. Press Ctrl-C to stop.", flush=True)
        for tile in cycle(bench.layout.tiles):
            if table is not None:
                table.hold_alone(0, tile)
            for _ in range(_LOOKS_PER_STEP):
                bench.light_what_is_sensed()
                await asyncio.sleep(_LOOK_SECONDS)
