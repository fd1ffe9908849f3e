"""The supplies' drop at the farthest block. Each figure is at the bad end of its range."""

from typing import NamedTuple

from hardware.kit import plan
from hardware.kit.design.parts import MAIN_FUSE_AMPS, ROW_FUSE_AMPS
from hardware.tiles import Size

LEAST_SUPPLY = 4.75
LED_AMPS = 0.06
"""All white, for the hungriest kind of WS2812B."""
LED_NEEDS, SHIFTER_NEEDS, READER_NEEDS = 3.7, 4.5, 3.0
WIRE_AMPS = 1.0

COPPER_OHMS = {
    "hub +5V": 0.010,
    "hub row 5V": 0.060,
    "hub GND": 0.005,
    "hub +3V3": 0.170,
    "block +5V": 0.030,
    "block LED": 0.090,
    "block GND": 0.005,
    "block +3V3": 0.100,
}
"""The most that each path on a board may have. `layout.py` measures the routed copper."""

_LEAD, _JACK, _MAIN_FUSE, _GUARD, _ROW_FUSE = 0.05, 0.03, 0.015, 0.03, 0.11
_WIRE_OHMS_PER_M, _CONTACT = 0.24, 0.02
_LEAST_REGULATED = 3.25
_BLOCK_LOGIC_AMPS, _FIELD_AMPS = 0.022, 0.1


class Drop(NamedTuple):
    """A table with every LED alike, and the farthest reader's field on."""

    amps: float
    row_amps: float
    hub_volts: float
    led_volts: float
    reader_volts: float


def ribbon_ohms(net: str, metres: float) -> float:
    return (_WIRE_OHMS_PER_M * metres + 2 * _CONTACT) / plan.RIBBON.count(net)


def drop(size: Size, led_amps: float = LED_AMPS) -> Drop:
    across, count = size.columns // 2, len(plan.blocks(size))
    block_amps = len(plan.LED_ORDER) * led_amps
    amps, ohms = count * block_amps, COPPER_OHMS
    shared = _LEAD + _JACK + _MAIN_FUSE + _GUARD + ohms["hub +5V"] + ohms["hub GND"]
    hub_volts = LEAST_SUPPLY - amps * shared
    led = hub_volts - across * block_amps * (_ROW_FUSE + ohms["hub row 5V"])
    logic_amps = count * _BLOCK_LOGIC_AMPS + _FIELD_AMPS
    reader = _LEAST_REGULATED - logic_amps * ohms["hub +3V3"]
    for beyond in range(across, 0, -1):
        metres = plan.FIRST_RIBBON_M if beyond == across else plan.NEXT_RIBBON_M
        lit, logic = beyond * block_amps, beyond * _BLOCK_LOGIC_AMPS + _FIELD_AMPS
        ground_rise = (lit + logic) * (ribbon_ohms("GND", metres) + ohms["block GND"])
        led -= lit * (ribbon_ohms("+5V", metres) + ohms["block +5V"]) + ground_rise
        reader -= logic * (ribbon_ohms("+3V3", metres) + ohms["block +3V3"]) + ground_rise
    led -= block_amps * ohms["block LED"]
    return Drop(amps, across * block_amps, hub_volts, led, reader)


def capped(size: Size) -> Drop:
    """At the software's limit, spread over every tile."""
    return drop(size, min(LED_AMPS, plan.REFERENCE.leds.max_milliamps / 1000 / len(size.tiles)))


def problems(size: Size) -> list[str]:
    white, usual = drop(size), capped(size)
    limits = (
        (white.led_volts >= LED_NEEDS, f"The last LED gets {white.led_volts:.2f} V"),
        (usual.reader_volts >= READER_NEEDS, f"The last reader gets {usual.reader_volts:.2f} V"),
        (white.reader_volts >= 2.5, f"At white, the last reader gets {white.reader_volts:.2f} V"),
        (usual.hub_volts >= SHIFTER_NEEDS, f"The 74AHCT125 gets {usual.hub_volts:.2f} V"),
        (white.amps <= 0.8 * MAIN_FUSE_AMPS, f"{white.amps:.2f} A is too much for the fuse"),
        (white.row_amps <= 0.8 * ROW_FUSE_AMPS, f"{white.row_amps:.2f} A trips a row's fuse"),
        (
            WIRE_AMPS * plan.RIBBON.count("+5V") >= ROW_FUSE_AMPS,
            "The ribbon is weaker than its fuse",
        ),
    )
    return [complaint for kept, complaint in limits if not kept]
