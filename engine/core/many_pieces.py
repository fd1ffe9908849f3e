"""For games in which a seat has any number of pieces, which are captured, added and promoted."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from engine.core.game import C, Game
from engine.core.inputs import Ask, Choice, Chose
from engine.core.steps import S
from engine.wording import Text

MOST_HOPS = 32
"""In one move. It ends the search in a game whose pieces can hop to and fro."""


class Piece(Struct, frozen=True):
    """A figure on the board. Those of one owner and kind are interchangeable."""

    id: str
    """It stays the same when the piece moves or changes its kind."""
    owner: int | None
    """A seat, unless it is nobody's."""
    kind: str
    """The game's word for it, such as `king`."""
    place: str
    """Where it stands."""


class Shift(Struct, frozen=True):
    """One piece's part in a move."""

    piece: Piece
    """As it stands before the move or, if the move adds it, afterwards."""
    to: str | None
    """None if it leaves the board."""


class Move(Struct, frozen=True):
    """What hands may do on the board, and the choices that it makes."""

    seat: int
    choices: tuple[Choice, ...]
    """One for each hop."""
    shifts: tuple[Shift, ...]
    """The piece that is played comes first."""
    via: tuple[str, ...] = ()
    """The places where that piece lands on its way."""


class ManyPieceGame(Game[S, C]):
    """A game that lists its pieces in `layout`.

    A choice with `to` is made on the board: by the piece on `from`, or with no `from` by a new one.
    """

    @abstractmethod
    def layout(self, state: S) -> Sequence[Piece]:
        """Every piece that is on the board. All of it is public."""

    def piece_title(self, kind: str) -> str:
        """What players call a piece of this kind, such as `king`."""
        return Text(kind)

    def pieces(self, state: S) -> Sequence[str | None]:
        return (None,) * len(self.scores(state))

    def moves(self, state: S) -> Iterable[Move]:
        """Found by trying each choice. A move of several hops is listed at each of its lengths."""
        wait, before = self.waiting(state), self.layout(state)
        for seat in wait.seats if isinstance(wait, Ask) and not wait.together else ():
            yield from self._hops(state, seat, before, ())

    def _hops(
        self, state: S, seat: int, before: Sequence[Piece], made: tuple[Choice, ...]
    ) -> Iterator[Move]:
        for choice in self.choices(state, seat):
            if "to" not in choice or (made and choice.get("from") != made[-1]["to"]):
                continue
            after, choices = self.clone(state), (*made, choice)
            self.apply(after, Chose(seat, choice))
            if shifts := _shifts(before, self.layout(after), choices):
                yield Move(seat, choices, shifts, tuple(hop["to"] for hop in made))
            if after.turn == state.turn and len(choices) < MOST_HOPS:
                yield from self._hops(after, seat, before, choices)


def _shifts(
    before: Sequence[Piece], after: Sequence[Piece], choices: Sequence[Choice]
) -> tuple[Shift, ...]:
    places, known = {piece.id: piece.place for piece in after}, {piece.id for piece in before}
    start = choices[0].get("from")
    # A piece that jumps in a ring is played, though it ends where it began.
    shifts = [
        Shift(piece, places.get(piece.id))
        for piece in before
        if places.get(piece.id) != piece.place or piece.place == start
    ]
    shifts += [Shift(piece, piece.place) for piece in after if piece.id not in known]
    shifts.sort(key=lambda shift: (shift.piece.place != start, shift.to != choices[-1]["to"]))
    return tuple(shifts)
