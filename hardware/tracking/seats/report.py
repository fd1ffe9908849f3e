"""What the tracker believes, as fixes, doubts and faults for people to act on."""

from collections.abc import Sequence

from engine.wording import Text
from hardware.scene import Doubt, Fix
from hardware.tracking.seats.candidates import Away
from hardware.tracking.seats.state import TrackerState
from hardware.tracking.sensor_faults import sensor_faults
from hardware.tracking.stays import Stay


class StatusReport:
    """The parts of one `Status`, worked out from the tracker's state."""

    def __init__(self, state: TrackerState) -> None:
        expected, possible, stays = state.expected, state.possible, state.stays
        self._state = state
        self._expected = expected
        self._possible = possible
        self._dead = state.dead
        self._readers = state.reader_tiles
        self._stuck = {tile for tile, stay in stays.items() if stay.ignored}
        self._occupants = {
            tile: possible.occupants(stay)
            for tile, stay in sorted(stays.items())
            if expected.scene.pieces and stay.settled and not stay.ignored
        }
        self._taken = self._occupants.keys() | {
            stay.tile
            for piece in range(len(expected.settled_on))
            if (stay := possible.stay_of(piece))
        }
        self._suggested: set[str] = set()

    def doubts(self) -> tuple[Doubt, ...]:
        return tuple(
            self._doubt(tile, tuple(sorted(piece for piece in pieces if piece is not None)))
            for tile, pieces in self._occupants.items()
            if len(pieces) > 1
        )

    def fixes(self) -> tuple[Fix, ...]:
        """Strays come first, since they may be in a piece's way."""
        stays = self._state.stays
        strays = [
            tile
            for tile, pieces in self._occupants.items()
            if pieces == {None} and not stays[tile].unclaimed
        ]
        fixes = [Fix("remove", None, tile, ()) for tile in strays]
        for piece in range(len(self._expected.scene.pieces)):
            if self._worth_lighting(piece) and (fix := self._expected.fix(piece, self._free)):
                fixes.append(fix)
        return tuple(fixes)

    def faults(self) -> list[str]:
        return [
            *sensor_faults(self._dead, self._stuck),
            *(
                Text(
                    "The reader under {tile} hears a piece that no sensor feels: centre "
                    "the piece on its tile, or have the host confirm where it stands.",
                    tile=tile,
                )
                for tile in sorted(set(self._state.heard_but_not_felt()) - self._dead)
            ),
        ]

    def _doubt(self, tile: str, pieces: tuple[int, ...]) -> Doubt:
        readable = bool(self._readers) and any(map(self._state.owners.is_tagged, pieces))
        return Doubt(tile, pieces, readable)

    def _worth_lighting(self, piece: int) -> bool:
        """A piece in doubt has no fix, unless it may still be lying beside the board."""
        places = self._possible.places(piece)
        tiles = [place.tile for place in places if isinstance(place, Stay)]
        if len(places) == 1 or not tiles:
            return True
        missing = Away.OFF in places or self._state.is_overdue(piece)
        return missing and not any(self._expected.allows(piece, tile) for tile in tiles)

    def _free(self, tiles: Sequence[str]) -> tuple[str, ...]:
        """Best first: a sound sensor, not another piece's suggestion, and over a reader."""
        free = sorted(
            (tile for tile in tiles if tile not in self._taken),
            key=lambda tile: (
                tile in self._dead or tile in self._stuck,
                tile in self._suggested,
                tile not in self._readers,
            ),
        )
        self._suggested.update(free[:1])
        return tuple(free)
