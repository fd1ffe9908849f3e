"""The WS2812 strip: colour correction, the current cap, and a driver for each kind of Pi."""

import atexit
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from engine.wording import Text
from hardware.config import LedConfig
from hardware.errors import HardwareError

_MILLIAMPS_PER_CHANNEL = 20
_IDLE_MILLIAMPS_PER_LED = 1

_BOARD_REVISION = "proc/device-tree/system/linux,revision"
_NEW_STYLE_REVISION = 1 << 23
_BCM2712 = 4
_SPI_BUFFER_SIZE = Path("/sys/module/spidev/parameters/bufsiz")
_RESET = bytes(128)  # Over 280 us of low, which newer WS2812Bs need to begin a frame.


class Driver(Protocol):
    """Gets bytes to the LEDs."""

    def write(self, pixels: bytes) -> None:
        """Send three bytes for each LED, in the order of the wire. Raises HardwareError."""

    def close(self) -> None: ...


def board_revision(root: Path = Path("/")) -> int | None:
    """The Pi's revision code, or None on another machine."""
    try:
        return int.from_bytes((root / _BOARD_REVISION).read_bytes())
    except OSError:
        return None


def is_pi5(revision: int | None) -> bool:
    """Whether the board has the Pi 5's processor, as the Pi 500 and Compute Module 5 do too."""
    if revision is None or not revision & _NEW_STYLE_REVISION:
        return False
    return revision >> 12 & 0xF == _BCM2712


def open_driver(config: LedConfig, count: int, revision: int | None = None) -> Driver | None:
    """The driver that the settings ask for on this Pi, or on the one with `revision`."""
    if config.driver == "none":
        return None
    revision = board_revision() if revision is None else revision
    pi5 = is_pi5(revision)
    if pi5 and (config.driver == "ws281x" or config.pin != 10):
        raise HardwareError(
            Text(
                "rpi-ws281x cannot drive LEDs on a Pi 5: wire the strip to pin 10 and set "
                'leds.driver to "spidev".'
            )
        )
    if config.pin == 10:
        _check_fits_spi(count)
    if pi5 or config.driver == "spidev":
        return SpiDriver(config)
    try:
        return Ws281xDriver(config, count)
    except _UnknownBoard:
        # The library lists boards one by one, so it refuses every revision newer than itself.
        if revision is None or config.driver != "auto" or config.pin != 10:
            raise
        return SpiDriver(config)


class _UnknownBoard(HardwareError):
    """rpi-ws281x does not list this Pi."""


def _check_fits_spi(count: int) -> None:
    """Both drivers send 12 bytes an LED, and a frame that is split would end at the gap."""
    with suppress(OSError, ValueError):
        if len(_RESET) + 12 * count > int(_SPI_BUFFER_SIZE.read_text()):
            raise HardwareError(
                Text("So many LEDs outgrow the SPI buffer: add spidev.bufsiz=32768 to cmdline.txt.")
            )


def _missing(library: str) -> HardwareError:
    return HardwareError(
        Text(
            "The LEDs need the {library} library: install Tilekeeper with its `pi` extra.",
            library=library,
        )
    )


