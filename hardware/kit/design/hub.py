"""The hub: the Pico, power, a buffer for each row of blocks, the die, and the Pi's ribbon."""

from firmware_bridge.events import SENTINEL
from firmware_bridge.firmware.messages import SKIP_PIN
from hardware.kit import plan
from hardware.kit.design import parts
from hardware.kit.design.board import Board, Box, Label, Point

WIDTH, DEPTH = 98.0, 148.0
PICO_AT = (20.32, 72.39)
PICO = Box.around(PICO_AT, 21, 51)
"""Its USB socket is at the front."""
PICO_ROWS_APART = 17.78
JACK_BELOW_BOARD = 6.5
PI_GROUNDS = (14, 20, 30, 34)
"""The Pi's header has no key. Should its plug be turned round, these meet no supply or output."""

_ROWS_AT = ((90.2, 30.5), (64.8, 30.5), (90.2, 77.5), (64.8, 77.5))
_BUFFERED = ("RST", "SCK", "MOSI", "HALL_FAR", "HALL_CLK", "HALL_LOAD")
_TRUNK_X = 35.5


def make_hub() -> Board:
    hub = Board("hub", WIDTH, DEPTH)
    hub.widths = {"+5V": 0.8, "VBUS": 0.8, "+3V3": 0.8, "GND": 0.5}
    # The fifth is beside the button, which gets thumped.
    hub.holes = [(4.5, 4.5), (93.5, 4.5), (4.5, 143.5), (93.5, 143.5), (93.5, 104)]
    _led_supply(hub)
    _logic_supply(hub)
    _pico(hub)
    _sentinel(hub)
    _level_shifter(hub)
    for row, at in enumerate(_ROWS_AT, 1):
        _row(hub, row, at)
    _pi_and_die(hub)
    hub.labels.append(Label("Tilekeeper hub, version 1", (20, 130)))
    return hub


def _led_supply(hub: Board) -> None:
    hub.group = "5 V for the LEDs: fused, guarded against a reversed plug, and clamped"
    nets = {"CENTRE": "JACK", "SLEEVE": "GND"}
    hub.add(parts.JACK, (7.8, 16), nets, turn=270, under=True, role="jack", exact=True)
    hub.between(parts.MAIN_FUSE, (19, 16), "JACK", "FUSED", exact=True)
    nets = {"D": "FUSED", "S": "+5V", "G": "GUARD"}
    hub.add(parts.REVERSE_GUARD, (28, 16), nets, turn=180, role="guard", exact=True)
    hub.between(parts.R10K, (30, 10), "GND", "GUARD")
    hub.between(parts.CLAMP, (29, 23), "+5V", "GND", turn=180, exact=True)
    hub.add(parts.RESERVOIR, (21, 35), {"PLUS": "+5V", "MINUS": "GND"}, under=True, exact=True)
    hub.between(parts.R4K7, (38, 10), "+5V", "LAMP_5V")
    hub.between(parts.LAMP, (43, 10), "GND", "LAMP_5V", turn=180)
    # Up to 4 A flows here, so the copper is laid wide and short.
    hub.lay("JACK", 3, (12.3, 16), (16.5, 16))
    hub.lay("FUSED", 3, (21.5, 16), (24.8, 16))
    hub.lay("FUSED", 1.6, (25.5, 14.1), (25.5, 17.9))
    hub.lay("+5V", 1.6, (30.5, 15.8), (30.5, 17.9))
    hub.lay("+5V", 3, (31.3, 16.8), (_TRUNK_X, 16.8), (_TRUNK_X, 40))
    hub.lay("+5V", 1.8, (31, 23), (_TRUNK_X, 23))
    hub.lay("+5V", 2, (23.5, 35), (_TRUNK_X, 35))
    hub.labels += [
        Label("5 V ONLY", (9, 25), under=True, size=1.6),
        Label("centre +", (9, 27.8), under=True),
        Label("LED supply", (41, 6.5), size=1.0),
    ]


