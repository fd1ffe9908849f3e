"""The mock table's LEDs and pins, which can be looked at as a person would."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from engine.wording import Text
from hardware.config import DieConfig, LedConfig
from hardware.errors import HardwareError


class MockStrip:
    """An LED driver that keeps the last frame. `tiles` names the LEDs along the wire."""

    def __init__(self, config: LedConfig, tiles: Sequence[str | None]) -> None:
        self.pixels = bytes(3 * len(tiles))
        self.broken = False
        self._tiles = tiles
        self._channels = [config.colour_order.index(channel) for channel in "rgb"]

    def write(self, pixels: bytes) -> None:
        if self.broken:
            raise HardwareError(
                Text("The LEDs have stopped ({error}).", error="Input/output error")
            )
        self.pixels = pixels

    def close(self) -> None:
        """Like real LEDs, these keep their last colours."""

    def lit(self, names: Sequence[str] = ()) -> dict[str, str]:
        """What each lit tile gives off, after gamma and brightness, as `rrggbb`."""
        colours = {
            tile: bytes(self.pixels[3 * index + channel] for channel in self._channels)
            for index, tile in enumerate(names or self._tiles)
            if tile
        }
        return {tile: colour.hex() for tile, colour in colours.items() if any(colour)}


class MockPins:
    """gpiozero's mock pins, with a button and two digits wired to them."""

    def __init__(self, config: DieConfig) -> None:
        self._config = config
        self._factory: Any = None
        self._pushed = self._jammed = False

    def factory(self) -> Any:
        if self._factory is None:
            from gpiozero.pins.mock import MockFactory, MockPin

            wiring = self

            class Pin(MockPin):  # type: ignore[misc]
                """A mock pin that obeys the button wired to it."""

                def clear_states(self) -> None:
                    super().clear_states()
                    self.states = deque[object](maxlen=1)  # Or the history grows all night.

                def drive_high(self) -> None:
                    """A closed switch is stronger than the pull-up."""
                    button = self.info.name == f"GPIO{wiring._config.button_pin}"
                    if button and (wiring._pushed or wiring._jammed):
                        self.drive_low()
                    else:
                        super().drive_high()

            self._factory = MockFactory(pin_class=Pin)
        return self._factory

    def push(self, down: bool) -> None:
        self._pushed = down
        self._drive_button()

    def jam(self, stuck: bool) -> None:
        self._jammed = stuck
        self._drive_button()

    def segments(self) -> str:
        config = self._config
        pins = map(self.factory().pin, (*config.tens_pins, *config.units_pins))
        return "".join(
            name
            for name, pin in zip("BCabcdefg", pins, strict=True)
            if pin.function == "output" and bool(pin.state) != config.common_anode
        )

    def _drive_button(self) -> None:
        if self._factory is not None:
            self._factory.pin(self._config.button_pin).drive_high()
