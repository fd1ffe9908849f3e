"""The board under 2 x 2 tiles. All are alike, and none has a jumper: its place is its cable's."""

from hardware.kit import plan
from hardware.kit.design import parts
from hardware.kit.design.board import Board, Box, Coil, Label, Placed, Point
from hardware.tiles import UNUSED, tile_position

GAP = 2.0
SIDE = 2 * plan.PITCH - GAP
LED_BELOW_SENSOR = 18.0
"""So that the light shows beside a piece."""

# The RC522 module, whose clones vary by about a millimetre. It hangs underneath, parts downward.
READER_WIDTH, READER_LENGTH = 40.0, 60.0
READER_PINS_FROM_EDGE = 1.7
COIL_FROM_PINS = 38.7
COIL_SIDE = 39.0
READER_GAP, READER_THICKNESS, READER_PARTS = 2.5, 1.6, 4.0

_RIBBON_Y = 69.5


def tile_centre(tile: str) -> Point:
    column, row = tile_position(tile)
    return (column + 0.5) * plan.PITCH - GAP / 2, (row + 0.5) * plan.PITCH - GAP / 2


def reader_outline(block: Board) -> Box:
    x, y = block.find("reader").at
    bottom = y + READER_PINS_FROM_EDGE
    return Box(x - READER_WIDTH / 2, bottom - READER_LENGTH, x + READER_WIDTH / 2, bottom)


def reader_pin(block: Board, number: int) -> Point:
    """With the module's parts facing down, pin 1 is on the right as seen from above."""
    x, y = block.find("reader").at
    return x + 2.54 * (4.5 - number), y


def make_block() -> Board:
    block = Board("block", SIDE, SIDE)
    block.widths = {"+5V": 0.8, "+3V3": 0.5, "GND": 0.5}
    # The pattern has no symmetry, so a block fits the base only one way round.
    block.holes = [(55.5, 5.0), (SIDE - 5, 5.0), (5.0, SIDE - 5), (SIDE - 4.5, SIDE - 4.5)]
    _ribbons(block)
    _tiles(block)
    _register(block)
    _gates(block)
    _reader(block)
    block.labels += [
        Label("Tilekeeper block, version 1", (74, 11)),
        Label("THIS EDGE AWAY FROM YOU", (74, 4), size=1.0),
        Label("Tilekeeper block", (74, 14), under=True, size=2),
    ]
    return block


def _ribbons(block: Board) -> None:
    block.group = "Ribbons. Each block keeps SEL1, and passes the other selects on, one lower"
    inward = {"PRESENT": "+3V3"}
    onward = {"SEL1": "SEL2", "SEL2": "SEL3", "SEL3": "SEL4", "SEL4": ""}
    onward |= {"LED": "LED_ON", "HALL_Q": "HALL_NEXT", "PRESENT": "NOT_LAST"}
    for role, x, renamed, words in (
        ("in", 59.7, inward, "IN: from the hub's side"),
        ("out", 85.1, onward, "OUT: to the next block"),
    ):
        wires = {n: renamed.get(name, name) for n, name in enumerate(plan.RIBBON, 1)}
        nets = {number: net for number, net in wires.items() if net}
        block.add(parts.RIBBON_HEADER, (x, _RIBBON_Y), nets, under=True, role=role)
        beside = x + (7.5 if role == "in" else -7.5)
        block.labels.append(Label(words, (beside, _RIBBON_Y), under=True, size=1.6, turn=90))
    block.between(parts.C10U, (67.3, 54.6), "+5V", "GND")
    block.between(parts.R47, (54, 59.7), "LED", f"LED_{plan.LED_ORDER[0].upper()}", turn=180)


def _tiles(block: Board) -> None:
    feeds = [f"LED_{tile.upper()}" for tile in plan.LED_ORDER] + ["LED_LAST"]
    for tile in sorted(plan.LED_ORDER, key=lambda name: name[::-1]):
        block.group = f"Tile {tile}"
        x, y = tile_centre(tile)
        nets = {"VCC": "+3V3", "OUT": f"HALL_{tile.upper()}", "GND": "GND"}
        block.add(parts.HALL_SENSOR, (x, y), nets, turn=90, role=f"sensor {tile}", exact=True)
        block.between(parts.C100N, (x - 2.8, y), "+3V3", "GND", turn=90)
        place, y = plan.LED_ORDER.index(tile), y + LED_BELOW_SENSOR
        nets = {"VDD": "+5V", "VSS": "GND", "DIN": feeds[place], "DOUT": feeds[place + 1]}
        block.add(parts.LED, (x, y), nets, role=f"led {tile}", exact=True)
        block.between(parts.C100N, (x - 4.9, y - 0.8), "+5V", "GND", turn=270)
    block.group = "Ribbons. Each block keeps SEL1, and passes the other selects on, one lower"
    block.between(parts.R47, (91.4, 60.3), "LED_ON", "LED_LAST")


