"""The kit's pitch, pins and chain order. Boards, settings, sheets and drawings all follow these."""

import re

from msgspec.structs import replace

from hardware.config import TableConfig
from hardware.tiles import UNUSED, Size, tile_name, tile_position

REFERENCE = TableConfig()
"""The kit keeps the hand-wired table's pitch and pins, and adds four selects."""
PITCH = REFERENCE.pitch_mm
SELECT_PINS = (*REFERENCE.readers.select_pins, 17, 21, 26, 27)
HALL_HZ = 200_000
"""Slow enough for the delay that each block puts in the chain. See `checks/timing.py`."""

BLOCKS_IN_A_ROW = ROWS_OF_BLOCKS = 4
TRIAL, STANDARD, LARGEST = Size(2, 2), Size(8, 6), Size(8, 8)
SIZES = (TRIAL, STANDARD, LARGEST)
"""Those that have sheets and a column in the shopping list."""

# Within a block, whose own tiles are a1 to b2.
READER_TILE = "a1"
HALL_ORDER = ("a1", "b1", "a2", "b2", UNUSED, UNUSED, UNUSED, UNUSED)
LED_ORDER = ("a2", "a1", "b1", "b2")

RIBBON = (
    *("+5V", "GND", "+5V", "GND", "+5V", "LED", "GND", "LED_BACK", "+3V3", "PRESENT"),
    *("SEL1", "SEL2", "SEL3", "SEL4", "RST", "MISO", "GND", "SCK", "GND", "MOSI"),
    *("HALL_Q", "HALL_FAR", "GND", "HALL_CLK", "GND", "HALL_LOAD"),
)
"""Wire 1 first. Each clock runs between two grounds."""
FIRST_RIBBON_M, NEXT_RIBBON_M = 0.5, 0.15


def blocks(size: Size) -> list[tuple[int, int]]:
    """The column and row of each block, in the order of every chain."""
    return [(column, row) for row in range(size.rows // 2) for column in range(size.columns // 2)]


def on_table(block: tuple[int, int], tile: str) -> str:
    """The name of a block's own tile on the whole table."""
    if tile == UNUSED:
        return UNUSED
    column, row = tile_position(tile)
    return tile_name(2 * block[0] + column, 2 * block[1] + row)


def select_pin(column: int, row: int) -> int:
    return SELECT_PINS[BLOCKS_IN_A_ROW * row + column]


def kit_size(text: str) -> Size:
    """Reads a size in tiles, such as "8x6". Raises ValueError unless a kit can have it."""
    match = re.fullmatch(r"\s*([0-9]{1,3})\s*[x×*]\s*([0-9]{1,3})\s*", text.lower())
    size = Size(int(match[1]), int(match[2])) if match else Size(0, 0)
    if not (size.holds(TRIAL) and LARGEST.holds(size)) or size.columns % 2 or size.rows % 2:
        raise ValueError(
            f"{text!r} is not a size of the kit: count tiles, 2, 4, 6 or 8 each way, such as 2x2 "
            "for one block or 8x6 for twelve"
        )
    return size


def kit_config(size: Size, base: TableConfig = REFERENCE) -> TableConfig:
    """The wiring of a kit. From `base` come the tags, port, gain, brightness and timings."""
    every = blocks(size)

    def chain(order: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(on_table(block, tile) for block in every for tile in order)

    return replace(
        base,
        columns=size.columns,
        rows=size.rows,
        window=REFERENCE.window,
        pitch_mm=PITCH,
        hall=replace(REFERENCE.hall, order=chain(HALL_ORDER), spi_hz=HALL_HZ),
        readers=replace(
            REFERENCE.readers,
            tiles=chain((READER_TILE,)),
            select_pins=tuple(select_pin(*block) for block in every),
            select_chain=False,
            gain=base.readers.gain,
            spi_hz=base.readers.spi_hz,
        ),
        leds=replace(base.leds, order=chain(LED_ORDER), pin=REFERENCE.leds.pin),
        die=REFERENCE.die,
    )


def kit_settings(size: Size, base: TableConfig = REFERENCE) -> dict[str, object]:
    """By dotted key, what must change in the settings of `base` to describe a kit."""

    def changes(path: str, old: object, new: object) -> dict[str, object]:
        if not (names := getattr(new, "__struct_fields__", ())):
            return {} if old == new else {path: new}
        inner = (changes(f"{path}.{n}", getattr(old, n), getattr(new, n)) for n in names)
        return {key: value for each in inner for key, value in each.items()}

    return changes("table", base, kit_config(size, base))
