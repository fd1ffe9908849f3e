"""Opens the table, real or mock, for one of the maker's jobs."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from controller.errors import UserError
from controller.workshop.terminal import Keyboard, say
from hardware import MockTable, RealClock, TableConfig, VirtualClock
from hardware.selftest import Bench, Maker, MockMaker, open_bench


@asynccontextmanager
async def bench_and_maker(
    config: TableConfig, mock: bool, fault: str | None = None, quiet: bool = False
) -> AsyncIterator[tuple[Bench, Maker]]:
    """The table and whoever works it: a person, or on the mock table a simulated one."""
    if not mock:
        async with open_bench(config, RealClock(), asyncio.sleep) as bench:
            yield bench, Keyboard()
        return
    table = mock_table(config, clock := VirtualClock(), fault)
    maker = MockMaker(table) if quiet else MockMaker(table, say)
    async with open_bench(config, clock, maker.wait, table) as bench:
        yield bench, maker


def mock_table(
    config: TableConfig, clock: RealClock | VirtualClock, fault: str | None
) -> MockTable:
    try:
        return MockTable(config, clock, fault=fault)
    except ValueError as error:
        raise UserError(str(error)) from None
