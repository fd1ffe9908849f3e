"""Keeps the strip showing the chooser's cues, and carries on when the strip fails."""

from collections.abc import Callable

from engine.wording import sentence_of
from hardware.clock import Alarm, Clock
from hardware.errors import HardwareError
from hardware.lights.chooser import CueChooser
from hardware.lights.strip import Strip
from hardware.tiles import DEFAULT_SIZE, Size

_RETRY_SECONDS = 1.0


class Lights:
    """Call `paint` after changing a cue. `on_tick` is called when a rhythm has moved on."""

    def __init__(
        self, clock: Clock, on_tick: Callable[[], None], size: Size = DEFAULT_SIZE
    ) -> None:
        self.chooser = CueChooser(size)
        self.colours: dict[str, str] = {}
        """The lit tiles, before brightness and gamma."""
        self.fault: str | None = None
        self._clock = clock
        self._on_tick = on_tick
        self._alarm = Alarm(clock, self._tick)
        self._strip: Strip | None = None

    def open(self, open_strip: Callable[[], Strip | None]) -> None:
        try:
            self._strip = open_strip()
        except HardwareError as error:
            self.fault = sentence_of(error)

    def paint(self) -> None:
        now = self._clock.now()
        cues, next_cue = self.chooser.layers.render(now)
        show, next_step = self.chooser.stage.render(now)
        self.colours = show | cues
        wait = min((each for each in (next_cue, next_step) if each is not None), default=None)
        if self._strip is not None:
            try:
                self._strip.show(cues, beneath=show)
                self.fault = None
            except HardwareError as error:
                self.fault = sentence_of(error)
                wait = min(_RETRY_SECONDS, wait or _RETRY_SECONDS)
        self._alarm.set(None if wait is None else now + wait)

    def close(self) -> None:
        self._alarm.set(None)
        strip, self._strip = self._strip, None
        if strip is not None:
            strip.close()

    def _tick(self) -> None:
        self.paint()
        self._on_tick()
