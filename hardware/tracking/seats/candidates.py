"""The places where each piece may be, given all that has been sensed.

Two pieces set down unseen by a reader are each a candidate for both tiles. Evidence strikes
candidates out, and a thing is known only when one remains. That is how the tracker never guesses.
No two pieces share a tile, which is how naming one of two doubtful pieces names the other.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from hardware.config import MAX_PIECES
from hardware.tracking.matching import all_different
from hardware.tracking.stays import Stay


class Away(Enum):
    """Where a piece is when it stands on no tile."""

    AIR = "lifted from the board"
    OFF = "not yet on the board, or done with it"

    __hash__ = object.__hash__  # Enum's own is in Python, and these are always in sets.


Place = Stay | Away
Allows = Callable[[int, Place], bool]
"""Whether a piece may be in a place."""


class Arrival(NamedTuple):
    """One way to account for a new magnet, and what must have been so for that."""

    piece: int | None
    """None if it is a stray."""
    allows: Allows
    while_another_is_lifted: bool = False


def only(piece: int, place: Place) -> Allows:
    return lambda other, where: other != piece or where is place


@dataclass(frozen=True, slots=True)
class _Sets:
    """Each piece's places, and what is known beyond them."""

    places: tuple[frozenset[Place], ...]
    filled: frozenset[Stay]
    """The stays that cannot be strays."""
    least_lifted: int
    most_lifted: int

    @classmethod
    def certain(cls, places: Iterable[Place]) -> "_Sets":
        known = list(places)
        filled = frozenset(place for place in known if isinstance(place, Stay))
        lifted = known.count(Away.AIR)
        return cls(tuple(frozenset((place,)) for place in known), filled, lifted, lifted)

    @property
    def is_certain(self) -> bool:
        return sum(map(len, self.places)) == len(self.places)

    def given(
        self, allows: Allows, filled: Collection[Stay] = (), lifted: int = 0
    ) -> "_Sets | None":
        """What is left under some conditions; None if they cannot be met."""
        if lifted <= self.least_lifted and self.filled.issuperset(filled) and self._all_fit(allows):
            return self
        places = tuple(
            frozenset([place for place in own if allows(piece, place)])
            for piece, own in enumerate(self.places)
        )
        sets = _Sets(
            places, self.filled.union(filled), max(self.least_lifted, lifted), self.most_lifted
        )
        return sets.pruned() if all(places) else None

    def pruned(self) -> "_Sets | None":
        """Less the candidates that leave another piece, or a filled stay, with none."""
        if (places := self._matched()) is None:
            return None
        if all(len(own) == 1 for own in places):
            return _Sets.certain(place for own in places for place in own)
        stays = {place for own in places for place in own if isinstance(place, Stay)}
        needed = (stay for stay in stays - self.filled if self._matched(without=stay) is None)
        least = max(self.least_lifted, places.count(frozenset((Away.AIR,))))
        most = min(self.most_lifted, sum(Away.AIR in own for own in places))
        return _Sets(places, self.filled.union(needed), least, most)

    def mapped(self, new_place: Callable[[int, Place], Place]) -> "_Sets":
        moves = [{place: new_place(p, place) for place in own} for p, own in enumerate(self.places)]
        if self.is_certain:
            return _Sets.certain(place for move in moves for place in move.values())
        fates: dict[Place, set[Place]] = {}
        for place, fate in (pair for move in moves for pair in move.items()):
            fates.setdefault(place, set()).add(fate)
        left_the_air = sum(move.get(Away.AIR, Away.AIR) is not Away.AIR for move in moves)
        surely_lifted = sum(fates[stay] == {Away.AIR} for stay in self.filled)
        maybe_lifted = sum(
            Away.AIR in fate for place, fate in fates.items() if place is not Away.AIR
        )
        return _Sets(
            tuple(frozenset(move.values()) for move in moves),
            frozenset(stay for stay in self.filled if fates[stay] == {stay}),
            max(self.least_lifted - left_the_air, 0) + surely_lifted,
            self.most_lifted + maybe_lifted,
        )

    def set_down(self, piece: int, stay: Stay) -> "_Sets":
        """A tile holds one piece, so any other that was thought to be there has been lifted."""

        def new_place(other: int, place: Place) -> Place:
            if other == piece:
                return stay
            return Away.AIR if isinstance(place, Stay) and place.tile == stay.tile else place

        sets = self.mapped(new_place)
        landed = not self.is_certain and self.places[piece] == {Away.AIR}
        return _Sets(
            sets.places, sets.filled | {stay}, sets.least_lifted, sets.most_lifted - landed
        )

    def _all_fit(self, allows: Allows) -> bool:
        return all(allows(piece, place) for piece, own in enumerate(self.places) for place in own)

    def _matched(self, without: Stay | None = None) -> tuple[frozenset[Place], ...] | None:
        # The air takes as many pieces as it has hands, which are numbered.
        hands = range(self.most_lifted)
        candidates: Mapping[int, list[Place | int]] = {
            piece: [
                *(place for place in own if place is not Away.AIR and place is not without),
                *(hands if Away.AIR in own else ()),
            ]
            for piece, own in enumerate(self.places)
        }
        found = all_different(candidates, {*self.filled, *range(self.least_lifted)}, {Away.OFF})
        if found is None:
            return None
        return tuple(
            frozenset(Away.AIR if isinstance(place, int) else place for place in own)
            for own in found.values()
        )