def _logic_supply(hub: Board) -> None:
    hub.group = "3.3 V for all logic and readers, from the Pico's USB so that they start together"
    nets = {"GND": "GND", "VO": "+3V3", "VI": "VBUS"}
    hub.add(parts.REGULATOR, (18, 108), nets, role="regulator", exact=True)
    hub.between(parts.C10U, (11.4, 108), "VBUS", "GND", turn=90)
    hub.between(parts.C10U, (20, 114.5), "GND", "+3V3")
    hub.between(parts.R4K7, (27, 119), "+3V3", "LAMP_3V3", turn=180)
    hub.between(parts.LAMP, (22, 119), "GND", "LAMP_3V3")
    hub.lay("+3V3", 1.4, (14.85, 108), (21.15, 108))
    hub.lay("+3V3", 2, (21.15, 108), (27, 108))
    hub.lay("+3V3", 10, (27, 108), (35, 108))  # The regulator's heat sink.
    hub.labels.append(Label("USB supply", (14, 119), size=1.0))


def _pico(hub: Board) -> None:
    hub.group = "Pico"
    hall, readers = plan.REFERENCE.hall, plan.REFERENCE.readers
    uses = {hall.clock_pin: "HALL_CLK", hall.load_pin: "HALL_LOAD", hall.data_pin: "HALL_Q1"}
    uses |= {readers.clock_pin: "SCK", readers.mosi_pin: "MOSI", readers.miso_pin: "MISO"}
    uses |= {readers.reset_pin: "RST", SKIP_PIN: "SKIP"}
    uses |= {pin: f"SEL{number}" for number, pin in enumerate(plan.SELECT_PINS, 1)}
    nets = {f"GP{pin}": net for pin, net in uses.items()} | {"GND": "GND", "VBUS": "VBUS"}
    x, y = PICO_AT
    for side, socket in zip((-1, 1), parts.PICO_SOCKETS, strict=True):
        own = {pin.name: nets[pin.name] for pin in socket.pins if pin.name in nets}
        at = (x + side * PICO_ROWS_APART / 2, y)
        hub.add(socket, at, own, turn=180 if side < 0 else 0, under=True, role=f"pico {side}")
    hub.between(parts.R4K7, (35, 48), "MISO", "GND")
    hub.add(parts.JUMPER, (4.5, 72), {1: "SKIP", 2: "GND"}, under=True)
    hub.outlines.append(Box.around((x, y + 22), 8, 7))
    hub.labels += [
        Label("PICO", (x, y), under=True, size=2.5),
        Label("USB THIS END", (x, y + 15.5), under=True, size=1.1),
        Label("GP22: skip firmware", (4.5, 58), under=True, size=1.0, turn=90),
    ]


def _sentinel(hub: Board) -> None:
    hub.group = f"The far end of the Hall chain, wired to 0x{SENTINEL:02X}"
    nets = {name: "+3V3" if SENTINEL >> n & 1 else "GND" for n, name in enumerate("ABCDEFGH")}
    nets |= {"LOAD": "HALL_LOAD", "CLK": "HALL_CLK", "QH": f"HALL_Q{len(_ROWS_AT) + 1}"}
    nets |= {"SER": "GND", "INHIBIT": "GND", "GND": "GND", "VCC": "+3V3"}
    hub.decouple(hub.add(parts.REGISTER, (20.3, 62), nets), "+3V3")


def _level_shifter(hub: Board) -> None:
    hub.group = "LED data at 5 V: from the Pi to row 1, and from the end of each row to the next"
    nets = {"GND": "GND", "VCC": "+5V"}
    for row in range(1, len(_ROWS_AT) + 1):
        nets |= {f"{row}OE": "GND", f"{row}A": f"LED_BACK{row - 1}", f"{row}Y": f"LED_5V{row}"}
    hub.decouple(hub.add(parts.LEVEL_SHIFTER, (52, 54.6), nets), "+5V")
    for row in range(len(_ROWS_AT)):
        hub.between(parts.R10K, (44, 50.5 + 2.6 * row), "GND", f"LED_BACK{row}")


