"""Hold and set-up margins of the Hall chain, at its worst joins.

Each row has its own clock buffer, so one register may be clocked well after the one that feeds it,
and would then take the next bit. An RC before each SER input holds the old bit for longer than
that. Delays are the datasheets' at 2 V, which is slower than the kit's 3.3 V. No chip is trusted to
have any least delay.
"""

from math import log
from typing import NamedTuple

from hardware.kit import plan
from hardware.kit.design import parts
from hardware.kit.design.board import Board

_BUFFER_NS, _GATE_NS, _REGISTER_NS, _SETUP_NS, _HOLD_NS = 115, 30, 45, 14, 0
_EARLIEST, _LATEST = 0.35, 0.85
"""The least and most of an edge that has passed when a Schmitt input switches."""
_RIBBON_NS_PER_M, _RIBBON_FARADS_PER_M = 5, 50e-12
_INPUT_FARADS, _OPEN_HEADER_FARADS = 10e-12, 35e-12
_DRIVER_OHMS = 100
_TOLERANCE = 0.2


class Margins(NamedTuple):
    """In nanoseconds. Each must be above zero."""

    skew: float
    hold: float
    setup: float
    sample: float
    """Before the Pico reads the first register, half a period after it shifts."""


def margins(hub: Board, block: Board, hz: int = plan.HALL_HZ) -> Margins:
    metres = plan.FIRST_RIBBON_M + (plan.BLOCKS_IN_A_ROW - 1) * plan.NEXT_RIBBON_M
    load = metres * _RIBBON_FARADS_PER_M + 2 * plan.BLOCKS_IN_A_ROW * _INPUT_FARADS
    along_row = metres * _RIBBON_NS_PER_M + _crossing(_DRIVER_OHMS + 47, load, _LATEST)
    # The hub's own register has the earliest clock, and a row's last block the latest.
    skew = _BUFFER_NS + along_row
    ohms = parts.OHMS[block.find("hold resistor").part.value]
    farads = parts.FARADS[block.find("hold capacitor").part.value]
    held = _crossing(ohms, farads * (1 - _TOLERANCE), _EARLIEST)
    late = _crossing(ohms + _DRIVER_OHMS, farads * (1 + _TOLERANCE) + _INPUT_FARADS, _LATEST)
    # The longest way is on a table of one row, past all the empty ones.
    bypass = parts.OHMS[hub.find("bypass 2").part.value]
    empty_row = _BUFFER_NS + _crossing(bypass, _OPEN_HEADER_FARADS, _LATEST)
    longest = _REGISTER_NS + (plan.ROWS_OF_BLOCKS - 1) * empty_row + skew + _GATE_NS + late
    period = 1e9 / hz
    return Margins(
        skew=skew,
        hold=held - skew - _HOLD_NS,
        setup=period - longest - _SETUP_NS,
        sample=period / 2 - skew - _REGISTER_NS - along_row,
    )


def _crossing(ohms: float, farads: float, fraction: float) -> float:
    return -1e9 * ohms * farads * log(1 - fraction)