class Ws281xDriver:
    """rpi-ws281x, for the Pi 3 and 4. On pin 10 it sends by SPI, which needs no root."""

    def __init__(self, config: LedConfig, count: int) -> None:
        try:
            from rpi_ws281x import PixelStrip, ws
        except ImportError:
            raise _missing("rpi-ws281x") from None
        # The bytes arrive in wire order, which is what the library calls RGB.
        self._strip = PixelStrip(
            count, config.pin, channel=int(config.pin in (13, 19)), strip_type=ws.WS2811_STRIP_RGB
        )
        # The library's exit hook follows a null pointer unless begin() has succeeded.
        atexit.unregister(self._strip._cleanup)
        try:
            self._strip.begin()
        except RuntimeError as error:
            # Left to the collector, the unused struct makes SWIG print a warning on stdout.
            ws.delete_ws2811_t(self._strip._leds)
            if "code -3 " in str(error):
                raise _UnknownBoard(
                    Text(
                        "The LEDs cannot start (this is not a Pi that rpi-ws281x knows): on a new "
                        'Pi, use pin 10 and set leds.driver to "spidev".'
                    )
                ) from None
            if config.pin == 10:
                problem = Text(
                    "The LEDs cannot start ({error}): switch SPI on and join the spi and gpio "
                    "groups."
                )
            else:
                problem = Text(
                    "The LEDs cannot start ({error}): pin {pin} needs root, so use pin 10."
                )
            raise HardwareError(problem.fill(error=str(error), pin=config.pin)) from None
        self._shown = bytes(3 * count)

    def write(self, pixels: bytes) -> None:
        for start in range(0, len(self._shown), 3):
            pixel = pixels[start : start + 3]
            if pixel != self._shown[start : start + 3]:
                self._strip.setPixelColor(start // 3, int.from_bytes(pixel))
        self._shown = pixels
        try:
            self._strip.show()
        except RuntimeError as error:
            raise HardwareError(
                Text("The LEDs have stopped ({error}).", error=str(error))
            ) from None

    def close(self) -> None:
        self._strip._cleanup()


class SpiDriver:
    """Plain spidev, for the Pi 5 and any other that rpi-ws281x does not know.

    Four SPI bits of 0.3 us make one LED bit: 1000 for a 0 and 1110 for a 1. Every byte ends low,
    so a pause between bytes cannot stretch a pulse.
    """

    HERTZ = 3_340_000
    _PAIRS = (0x88, 0x8E, 0xE8, 0xEE)

    def __init__(self, config: LedConfig) -> None:
        try:
            from spidev import SpiDev
        except ImportError:
            raise _missing("spidev") from None
        self._bus = bus = SpiDev()
        self._tables = [
            bytes(self._PAIRS[byte >> shift & 3] for byte in range(256)) for shift in (6, 4, 2, 0)
        ]
        try:
            bus.open(*map(int, config.spi_device.removeprefix("/dev/spidev").split(".")))
            bus.mode = 0
            bus.max_speed_hz = self.HERTZ
        except OSError as error:
            bus.close()
            raise HardwareError(
                Text(
                    "The LEDs cannot open {spi_device} ({error}): switch SPI on and join the spi "
                    "group.",
                    spi_device=config.spi_device,
                    error=error.strerror,
                )
            ) from None

    def write(self, pixels: bytes) -> None:
        wave = bytearray(4 * len(pixels))
        for offset, table in enumerate(self._tables):
            wave[offset::4] = pixels.translate(table)
        try:
            self._bus.writebytes2(_RESET + wave)
        except OSError as error:
            raise HardwareError(
                Text("The LEDs have stopped ({error}).", error=error.strerror)
            ) from None

    def close(self) -> None:
        self._bus.close()


class Strip:
    """Shows colours by tile. `tiles` names the LEDs in the order of the wire."""

    def __init__(self, config: LedConfig, tiles: Sequence[str | None], driver: Driver) -> None:
        self._driver = driver
        self._offsets = {tile: 3 * index for index, tile in enumerate(tiles) if tile}
        self._size = 3 * len(tiles)
        self._channels = ["rgb".index(channel) for channel in config.colour_order]
        # A channel that is lit at all stays lit, or a dim cue would vanish or change its hue.
        self._correction = bytes(
            max(value > 0, round(255 * config.brightness * (value / 255) ** config.gamma))
            for value in range(256)
        )
        spare = max(config.max_milliamps - _IDLE_MILLIAMPS_PER_LED * len(tiles), 0)
        self._budget = 255 * spare // _MILLIAMPS_PER_CHANNEL
        self._shown: bytes | None = None

    def show(self, colours: Mapping[str, str], beneath: Mapping[str, str] | None = None) -> None:
        """Light these tiles, as `rrggbb`, and darken the rest. Raises HardwareError.

        What is `beneath` gets only the tiles, and the current, that `colours` leave over.
        """
        pixels = self._pixels(colours, self._budget)
        if beneath:
            rest = {tile: colour for tile, colour in beneath.items() if tile not in colours}
            pixels = bytes(map(max, pixels, self._pixels(rest, self._budget - sum(pixels))))
        if pixels != self._shown:
            self._shown = None
            self._driver.write(pixels)
            self._shown = pixels

    def close(self) -> None:
        """LEDs keep their last colour for as long as they have power, so darken them first."""
        with suppress(HardwareError):
            self.show({})
        self._driver.close()

    def _pixels(self, colours: Mapping[str, str], budget: int) -> bytes:
        frame = bytearray(self._size)
        first, second, third = self._channels
        for tile, colour in colours.items():
            rgb, offset = bytes.fromhex(colour), self._offsets[tile]
            frame[offset : offset + 3] = rgb[first], rgb[second], rgb[third]
        pixels = bytes(frame.translate(self._correction))
        if (total := sum(pixels)) > budget:
            return bytes(value * budget // total for value in pixels)
        return pixels
