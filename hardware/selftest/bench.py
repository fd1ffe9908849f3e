"""A table's parts, opened one by one and seen raw, with no tracker between."""

from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager
from typing import Protocol

from msgspec import Struct

from engine.wording import Text, sentence_of
from firmware_bridge import Health, LinkDown, LinkError, LinkEvent, LinkUp, Snapshot
from hardware.clock import Clock, on_this_loop
from hardware.colours import GREEN, WHITE
from hardware.config import TableConfig
from hardware.devices import Devices, PiDevices
from hardware.die import Button, Digits
from hardware.errors import HardwareError
from hardware.layout import Layout
from hardware.lights import Strip
from hardware.selftest.findings import Finding, from_error
from hardware.tiles import UNUSED

_POLL_SECONDS = 0.05
_FIRST_SNAPSHOT_SECONDS = 8.0
_RATE_SECONDS = 5.0


class Maker(Protocol):
    """The person at the table. `topic` names each request, for one that is simulated."""

    def tell(self, topic: str, text: str) -> None: ...

    async def ask(self, topic: str, question: str, answers: Sequence[str]) -> str: ...

    async def wait(self, seconds: float) -> None:
        """Let time pass, in which they may act."""


class ReaderReading(Struct, frozen=True):
    """One tag reader, as the live view shows it."""

    tile: str
    health: Health
    version: int
    polls_per_second: float
    tags: tuple[str, ...]


class Reading(Struct, frozen=True, kw_only=True):
    """The raw sensors at one moment. Tiles are named as on the whole table."""

    version: int = 1
    columns: int
    tiles: tuple[str, ...]
    problem: str
    """Why nothing is being sensed, if it is not."""
    chain_ok: bool
    magnets: tuple[str, ...]
    readers: tuple[ReaderReading, ...]
    frames_per_second: float
    bad_frames: int
    button_down: bool | None


class Bench:
    """Made by `open_bench`. A part that would not open is None, and is among `faults`."""

    def __init__(
        self, config: TableConfig, clock: Clock, wait: Callable[[float], Awaitable[None]]
    ) -> None:
        self.config, self.layout, self.clock, self.wait = config, Layout(config), clock, wait
        self.faults: list[Finding] = []
        self.state: LinkUp | LinkDown | None = None
        self.strip: Strip | None = None
        self.digits: Digits | None = None
        self.button: Button | None = None
        self.presses = 0
        self.bad_frames: Callable[[], int] = lambda: 0
        self._recent: deque[Snapshot] = deque()

    @property
    def sensing(self) -> bool:
        return isinstance(self.state, LinkUp) and bool(self._recent)

    @property
    def snapshot(self) -> Snapshot:
        """The latest. Raises LinkError once the Pico has gone."""
        if not self.sensing:
            down = self.state if isinstance(self.state, LinkDown) else _SILENT
            raise LinkError(down.reason, down.code)
        return self._recent[-1]

    @property
    def felt(self) -> frozenset[int]:
        """The sensors that feel a magnet. An unused input may read as anything, and is left out."""
        return frozenset(n for n in self.snapshot.magnets if self.layout.hall[n] != UNUSED)

    @property
    def working_reader(self) -> int | None:
        """The first whose chip is well."""
        healths = [reader.health for reader in self.snapshot.readers]
        return healths.index(Health.OK) if Health.OK in healths else None

    async def record(self, seconds: float) -> list[Snapshot]:
        """The snapshot of now, and each that follows. The firmware sends one at every change."""
        first = self.snapshot
        await self.wait(seconds)
        last = self.snapshot
        return [each for each in self._recent if first.sequence <= each.sequence <= last.sequence]

    async def until(self, condition: Callable[[], object], seconds: float) -> bool:
        deadline = self.clock.now() + seconds
        while not condition():
            if self.clock.now() >= deadline:
                return False
            await self.wait(_POLL_SECONDS)
        return True

    async def poll_every_reader(self, enough: Callable[[], object] = lambda: False) -> None:
        """Returns when each has made a whole visit from now on, or sooner if that is `enough`."""
        began = self.snapshot.ms

        def done() -> object:
            return enough() or all(r.polls and r.visited_ms >= began for r in self.snapshot.readers)

        await self.until(done, 2 + 0.2 * len(self.layout.readers))

    def light(self, colours: Mapping[str, str]) -> None:
        """Tiles are named as on the whole table, and as the settings have the strip."""
        if self.strip is not None:
            try:
                self.strip.show(colours)
            except HardwareError as error:
                self.strip = None
                self.faults.append(from_error("leds-dead", Text("The LED strip"), error))

    def light_what_is_sensed(self) -> None:
        """White for a magnet, and green for a tag."""
        reading = self.reading()
        heard = {reader.tile: GREEN for reader in reading.readers if reader.tags}
        self.light(dict.fromkeys(reading.magnets, WHITE) | heard)

    def reading(self) -> Reading:
        layout, sensing = self.layout, self.sensing
        first, last = (self._recent[0], self._recent[-1]) if sensing else (_BLANK, _BLANK)
        per_second = 1000 / (last.ms - first.ms) if last.ms > first.ms else 0
        return Reading(
            columns=self.config.columns,
            tiles=layout.tiles,
            problem="" if sensing else getattr(self.state, "reason", _SILENT.reason),
            chain_ok=last.chain_ok,
            magnets=tuple(layout.hall[index] for index in sorted(self.felt if sensing else ())),
            readers=tuple(
                ReaderReading(
                    tile,
                    now.health,
                    now.version,
                    round((now.polls - was.polls) * per_second, 1),
                    now.tags,
                )
                for tile, was, now in zip(layout.readers, first.readers, last.readers, strict=False)
            ),
            frames_per_second=round((last.sequence - first.sequence) * per_second, 1),
            bad_frames=self.bad_frames(),
            button_down=self.button.is_down if self.button else None,
        )

    def hear(self, event: LinkEvent) -> None:
        recent = self._recent
        if isinstance(event, Snapshot):
            recent.append(event)
            while event.ms - recent[0].ms > 1000 * _RATE_SECONDS:
                recent.popleft()
        else:
            self.state = event
            recent.clear()

    def count_press(self, _: object) -> None:
        self.presses += 1


