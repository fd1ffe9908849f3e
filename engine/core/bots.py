"""What a bot is, and the one that every game gets for nothing."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Protocol

from msgspec import Struct

from engine.core.inputs import Choice
from engine.wording import Text

_ANY = Text("It is as good as any other.")


class Advice(Struct, frozen=True):
    """What a bot returns: one of the choices that it was offered, and why."""

    choice: Choice
    reason: str = ""
    """One line, shown to a player who asked for a hint."""


class Budget(Struct, frozen=True):
    """How long a bot may search."""

    playouts: int | None = None
    """A count, so that results repeat. None leaves it to the bot, or to `spent`."""
    spent: Callable[[], bool] | None = None
    """At the table: true once the time is up."""


class Bot(Protocol):
    """Picks one of `choices` from `Game.observe` alone. It remembers nothing between calls."""

    def __call__(
        self, observation: Any, choices: Sequence[Choice], rng: Random, budget: Budget, /
    ) -> Advice: ...


def random_bot(observation: Any, choices: Sequence[Choice], rng: Random, budget: Budget) -> Advice:
    return Advice(rng.choice(choices), _ANY)
