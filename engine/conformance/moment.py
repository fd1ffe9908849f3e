"""A game at one wait, and all that each reader is given there, as it would be sent."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

import msgspec
from msgspec import Struct

from engine.conformance.caller import Caller, as_data
from engine.conformance.findings import Broken, breaking, brief
from engine.core.errors import Refusal
from engine.core.game import AnyGame, Game
from engine.core.inputs import Ask, Choice, Draw, Input, Over, Roll, Wait, waited_for
from engine.core.many_pieces import ManyPieceGame, Move, Piece
from engine.core.setup import Board, Ending, SetDown, Setup
from engine.core.steps import ROOM, Event
from engine.core.story import Change, Highlight, Show, Swing
from engine.core.views import View, Voice

Reading = dict[str, bytes]
"""JSON, by the method that gave it."""
_OF_EVENTS = ("tell", "changes_in", "highlight_of", "spoken_line", "light_show", "swing_in")


class Match(Struct, frozen=True):
    """What stays the same throughout one seed's game."""

    game: AnyGame
    caller: Caller
    setup: Setup
    board: Board
    voice: Voice

    @property
    def seats(self) -> range:
        return range(len(self.setup.roles))

    @property
    def readers(self) -> tuple[int, ...]:
        return (*self.seats, ROOM)


def named(reader: int) -> str:
    return "the room" if reader == ROOM else f"seat {reader}"


def sees(reader: int, event: Event) -> bool:
    return event.seen_by is None or reader in event.seen_by


