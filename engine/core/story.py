"""What an event means beyond its sentence: gains and losses, a picture, a show of lights."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct

from engine.core.steps import Event
from engine.core.views import Item, Stat


class Change(Struct, frozen=True, omit_defaults=True):
    """A seat's gain, or with a negative `amount` its loss."""

    seat: int
    """Who gained or lost."""
    amount: int
    """How many."""
    unit: str
    """What is counted, worded for this amount: `card` or `cards`."""
    why: str = ""
    """Where it came from, in a few words. It labels the part of a score."""
    scored: bool = False
    """It is a part of `Game.scores`."""


class Side(Struct, frozen=True, omit_defaults=True):
    """One party to a highlight: a player, or something that the game plays."""

    name: str
    """What to call it."""
    seat: int | None = None
    """Its seat, if a player plays it."""
    terms: tuple[Stat, ...] = ()
    """Each number that went into `total`."""
    total: int | str | None = None
    """What it came to, once that is known."""
    won: bool = False
    """This side won."""


class Highlight(Struct, frozen=True, omit_defaults=True):
    """Something that deserves a picture, which stays on a phone until its player has seen it."""

    id: str
    """A later highlight of the same turn with this id replaces this one."""
    kind: str
    """`fight`, `bid`, `event`, `monster`, `knockout`, or a game's own word."""
    title: str
    """Its heading."""
    stakes: str = ""
    """What was to be won or lost."""
    sides: tuple[Side, ...] = ()
    """Who took part."""
    verdict: str = ""
    """One short sentence. The table says it aloud, if the room saw it."""
    results: tuple[str, ...] = ()
    """What changed, a sentence for each."""
    item: Item | None = None
    """The card, or the like, that it is about."""
    data: Any = None
    """Plain facts for the game's own picture."""


class Show(Struct, frozen=True, omit_defaults=True):
    """A short display of the tiles' lights."""

    kind: Literal["path", "fight", "storm", "score"]
    """Which display."""
    places: tuple[str, ...] = ()
    """A path's are in order. With none, it plays where the pieces of `seats` stand."""
    seats: tuple[int, ...] = ()
    """Whose colours it uses."""


class Swing(Struct, frozen=True):
    """A turn of the game in a seat's favour that its score does not show."""

    seat: int
    points: int
    """What it is worth, beside changes of score, when the turning points are picked."""


def dated(events: Sequence[Event], turn_after: int) -> Iterator[tuple[int, Event]]:
    """One input's events, each with the turn in which it happened."""
    turn = turn_after - sum(event.kind == "turn" for event in events)
    for event in events:
        turn += event.kind == "turn"
        yield turn, event