def _any_of(cases: list[_Sets]) -> _Sets:
    """Sets that leave out none of these cases."""
    merged = _Sets(
        tuple(frozenset().union(*own) for own in zip(*(c.places for c in cases), strict=True)),
        frozenset.intersection(*(case.filled for case in cases)),
        min(case.least_lifted for case in cases),
        max(case.most_lifted for case in cases),
    )
    return merged if merged.is_certain else merged.pruned() or merged


class Candidates:
    """What is still possible. Each piece always has at least one place."""

    def __init__(self, places: Iterable[Place] = ()) -> None:
        self._sets = _Sets.certain([*places, *[Away.OFF] * MAX_PIECES][:MAX_PIECES])

    @property
    def is_certain(self) -> bool:
        return self._sets.is_certain

    def occupants(self, stay: Stay) -> set[int | None]:
        """Who may be on a stay. None stands for a stray magnet."""
        sets = self._sets
        pieces: set[int | None] = {piece for piece, own in enumerate(sets.places) if stay in own}
        return pieces if stay in sets.filled else pieces | {None}

    def piece_on(self, stay: Stay) -> int | None:
        occupants = self.occupants(stay)
        return occupants.pop() if len(occupants) == 1 else None

    def places(self, piece: int) -> frozenset[Place]:
        return self._sets.places[piece]

    def stay_of(self, piece: int) -> Stay | None:
        place, *others = self.places(piece)
        return place if isinstance(place, Stay) and not others else None

    def anyone_in_the_air(self) -> bool:
        return any(Away.AIR in own for own in self._sets.places)

    def is_surely_off(self, piece: int) -> bool:
        return self.places(piece) == {Away.OFF}

    def is_surely_lifted(self, piece: int) -> bool:
        return self.places(piece) == {Away.AIR}

    def change(self, new_place: Callable[[int, Place], Place]) -> None:
        self._sets = _any_of([self._sets.mapped(new_place)])

    def arrive(self, stay: Stay, arrivals: Iterable[Arrival]) -> None:
        """A magnet has settled. Between them, `arrivals` must cover all that is possible."""
        self._sets = _any_of(
            [
                case if piece is None else case.set_down(piece, stay)
                for piece, allows, lifted in arrivals
                if (case := self._sets.given(allows, lifted=lifted))
            ]
        )

    def narrow(self, *alternatives: Allows, filled: Collection[Stay] = ()) -> bool:
        """Keep what fits one of these. If nothing does, change nothing and return False."""
        cases = [case for allows in alternatives if (case := self._sets.given(allows, filled))]
        if cases:
            self._sets = cases[0] if len(cases) == 1 else _any_of(cases)
        return bool(cases)

    def overrule(self, stay: Stay, pieces: Iterable[int]) -> None:
        """One of `pieces` is on this stay, whatever was thought."""
        self._sets = _any_of([case for piece in pieces for case in self._overruled(stay, piece)])

    def _overruled(self, stay: Stay, piece: int) -> Iterator[_Sets]:
        for was in self.places(piece):
            if (standing := self._sets.given(only(piece, was))) is None:
                continue
            if stray := standing.given(lambda other, place: other == piece or place is not stay):
                yield stray.set_down(piece, stay)
            for displaced in self.occupants(stay) - {piece}:
                if displaced is not None and (case := standing.given(only(displaced, stay))):
                    yield _displacing(case, stay, piece, displaced)


def _displacing(case: _Sets, stay: Stay, piece: int, displaced: int) -> _Sets:
    (was,) = case.places[piece]
    if stay.entered:
        case = case.mapped(lambda other, place: Away.OFF if other == displaced else place)
    if stay.entered or not isinstance(was, Stay) or was.blind:
        return case.set_down(piece, stay)
    # The two were taken for each other. If that happened unseen, so may more have done.
    suspect = {was} | {
        place
        for own in (case.places if stay.unseen else ())
        for place in own
        if isinstance(place, Stay) and place.unseen and place is not stay
        if not (place.named_by_tag or place.named_by_person)
    }
    places = [own | suspect if own & suspect else own for own in case.places]
    places[piece], places[displaced] = frozenset((stay,)), frozenset(suspect)
    return _Sets(tuple(places), case.filled, case.least_lifted, case.most_lifted)