def _register(block: Board) -> None:
    block.group = "Hall register. The RC holds SER until the latest clock has come"
    inputs = {
        name: "+3V3" if tile == UNUSED else f"HALL_{tile.upper()}"
        for name, tile in zip("ABCDEFGH", plan.HALL_ORDER, strict=True)
    }
    nets = {"LOAD": "HALL_LOAD", "CLK": "HALL_CLK", "QH": "HALL_Q", "SER": "HALL_SER"}
    nets |= {"INHIBIT": "GND", "GND": "GND", "VCC": "+3V3"}
    register = block.add(parts.REGISTER, (41, 74), nets | inputs, role="register")
    block.decouple(register, "+3V3")
    block.add(parts.R1K, (41, 82), {1: "HALL_SER", 2: "HALL_NEXT"}, role="hold resistor")
    block.add(parts.C1N, (36, 82), {1: "GND", 2: "HALL_SER"}, role="hold capacitor")


def _gates(block: Board) -> None:
    block.group = "Gates: 1 passes MISO; 2 and 3 turn both chains round at the end of a row"
    nets = {"1OE": "SEL1", "1A": "READER_MISO", "1Y": "MISO"}
    nets |= {"2OE": "NOT_LAST", "2A": "LED_LAST", "2Y": "LED_BACK"}
    nets |= {"3OE": "NOT_LAST", "3A": "HALL_FAR", "3Y": "HALL_NEXT"}
    nets |= {"4OE": "+3V3", "4A": "GND", "GND": "GND", "VCC": "+3V3"}
    block.decouple(block.add(parts.GATES, (41, 91), nets), "+3V3")
    block.between(parts.R10K, (33, 92), "GND", "NOT_LAST")


def _reader(block: Board) -> None:
    block.group = "Tag reader"
    x, y = tile_centre(plan.READER_TILE)
    nets = {"SDA": "SEL1", "SCK": "SCK", "MOSI": "MOSI", "MISO": "READER_MISO", "RST": "RST"}
    nets |= {"GND": "GND", "3V3": "+3V3"}
    at = (x, y + COIL_FROM_PINS)
    pins = block.add(parts.READER_PINS, at, nets, turn=270, under=True, role="reader")
    block.between(parts.C10U, (15, 67), "+3V3", "GND")
    block.between(parts.R10K, (33, 58), "SEL1", "+3V3")
    block.between(parts.R10K, (26, 58), "READER_MISO", "GND")
    block.outlines.append(reader_outline(block).grown(1))
    block.labels += [
        Label(pin.name, (reader_pin(block, pin.number)[0], 68.4), True, 1.0, 90)
        for pin in parts.READER_PINS.pins
    ]
    block.labels += [
        Label("RC522 goes here,", (x, 10), under=True, size=1.8),
        Label("its parts facing you", (x, 14), under=True, size=1.8),
        Label("Coil below: no metal", (x, 12)),
    ]
    block.coil = _coil(block, pins)


def _coil(block: Board, pins: Placed) -> Coil:
    area = Box.around((pins.at[0], pins.at[1] - COIL_FROM_PINS), COIL_SIDE, COIL_SIDE)
    clear = Box(0, 0, area.right + 3, area.bottom + 3)
    sensor, led = (block.find(f"{kind} {plan.READER_TILE}") for kind in ("sensor", "led"))
    x, y = sensor.at
    lanes = (
        Box(x - 3.9, y - 2.2, x + 2.2, y + 3.6),
        Box(x - 1.6, y, x + 1.8, led.at[1]),
        Box(x - 6.4, led.at[1] - 3.2, x + 4.8, clear.bottom),
    )
    return Coil(area, clear, lanes, frozenset((*sensor.nets.values(), *led.nets.values())))
