"""The interface that a game fills in, and the machine that runs it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, reduce
from operator import or_
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import msgspec

from engine.core.bots import Bot, random_bot
from engine.core.errors import Endless, Refusal
from engine.core.inputs import (
    DIE_SIDES,
    PASS,
    Ask,
    Choice,
    Chose,
    Draw,
    Drew,
    Input,
    Over,
    Roll,
    Rolled,
    Wait,
)
from engine.core.setup import (
    USUAL_COLUMNS,
    USUAL_ROWS,
    About,
    Board,
    Ending,
    HouseRule,
    Place,
    Role,
    RuleValue,
    SetDown,
    Setup,
    Tally,
    Transcript,
    settle_house_rules,
)
from engine.core.steps import Event, S, steps_in
from engine.core.story import Change, Highlight, Show, Swing
from engine.core.views import Reference, View, Voice
from engine.wording import Text

C = TypeVar("C")

MOST_STEPS = 100_000
"""In one turn. Far past any real one, and reached long before its events fill the memory."""
_ENDINGS = ({"do": "end"}, {"do": "end-turn"})


class Rules:
    """Base for what a state refers to but does not own: the content, and tables derived from it.

    A state holds it in one field. Clones share it, and saves leave it out.
    """


class Game(ABC, Generic[S, C]):
    """One game's rules, bound to one set of content. It keeps no state of its own.

    >>> state = game.new(Setup(roles=(None, None, None)))
    >>> game.waiting(state)
    Roll(seat=0, purpose='first-player')
    >>> events = game.apply(state, Rolled(9))
    """

    id: ClassVar[str]
    about: ClassVar[About]
    folder: ClassVar[Path]
    """The game's package: TOML in `content/`, and its own screens, if any, in `bundle/`."""
    version: ClassVar[int] = 1
    """Of saved states and content. Raise it together with `migrate`."""
    state_type: type[S]
    content_type: type[C]
    position_type: ClassVar[type[Any]]
    """The `[given]` table of a scenario file."""
    observation_type: ClassVar[type[Any]]
    content_words: ClassVar[tuple[str, ...]] = ("title", "text")
    """The keys in its content whose values players read, and so translators must."""
    export_formats: ClassVar[tuple[str, ...]] = ()
    """What `export_as` can write, each named by its file suffix."""

    def __init__(self, content: C, rules: Rules | None = None) -> None:
        self.content = content
        self._rules = rules

    # What each game provides

    @abstractmethod
    def begin(self, setup: Setup) -> S:
        """The opening state, with its first steps pushed. `setup` has been checked."""

    @abstractmethod
    def observe(self, state: S, seat: int | None) -> Any:
        """The facts that `seat`, or with None the room, may know, built field by field."""

    @abstractmethod
    def view(self, state: S, seat: int | None, voice: Voice) -> View: ...

    @abstractmethod
    def tell(self, event: Event, voice: Voice) -> str:
        """One sentence for the history, or "" to leave the event out."""

    @abstractmethod
    def reference(self, family_friendly: bool = False) -> Reference: ...

    @abstractmethod
    def scores(self, state: S) -> Sequence[int]:
        """The true scores. They are shown only after the game."""

    @abstractmethod
    def places(self) -> Mapping[str, Place]: ...

    @abstractmethod
    def pieces(self, state: S) -> Sequence[str | None]:
        """The place where each seat's piece belongs; None for off the board."""

    # What a game may add

    @classmethod
    def mistakes(cls, content: C) -> Iterable[tuple[str, str]]:
        """What the types cannot catch in `content`: a dotted key and a sentence for each."""
        return ()

    @classmethod
    def migrate(cls, version: int, content: Any, state: Any) -> tuple[Any, Any]:
        """Bring saved content and a saved state, as plain JSON, from `version` to the next.

        `state` is None where only the content is that old.
        """
        raise NotImplementedError(f"{cls.id} has no migration from version {version}")

    def roles(self) -> tuple[Role, ...]:
        return ()

    def house_rules(self, seats: int) -> tuple[HouseRule, ...]:
        return ()

    def art(self) -> str:
        """The board as SVG at 100 units to a tile, so usually 800 by 600; "" for a plain grid."""
        return ""

    def ship_chart(self) -> str:
        """For `About.phone_ships`: the board with squares for phones, as printed and as shown."""
        return self.art()

    def board_for(self, house_rules: Mapping[str, RuleValue]) -> Board:
        """For a board of another size. A house rule that is left out has its default."""
        return Board(USUAL_COLUMNS, USUAL_ROWS, self.places(), self.art())

    def bots(self) -> Mapping[str, Bot]:
        """Hints come from one named `hint`, which must be quick and takes no seat, or `casual`."""
        return {"random": random_bot}

    def offers(self, state: S, seat: int) -> list[Choice]:
        """Standing offers: what `seat` may do now whether or not it is being asked."""
        return []

    def take_offer(self, state: S, seat: int, choice: Choice) -> None:
        raise NotImplementedError

    def why_not(self, state: S, seat: int, choice: Choice) -> Refusal | None:
        """Why `choice` is not allowed, where the waiting step has not said."""
        return None

    def why_not_place(self, state: S, seat: int, place: str | None) -> Refusal:
        """Why the piece may not go to `place`; None is a tile that belongs to no place."""
        if seat != state.active:
            return Refusal("not-your-turn", Text("It is not this piece's turn to move."))
        return Refusal("wrong-place", Text("The piece cannot go there now."))

    def reveals(self, event: Event) -> bool:
        """Whether `event` tells a player what was hidden from them. Undoing it needs consent."""
        return True

    def clone(self, state: S) -> S:
        return self.load(self.save(state))

    def rotation(self, index: int, seats: int) -> tuple[str | None, ...]:
        """Roles for game number `index` of a simulation, so that each meets each seat."""
        ids = [role.id for role in self.roles()]
        return tuple(ids[(index + seat) % len(ids)] if ids else None for seat in range(seats))

    def traits(self, state: S, seat: int) -> Mapping[str, str]:
        """What the lab groups wins by, such as `{"character": "Kitty Vertigo"}`."""
        return {}

    def tally(self, event: Event) -> Iterable[Tally]:
        return ()

    def arrange(self, position: Any, seats: Sequence[str], setup: Setup) -> S:
        """The state for a scenario's `[given]`, with steps pushed. `seats` are its seat names.

        Raises ValueError, starting with the dotted key, for a position that cannot be.
        """
        return self.begin(setup)

    def facts(self, state: S, seats: Sequence[str]) -> Mapping[str, Any]:
        """Everything that a scenario's `[expect]` can name, secrets included."""
        return {"scores": dict(zip(seats, self.scores(state), strict=True))}

    def is_drawn(self, state: S) -> bool:
        """Whether the `winners` of a finished game have drawn it, and not won it together."""
        return False

    def export_as(self, suffix: str, game: Transcript) -> str:
        """A finished game in one of `export_formats`."""
        raise NotImplementedError

    # What helps players to follow

    def changes_in(self, event: Event, voice: Voice) -> Iterable[Change]:
        """Who gained or lost what. Whoever sees the event is told. By default, its `points`."""
        return [
            Change(each.seat, each.amount, self.about.score_name, each.name, scored=True)
            for each in self.tally(event)
            if each.measure == "points"
        ]

    def sees_score(self, state: S, reader: int | None, seat: int) -> bool:
        """Whether `reader` may know that score in play. By default, whether a view shows it."""
        scores, name = self.scores(state), self.about.score_name.casefold()
        standings = self.view(state, reader, Voice(("",) * len(scores))).standings
        stats = standings[seat].stats if seat < len(standings) else ()
        return any((str(s.label).casefold(), s.value) == (name, scores[seat]) for s in stats)

    def highlight_of(
        self, event: Event, earlier: Sequence[Event], voice: Voice
    ) -> Highlight | None:
        """The picture that `event` completes. `earlier` is what its reader saw of this turn."""
        return None

    def spoken_line(self, event: Event, voice: Voice) -> str:
        """What the table says of an event that the room saw, beside turns, rolls and verdicts."""
        return ""

    def light_show(self, event: Event) -> Show | None:
        """For an event that the room saw. Moves, fights and points have one without this."""
        return None

    def swing_in(self, event: Event) -> Swing | None:
        """For an event that the room saw, and that may be one of the game's turning points."""
        return None

    # What spares them a tap

    def turn_ending(self, state: S, seat: int) -> Ending | None:
        """What the die button does for the one seat that is asked, where it does not roll."""
        return next(
            (
                Ending(c)
                for c in self.choices(state, seat)
                if c in _ENDINGS and seat == state.active
            ),
            None,
        )

    def is_forced(self, state: S, seat: int) -> bool:
        """Whether all can tell that this seat has one answer, so that the table gives it."""
        return False

    def set_downs(self, state: S) -> Iterable[SetDown]:
        """What a piece can choose now, beside the choices with `to`. The lights show it to all."""
        return ()

    # The machine

    def check(self, setup: Setup) -> Setup:
        """`setup` with every house rule filled in. Refuses one that this game cannot play."""
        seats, low, high = len(setup.roles), self.about.min_seats, self.about.max_seats
        if not low <= seats <= high:
            sentence = (
                Text("{game} takes exactly {low} players.")
                if low == high
                else Text("{game} takes {low} to {high} players.")
            )
            raise Refusal("seat-count", sentence.fill(game=self.about.title, low=low, high=high))
        picked = [role for role in setup.roles if role is not None]
        if len(set(picked)) < len(picked):
            raise Refusal("role-taken", Text("Two players cannot have the same character."))
        return Setup(setup.roles, settle_house_rules(self.house_rules(seats), setup.house_rules))

    def new(self, setup: Setup) -> S:
        """A game at its first wait. Its opening events come with those of the first input."""
        state = self.begin(self.check(setup))
        self.advance(state)
        return state

    def waiting(self, state: S) -> Wait:
        return state.waiting()

    def choices(self, state: S, seat: int) -> list[Choice]:
        """Everything that `seat` may choose now: answers, then standing offers."""
        wait = self.waiting(state)
        if isinstance(wait, Over | Draw):
            return []
        asked = isinstance(wait, Ask) and seat in wait.seats
        answers: list[Choice] = state.stack[-1].choices(state, seat) if asked else []
        return answers + self.offers(state, seat)

    def judge_placement(self, state: S, seat: int, tile: str) -> Choice | None:
        """The choice made by setting the piece on `tile`, or None if it belongs there already.

        Raises Refusal for any other tile. Changes nothing.
        """
        place = self._place_of_tile.get(tile)
        if place is not None and place == self.pieces(state)[seat]:
            return None
        for choice in self.choices(state, seat):
            if place is not None and choice.get("to") == place:
                return choice
        raise self.why_not_place(state, seat, place)

    def apply(self, state: S, given: Input) -> list[Event]:
        """Judge an input and play on, in place, to the next wait. Returns what happened.

        Raises Refusal before anything has changed.
        """
        wait = self.waiting(state)
        if isinstance(wait, Over):
            raise Refusal("game-over", Text("The game is over."))
        if isinstance(given, Chose):
            self._choose(state, wait, given.seat, given.choice)
        elif isinstance(given, Rolled):
            if not isinstance(wait, Roll):
                raise Refusal("no-roll", Text("There is nothing to roll for now."))
            if not 1 <= given.value <= DIE_SIDES:
                raise Refusal("bad-roll", Text("The die shows 1 to {sides}.", sides=DIE_SIDES))
            state.stack.pop().rolled(state, given.value)
        elif isinstance(given, Drew):
            if not isinstance(wait, Draw) or wait.pile != given.pile:
                sentence = Text("Nothing is being drawn from {pile} now.", pile=given.pile)
                raise Refusal("no-draw", sentence)
            if given.outcome not in wait.options:
                sentence = Text("{card} is not in {pile}.", card=given.outcome, pile=given.pile)
                raise Refusal("bad-draw", sentence)
            state.stack.pop().drawn(state, given.outcome)
        else:
            if not (isinstance(wait, Ask) and wait.window):
                raise Refusal("no-window", Text("No window is open."))
            for seat in wait.seats:
                state.stack.pop().answer(state, seat, PASS)
        self.advance(state)
        events, state.events = state.events, []
        return events

    def advance(self, state: S) -> Wait:
        """Run steps until one needs an input. Raises Endless."""
        stack = state.stack
        for _ in range(MOST_STEPS):
            if state.winners:
                return Over(state.winners)
            wait: Wait | None = stack[-1].wait(state)
            if wait is not None:
                return wait
            stack.pop().run(state)
        raise Endless(f"turn {state.turn} never waits for a player")

    def save(self, state: S) -> bytes:
        return msgspec.json.encode(state, enc_hook=_leave_out_rules)

    def load(self, saved: bytes) -> S:
        state = msgspec.json.decode(saved, type=self.state_type, dec_hook=lambda *_: self._rules)
        state.stack = msgspec.convert(state.stack, self._stack_type)
        return state

    def _choose(self, state: S, wait: Wait, seat: int, choice: Choice) -> None:
        if not 0 <= seat < len(self.pieces(state)):
            raise Refusal("no-such-seat", Text("There is no such seat in this game."))
        step = state.stack[-1]
        asked = isinstance(wait, Ask) and seat in wait.seats
        # The offered twin goes on, not `choice`: to Python, True and 1.0 both equal 1.
        if asked and choice in (answers := step.choices(state, seat)):
            state.stack.pop().answer(state, seat, answers[answers.index(choice)])
        elif not isinstance(wait, Draw) and choice in (offers := self.offers(state, seat)):
            self.take_offer(state, seat, offers[offers.index(choice)])
        elif asked:
            raise (
                step.why_not(state, seat, choice)
                or self.why_not(state, seat, choice)
                or Refusal("not-offered", Text("That is not one of your choices now."))
            )
        else:
            raise self.why_not(state, seat, choice) or Refusal(
                "not-your-turn", Text("The table is not waiting for a choice from you.")
            )

    @cached_property
    def _place_of_tile(self) -> dict[str, str]:
        return {tile: name for name, place in self.places().items() for tile in place.tiles}

    @cached_property
    def _stack_type(self) -> Any:
        module = type(self).__module__
        package = module.rpartition(".")[0] or module
        any_step = reduce(or_, steps_in(package))
        return list[any_step]  # type: ignore[valid-type]


def _leave_out_rules(value: object) -> None:
    if not isinstance(value, Rules):
        raise NotImplementedError(f"a state cannot hold a {type(value).__name__}")


AnyGame = Game[Any, Any]
