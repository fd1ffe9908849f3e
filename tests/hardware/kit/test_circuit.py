"""The kit's netlists: their pins, the firmware on them, their supplies and their timing."""

import pytest

from hardware.kit import plan
from hardware.kit.checks import power, suite
from hardware.kit.checks.netlist import Netlist
from hardware.kit.design import parts
from hardware.kit.design.board import Box
from hardware.kit.design.hub import PICO
from hardware.tiles import Size


@pytest.mark.slow
def test_the_design_passes_every_check_that_needs_no_kicad(hub, block):
    made = list(suite.design_checks(hub, block))
    assert [str(check) for check in made if check.problems] == []
    said = [str(check).removeprefix("ok").strip() for check in made]
    assert "8 x 6: the firmware passes the self-test on the netlists" in said
    assert {"8 x 6: hand joints: 96", "8 x 8: hand joints: 128"} < set(said)


QUAD_BUFFER = "1OE 1A 1Y 2OE 2A 2Y GND 3Y 3A 3OE 4Y 4A 4OE VCC"


@pytest.mark.parametrize(
    ("part", "pins"),
    [
        # docs/kit.md says where each of these tables was read.
        (parts.HALL_SENSOR, "VCC OUT GND"),
        (parts.LED, "VDD DOUT VSS DIN"),
        (parts.REGISTER, "LOAD CLK E F G H NOT_QH GND QH SER A B C D INHIBIT VCC"),
        (parts.GATES, QUAD_BUFFER),
        (parts.LEVEL_SHIFTER, QUAD_BUFFER),
        (parts.ROW_BUFFER, "DIR A0 A1 A2 A3 A4 A5 A6 A7 GND B7 B6 B5 B4 B3 B2 B1 B0 OE VCC"),
        (parts.REGULATOR, "GND VO VI"),
        (parts.READER_PINS, "SDA SCK MOSI MISO IRQ GND RST 3V3"),
    ],
    ids=lambda each: getattr(each, "value", ""),
)
def test_pins_are_numbered_as_in_the_datasheet(part, pins):
    assert {pin.number: pin.name for pin in part.pins} == dict(enumerate(pins.split(), 1))


def swap(placed, first, second):
    other = {first: second, second: first}
    assert set(other) <= set(placed.nets.values())
    placed.nets = {pin: other.get(net, net) for pin, net in placed.nets.items()}


@pytest.mark.slow
def test_two_selects_swapped_on_the_last_row_of_twelve_blocks_fail(hub, block):
    swap(hub.find("row 3"), "SEL11", "SEL12")
    found = suite.firmware(hub, block, plan.STANDARD).problems
    assert "The boards have another table.readers.tiles" in found


@pytest.mark.slow
@pytest.mark.parametrize(
    ("role", "first", "second"),
    [
        ("register", "HALL_A1", "HALL_B2"),
        ("register", "HALL_CLK", "HALL_LOAD"),
        ("reader", "MOSI", "READER_MISO"),
        ("reader", "SCK", "MOSI"),
        ("out", "SEL2", "SEL3"),
        ("out", "HALL_NEXT", "HALL_FAR"),
        ("led b1", "LED_B1", "LED_B2"),
        ("sensor a2", "+3V3", "GND"),
        ("row 2", "ROW2_LED", "LED_BACK2"),
        ("units", "UNITS_A", "UNITS_D"),
        ("pi", "BUTTON", "BCM5"),
    ],
)
def test_swapping_two_nets_fails_the_self_test(hub, block, role, first, second):
    swap(next(p for p in (*block.parts, *hub.parts) if p.role == role), first, second)
    size = {"out": Size(4, 2), "row 2": Size(2, 4)}.get(role, plan.TRIAL)
    assert suite.firmware(hub, block, size).problems


@pytest.mark.parametrize("size", [Size(2, 4), Size(4, 2), Size(6, 2)], ids=str)
def test_fewer_blocks_need_no_jumper(hub, block, size):
    assert suite.firmware(hub, block, size).problems == []


def test_a_floating_input_and_a_fight_are_found(hub, block):
    del block.find("register").nets[15]
    block.find("sensor b1").nets[2] = "HALL_A1"
    assert set(Netlist(hub, block, plan.TRIAL).problems()) >= {
        "U5 INHIBIT of block (0, 0) floats",
        "U5 A of block (0, 0) is fought over",
    }


def test_the_pi_s_plug_turned_round_grounds_no_supply_or_output(hub):
    names = {pin.number: pin.name for pin in parts.PI_HEADER.pins}
    die = plan.REFERENCE.die
    driven = {f"GP{n}" for n in (*die.units_pins, *die.tens_pins, 7, 8, 10, 11, 14)}
    grounded = {names[41 - pin] for pin, net in hub.find("pi").nets.items() if net == "GND"}
    assert grounded and not grounded & {"3V3", "5V", *driven}


def test_the_pico_takes_a_cable_only_the_right_way_round(hub):
    def in_the_way(end, way):
        plug = Box.around((PICO.centre[0], end + 10 * way), 11, 20)
        return [
            placed.part
            for placed in hub.parts
            if placed.under
            and placed.box.left < plug.right
            and plug.left < placed.box.right
            and placed.box.top < plug.bottom
            and plug.top < placed.box.bottom
        ]

    assert (in_the_way(PICO.bottom, 1), in_the_way(PICO.top, -1)) == ([], [parts.RESERVOIR])


def test_the_chain_needs_its_hold_capacitor_and_its_slow_clock(hub, block, monkeypatch):
    assert suite.chain_timing(hub, block, 1_000_000).problems == ["It has no margin for set-up"]
    monkeypatch.setitem(parts.FARADS, parts.C1N.value, 0)
    assert suite.chain_timing(hub, block).problems == ["It has no margin for hold"]


def test_one_block_s_drop_is_ohm_s_law(monkeypatch):
    monkeypatch.setattr(power, "COPPER_OHMS", dict.fromkeys(power.COPPER_OHMS, 0))
    # Half a metre of 28 AWG and two contacts is 0.16 ohms. Three wires carry 5 V, and seven ground.
    before_the_ribbon = 0.05 + 0.03 + 0.015 + 0.03 + 0.11
    lost = 0.24 * (before_the_ribbon + 0.16 / 3) + (0.24 + 0.122) * 0.16 / 7
    assert power.drop(plan.TRIAL).led_volts == pytest.approx(4.75 - lost)


def test_a_ribbon_with_one_wire_for_the_leds_is_refused(monkeypatch):
    monkeypatch.setattr(plan, "RIBBON", plan.RIBBON[4:])
    found = power.problems(plan.LARGEST)
    assert found[0].startswith("The last LED gets 3.")
    assert "The ribbon is weaker than its fuse" in found