_SILENT = LinkDown(
    Text("The Pico does not answer; plug it in again, or run `tilekeeper flash`."), "silent"
)
_BLANK = Snapshot(0, 0, 0, 0)


@asynccontextmanager
async def open_bench(
    config: TableConfig,
    clock: Clock,
    wait: Callable[[float], Awaitable[None]],
    devices: Devices | None = None,
) -> AsyncIterator[Bench]:
    """Leaves everything dark. Raises HardwareError while the service has the table."""
    bench, devices = Bench(config, clock, wait), devices or PiDevices(config)
    with ExitStack() as parts:
        parts.callback(devices.close)
        link = devices.link(on_this_loop(bench.hear))
        bench.bad_frames = lambda: link.bad_frames
        try:
            link.start()
        except LinkError as error:
            if error.code == "busy":
                raise HardwareError(sentence_of(error)) from None
            bench.hear(LinkDown(sentence_of(error), error.code))
            link.start(wait=True)
        parts.callback(link.close)
        _open_lights(bench, devices, parts)
        if config.die.enabled:
            _open_die(bench, devices, parts)
        if link.is_open:
            await bench.until(lambda: bench.sensing, _FIRST_SNAPSHOT_SECONDS)
        yield bench


def _open_lights(bench: Bench, devices: Devices, parts: ExitStack) -> None:
    try:
        driver = devices.led_driver()
    except HardwareError as error:
        bench.faults.append(from_error("leds-dead", Text("The LED strip"), error))
        return
    if driver is not None:
        bench.strip = Strip(bench.config.leds, bench.layout.leds, driver)
        parts.callback(bench.strip.close)
        bench.light({})


def _open_die(bench: Bench, devices: Devices, parts: ExitStack) -> None:
    try:
        pins = devices.pins()
        bench.digits = Digits(bench.config.die, pins)
        parts.callback(bench.digits.close)
        bench.button = Button(bench.config.die, pins, bench.clock, bench.count_press)
        parts.callback(bench.button.close)
    except HardwareError as error:
        bench.faults.append(from_error("die-pins", Text("The die"), error))
