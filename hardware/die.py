"""The d12's button and digits, through gpiozero."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from engine.wording import Text, sentence_of
from hardware.clock import Clock, Timer, on_this_loop
from hardware.config import DieConfig
from hardware.digit_animation import DigitAnimation
from hardware.errors import HardwareError
from hardware.scene import ButtonHeld, ButtonPressed

_DEVICES = Path("/dev")
_HEADER_LABELS = ("pinctrl-bcm2835", "pinctrl-bcm2711", "pinctrl-rp1")
_HOLD_SECONDS = 3.0
_BOUNCE_SECONDS = 0.02
_LOOK_SECONDS = 0.04
_STUCK_SECONDS = 15.0
_STUCK = Text("The die button is stuck down: check the switch and its wire.")

# gpiozero's font has digits and most letters. Segments are in the order a to g.
_MARKS = {"-": (0, 0, 0, 0, 0, 0, 1), "_": (0, 0, 0, 1, 0, 0, 0)}


def open_pins() -> Any:
    """lgpio's pins, unless GPIOZERO_PIN_FACTORY names others.

    Left alone, gpiozero falls back to libraries that cannot see a press on a recent kernel.
    """
    try:
        if os.environ.get("GPIOZERO_PIN_FACTORY", "lgpio") not in ("", "lgpio"):
            from gpiozero import Device

            Device.ensure_pin_factory()
            return Device.pin_factory
        from gpiozero.pins.lgpio import LGPIOFactory, lgpio

        return LGPIOFactory(_header_chip(lgpio))
    except ImportError as error:
        problem = Text(
            "The die cannot reach the Pi's pins ({error}): on a Pi, install Tilekeeper with "
            "its `pi` extra.",
            error=str(error),
        )
    except FileNotFoundError as error:
        problem = Text(
            "The die cannot reach the Pi's pins ({error}): lgpio needs a working directory "
            "that it can write to, or LG_WD.",
            error=str(error),
        )
    except Exception as error:  # lgpio and the other pin libraries share no base class.
        problem = Text(
            "The die cannot reach the Pi's pins ({error}): check that this is a Pi, and that "
            "this user is in the gpio group.",
            error=str(error),
        )
    raise HardwareError(problem)


def _header_chip(lgpio: Any) -> int | None:
    """gpiozero takes it to be chip 0 or 4, but a Pi 5's number changes with the kernel."""
    for device in sorted(_DEVICES.glob("gpiochip*")):
        number = int(device.name.removeprefix("gpiochip"))
        handle = lgpio.gpiochip_open(number)
        try:
            *_, label = lgpio.gpio_get_chip_info(handle)
        finally:
            lgpio.gpiochip_close(handle)
        if label in _HEADER_LABELS:
            return number
    return None


class Digits:
    """A full units digit, and a tens digit that is blank or 1. Neither needs a thread."""

    def __init__(self, config: DieConfig, pins: Any) -> None:
        from gpiozero import LED, LEDCharDisplay

        options = {"active_high": not config.common_anode, "pin_factory": pins}
        with ExitStack() as opened:
            try:
                self._units = opened.enter_context(LEDCharDisplay(*config.units_pins, **options))
                self._tens = [opened.enter_context(LED(pin, **options)) for pin in config.tens_pins]
            except Exception as error:
                raise HardwareError(
                    Text(
                        "The die's digits cannot start ({error}): is another program on their "
                        "pins?",
                        error=str(error),
                    )
                ) from None
            self._opened = opened.pop_all()
        self._units.font = {**self._units.font, **_MARKS}

    def show(self, text: str) -> None:
        """Show nothing, one character, or a 1 and one character."""
        try:
            self._units.value = text[-1:].upper() or " "
            for segment in self._tens:
                segment.value = len(text) == 2
        except Exception as error:
            raise HardwareError(
                Text("The die's digits have stopped ({error}).", error=str(error))
            ) from None

    def close(self) -> None:
        with suppress(HardwareError):
            self.show("")
        self._opened.close()


