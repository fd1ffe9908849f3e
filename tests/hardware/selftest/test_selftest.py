"""The self-test is told nothing of a sabotage: it has only the sensors and a maker's eyes."""

from contextlib import closing
from itertools import combinations

import pytest
from msgspec.structs import replace

from hardware import (
    DieConfig,
    HallConfig,
    HardwareError,
    LedConfig,
    MockTable,
    ReaderConfig,
    TableConfig,
    VirtualClock,
)
from hardware.die import Digits
from hardware.selftest import Bench, MockMaker, Report, enrol, open_bench, selftest
from hardware.selftest.by_eye import check_digits

REFERENCE = TableConfig()
# Two registers and four readers. A walk takes as long as its tiles times its readers.
SMALL = TableConfig(columns=4, rows=4)


async def examine(sabotage=lambda table: None, built=REFERENCE, settings=None, guided=True):
    table = MockTable(built, clock := VirtualClock())
    sabotage(table)
    maker = MockMaker(table)
    async with open_bench(settings or built, clock, maker.wait, table) as bench:
        report = await selftest(bench, maker if guided else None)
    assert (table.lit_anywhere(), table.digits) == ({}, "")
    return report


def named(report):
    return [(fault.code, *fault.tiles) for fault in report.faults]


@pytest.mark.slow
@pytest.mark.parametrize(
    "built",
    [
        REFERENCE,
        TableConfig(readers=ReaderConfig(tiles="none"), die=DieConfig(enabled=False)),
        TableConfig(readers=ReaderConfig(tiles="all"), leds=LedConfig(driver="none")),
        TableConfig(columns=9, rows=7, window="b2", die=DieConfig(common_anode=True)),
    ],
    ids=["reference", "no readers or die", "all readers and no LEDs", "larger"],
)
async def test_a_sound_table_has_no_fault(built):
    report = await examine(built=built)
    assert (report.faults, report.wiring, report.skipped) == ([], {}, [])
    assert f"All {built.columns * built.rows} sensors" in " ".join(report.passed)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "tile", "found"),
    [
        ("hall-stuck", "a1", ("hall-stuck", "a1")),
        ("hall-dead", "d4", ("hall-dead", "d4")),
        ("chain-broken", "b3", ("chain-broken", "a3", "b3", "c3", "d3", "a4", "b4", "c4", "d4")),
        ("reader-dead", "c3", ("reader-dead", "c3")),
        ("miso-stuck", None, ("miso-stuck",)),
        ("miso-stuck-high", None, ("miso-stuck",)),
        ("reader-unstable", "a3", ("reader-unstable", "a3")),
        ("reader-stalled", "a1", ("reader-stalled", "a1")),
        ("reader-deaf", "c1", ("reader-deaf", "c1")),
        ("reader-garbled", "c3", ("reader-garbled", "c3")),
        ("tiles-swapped", "c2", ("tiles-swapped", "c2", "d2")),
        ("button-stuck", None, ("button-stuck",)),
        ("leds-dead", None, ("leds-dead",)),
        ("frozen", None, ("link-silent",)),
    ],
)
async def test_each_sabotage_is_named_with_its_tiles_and_nothing_else_is(fault, tile, found):
    report = await examine(lambda table: table.set_fault(fault, tile), SMALL)
    assert named(report) == [found]
    assert all(len(text) > 20 for text in (report.faults[0].cause, report.faults[0].advice))


async def test_several_faults_do_not_hide_each_other():
    def sabotage(table):
        for fault, tile in ("hall-dead", "b1"), ("hall-stuck", "h6"), ("tiles-swapped", "e4"):
            table.set_fault(fault, tile)
        table.set_fault("reader-dead", "a3")

    assert sorted(named(await examine(sabotage))) == [
        ("hall-dead", "b1"),
        ("hall-stuck", "h6"),
        ("reader-dead", "a3"),
        ("tiles-swapped", "e4", "f4"),
    ]


async def test_without_a_maker_it_finds_what_shows_by_itself():
    def sabotage(table):
        table.set_fault("hall-stuck", "b2")
        table.set_fault("hall-dead", "c2")

    report = await examine(sabotage, guided=False)
    assert named(report) == [("hall-stuck", "b2")]
    assert "the walk" in report.skipped[0]
    broken = await examine(lambda table: table.set_fault("chain-broken"), guided=False)
    assert named(broken) == [("chain-broken",)]


@pytest.mark.slow
async def test_the_walk_works_out_a_wiring_that_is_nothing_like_the_settings():
    readers = ("b2", "d2", "f2", "h2", "h4", "f4", "d4", "b4", "b6", "d6", "f6", "h6")
    built = TableConfig(
        hall=HallConfig(order="columns-snake"),
        readers=ReaderConfig(tiles=readers),
        leds=LedConfig(order="columns", colour_order="brg"),
    )
    report = await examine(built=built, settings=REFERENCE)
    assert report.wiring == {
        "table.hall.order": "columns-snake",
        "table.readers.tiles": readers,
        "table.leds.order": "columns",
        "table.leds.colour_order": "brg",
    }
    codes = {fault.code for fault in report.faults}
    assert codes == {"tiles-swapped", "readers-swapped", "leds-swapped", "led-colours"}


