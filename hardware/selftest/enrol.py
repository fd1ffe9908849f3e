"""Reads the tag of each piece, as it is set on a lit reader tile."""

from collections.abc import Iterable

from engine.wording import Text, sentences
from hardware.colours import GREEN, PIECE_COLOUR_NAMES, PIECE_COLOURS
from hardware.errors import HardwareError
from hardware.selftest.bench import Bench, Maker

_TIMEOUT_SECONDS = 20.0
_STEADY_SECONDS = 0.5
_COLOURS = {
    str(name): name for name in (Text("orange"), Text("blue"), Text("pink"), Text("yellow"))
}


async def enrol(bench: Bench, maker: Maker, pieces: Iterable[int]) -> dict[int, str]:
    """The tag of each piece that was not skipped. Raises HardwareError or LinkError."""
    await bench.poll_every_reader()
    if (reader := bench.working_reader) is None:
        advice = Text("Run `tilekeeper selftest`.")
        if not bench.layout.readers:
            advice = Text("Its pieces need no enrolling.")
        raise HardwareError(sentences(Text("This table has no working tag reader."), advice))
    found: dict[int, str] = {}
    tile = bench.layout.readers[reader]
    for piece in pieces:
        bench.light({tile: PIECE_COLOURS[piece]})
        colour = _COLOURS[PIECE_COLOUR_NAMES[piece]]
        maker.tell(
            f"enrol-{piece}",
            Text(
                "Set piece {number} ({colour}) on {tile}.",
                number=piece + 1,
                colour=colour,
                tile=tile,
            ),
        )
        if uid := await _new_tag(bench, maker, reader, found):
            found[piece] = uid
            bench.light({tile: GREEN})
            maker.tell(
                "enrolled", Text("Piece {number} has the tag {uid}.", number=piece + 1, uid=uid)
            )
            await bench.wait(_STEADY_SECONDS)
    return found


async def _new_tag(bench: Bench, maker: Maker, reader: int, found: dict[int, str]) -> str:
    def tags() -> tuple[str, ...]:
        return bench.snapshot.readers[reader].tags

    def alone() -> str:
        return tags()[0] if len(tags()) == 1 and tags()[0] not in found.values() else ""

    while True:
        if await bench.until(alone, _TIMEOUT_SECONDS):
            uid = alone()
            await bench.poll_every_reader()
            if alone() == uid:
                return uid
            continue
        heard = (
            Text("No tag is heard."),
            Text("That piece is enrolled already."),
            Text("Enrol one piece at a time."),
        )
        question = sentences(heard[min(len(tags()), 2)], Text("Skip this piece?"))
        if await maker.ask("there", question, ("yes", "no")) == "yes":
            return ""
