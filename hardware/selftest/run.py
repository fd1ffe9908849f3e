"""The checks in their order. Those that need a person are made only when there is one."""

from engine.wording import Text
from firmware_bridge import Health, LinkError, LinkUp
from hardware.selftest.bench import Bench, Maker
from hardware.selftest.by_eye import check_button, check_colours, check_digits
from hardware.selftest.findings import Finding, Report, known_fault, link_fault
from hardware.selftest.reach import check_reach
from hardware.selftest.walk import Walk

_SICK = {Health.UNSTABLE: "reader-unstable", Health.STALLED: "reader-stalled"}
_LISTEN_SECONDS = 1.0
_TILES_IN_A_BLOCK = 4


async def selftest(bench: Bench, maker: Maker | None) -> Report:
    report = Report()
    if maker is None:
        report.skipped.append(
            Text("All that needs eyes and hands: the walk, colours, digits and press")
        )
    else:
        await maker.ask("clear", Text("Take every piece off the board. Ready?"), ("yes",))
    await check_button(bench, maker, report)
    if maker is not None:
        await check_digits(bench, maker, report)
        await check_colours(bench, maker, report)
    try:
        await _check_sensors(bench, maker, report)
    except LinkError as error:
        report.faults.append(link_fault(error))
        report.skipped.append(Text("The sensors and readers, which need the Pico"))
    report.faults += bench.faults
    return report


async def _check_sensors(bench: Bench, maker: Maker | None, report: Report) -> None:
    await bench.poll_every_reader()
    noise = bench.bad_frames()
    await bench.wait(_LISTEN_SECONDS)
    snapshot, link = bench.snapshot, bench.state
    assert isinstance(link, LinkUp)
    report.firmware = link.firmware
    noisy = [known_fault("link-noisy", Text("The Pico"))] if bench.bad_frames() > noise else []
    report.note(
        noisy, Text("The link to the Pico, which has firmware {firmware}", firmware=link.firmware)
    )
    if snapshot.readers:
        count = len(snapshot.readers)
        well = (
            Text("All {readers} tag readers answer", readers=count)
            if count > 1
            else Text("The tag reader answers")
        )
        report.note(_readers(bench), well)
    if maker is not None:
        walk = Walk(bench, maker, report)
        await (walk.everywhere() if snapshot.chain_ok else walk.to_the_break())
        # One block is a trial, on which a maker decides whether to buy the rest.
        if len(bench.layout.tiles) == _TILES_IN_A_BLOCK and snapshot.readers and not report.faults:
            await check_reach(bench, maker, report)
    elif not snapshot.chain_ok:
        report.faults.append(known_fault("chain-broken", Text("The Hall chain")))
    else:
        tiles = (bench.layout.hall[index] for index in sorted(bench.felt))
        stuck = [known_fault("hall-stuck", Text("The sensor"), tile) for tile in tiles]
        report.note(stuck, Text("The Hall chain is whole, and feels no magnet"))


def _readers(bench: Bench) -> list[Finding]:
    readers = bench.snapshot.readers
    if len(readers) > 1 and all(reader.health is Health.ABSENT for reader in readers):
        return [known_fault("miso-stuck", Text("The readers' bus"))]
    return [
        known_fault(_SICK.get(reader.health, "reader-dead"), Text("The reader"), tile)
        for tile, reader in zip(bench.layout.readers, readers, strict=True)
        if reader.health is not Health.OK
    ]
