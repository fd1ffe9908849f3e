"""How a game describes itself to the lobby and the table, and how one is set up."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, field

from engine.core.errors import Refusal
from engine.core.inputs import Choice, Input
from engine.wording import Text, with_commas

RuleValue = bool | int
USUAL_COLUMNS = 8
USUAL_ROWS = 6


class Role(Struct, frozen=True):
    """A character that a player may pick in the lobby."""

    id: str
    """What `pick-role` takes."""
    title: str
    """Its name."""
    text: str
    """What it is, and can do."""


class HouseRule(Struct, frozen=True):
    """A switch, or a number from `low` to `high`, fixed before the game begins."""

    id: str
    """What `set-house-rule` takes."""
    title: str
    """Its name."""
    text: str
    """What it changes."""
    default: RuleValue
    """True or false for a switch, else a number."""
    low: int = 0
    """The least that a number may be."""
    high: int = 0
    """The most that a number may be."""
    presets: tuple[tuple[int, str], ...] = ()
    """Suggested numbers, each with a label."""
    minutes: tuple[tuple[int, int], ...] = ()
    """Some values, in rising order, each with how long a game takes that this rule ends."""
    step: int = 1
    """Between the numbers that it allows, counted from `low`."""

    def allows(self, value: object) -> bool:
        if isinstance(self.default, bool):
            return isinstance(value, bool)
        return type(value) is int and value in range(self.low, self.high + 1, self.step)


class About(Struct, frozen=True):
    """What the lobby shows of a game, known without loading its content."""

    title: str
    """The game's name."""
    blurb: str
    """What it is like, in a sentence or two."""
    credit: str
    """Who made it."""
    min_seats: int
    """Bots fill the seats up to this."""
    max_seats: int
    """The most players."""
    score_name: str
    """What `Game.scores` counts."""
    rounds: bool = False
    """Turns come in rounds of one for each seat, and players count the rounds."""
    phone_ships: bool = False
    """It can be played with the phones as pieces on a printed board."""


class Setup(Struct, frozen=True):
    """What the players settled in the lobby, from which `Game.new` makes the first state."""

    roles: tuple[str | None, ...]
    """One entry for each seat: a role's id, or None to leave it to the game."""
    house_rules: dict[str, RuleValue] = field(default_factory=dict)
    """`Game.new` fills in the defaults."""


class Place(Struct, frozen=True):
    """Somewhere a piece can be: one or more tiles of the board."""

    title: str
    """Its name."""
    tiles: tuple[str, ...]
    """Each is a column's letter and a row's number, from `a1` at the top left."""


class Board(Struct, frozen=True):
    """What a game is played on. Its tiles run from `a1`, at the top left."""

    columns: int
    rows: int
    places: Mapping[str, Place]
    art: str = ""
    """SVG at 100 units to a tile; empty for a plain grid."""


class SetDown(Struct, frozen=True):
    """Setting the piece of seat `piece` down on `place` makes `choice` for `seat`.

    If the game does not then want the piece there, the table asks for it back.
    """

    piece: int
    place: str
    seat: int
    choice: Choice


class Ending(Struct, frozen=True):
    """How the die button ends a turn. The room sees all of it, so it may depend on no secret."""

    choice: Choice
    warning: str = ""
    """What ending would drop. With one, the button asks for a second press."""


class Transcript(Struct, frozen=True):
    """A finished game, for `Game.export_as`."""

    names: tuple[str, ...]
    house_rules: Mapping[str, RuleValue]
    opening: Any
    """The first state."""
    inputs: tuple[Input, ...]
    date: str
    """When it was last played, as 2030-12-31."""


class Tally(Struct, frozen=True):
    """An event as the balance lab counts it."""

    measure: str
    """`points` (named by their source), `used` (a card or an item), or a game's own word."""
    seat: int
    name: str
    amount: int = 1


def settle_house_rules(
    offered: tuple[HouseRule, ...], picked: Mapping[str, RuleValue]
) -> dict[str, RuleValue]:
    """Every rule's value, picked or default. Refuses an unknown rule or a wrong value."""
    by_id = {rule.id: rule for rule in offered}
    for name, value in picked.items():
        rule = by_id.get(name)
        if rule is None:
            known = with_commas(by_id) or Text("none")
            sentence = Text("There is no house rule {name}; known: {known}.")
            raise Refusal("unknown-house-rule", sentence.fill(name=repr(name), known=known))
        if not rule.allows(value):
            sentence = (
                Text("The house rule {name} must be true or false.")
                if isinstance(rule.default, bool)
                else Text("The house rule {name} must be a number from {low} to {high}.")
            )
            if rule.step > 1:
                sentence = Text(
                    "The house rule {name} must be {low} to {high}, in steps of {step}."
                )
            sentence = sentence.fill(name=repr(name), low=rule.low, high=rule.high, step=rule.step)
            raise Refusal("bad-house-rule", sentence)
    return {rule.id: picked.get(rule.id, rule.default) for rule in offered}
