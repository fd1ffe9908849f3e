"""A mock table whose chips are wired as the boards' netlists say, and the self-test on it."""

import asyncio

from msgspec.structs import replace

from firmware_bridge import MockBoard
from firmware_bridge.traced import TIED_HIGH, TIED_LOW, Traced, TracedReader
from hardware.clock import VirtualClock
from hardware.config import DieConfig
from hardware.kit import plan
from hardware.kit.checks.netlist import GROUND, LOGIC_SUPPLY, Chip, Netlist, Signal
from hardware.kit.design import parts
from hardware.kit.design.block import GAP
from hardware.kit.design.board import Board
from hardware.layout import Layout
from hardware.mock import MockTable
from hardware.mock.parts import MockPins
from hardware.selftest import MockMaker, Report, open_bench, selftest
from hardware.tiles import Size, tile_name

_UNWIRED_PI_PIN = 2


def selftest_kit(hub: Board, block: Board, size: Size) -> Report:
    """The guided self-test, with the kit's settings and the unmodified firmware."""

    async def run() -> Report:
        table = _KitTable(Netlist(hub, block, size), size, clock := VirtualClock())
        maker = MockMaker(table)
        async with open_bench(plan.kit_config(size), clock, maker.wait, table) as bench:
            return await selftest(bench, maker)

    return asyncio.run(run())


class _KitTable(MockTable):
    """A sensor or LED belongs to the tile that it lies under, whatever its net is called."""

    def __init__(self, netlist: Netlist, size: Size, clock: VirtualClock) -> None:
        config = plan.kit_config(size)
        super().__init__(config, clock)
        tracer = _Tracer(netlist, Layout(config))
        self._traced, self._leds = tracer.chips(), tracer.leds(config.leds.pin)
        self._pins = MockPins(tracer.die())

    def lit_anywhere(self) -> dict[str, str]:
        return self.strip.lit(self._leds) if self._leds else {}

    def _make_board(self, stepped: bool) -> MockBoard:
        return MockBoard(self._config.board(), stepped=stepped, traced=self._traced)


class _Tracer:
    """Follows each chain from a computer's pin, as far as it is whole."""

    def __init__(self, netlist: Netlist, layout: Layout) -> None:
        self._net, self._layout = netlist, layout

    def chips(self) -> Traced:
        net = self._net
        readers = {
            plan.on_table(chip.block, plan.READER_TILE): chip
            for chip in net.of(parts.READER_PINS)
            if chip.block
        }
        found = [
            (pin, r) for r in net.of(parts.REGISTER) if (pin := self._pico_pin_seeing("QH", r))
        ]
        data_pin, first = found[0] if found else (None, None)
        return Traced(
            hall_data_pin=data_pin,
            hall_clock_pin=self._pico_pin_driving(first, "CLK") if first else None,
            hall_load_pin=self._pico_pin_driving(first, "LOAD") if first else None,
            hall_inputs=self._hall_inputs(first) if first else (),
            readers=tuple(self._reader(readers[tile]) for tile in self._layout.readers),
        )

    def leds(self, pi_pin: int) -> list[str]:
        """An LED hears only data at 5 V."""
        fed = {self._net.at(chip, "DIN"): chip for chip in self._net.of(parts.LED)}
        tiles, signal = list[str](), Signal("pi", pi_pin, 5)
        while (chip := fed.pop(signal, None)) and self._net.at(chip, "DOUT"):
            tiles.append(self._tile_over(chip))
            signal = Signal("DOUT", chip, 5)
        return tiles

    def die(self) -> DieConfig:
        net = self._net
        digits = {net.chips[chip].at[0]: chip for chip in net.of(parts.DIGIT)}
        tens, units = (digits[x] for x in sorted(digits))

        def pins(digit: Chip, segments: str) -> tuple[int, ...]:
            seen = [net.at(digit, s) if net.at(digit, "K") == GROUND else None for s in segments]
            return tuple(_number(signal, "pi") or _UNWIRED_PI_PIN for signal in seen)

        (header,) = net.of(parts.PI_HEADER)
        pressed = [
            p.name for p in parts.PI_HEADER.pins if net.at(header, p.name) == Signal("button")
        ]
        return replace(
            DieConfig(),
            button_pin=int(pressed[0][2:]) if pressed else _UNWIRED_PI_PIN,
            units_pins=pins(units, "abcdefg"),
            tens_pins=pins(tens, "bc"),
        )

    def _hall_inputs(self, first: Chip) -> tuple[int, ...]:
        net, inputs = self._net, list[int]()
        wanted = (net.at(first, "CLK"), net.at(first, "LOAD"), GROUND)
        left, register = set(net.of(parts.REGISTER)), first
        while tuple(net.at(register, pin) for pin in ("CLK", "LOAD", "INHIBIT")) == wanted:
            left.remove(register)
            inputs += [self._hall_input(net.at(register, pin)) for pin in "ABCDEFGH"]
            feeding = [each for each in left if net.at(register, "SER") == Signal("QH", each)]
            if not feeding:
                break
            register = feeding[0]
        return tuple(inputs)

    def _hall_input(self, signal: Signal | None) -> int:
        if signal and signal.kind == "OUT" and isinstance(signal.source, Chip):
            return self._layout.hall.index(self._tile_over(signal.source))
        return TIED_HIGH if signal == LOGIC_SUPPLY else TIED_LOW

    def _reader(self, chip: Chip) -> TracedReader:
        select, clock, mosi, reset = (
            self._pico_pin_driving(chip, pin) for pin in ("SDA", "SCK", "MOSI", "RST")
        )
        if reset != plan.REFERENCE.readers.reset_pin:
            return TracedReader()  # Nothing else is sure to hold it out of reset.
        return TracedReader(select, clock, mosi, self._pico_pin_seeing("MISO", chip, select), reset)

    def _pico_pin_driving(self, chip: Chip, pin: str) -> int | None:
        return _number(self._net.at(chip, pin), "pico")

    def _pico_pin_seeing(self, output: str, chip: Chip, low: int | None = None) -> int | None:
        for socket in self._net.of(*parts.PICO_SOCKETS):
            for pin in self._net.chips[socket].part.pins:
                is_gpio = pin.name.startswith("GP")
                if is_gpio and self._net.at(socket, pin.name, low) == Signal(output, chip):
                    return int(pin.name[2:])
        return None

    def _tile_over(self, chip: Chip) -> str:
        assert chip.block
        column, row = (int((mm + GAP / 2) // plan.PITCH) for mm in self._net.chips[chip].at)
        return plan.on_table(chip.block, tile_name(column, row))


def _number(signal: Signal | None, kind: str) -> int | None:
    if signal and (signal.kind, signal.volts) == (kind, 3.3) and isinstance(signal.source, int):
        return signal.source
    return None
