"""The table as a device: layout, piece tracker, lights, d12, self-test and mock table."""

from hardware.audio_config import AudioConfig
from hardware.clock import Clock, RealClock, Timer, VirtualClock
from hardware.colours import PIECE_COLOUR_NAMES, PIECE_COLOURS
from hardware.config import (
    MAX_PIECES,
    DieConfig,
    HallConfig,
    LedConfig,
    ReaderConfig,
    TableConfig,
    Timings,
)
from hardware.errors import HardwareError
from hardware.layout import Layout
from hardware.lights import Cue
from hardware.mock import FAULTS, MockTable
from hardware.recording import replay
from hardware.scene import (
    ButtonHeld,
    ButtonPressed,
    Doubt,
    Fix,
    Lifted,
    Move,
    Moved,
    Placed,
    Scene,
    Shift,
    Show,
    Signal,
    Status,
    Surface,
    TableEvent,
    Want,
)
from hardware.table import Table
from hardware.tiles import DEFAULT_SIZE, MAX_SIDE, TILES, Size, tile_name

__all__ = [
    "DEFAULT_SIZE",
    "FAULTS",
    "MAX_PIECES",
    "MAX_SIDE",
    "PIECE_COLOURS",
    "PIECE_COLOUR_NAMES",
    "TILES",
    "AudioConfig",
    "ButtonHeld",
    "ButtonPressed",
    "Clock",
    "Cue",
    "DieConfig",
    "Doubt",
    "Fix",
    "HallConfig",
    "HardwareError",
    "Layout",
    "LedConfig",
    "Lifted",
    "MockTable",
    "Move",
    "Moved",
    "Placed",
    "ReaderConfig",
    "RealClock",
    "Scene",
    "Shift",
    "Show",
    "Signal",
    "Size",
    "Status",
    "Surface",
    "Table",
    "TableConfig",
    "TableEvent",
    "Timer",
    "Timings",
    "VirtualClock",
    "Want",
    "replay",
    "tile_name",
]
