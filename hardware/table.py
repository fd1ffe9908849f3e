"""The table as the referee sees it: show it a scene, and hear what hands do."""

import logging
from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import ExitStack

from msgspec.structs import replace

from engine.wording import sentence_of
from firmware_bridge import LinkDown, LinkError, LinkEvent, LinkUp, Snapshot
from hardware.clock import Alarm, Clock, VirtualClock, on_this_loop
from hardware.colours import DARK
from hardware.config import MAX_PIECES, TableConfig
from hardware.devices import Devices, MockDevices, PiDevices
from hardware.die import Die
from hardware.errors import HardwareError
from hardware.layout import Layout
from hardware.lights import Cue, Lights, Strip, open_with_deadline
from hardware.recording import Recorder
from hardware.scene import Scene, Show, Signal, Status, Surface, TableEvent
from hardware.tracking import inputs
from hardware.tracking.reading import is_reader_fault

log = logging.getLogger(__name__)


class Table:
    """Tracker, lights and die, on a Pi or on a `MockTable`.

    Use it from one event loop, on which `on_event` is called. `status` and `surface` are up to
    date when any method returns. A piece or tile that makes no sense raises ValueError.
    """

    def __init__(
        self,
        config: TableConfig,
        clock: Clock,
        on_event: Callable[[TableEvent], object],
        mock: MockDevices | None = None,
    ) -> None:
        self.status = Status()
        self.size = config.size
        """The largest board that it can carry."""
        self._config = config
        self._clock = clock
        self._on_event = on_event
        self._mock = mock
        self._devices: Devices = mock or PiDevices(config)
        self._feeder = inputs.InputFeeder(config)
        self._tracker = self._feeder.tracker
        board = self._tracker.size
        self.surface = Surface((DARK,) * len(board.tiles), "", (None,) * MAX_PIECES, *board)
        self._recorder = Recorder(config, self._tracker)
        self._alarm = Alarm(clock, self._catch_up)
        self._lights = Lights(clock, self._report, board)
        self._die = Die(clock, self._send, self._report)
        self._parts = ExitStack()
        self._running = False
        self._outbox: deque[TableEvent] = deque()
        self._tracked = Status()
        self._sensed_pieces = self.surface.pieces
        self._sensed_tiles: Collection[str] = ()
        self._last_sensed: object = None
        self._link_fault: str | None = None
        self._chain_broken = False
        self._signal: Signal | None = None
        self._signalled: Signal | None = None
        self._on_digits: Signal | None = None

    async def start(self, wait: bool = False) -> None:
        """Open every part. Only the Pico is needed: a strip or die that fails is a fault.

        Without a Pico this raises HardwareError, unless told to `wait` for one.
        """
        parts, hear = self._parts, on_this_loop(self._hear)
        parts.callback(self._devices.close)
        link = self._devices.link(lambda event: hear(event) if self._is_news(event) else None)
        # First, since whoever holds the Pico also owns the lights and the die.
        parts.callback(link.close)
        try:
            link.start(wait)
        except LinkError as error:
            parts.close()
            raise HardwareError(sentence_of(error)) from None
        parts.callback(self._lights.close)
        self._lights.open(self._open_strip)
        parts.callback(self._die.close)
        self._die.open(self._config.die, self._devices.pins)
        if self._mock is not None:
            self._mock.watch(self._report, self._repeat_status)
        self._running = True
        self._catch_up()

    def start_without_parts(self) -> None:
        """For play with no table: nothing is opened or sensed, and `surface` still has the die."""
        self._running = True
        self._catch_up()

    async def close(self) -> None:
        """Leave the lights and digits dark, within a second whatever hangs. No event follows."""
        self._running = False
        self._alarm.set(None)
        self._parts.close()

    async def release(self, reason: str) -> None:
        """Close, so that another can open the parts. `reason` stays as the table's fault."""
        self._hear(LinkDown(reason, "busy"))
        await self.close()

    @property
    def has_button(self) -> bool:
        return self._die.has_button

    @property
    def faults_by_part(self) -> dict[str, list[str]]:
        """`status.faults`, under `link`, `sensors`, `readers`, `lights` and `die`."""
        sensing = self._tracked.faults
        return {
            "link": list(filter(None, [self._link_fault])),
            "sensors": [fault for fault in sensing if not is_reader_fault(fault)],
            "readers": list(filter(is_reader_fault, sensing)),
            "lights": list(filter(None, [self._lights.fault])),
            "die": list(self._die.faults),
        }

    def show(self, scene: Scene) -> None:
        self._take(inputs.Show(self._clock.now(), scene))
        self._die.animation.button(scene.button)

    def restore(self, tiles: Sequence[str | None], tags: Mapping[str, int] | None = None) -> None:
        """Take up a game from the `status.tiles` and `learnt_tags` that were saved with it."""
        self._take(inputs.Restore(self._clock.now(), tuple(tiles), dict(tags or {})))

    @property
    def learnt_tags(self) -> dict[str, int]:
        """The piece that each tag has been found on in this game, enrolled ones aside."""
        return self._tracker.learnt_tags

    def identify(self, tile: str, piece: int) -> None:
        """Answer one of `status.doubts`."""
        self._take(inputs.Identify(self._clock.now(), tile, piece))

    def confirm(self, piece: int, tile: str) -> None:
        """Take a person's word for where a piece stands, as over a dead sensor."""
        self._take(inputs.Confirm(self._clock.now(), piece, tile))

    def replace_piece(self, piece: int) -> None:
        """Let a spare figure, with any tag, take over from a lost one."""
        self._take(inputs.Replace(self._clock.now(), piece))

    def roll(self, value: int) -> float:
        """Tumble the digits. Returns the seconds until they land on `value`."""
        return self._die.animation.roll(value)

    def spell(self, text: str) -> None:
        self._die.animation.spell(text)

    def spell_secret(self, text: str) -> bool:
        """On the digits alone, and never in `surface`. Returns whether they work."""
        self._die.animation.spell(text, secret=True)
        return self._die.has_digits

    def clear_die(self) -> None:
        """Take the last roll off the digits, as when a game ends."""
        self._die.animation.clear()

    def play(self, show: Show) -> None:
        """Act something out in the lights. Tiles that the board lacks are left out."""
        self._lights.chooser.play(show, self._clock.now())
        self._catch_up()

    def acknowledge(self, piece: int) -> None:
        """Answer a hold of the button unlike a roll: a sweep in a piece's colour, and a dash."""
        self._lights.chooser.sweep(piece, self._clock.now())
        self._die.animation.spell("-")
        self._catch_up()

    def signal(self, state: Signal) -> None:
        """Show how the service is. While no piece can be sensed, the table shows a fault."""
        self._signal = state
        self._catch_up()

    def recording(self) -> bytes:
        """The last minutes of the sensors, for `replay`."""
        return self._recorder.dump(self._clock.now())

    def cue_at(self, tile: str) -> Cue | None:
        """What a tile's light is saying, whichever moment of its rhythm this is."""
        self._tracker.size.check(tile)
        return self._lights.chooser.layers.cues(self._clock.now()).get(tile)

    def _open_strip(self) -> Strip | None:
        # In simulated time nothing hangs, and no thread may decide the order of events.
        stepped = isinstance(self._clock, VirtualClock)
        opener = self._devices.led_driver
        driver, layout = opener() if stepped else open_with_deadline(opener), Layout(self._config)
        if driver is None:
            return None
        return Strip(self._config.leds, layout.in_play(layout.leds), driver)

    def _is_news(self, event: LinkEvent) -> bool:
        """Called on the link's thread, so that a heartbeat does not wake the loop."""
        if not isinstance(event, Snapshot):
            self._last_sensed = None
            return True
        sensed = event.hall, event.sentinel, [(r.health, r.tags) for r in event.readers]
        before, self._last_sensed = self._last_sensed, sensed
        return sensed != before

    def _hear(self, event: LinkEvent) -> None:
        if not self._running:
            return
        match event:
            case Snapshot():
                self._link_fault, self._chain_broken = None, not event.chain_ok
                self._take(inputs.Frame(self._clock.now(), event))
            case LinkDown():
                self._link_fault = event.reason
                self._take(inputs.Disconnect(self._clock.now(), event.reason))
            case LinkUp():
                log.info("The Pico is on %s, with firmware %s", event.port, event.firmware)

    def _take(self, entry: inputs.Input) -> None:
        self._feeder.apply(entry)
        self._follow_tracker(entry.at)
        # After the lights, and before any listener can answer with an input of its own.
        self._recorder.add(entry)
        self._report()

    def _catch_up(self) -> None:
        now = self._clock.now()
        self._tracker.advance(now)
        self._follow_tracker(now)
        self._report()

    def _follow_tracker(self, now: float) -> None:
        """The lights come first: a hand is waiting for them."""
        tracker, chooser = self._tracker, self._lights.chooser
        self._tracked, standing = tracker.status(), tracker.standing()
        if not self._running:
            return
        placements = tracker.placements()
        chooser.follow(tracker, self._tracked, standing, now)
        for tile, accepted in tracker.verdicts().items():
            chooser.judge(tile, accepted=accepted, now=now)
        signal = "fault" if self._link_fault or self._chain_broken else self._signal
        if signal != self._signalled:
            self._signalled = signal
            chooser.signal(signal, now)
        self._lights.paint()
        many = tracker.scene.has_many_pieces
        tiles = {} if many else {piece: tile for tile, piece in standing.items()}
        self._sensed_pieces = tuple(map(tiles.get, range(MAX_PIECES)))
        self._sensed_tiles = standing if many else ()
        if self._mock is not None:
            self._mock.see(tracker.scene, self._tracked)
        self._alarm.set(tracker.deadline())
        self._send(*placements, hold=True)

    def _report(self) -> None:
        if self._on_digits != self._signalled:
            self._on_digits = self._signalled
            self._die.animation.signal(self._signalled)
        faults = filter(None, (self._link_fault, self._lights.fault, *self._die.faults))
        status = replace(self._tracked, faults=(*faults, *self._tracked.faults))
        colours, board = self._lights.colours, self._tracker.size
        occupied = self._sensed_tiles if self._mock is None else self._mock.figures
        surface = Surface(
            tuple([colours.get(tile, DARK) for tile in board.tiles]),
            self._die.digits,
            self._sensed_pieces if self._mock is None else self._mock.pieces,
            board.columns,
            board.rows,
            tuple([tile for tile in board.tiles if tile in occupied]) if occupied else (),
        )
        news: list[TableEvent] = []
        if status != self.status:
            for fault in status.faults:
                if fault not in self.status.faults:
                    log.warning("%s", fault)
            news.append(status)
        if surface != self.surface:
            news.append(surface)
        self.status, self.surface = status, surface
        self._send(*news)

    def _repeat_status(self) -> None:
        """The mock's hand is free again, so whoever directs it should look for its next job."""
        self._send(self.status)

    def _send(self, *events: TableEvent, hold: bool = False) -> None:
        """A queue keeps events in order even when `on_event` calls back into the table."""
        if self._running:
            self._outbox.extend(events)
        while self._outbox and self._running and not hold:
            self._on_event(self._outbox.popleft())
