"""Every fault that the self-test can name, with its likely cause and what to do."""

from msgspec import Struct

from engine.wording import Text, sentence_of
from firmware_bridge import LinkError

_CATALOGUE = {
    "link-noisy": (
        Text("Frames arrive damaged."),
        Text("Try another USB cable, and install the udev rule."),
    ),
    "hall-stuck": (
        Text(
            "It reports a magnet where there is none: its output is grounded, or it has no power."
        ),
        Text("Check that no magnet is near, then resolder or replace the sensor."),
    ),
    "hall-dead": (
        Text("It does not notice a piece: its output is loose, or the magnet is too far above it."),
        Text("Check its wire to the 74HC165, and that the magnet sits within 10 mm of it."),
    ),
    "hall-bridged": (
        Text("One piece trips several sensors, or several tiles trip one: two inputs are joined."),
        Text("Look for a solder bridge at the 74HC165, or use a smaller magnet."),
    ),
    "chain-broken": (
        Text("The pattern wired into the last register does not reach the Pico."),
        Text(
            "Check power, clock, load and each QH to the next SER; on a kit, its ribbons and size."
        ),
    ),
    "tiles-swapped": (
        Text("These sensors are not wired in the order that the settings give."),
        Text("Rewire them, or save the order that was found as table.hall.order."),
    ),
    "reader-dead": (
        Text("It does not answer: it has no power, or its select wire or MISO gate is open."),
        Text("Check 3.3 V, ground and select at the module, and its gate of the 74HC125."),
    ),
    "miso-stuck": (
        Text("No reader answers, so a line that they share is at fault, most often MISO."),
        Text(
            "Check their 3.3 V, reset, clock and MISO wires, and that each MISO passes a 74HC125."
        ),
    ),
    "reader-unstable": (
        Text("It answers but loses its settings: a long or loose wire, or a sagging supply."),
        Text("Shorten its wires, or lower table.readers.spi_hz, and check the 3.3 V regulator."),
    ),
    "reader-stalled": (
        Text("It takes a command and never finishes it."),
        Text("Check its supply and crystal, or replace the module."),
    ),
    "reader-deaf": (
        Text("The chip is well, but it never heard the piece's tag."),
        Text(
            "Check that the piece has a tag, keep metal off the coil, or raise table.readers.gain."
        ),
    ),
    "reader-garbled": (
        Text("It hears a tag but cannot read it."),
        Text("Keep metal and LED wires away from the coil, and try another table.readers.gain."),
    ),
    "reader-overhears": (
        Text("It also hears a piece on other tiles. Play copes, but may ask whose piece is which."),
        Text("Centre it under its tile, or lower table.readers.gain."),
    ),
    "tag-reach": (
        Text("The tag is read with too little to spare for the weakest reader of a whole table."),
        Text(
            "Raise table.readers.gain, move metal away, or try another reader, tag or thinner top."
        ),
    ),
    "magnet-reach": (
        Text(
            "The magnet is felt with too little to spare for the dullest sensor of a whole table."
        ),
        Text(
            "Check the magnet's size and grade, and that the sheets are no thicker than "
            "the guide's."
        ),
    ),
    "readers-swapped": (
        Text("These readers are not where, or not in the order that, the settings say."),
        Text("Swap their select wires, or save the order that was found as table.readers.tiles."),
    ),
    "leds-dead": (
        Text("No light shows."),
        Text("Check the 5 V supply, its fuse, the common ground, the data wire and its 74AHCT125."),
    ),
    "leds-garbled": (
        Text("It shows white, mixed or flickering colours: the data arrives mistimed or too weak."),
        Text("Check the core clock, the common ground and the 74AHCT125, and that it is not RGBW."),
    ),
    "led-dead": (
        Text("It stays dark. If all that follow it do too, the data stops here."),
        Text("Resolder or replace the first dark LED."),
    ),
    "leds-swapped": (
        Text("The strip does not run in the order that the settings give."),
        Text("Save the order that was found as table.leds.order."),
    ),
    "led-colours": (
        Text("The strip takes its colours in another order than the settings give."),
        Text("Save the order that was found as table.leds.colour_order."),
    ),
    "digits-wrong": (
        Text("Some segment stays dark, or the wrong ones light."),
        Text("Check each segment's wire and resistor, and table.die.common_anode."),
    ),
    "button-stuck": (
        Text("It reads as pressed while nobody touches it."),
        Text("Free the switch, and check that its wire does not touch ground."),
    ),
    "button-dead": (
        Text("A press does not reach the Pi."),
        Text("Check that the switch joins table.die.button_pin to ground."),
    ),
}


class Finding(Struct, frozen=True, omit_defaults=True):
    """One fault: where it is, its likely cause and what to do."""

    code: str
    """A stable name for programs, such as `hall-stuck`."""
    part: str
    tiles: tuple[str, ...]
    cause: str
    advice: str
    whole: str = ""
    """The sentence that the cause and the advice were cut from. Only it can be translated."""


def known_fault(code: str, part: str, *tiles: str) -> Finding:
    where = Text("{part} under {tiles}", part=part, tiles=", ".join(tiles)) if tiles else part
    return Finding(code, where, tiles, *_CATALOGUE[code])


def from_error(code: str, part: str, error: Exception) -> Finding:
    """For a part that explains itself in a sentence: the cause, and after a `;` or `):`, advice."""
    whole = sentence_of(error)
    cause, split, advice = whole.rstrip(".").replace("): ", "); ").rpartition("; ")
    if not split:
        cause = whole if whole.endswith(".") else f"{whole}."
        return Finding(code, part, (), cause, Text("Check its wiring and its settings."))
    return Finding(code, part, (), f"{cause}.", f"{advice[0].upper()}{advice[1:]}.", whole)


def link_fault(error: LinkError) -> Finding:
    return from_error(f"link-{error.code}", Text("The Pico"), error)


class Reach(Struct, frozen=True):
    """The most millimetres above the top at which a piece was sensed steadily, if at any."""

    tile: str
    tag_mm: int | None
    magnet_mm: int | None


class Report(Struct, kw_only=True):
    """What a self-test found."""

    version: int = 1
    firmware: str | None = None
    passed: list[str] = []
    """A line for each check that found nothing wrong."""
    skipped: list[str] = []
    faults: list[Finding] = []
    wiring: dict[str, str | tuple[str, ...]] = {}
    """The settings, by dotted key, that would describe the table as it was found to be wired."""
    reach: Reach | None = None
    warnings: list[str] = []
    """What play can do without, such as a speaker."""

    def note(self, found: list[Finding], otherwise: str) -> None:
        self.faults += found
        if not found:
            self.passed.append(otherwise)