class Button:
    """Tells a press from a hold. Make it on the event loop, where `on_event` will be called.

    Edges can come in bursts or go missing, so an edge only prompts a look: the pin's level
    decides when the button has been let go.
    """

    def __init__(
        self,
        config: DieConfig,
        pins: Any,
        clock: Clock,
        on_event: Callable[[ButtonPressed | ButtonHeld], None],
        on_fault: Callable[[str | None], None] = lambda _: None,
    ) -> None:
        from gpiozero import InputDevice

        self._prompt = on_this_loop(self._went_down)
        self._clock = clock
        self._on_event = on_event
        self._on_fault = on_fault
        self._timer: Timer | None = None
        self._down_at = clock.now()
        self._spent = self._stuck = False
        try:
            self._input = InputDevice(config.button_pin, pull_up=True, pin_factory=pins)
            self._input.pin.bounce = _BOUNCE_SECONDS
            self._input.pin.edges = "both"
            self._input.pin.when_changed = self._edge
        except Exception as error:
            raise HardwareError(
                Text(
                    "The die's button cannot start ({error}): is another program on its pin?",
                    error=str(error),
                )
            ) from None
        if self.is_down:
            # A hold lets strangers in, so a button that was never up must not count as one.
            self._spent = True
            self._set_stuck(True)
            self._look()

    @property
    def is_down(self) -> bool:
        return bool(self._input.is_active)

    def close(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._input.close()

    def _edge(self, _ticks: float, level: int) -> None:
        """Called on the pin library's thread."""
        if not level:
            self._prompt()

    def _went_down(self) -> None:
        if self._timer is None and not self._input.closed:
            self._down_at, self._spent = self._clock.now(), False
            self._timer = self._clock.call_later(_LOOK_SECONDS, self._look)

    def _look(self) -> None:
        if not self.is_down:
            # Contacts bounce on the way up too: let them finish before listening again.
            self._timer = self._clock.call_later(_LOOK_SECONDS, self._listen)
            self._set_stuck(False)
            if not self._spent:
                self._on_event(ButtonPressed())
            return
        held = self._clock.now() - self._down_at
        self._timer = self._clock.call_later(0.5 if self._stuck else _LOOK_SECONDS, self._look)
        if held >= _STUCK_SECONDS:
            self._set_stuck(True)
        elif held >= _HOLD_SECONDS and not self._spent:
            self._spent = True
            self._on_event(ButtonHeld())

    def _listen(self) -> None:
        self._timer = None
        if self.is_down:
            self._went_down()

    def _set_stuck(self, stuck: bool) -> None:
        if stuck != self._stuck:
            self._stuck = stuck
            self._on_fault(_STUCK if stuck else None)


class Die:
    """The button and the digits together. Either may fail, and the other carries on."""

    def __init__(
        self,
        clock: Clock,
        on_event: Callable[[ButtonPressed | ButtonHeld], None],
        on_change: Callable[[], None],
    ) -> None:
        self.animation = DigitAnimation(clock, self._show)
        self.digits = ""
        """What the digits show, or would if they worked. A secret is left out."""
        self._clock = clock
        self._on_event = on_event
        self._on_change = on_change
        self._faults: dict[str, str | None] = {}
        self.has_button = False
        self._display: Digits | None = None
        self._parts = ExitStack()

    @property
    def faults(self) -> Iterable[str]:
        return filter(None, self._faults.values())

    @property
    def has_digits(self) -> bool:
        return self._display is not None and not self._faults.get("digits")

    def open(self, config: DieConfig, open_pins: Callable[[], Any]) -> None:
        if not config.enabled:
            return
        with self._noting_faults("pins"):
            pins = open_pins()
            with self._noting_faults("digits"):
                self._display = Digits(config, pins)
                self._parts.callback(self._display.close)
            with self._noting_faults("button"):
                button = Button(config, pins, self._clock, self._on_event, self._button_fault)
                self._parts.callback(button.close)
                self.has_button = True

    def close(self) -> None:
        self.animation.stop()
        self._display = None
        self._parts.close()

    def _show(self, text: str) -> None:
        self.digits = "" if self.animation.is_secret else text
        if self._display is not None:
            self._faults.pop("digits", None)
            with self._noting_faults("digits"):
                self._display.show(text)
        self._on_change()

    def _button_fault(self, fault: str | None) -> None:
        self._faults["button"] = fault
        self._on_change()

    @contextmanager
    def _noting_faults(self, part: str) -> Iterator[None]:
        try:
            yield
        except HardwareError as error:
            self._faults[part] = sentence_of(error)
