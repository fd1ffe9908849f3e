"""One move, from the first lift to the referee's answer."""

import math
from collections.abc import Sequence

from hardware.scene import Moved, Scene
from hardware.tracking.many.fits import Fit, best_fits
from hardware.tracking.many.position import Position
from hardware.tracking.many.recogniser import Decision, begins_the_next_move, decide
from hardware.tracking.stays import ANSWER_SECONDS, TOGETHER_SECONDS, Durations, as_absence

_LONGEST_ROUTE = 64


class Turn:
    """Announces moves, and tells a knock from the start of one."""

    def __init__(self, position: Position, durations: Durations) -> None:
        self.fits: Sequence[Fit] = ()
        self.decision = Decision()
        self.answer_by = math.inf
        """While a move waits for its answer: when it counts as refused."""
        self._position = position
        self._durations = durations
        self._announced: Sequence[Fit] = ()
        self._mover = ""
        self._gone: set[str] = set()
        self._route: list[str] = []
        self._last_lift: tuple[str, float] = "", -math.inf
        self._left_a_rest_at = -math.inf

    @property
    def is_waiting(self) -> bool:
        return self.answer_by < math.inf

    def lifted(self, piece: int | None, at: float) -> None:
        """`piece` is None for a figure that stood for none."""
        if piece is None:
            self._left_a_rest_at = at
            return
        position = self._position
        wants, moves = position.scene.pieces, position.scene.moves
        (name, before), self._last_lift = self._last_lift, (wants[piece].id, at)
        if position.awaited:
            # No move counts now, so the rest of a sweep is spared a search of the moves.
            position.await_back([piece])
            return
        if abs(at - before) > TOGETHER_SECONDS or name not in position.lifts:
            return
        pair = {piece, *(other for other in position.missing if wants[other].id == name)}
        one_could_move = any(move.shifts[0].piece in pair for move in moves)
        if one_could_move and not any(pair <= {s.piece for s in move.shifts} for move in moves):
            position.await_back(pair)

    def landed(self, tile: str) -> None:
        if self._route[-1:] != [tile]:
            self._route = [*self._route[-_LONGEST_ROUTE:], tile]

    def follow(self, now: float, last_edge_at: float) -> Moved | None:
        """Call it after every change, unless it `is_waiting`."""
        position = self._position
        self.fits = () if position.awaited else best_fits(position)
        still_asked = self._announced and _ids(self.fits) == _ids(self._announced)
        if not still_asked and all(len(fit.others) > 1 for fit in self.fits):
            self.fits = ()
        if position.awaited or (not self.fits and len(position.missing) > 1):
            # After a knock, putting a piece back on the wrong tile must not count as its move.
            position.await_back(position.missing)
        self.decision = decide(self.fits, position, self._route, last_edge_at, self._durations)
        fits = self.decision.fits
        if not (position.missing or fits):
            self._route = []
            for figure in position.figure_of.values():
                figure.landed_as = frozenset()
        asked, ids = _ids(self._announced), _ids(fits)
        if ids == asked:
            self.decision = Decision(fits)
        elif now >= self.decision.at:
            return self._announce(fits, now)
        elif asked and not set(ids) & set(asked):
            self._announced = ()
            return Moved(())
        return None

    def before_a_lift(self, tile: str, now: float) -> Moved | None:
        """A move that waits for hands to be still counts at once when the next one begins."""
        if self.decision.at < math.inf and begins_the_next_move(tile, self.fits, self._position):
            return self._announce(self.decision.fits, now)
        return None

    def is_part_of_the_answer(self, scene: Scene) -> bool:
        """Whether a scene shows the move that is waited for only as far as one of its hops."""
        if not self.is_waiting:
            return False
        move = self._announced[0].move
        tiles = next((want.tiles for want in scene.pieces if want.id == self._mover), ())
        return bool(tiles) and set(tiles) <= set(move.via) - set(move.shifts[0].to)

    def forget_fits(self) -> None:
        """They name pieces by their places in a scene that has been replaced."""
        self.fits, self.decision = (), Decision()

    def answered(self) -> None:
        """The pieces of the scene have changed."""
        self.answer_by, self._announced, self._route = math.inf, (), []

    def refuse(self) -> Moved | None:
        """No answer has come. Returns the withdrawal, if it was a question."""
        wants, asked = self._position.scene.pieces, len(self._announced) > 1
        self._position.await_back(n for n, want in enumerate(wants) if want.id in self._gone)
        for fit in self._announced:
            for figure in (*fit.landed.values(), *fit.victims):
                figure.landed_as, figure.captured_at = frozenset(), -math.inf
        self.answered()
        self._position.reassign()
        return Moved(()) if asked else None

    def _announce(self, fits: Sequence[Fit], now: float) -> Moved:
        position, fit = self._position, fits[0]
        wants, mover = position.scene.pieces, fit.move.shifts[0].piece
        self._announced, self._mover, self.decision = fits, wants[mover].id, Decision(fits)
        absent = 0.0
        if mover in fit.landed and wants[mover].id in position.lifts:
            left_at = max(position.lifted_at(mover), self._left_a_rest_at)
            absent = fit.landed[mover].since - left_at
        for piece, figure in fit.landed.items():
            if all(other.landed.get(piece) is figure for other in fits):
                figure.become(wants[piece].id, position.looks.of[piece])
        self._gone = {wants[piece].id for each in fits for piece in each.gone}
        if len(fits) > 1 and fit.strangers:
            # Two players have moved at once, and nothing that they do next can say who went where.
            self.answer_by = now + self._durations.thinking
        elif len(fits) == 1:
            self.answer_by = now + ANSWER_SECONDS
            for victim in fit.victims:
                victim.captured_at = now
        return Moved(_ids(fits), as_absence(absent))


def _ids(fits: Sequence[Fit]) -> tuple[str, ...]:
    return tuple(sorted(fit.move.id for fit in fits))
