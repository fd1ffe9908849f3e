"""Keeps an LED driver that hangs from taking the event loop with it."""

import threading
from collections.abc import Callable

from engine.wording import Text
from hardware.errors import HardwareError
from hardware.lights.strip import Driver

_OPEN_SECONDS = 2.0
_CALL_SECONDS = 0.25
"""A frame takes 2 ms, and 25 ms on the largest table."""
_HUNG = Text("The LEDs have stopped (their driver does not answer).")


class _ThreadedDriver:
    """Makes every call to a driver on one thread, and waits only so long for each.

    While the driver hangs, calls fail at once. When it wakes, it shows the newest frame.
    """

    def __init__(self, open_driver: Callable[[], Driver | None]) -> None:
        self._changed = threading.Condition()
        self._frame: bytes | None = None
        self._busy = True
        self._closing = False
        self._error: Exception | None = None
        self.has_leds = True
        self._thread = threading.Thread(
            target=self._run, args=[open_driver], name="leds", daemon=True
        )
        self._thread.start()

    def wait(self, seconds: float) -> None:
        """Until the driver has done all that it was given. Raises what it raised."""
        with self._changed:
            if not self._changed.wait_for(lambda: not self._busy, seconds):
                raise HardwareError(_HUNG)
            error, self._error = self._error, None
        if error is not None:
            raise error

    def write(self, pixels: bytes) -> None:
        with self._changed:
            hung, self._busy, self._frame = self._busy, True, pixels
            self._changed.notify_all()
            self.wait(0 if hung else _CALL_SECONDS)

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join(_CALL_SECONDS)

    def _run(self, open_driver: Callable[[], Driver | None]) -> None:
        try:
            driver = open_driver()
        except Exception as error:
            driver, self._error = None, error
        self.has_leds = driver is not None
        while (frame := self._next_frame()) is not None and driver is not None:
            try:
                driver.write(frame)
                self._error = None
            except Exception as error:
                self._error = error
        if driver is not None:
            driver.close()

    def _next_frame(self) -> bytes | None:
        """None once it is closed and the last frame has been shown."""
        with self._changed:
            self._busy = self._frame is not None
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._frame is not None or self._closing)
            frame, self._frame = self._frame, None
            return frame


def open_with_deadline(open_driver: Callable[[], Driver | None]) -> Driver | None:
    """What `open_driver` gives, except that it raises HardwareError where that would hang."""
    driver = _ThreadedDriver(open_driver)
    try:
        driver.wait(_OPEN_SECONDS)
    except Exception:
        driver.close()
        raise
    if not driver.has_leds:
        driver.close()
        return None
    return driver