class Moment:
    """Asks the game for each thing once. It is out of date as soon as `state` is played on."""

    def __init__(
        self, match: Match, state: Any, events: Sequence[Event], earlier: Sequence[Event] = ()
    ) -> None:
        """`events` have just happened, and `earlier` came before them in the same turn."""
        self.match = match
        self.state = state
        self.events = events
        self._earlier = earlier
        self._turn = state.turn
        self._game, self._caller = match.game, match.caller
        self._views: dict[int, View] = {}
        self._shown: dict[int, Reading] = {}
        self._told: dict[int, Reading] = {}
        self._choices: dict[int, list[Choice]] = {}
        for event in events:
            if not (isinstance(event, Event) and {*(event.seen_by or ())} <= {*match.readers}):
                raise Broken("runs", "apply", f"gave {brief(event)}, which nobody can be told")
        as_data("apply", events)

    def after(self, given: Input, state: Any) -> "Moment | Refusal":
        """Plays on in `state`, which is this moment's own or a copy of it."""
        events = self._caller.attempt(self._game, state, given)
        if isinstance(events, Refusal):
            return events
        same_turn = self._turn == state.turn or any(event.kind == "turn" for event in events)
        return Moment(self.match, state, events, self.this_turn if same_turn else ())

    @property
    def this_turn(self) -> list[Event]:
        """Its events so far, whoever saw them."""
        so_far = [*self._earlier, *self.events]
        begun = max((at for at, event in enumerate(so_far) if event.kind == "turn"), default=0)
        return so_far[begun:]

    def trying(self, given: Input) -> "Moment | Refusal":
        return self.after(given, self.copy())

    def copy(self) -> Any:
        return self._caller.expect(type(self.state), self._game, "clone", self.state)

    def save(self) -> bytes:
        with breaking("saves"):
            saved: bytes = self._caller.expect(bytes, self._game, "save", self.state)
            # The table stores it inside other JSON.
            self._caller.run("save", lambda: msgspec.json.decode(saved, type=msgspec.Raw))
        return saved

    @cached_property
    def wait(self) -> Wait:
        wait: Wait = self._caller.expect(Wait, self._game, "waiting", self.state)
        seats = (*waited_for(wait), *(wait.seats if isinstance(wait, Ask) else ()))
        nobody = isinstance(wait, Ask) and not wait.seats
        nothing = isinstance(wait, Draw) and not wait.options
        if nobody or nothing or not all(seat in self.match.seats for seat in seats):
            raise Broken("ends", "waiting", f"gave {brief(wait)}, which nobody can answer")
        return wait

    @property
    def over(self) -> bool:
        return isinstance(self.wait, Over)

    @property
    def asked(self) -> tuple[int, ...]:
        """Those who have yet to answer a question."""
        return tuple(self.wait.seats) if isinstance(self.wait, Ask) else ()

    def choices(self, seat: int) -> list[Choice]:
        if seat not in self._choices:
            self._choices[seat] = self._caller.each(dict, self._game, "choices", self.state, seat)
            if seat in self.asked and not self._choices[seat]:
                raise Broken("ends", "choices", f"offers nothing to seat {seat}, who is asked")
        return self._choices[seat]

    @cached_property
    def scores(self) -> list[int]:
        scores = self._caller.each(int, self._game, "scores", self.state)
        if len(scores) != len(self.match.seats):
            raise Broken("runs", "scores", f"gave {brief(scores)}, not one for each seat")
        return scores

    def observe(self, reader: int) -> Any:
        return self._caller.ask(self._game, "observe", self.state, _seat(reader))

    def view(self, reader: int) -> View:
        if reader not in self._views:
            arguments = self.state, _seat(reader), self.match.voice
            self._views[reader] = self._caller.expect(View, self._game, "view", *arguments)
        return self._views[reader]

    @cached_property
    def public(self) -> dict[str, Any]:
        """What the lights, the die and the table's own behaviour show, by method."""
        game, caller, state, wait = self._game, self._caller, self.state, self.wait
        facts: dict[str, Any] = {
            "waiting": [state.turn, state.active, waited_for(wait), isinstance(wait, Roll)],
            "pieces": caller.each(str | None, game, "pieces", state),
        }
        if isinstance(game, ManyPieceGame):
            facts["layout"] = caller.each(Piece, game, "layout", state)
        if not isinstance(wait, Ask):
            return facts
        if isinstance(game, ManyPieceGame):
            facts["moves"] = caller.each(Move, game, "moves", state)
        facts["set_downs"] = caller.each(SetDown, game, "set_downs", state)
        if not wait.together:
            facts["is_forced"] = [bool(caller.ask(game, "is_forced", state, s)) for s in wait.seats]
            if len(wait.seats) == 1:
                ending = caller.expect(Ending | None, game, "turn_ending", state, wait.seats[0])
                facts["turn_ending"] = ending
        return facts

    def shown(self, reader: int) -> Reading:
        """All that `reader` is given of the state."""
        if reader not in self._shown:
            facts = {"observe": self.observe(reader), "view": self.view(reader)}
            facts["choices"] = [] if reader == ROOM else self.choices(reader)
            # The default reads the view, so it can give away no more than that.
            if type(self._game).sees_score is not Game.sees_score:
                sees_score = partial(self._caller.ask, self._game, "sees_score", self.state)
                facts["sees_score"] = [
                    score if sees_score(_seat(reader), seat) else None
                    for seat, score in enumerate(self.scores)
                ]
            facts |= self.public
            self._shown[reader] = {name: as_data(name, fact) for name, fact in facts.items()}
        return self._shown[reader]

    def seen_by(self, reader: int) -> list[tuple[str, Any]]:
        """The events that `reader` may know of, without who else does."""
        return [(event.kind, event.data) for event in self.events if sees(reader, event)]

    def told(self, reader: int) -> Reading:
        """All that `reader` is given of the events."""
        if reader not in self._told:
            game, caller, voice = self._game, self._caller, self.match.voice
            earlier = [event for event in self._earlier if sees(reader, event)]
            facts: dict[str, list[Any]] = {method: [] for method in _OF_EVENTS}
            for event in (event for event in self.events if sees(reader, event)):
                earlier = [] if event.kind == "turn" else earlier
                if line := caller.expect(str | None, game, "tell", event, voice):
                    facts["tell"].append(line)
                    facts["changes_in"] += caller.each(Change, game, "changes_in", event, voice)
                    picture = caller.expect(
                        Highlight | None, game, "highlight_of", event, tuple(earlier), voice
                    )
                    facts["highlight_of"].append(picture)
                if line and reader == ROOM:
                    spoken = caller.expect(str, game, "spoken_line", event, voice)
                    show = caller.expect(Show | None, game, "light_show", event)
                    facts["spoken_line"].append(spoken)
                    facts["light_show"].append(show)
                    facts["swing_in"].append(caller.expect(Swing | None, game, "swing_in", event))
                earlier.append(event)
            self._told[reader] = {name: as_data(name, fact) for name, fact in facts.items()}
        return self._told[reader]


def _seat(reader: int) -> int | None:
    return None if reader == ROOM else reader


def first_difference(one: Reading, other: Reading) -> str | None:
    """The first method that gave the two something different."""
    return next((method for method in one | other if one.get(method) != other.get(method)), None)
