"""The guided walk: one piece visits every tile, and shows what is wired to what."""

from collections import defaultdict
from collections.abc import Sequence

from engine.wording import Text, sentences
from firmware_bridge import Health
from hardware.colours import WHITE
from hardware.selftest.bench import Bench, Maker
from hardware.selftest.findings import Finding, Report, known_fault
from hardware.tiles import PATTERNS, UNUSED, in_pattern

_TIMEOUT_SECONDS = 15.0
_CHASE_SECONDS = 0.15
_INPUTS_PER_REGISTER = 8
_HOW_TO_WALK = Text(
    "Take one piece with its magnet and tag, and leave it on each tile until the next is "
    "named. Tile a1 is at the top left, and b1 is to its right."
)


class Walk:
    """Asks for a piece on each tile in turn, and adds what that reveals to `report`."""

    def __init__(self, bench: Bench, maker: Maker, report: Report) -> None:
        self._bench, self._maker, self._report = bench, maker, report
        self._layout = bench.layout
        self._stuck = bench.felt
        self._felt: frozenset[int] = frozenset()
        self._heard_on: dict[int, list[str]] = defaultdict(list)
        self._garbled: set[int] = set()

    async def everywhere(self) -> None:
        bench, tiles = self._bench, self._layout.tiles
        lit = bench.strip is not None and await self._lights_run_in_order()
        self._maker.tell("walk", _HOW_TO_WALK)
        felt: dict[str, frozenset[int]] = {}
        for tile in tiles:
            bench.light({tile: WHITE} if lit else {})
            felt[tile] = await self._visit("place", Text("Set the piece on {tile}.", tile=tile))
            await self._listen(tile)
        bench.light({})
        hall = self._judge_sensors(felt)
        if self._layout.readers:
            self._judge_readers()
        if bench.strip is not None and not lit:
            await self._follow_the_lights(hall)

    async def to_the_break(self) -> None:
        """Tries each register in turn, from the Pico outwards, until one does not answer."""
        hall, broken = self._layout.hall, known_fault("chain-broken", Text("The Hall chain"))
        part, tiles = Text("The Hall chain's last register, which holds the pattern"), hall[:0]
        self._maker.tell(
            "walk", sentences(Text("The Hall chain is broken, so let us find where."), _HOW_TO_WALK)
        )
        for start in range(0, len(hall), _INPUTS_PER_REGISTER):
            served = tuple(t for t in hall[start : start + _INPUTS_PER_REGISTER] if t != UNUSED)
            if not served:
                continue
            self._bench.light({served[0]: WHITE})
            if not await self._visit("place", Text("Set the piece on {tile}.", tile=served[0])):
                tiles = served
                number = 1 + start // _INPUTS_PER_REGISTER
                part = Text(
                    "The Hall chain at register {number}, which serves {tiles}",
                    number=number,
                    tiles=", ".join(tiles),
                )
                break
        self._bench.light({})
        self._report.faults.append(Finding(broken.code, part, tiles, broken.cause, broken.advice))
        self._report.skipped.append(Text("The walk, which needs a whole chain"))

    async def _lights_run_in_order(self) -> bool:
        bench, tiles = self._bench, self._layout.tiles
        while True:
            self._maker.tell(
                "watch", Text("Watch one light run along each row, from {tile}.", tile=tiles[0])
            )
            for tile in tiles:
                bench.light({tile: WHITE})
                await bench.wait(_CHASE_SECONDS)
            bench.light({})
            question = Text("Did it light every tile, each row from left to right?")
            answer = await self._maker.ask("chase", question, ("yes", "no", "again"))
            if answer == "yes":
                self._report.passed.append(Text("The LEDs run in the order of the settings"))
            if answer != "again":
                return answer == "yes"

    async def _visit(self, topic: str, request: str) -> frozenset[int]:
        """The sensors that feel the piece once it rests somewhere new; none if none does."""
        bench, before = self._bench, self._felt
        rest = bench.config.timings.settle_ms / 1000
        self._maker.tell(topic, request)

        def felt() -> frozenset[int]:
            return bench.felt - self._stuck

        while True:
            if not await bench.until(lambda: felt() - before, _TIMEOUT_SECONDS):
                question = Text("Nothing is felt. Skip this tile?")
                if await self._maker.ask("there", question, ("yes", "no")) == "yes":
                    self._felt = felt()
                    return frozenset()
                continue
            self._felt = felt()
            if not await bench.until(lambda: felt() != self._felt, rest):
                return self._felt - before

    async def _listen(self, tile: str) -> None:
        """Every reader gets a turn, since the one under this tile may not be the expected one."""
        await self._bench.poll_every_reader()
        for index, reader in enumerate(self._bench.snapshot.readers):
            if reader.tags:
                self._heard_on[index].append(tile)
            if reader.garbled:
                self._garbled.add(index)

    def _judge_sensors(self, felt: dict[str, frozenset[int]]) -> tuple[str, ...]:
        """Returns the tile of each sensor."""
        expected, faults = self._layout.hall, []
        tiles_of: dict[int, list[str]] = defaultdict(list)
        for tile, sensors in felt.items():
            for index in sensors:
                tiles_of[index].append(tile)
        shared = {tile for tiles in tiles_of.values() if len(tiles) > 1 for tile in tiles}
        if bridged := [tile for tile in felt if tile in shared or len(felt[tile]) > 1]:
            faults.append(known_fault("hall-bridged", Text("The sensors"), *bridged))
        sure = {index: tiles[0] for index, tiles in tiles_of.items() if tiles[0] not in bridged}
        hall = _completed(sure, expected)
        for index, tile in enumerate(hall):
            if tile != UNUSED and (index in self._stuck or not felt[tile]):
                code = "hall-stuck" if index in self._stuck else "hall-dead"
                faults.append(known_fault(code, Text("The sensor"), tile))
        faults += self._reordered(
            "tiles-swapped", Text("The sensors"), "table.hall.order", hall, expected
        )
        self._report.note(
            faults, Text("All {sensors} sensors feel a piece on their own tile", sensors=len(felt))
        )
        return hall

    def _judge_readers(self) -> None:
        expected, faults, sure = self._layout.readers, [], dict[int, str]()
        for index, reader in enumerate(self._bench.snapshot.readers):
            heard = [tile for tile in self._heard_on[index] if tile not in sure.values()]
            if heard:
                sure[index] = expected[index] if expected[index] in heard else heard[0]
                if len(self._heard_on[index]) > 1:
                    faults.append(known_fault("reader-overhears", Text("The reader"), sure[index]))
            elif reader.health is Health.OK:
                code = "reader-garbled" if index in self._garbled else "reader-deaf"
                faults.append(known_fault(code, Text("The reader"), expected[index]))
        found = _completed(sure, expected)
        faults += self._reordered(
            "readers-swapped", Text("The readers"), "table.readers.tiles", found, expected
        )
        if faults or sure:
            many = Text("{readers} readers hear a tag on their own tile", readers=len(sure))
            self._report.note(
                faults, many if len(sure) > 1 else Text("The reader hears a tag on its tile")
            )

    async def _follow_the_lights(self, hall: tuple[str, ...]) -> None:
        """The sensors' order is known by now, so they can tell where each LED lies."""
        expected, sure = self._layout.leds, dict[int, str]()
        await self._maker.ask(
            "clear", Text("Now for the LEDs. Take the piece off. Ready?"), ("yes",)
        )
        self._felt = frozenset()
        for index, name in enumerate(expected):
            self._bench.light({name: WHITE})
            felt = await self._visit(
                "follow",
                Text(
                    "Set the piece on the lit tile ({number} of {total}).",
                    number=index + 1,
                    total=len(expected),
                ),
            )
            if len(felt) == 1 and hall[min(felt)] not in sure.values():
                sure[index] = hall[min(felt)]
        self._bench.light({})
        leds = _completed(sure, expected)
        unfelt = {
            tile
            for fault in self._report.faults
            if fault.code.startswith("hall")
            for tile in fault.tiles
        }
        dark = [tile for index, tile in enumerate(leds) if index not in sure and tile not in unfelt]
        faults = [known_fault("led-dead", Text("The LED"), *dark)] if dark else []
        faults += self._reordered(
            "leds-swapped", Text("The LEDs"), "table.leds.order", leds, expected
        )
        self._report.note(faults, Text("The LEDs run in the order of the settings"))

    def _reordered(
        self, code: str, part: str, key: str, found: tuple[str, ...], expected: Sequence[str]
    ) -> list[Finding]:
        moved = {tile for tile, was in zip(found, expected, strict=True) if tile != was}
        if not moved:
            return []
        config = self._bench.config
        patterns = PATTERNS if key.endswith("order") else ()
        named = (
            name for name in patterns if in_pattern(name, config.columns, config.rows) == found
        )
        self._report.wiring[key] = next(named, found)
        return [known_fault(code, part, *(tile for tile in self._layout.tiles if tile in moved))]


def _completed(sure: dict[int, str], expected: Sequence[str]) -> tuple[str, ...]:
    """A part that showed nothing keeps its expected tile if that is free, or takes one that is."""
    found = {index: tile for index, tile in enumerate(expected) if tile not in sure.values()} | sure
    spare = (tile for tile in expected if tile not in set(found.values()))
    return tuple(found.get(index) or next(spare) for index in range(len(expected)))
