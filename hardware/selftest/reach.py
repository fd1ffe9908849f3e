"""How far above the top a piece is still sensed, found by raising it on shims."""

from engine.wording import Text
from firmware_bridge import LinkError
from hardware.colours import WHITE
from hardware.selftest.bench import Bench, Maker
from hardware.selftest.findings import Reach, Report, known_fault, link_fault

SHIM_MM = 2
"""The kit's trial comes with these, cut like its top sheet."""
MOST_SHIMS = 8
LEAST_TAG_MM, LEAST_MAGNET_MM = 4, 2
"""The margins asked for. They are judgements: readers, tags and sensors all vary."""

_SETTLE_SECONDS = 0.5
_LISTEN_SECONDS = 2.0
_LEAST_POLLS = 3


async def measure_reach(bench: Bench, maker: Maker) -> Report:
    """The reach alone, on a table of any size."""
    report = Report()
    try:
        await bench.poll_every_reader()
        await check_reach(bench, maker, report)
    except LinkError as error:
        report.faults.append(link_fault(error))
    return report


async def check_reach(bench: Bench, maker: Maker, report: Report) -> None:
    """Over the first reader that works."""
    if (reader := bench.working_reader) is None:
        report.faults += [
            known_fault("reader-dead", Text("The reader"), t) for t in bench.layout.readers
        ]
        report.skipped.append(Text("The reach, which needs a working reader"))
        return
    reach = report.reach = await _raise_until_lost(bench, maker, reader)
    for code, part, mm, least in (
        ("tag-reach", Text("The tag"), reach.tag_mm, LEAST_TAG_MM),
        ("magnet-reach", Text("The magnet"), reach.magnet_mm, LEAST_MAGNET_MM),
    ):
        if mm is None:
            report.faults.append(known_fault(code, Text("{part}, even with no shim", part=part)))
        elif mm < least:
            where = Text(
                "{part}, with {mm} mm to spare of the {least} mm wanted",
                part=part,
                mm=mm,
                least=least,
            )
            report.faults.append(known_fault(code, where))
        else:
            report.passed.append(
                Text("{part} is sensed through the top with {mm} mm to spare", part=part, mm=mm)
            )


async def _raise_until_lost(bench: Bench, maker: Maker, reader: int) -> Reach:
    tile = bench.layout.readers[reader]
    sensor = bench.layout.hall.index(tile)
    maker.tell(
        "reach",
        Text(
            "Now for the reach. Lay the sheets on, and have ready {most_shims} shims of {shim_mm} "
            "mm that are not metal, such as the kit's acrylic discs.",
            most_shims=MOST_SHIMS,
            shim_mm=SHIM_MM,
        ),
    )
    tag_mm: int | None = None
    magnet_mm: int | None = None
    read = felt = True
    bench.light({tile: WHITE})  # The LED's current runs across the coil, as it does in play.
    for mm in range(0, (MOST_SHIMS + 1) * SHIM_MM, SHIM_MM):
        # A sensor holds on to a weaker field than switches it on, so the piece must leave first.
        question = Text(
            "Lift the piece well clear, then set it on {tile} over {mm} mm of shims. Ready?",
            tile=tile,
            mm=mm,
        )
        if await maker.ask("raise", question, ("yes", "stop")) == "stop":
            break
        await bench.wait(_SETTLE_SECONDS)
        await bench.poll_every_reader()
        seen = await bench.record(_LISTEN_SECONDS)
        polls = seen[-1].readers[reader].polls - seen[0].readers[reader].polls
        read = read and polls >= _LEAST_POLLS and all(s.readers[reader].tags for s in seen)
        felt = felt and all(sensor in snapshot.magnets for snapshot in seen)
        tag_mm, magnet_mm = mm if read else tag_mm, mm if felt else magnet_mm
        if not (read or felt):
            break
    bench.light({})
    return Reach(tile, tag_mm, magnet_mm)