@pytest.mark.slow
async def test_the_wrong_kind_of_digits_and_a_button_on_another_pin_are_found():
    settings = replace(SMALL, die=DieConfig(common_anode=True, button_pin=27))
    table = MockTable(SMALL, clock := VirtualClock())
    maker = MockMaker(table)
    async with open_bench(settings, clock, maker.wait, table) as bench:
        assert named(await selftest(bench, maker)) == [("button-dead",), ("digits-wrong",)]


async def test_any_two_swapped_segments_are_found_unless_they_always_light_together():
    die, unnoticed = REFERENCE.die, []
    for first, second in combinations(pins := (*die.units_pins, *die.tens_pins), 2):
        wired = tuple({first: second, second: first}.get(pin, pin) for pin in pins)
        built = replace(REFERENCE, die=DieConfig(units_pins=wired[:7], tens_pins=wired[7:]))
        table = MockTable(built, clock := VirtualClock())
        maker = MockMaker(table)
        bench = Bench(REFERENCE, clock, maker.wait)
        with closing(Digits(die, table.pins())) as bench.digits:
            await check_digits(bench, maker, report := Report())
        if named(report) != [("digits-wrong",)]:
            unnoticed.append((first, second))
    assert unnoticed == [die.tens_pins]


async def test_leds_that_show_white_for_red_are_named_and_the_walk_goes_on_without_them():

    class Dazzled(MockMaker):
        async def ask(self, topic, question, answers):
            return answers[-1] if topic == "colour" else await super().ask(topic, question, answers)

    table = MockTable(SMALL, clock := VirtualClock())
    maker = Dazzled(table)
    async with open_bench(SMALL, clock, maker.wait, table) as bench:
        report = await selftest(bench, maker)
    assert (named(report), report.wiring) == ([("leds-garbled",)], {})
    assert "core clock" in report.faults[0].advice
    assert "All 16 sensors" in " ".join(report.passed)


async def test_a_break_is_found_though_each_register_is_wired_from_h_to_a():
    backwards = tuple(f"{column}{row}" for row in "123456" for column in "hgfedcba")
    built = TableConfig(hall=HallConfig(order=backwards))
    report = await examine(lambda table: table.set_fault("chain-broken", "c4"), built, REFERENCE)
    assert "register 4" in report.faults[0].part
    assert named(report) == [("chain-broken", *(f"{column}4" for column in "abcdefgh"))]


async def test_a_pico_unplugged_during_the_walk_is_a_fault_and_no_wiring_is_guessed():
    class Clumsy(MockMaker):
        def tell(self, topic, text):
            super().tell(topic, text)
            if "c2" in text:
                table.unplug()

    table = MockTable(REFERENCE, clock := VirtualClock())
    maker = Clumsy(table)
    async with open_bench(REFERENCE, clock, maker.wait, table) as bench:
        report = await selftest(bench, maker)
    assert (named(report), report.wiring) == ([("link-unplugged",)], {})


async def test_the_live_view_lights_a_magnet_white_and_a_tag_green():
    table = MockTable(REFERENCE, clock := VirtualClock())
    async with open_bench(REFERENCE, clock, table.advance, table) as bench:
        table.put(0, "a1")
        table.put(1, "b1")
        await table.advance(1)
        bench.light_what_is_sensed()
        lit = {tile: bytes.fromhex(colour) for tile, colour in table.lit_anywhere().items()}
    assert (list(lit), lit["a1"][0], len(set(lit["b1"]))) == (["a1", "b1"], 0, 1)


async def enrolled(table, clock, config=REFERENCE):
    maker = MockMaker(table)
    async with open_bench(config, clock, maker.wait, table) as bench:
        return await enrol(bench, maker, range(4))


async def test_enrolling_skips_a_piece_with_no_tag_or_the_tag_of_another():
    table = MockTable(REFERENCE, clock := VirtualClock())
    table.set_fault("reader-dead", "a1")
    for piece, uid in enumerate(("DEADBEEF", None, "DEADBEEF", "04A1B2C3D4E580")):
        table.set_tag(piece, uid)
    assert await enrolled(table, clock) == {0: "DEADBEEF", 3: "04A1B2C3D4E580"}


async def test_enrolling_needs_a_reader():
    config = TableConfig(readers=ReaderConfig(tiles="none"))
    with pytest.raises(HardwareError, match="need no enrolling"):
        await enrolled(MockTable(config, clock := VirtualClock()), clock, config)