def _row(hub: Board, row: int, at: Point) -> None:
    hub.group = f"Row {row}. With no ribbon, the 4.7k carries the Hall chain past it"
    x, y = at
    own = f"ROW{row}_"
    wires = {name: own + name for name in (*_BUFFERED, "LED", "+5V")}
    wires |= {"+5V": f"{own}5V", "HALL_Q": f"HALL_Q{row}", "PRESENT": ""}
    wires["LED_BACK"] = f"LED_BACK{row}" if row < len(_ROWS_AT) else ""
    first = plan.BLOCKS_IN_A_ROW * (row - 1)
    wires |= {f"SEL{n}": f"SEL{first + n}" for n in range(1, plan.BLOCKS_IN_A_ROW + 1)}
    nets = {n: net for n, name in enumerate(plan.RIBBON, 1) if (net := wires.get(name, name))}
    hub.add(parts.RIBBON_HEADER, at, nets, under=True, role=f"row {row}")
    hub.labels.append(Label(f"ROW {row}", (x - 7.5, y - 8), under=True, size=2, turn=90))

    pins = {"DIR": "+3V3", "OE": "GND", "GND": "GND", "VCC": "+3V3", "A0": "GND", "A1": "GND"}
    for n, name in enumerate(_BUFFERED, 2):
        pins[f"A{n}"] = f"HALL_Q{row + 1}" if name == "HALL_FAR" else name
        pins[f"B{n}"] = f"B{row}_{name}"
    hub.decouple(hub.add(parts.ROW_BUFFER, (x - 14.6, y + 8.2), pins), "+3V3")
    for n, name in enumerate(_BUFFERED):
        hub.between(parts.R47, (x - 5.7, y + 5.1 + 1.905 * n), f"B{row}_{name}", own + name)
    bypass = {1: f"{own}HALL_FAR", 2: f"HALL_Q{row}"}
    hub.add(parts.R4K7, (x - 5.7, y + 18.4), bypass, role=f"bypass {row}")
    hub.between(parts.R330, (x - 5.7, y - 8), f"LED_5V{row}", f"{own}LED")

    fuse_y = 16 + 6 * row
    nets = {1: "+5V", 2: f"{own}5V"}
    hub.add(parts.ROW_FUSE, (_TRUNK_X + 3.4, fuse_y), nets, role=f"fuse {row}", exact=True)
    hub.lay("+5V", 2, (_TRUNK_X, fuse_y), (_TRUNK_X + 1.2, fuse_y))
    hub.widths[f"{own}5V"] = 0.8


def _pi_and_die(hub: Board) -> None:
    hub.group = "The Pi, and the die"
    die = plan.REFERENCE.die
    segments = [("UNITS", *pair) for pair in zip("abcdefg", die.units_pins, strict=True)]
    segments = [("TENS", *pair) for pair in zip("bc", die.tens_pins, strict=True)] + segments
    uses = {plan.REFERENCE.leds.pin: "LED_BACK0", die.button_pin: "BUTTON"}
    uses |= {pin: f"BCM{pin}" for _, _, pin in segments}
    numbers = {pin.name: pin.number for pin in parts.PI_HEADER.pins}
    nets = {numbers[f"GP{pin}"]: net for pin, net in uses.items()}
    nets |= dict.fromkeys(PI_GROUNDS, "GND")
    hub.add(parts.PI_HEADER, (58, 140), nets, turn=270, under=True, role="pi")
    hub.labels.append(Label("TO THE PI: red wire at pin 1", (58, 132.6), under=True, size=1.6))
    for digit, x in ("TENS", 50.8), ("UNITS", 64.14):
        lit = {name: f"{digit}_{name.upper()}" for which, name, _ in segments if which == digit}
        hub.add(parts.DIGIT, (x, 115), lit | {"K": "GND"}, turn=90, role=digit.lower())
    for n, (digit, name, pin) in enumerate(segments):
        at = (45 + 3.175 * n, 129.5)
        hub.between(parts.R330, at, f"BCM{pin}", f"{digit}_{name.upper()}", turn=90)
    hub.add(parts.BUTTON, (84, 115), {1: "SWITCH", 2: "GND"}, role="button")
    hub.between(parts.R330, (80, 129.5), "BUTTON", "SWITCH", turn=90)
