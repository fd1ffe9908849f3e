"""A score, taken apart into what made it."""

from collections.abc import Iterable

from msgspec import Struct

from engine.core.game import AnyGame
from engine.core.steps import Event
from engine.core.views import Voice
from engine.wording import Text


class ScorePart(Struct, frozen=True):
    """Points that came, or went, for one reason in one turn. Turn 0 is the setting up."""

    turn: int
    label: str
    """The reason."""
    amount: int
    """Negative for a loss."""


class ScoreSheet:
    """One seat's score as one reader may know it. Give it the opening, then each input.

    >>> sheet = ScoreSheet(game, seat)
    >>> sheet.add(dated(events, state.turn), voice, state.turn, game.scores(state)[seat])
    """

    def __init__(self, game: AnyGame, seat: int) -> None:
        self._game = game
        self._seat = seat
        self._amounts: dict[tuple[int, str], int] = {}
        self._has_opened = False
        self.total = 0
        self.unexplained: list[ScorePart] = []
        """The parts for which `Game.changes_in` gave no reason."""

    def add(
        self, events: Iterable[tuple[int, Event]], voice: Voice, turn: int, score: int | None
    ) -> None:
        """`turn` and `score` are as the input left them; None for a score that is secret."""
        events = list(events)
        for when, event in events:
            for change in self._game.changes_in(event, voice):
                if change.scored and change.seat == self._seat:
                    label = change.why or self._game.tell(event, voice) or Text("Other")
                    self._count(ScorePart(when, label, change.amount))
        is_opening, self._has_opened = not self._has_opened, True
        if score is None or score == self.total:
            return
        part = ScorePart(0, Text("At the start"), score - self.total)
        if not is_opening:
            told = ((n, self._game.tell(event, voice)) for n, event in events)
            turn, label = next(((n, text) for n, text in told if text), (turn, Text("Other")))
            self.unexplained.append(part := ScorePart(turn, label, part.amount))
        self._count(part)

    @property
    def parts(self) -> tuple[ScorePart, ...]:
        """Oldest first. They add up to `total`."""
        return tuple(ScorePart(*key, amount) for key, amount in self._amounts.items() if amount)

    def _count(self, part: ScorePart) -> None:
        key = part.turn, part.label
        self._amounts[key] = self._amounts.get(key, 0) + part.amount
        self.total += part.amount
