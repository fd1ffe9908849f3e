"""The hub and its blocks as one circuit, and what drives each wire of it."""

from collections.abc import Iterator
from typing import NamedTuple

from hardware.kit import plan
from hardware.kit.design import parts
from hardware.kit.design.board import Board, Placed
from hardware.tiles import Size

Block = tuple[int, int]
Node = tuple[Block | None, str]
"""A net of one board. The hub is None."""


class Chip(NamedTuple):
    """A part on one of the table's boards."""

    block: Block | None
    ref: str


class Signal(NamedTuple):
    """Where a level comes from, through any buffers and resistors."""

    kind: str
    """`supply`, `pico`, `pi`, `button`, `clash`, or the name of a chip's output pin."""
    source: int | Chip | None = None
    volts: float = 3.3
    """When it is high."""


GROUND = Signal("supply", None, 0)
LOGIC_SUPPLY = Signal("supply", None, 3.3)
LED_SUPPLY = Signal("supply", 1, 5)
USB_SUPPLY = Signal("supply", 2, 5)
CLASH = Signal("clash")


class Netlist:
    """Boards joined by straight ribbons. The settings say only which GPIO pins are outputs."""

    def __init__(self, hub: Board, block: Board, size: Size) -> None:
        config = plan.kit_config(size)
        inputs = ("hall_data_pin", "reader_miso_pin")
        self._pico_outputs = {pin for name, pin in config.board().pins() if name not in inputs}
        self._pi_outputs = {config.leds.pin, *config.die.units_pins, *config.die.tens_pins}
        self.chips = {Chip(None, placed.ref): placed for placed in hub.parts}
        self._joined: dict[Node, Node] = {}
        for column, row in plan.blocks(size):
            self.chips |= {Chip((column, row), placed.ref): placed for placed in block.parts}
            before = (column - 1, row) if column else None
            plug = block.find("out") if column else hub.find(f"row {row + 1}")
            for wire, net in block.find("in").nets.items():
                if wire in plug.nets:
                    self._join((before, plug.nets[wire]), ((column, row), net))
        for chip, placed in self.chips.items():
            if placed.part.prefix == "F":
                self._join((chip.block, placed.nets[1]), (chip.block, placed.nets[2]))
        self._pins: dict[Node, list[tuple[Chip, str]]] = {}
        for chip, placed in self.chips.items():
            for pin in placed.part.pins:
                if pin.number in placed.nets:
                    net = placed.nets[pin.number]
                    self._pins.setdefault(self._root((chip.block, net)), []).append(
                        (chip, pin.name)
                    )
        self._known: dict[tuple[Node, int | None], Signal | None] = {}

    def of(self, *kinds: parts.Part) -> list[Chip]:
        return [chip for chip, placed in self.chips.items() if placed.part in kinds]

    def at(self, chip: Chip, pin: str, low: int | None = None) -> Signal | None:
        """What a pin sees while the Pico holds GP`low` low, and its other outputs high."""
        net = self.chips[chip].net(pin)
        return self._on(self._root((chip.block, net)), low) if net else None

    def powered(self, chip: Chip, pin: str, supply: Signal, ground: str = "GND") -> bool:
        return (self.at(chip, pin), self.at(chip, ground)) == (supply, GROUND)

    def problems(self) -> Iterator[str]:
        """Inputs that float, and wires on which two outputs fight."""
        for chip, placed in self.chips.items():
            for pin in placed.part.pins:
                seen = self.at(chip, pin.name)
                if seen == CLASH or (seen is None and pin.kind in ("input", "power_in")):
                    where = f"block {chip.block}" if chip.block else "the hub"
                    fault = "is fought over" if seen else "floats"
                    yield f"{chip.ref} {pin.name} of {where} {fault}"

    def _root(self, node: Node) -> Node:
        while node in self._joined:
            node = self._joined[node]
        return node

    def _join(self, first: Node, second: Node) -> None:
        if self._root(first) != self._root(second):
            self._joined[self._root(second)] = self._root(first)

    def _on(self, node: Node, low: int | None) -> Signal | None:
        if (node, low) not in self._known:
            self._known[node, low] = None  # A wire that depends on itself has nothing from there.
            self._known[node, low] = self._pulled(node, low, frozenset())
        return self._known[node, low]

    def _pulled(self, node: Node, low: int | None, passed: frozenset[Chip]) -> Signal | None:
        """An output overrules any resistor, and a smaller resistor a larger."""
        pins = self._pins[node]
        if driven := {signal for chip, pin in pins if (signal := self._output(chip, pin, low))}:
            return driven.pop() if len(driven) == 1 else CLASH
        resistors = [
            (parts.OHMS[placed.part.value], placed.nets[3 - int(pin)], chip)
            for chip, pin in pins
            if (placed := self.chips[chip]).part.prefix == "R" and chip not in passed
        ]
        for _, net, chip in sorted(resistors, key=lambda each: each[0]):
            if signal := self._pulled(self._root((chip.block, net)), low, passed | {chip}):
                return signal
        return None

    def _output(self, chip: Chip, pin: str, low: int | None) -> Signal | None:
        placed = self.chips[chip]
        part = placed.part
        if part in parts.PICO_SOCKETS or part is parts.PI_HEADER:
            return self._from_computer(placed, pin)
        if part is parts.JACK:
            return LED_SUPPLY if pin == "CENTRE" else GROUND
        if part is parts.REVERSE_GUARD and pin == "S":
            return self.at(chip, "D") if self.at(chip, "G") == GROUND else None
        if part is parts.REGULATOR and pin == "VO":
            return LOGIC_SUPPLY if self.powered(chip, "VI", USB_SUPPLY) else None
        if part is parts.BUTTON and pin == "1":
            return Signal("button") if self.at(chip, "2") == GROUND else None
        if part is parts.LED and pin == "DOUT":
            return Signal(pin, chip, 5) if self.powered(chip, "VDD", LED_SUPPLY, "VSS") else None
        if part is parts.READER_PINS and pin == "MISO":
            # The worst kind of module, which never lets go of MISO.
            return Signal(pin, chip) if self.powered(chip, "3V3", LOGIC_SUPPLY) else None
        if part in (parts.HALL_SENSOR, parts.REGISTER) and pin in ("OUT", "QH", "NOT_QH"):
            return Signal(pin, chip) if self.powered(chip, "VCC", LOGIC_SUPPLY) else None
        if part in (parts.GATES, parts.LEVEL_SHIFTER) and pin.endswith("Y"):
            return self._buffered(chip, f"{pin[0]}A", f"{pin[0]}OE", low)
        if part is parts.ROW_BUFFER and pin[0] == "B" and self.at(chip, "DIR") == LOGIC_SUPPLY:
            return self._buffered(chip, f"A{pin[1]}", "OE", low)
        return None

    def _from_computer(self, placed: Placed, pin: str) -> Signal | None:
        is_pi = placed.part is parts.PI_HEADER
        if pin.startswith("GP"):
            outputs = self._pi_outputs if is_pi else self._pico_outputs
            number = int(pin[2:])
            return Signal("pi" if is_pi else "pico", number) if number in outputs else None
        return {"GND": GROUND, "VBUS": USB_SUPPLY}.get(pin)

    def _buffered(self, chip: Chip, source: str, enable: str, low: int | None) -> Signal | None:
        supply = self.at(chip, "VCC")
        if supply not in (LOGIC_SUPPLY, LED_SUPPLY) or self.at(chip, "GND") != GROUND:
            return None
        if self.at(chip, enable, low) not in (GROUND, Signal("pico", low)):
            return None
        signal = self.at(chip, source, low)
        if supply is None or signal is None or signal in (GROUND, CLASH):
            return signal
        return signal._replace(volts=supply.volts)
