"""A firmware snapshot in the table's own terms: tiles, not places on a wire."""

from msgspec import Struct

from engine.wording import Plural, Text
from firmware_bridge import Health, Snapshot
from hardware.layout import Layout

_READER_TROUBLE = {
    Health.ABSENT: Plural(
        "The tag reader under {tiles} does not answer: check its power and its select and MISO "
        "wires.",
        "Each tag reader under {tiles} does not answer: check its power and its select and "
        "MISO wires.",
    ),
    Health.UNSTABLE: Plural(
        "The tag reader under {tiles} keeps losing its settings: check its power and its MISO "
        "wire.",
        "Each tag reader under {tiles} keeps losing its settings: check its power and its MISO "
        "wire.",
    ),
    Health.STALLED: Plural(
        "The tag reader under {tiles} never finishes a command: check its power, or replace it.",
        "Each tag reader under {tiles} never finishes a command: check its power, or replace it.",
    ),
}
_NO_READER = Text("No tag reader answers: check their shared power, clock and MISO wires.")
_READER_SENTENCES = {each.source for each in (*_READER_TROUBLE.values(), _NO_READER)}
_CHAIN_BROKEN = Text(
    "The Hall chain is broken, so no piece can be sensed: check the wires between its registers."
)


def is_reader_fault(fault: str) -> bool:
    """Of a tracker's faults, the others concern the Hall sensors."""
    return isinstance(fault, Text) and fault.source in _READER_SENTENCES


class Reading(Struct, frozen=True):
    """What the sensors under the largest board say at one moment."""

    magnets: frozenset[str] | None = frozenset()
    """None while the Hall chain cannot be trusted."""
    tags: frozenset[tuple[str, str]] = frozenset()
    """Pairs of a reader's tile and a tag that it hears."""
    faults: tuple[str, ...] = ()

    def within(self, tiles: frozenset[str]) -> "Reading":
        """Less what lies beside a smaller board, where captured pieces may be put."""
        magnets = None if self.magnets is None else self.magnets & tiles
        return Reading(magnets, frozenset(t for t in self.tags if t[0] in tiles), self.faults)


class Sensors:
    """Reads snapshots through a table's wiring."""

    def __init__(self, layout: Layout) -> None:
        self._hall = layout.in_play(layout.hall)
        self._readers = layout.in_play(layout.readers)
        self.reader_tiles = frozenset(tile for tile in self._readers if tile)

    def read(self, snapshot: Snapshot) -> Reading:
        tags: list[tuple[str, str]] = []
        broken: dict[Health, list[str]] = {}
        for tile, reader in zip(self._readers, snapshot.readers, strict=False):
            if tile is None:
                continue
            if reader.health in _READER_TROUBLE:
                broken.setdefault(reader.health, []).append(tile)
            elif reader.tags:
                tags += [(tile, uid) for uid in reader.tags]
        faults = [self._reader_fault(health, tiles) for health, tiles in broken.items()]
        if not snapshot.chain_ok:
            return Reading(None, frozenset(tags), (_CHAIN_BROKEN, *faults))
        magnets = frozenset(tile for index in snapshot.magnets if (tile := self._hall[index]))
        return Reading(magnets, frozenset(tags), tuple(faults))

    def _reader_fault(self, health: Health, tiles: list[str]) -> str:
        if health is Health.ABSENT and len(tiles) == len(self.reader_tiles) > 1:
            return _NO_READER
        return _READER_TROUBLE[health].fill(count=len(tiles), tiles=", ".join(tiles))
