"""The referee's only way into a game's code. Whatever comes back is safe to save and to show.

A check asks only for what the table depends on, so a game that lists where a tuple is due, or
labels an option with a number, plays as it always has.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import repeat
from operator import methodcaller
from random import Random
from typing import Any, TypeVar

import msgspec

from controller.referee.games.faults import (
    BrokenGame,
    GameFault,
    TooSlow,
    call,
    call_refusable,
    is_text,
)
from engine import (
    ROOM,
    USUAL_COLUMNS,
    USUAL_ROWS,
    Advice,
    AnyGame,
    Ask,
    Board,
    Budget,
    Change,
    Choice,
    Draw,
    Ending,
    Event,
    Game,
    Highlight,
    HouseRule,
    Input,
    ManyPieceGame,
    Move,
    Option,
    Over,
    Panel,
    Piece,
    Place,
    Reference,
    Role,
    Roll,
    RuleValue,
    SetDown,
    Setup,
    Shift,
    Show,
    Standing,
    Swing,
    Text,
    Tip,
    View,
    Voice,
    Wait,
    pack_content,
)
from hardware import MAX_SIDE, Size

T = TypeVar("T")

_COLLECTIONS = (tuple, list, range, set, frozenset)
_NOT_AS_DECLARED = Text("{method}() did not return what engine.Game declares.")
_NOT_DATA = Text("{method}() returned something that is not plain data.")


class CheckedGame:
    """Each method is the game's own, and raises GameFault where that fails or breaks its word."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.id = game.id
        self.failed_extras: dict[str, str] = {}
        """What went wrong, by each method that play has gone on without."""

    # Before a game

    def content(self) -> bytes:
        return call(self.id, "content", pack_content, self.game)

    def usual_board(self) -> Board:
        """Without its art."""
        return self._checked_board("places", Board(USUAL_COLUMNS, USUAL_ROWS, self._ask("places")))

    def board(self, house_rules: Mapping[str, RuleValue]) -> Board:
        board = self._ask("board_for", dict(house_rules))
        self._expect("board_for", isinstance(board, Board) and is_text(board.art))
        self._expect(
            "board_for", all(n in range(1, MAX_SIDE + 1) for n in (board.columns, board.rows))
        )
        return self._checked_board("board_for", board)

    def _checked_board(self, method: str, board: Board) -> Board:
        places, tiles = board.places, Size(board.columns, board.rows).tile_set
        self._expect(method, isinstance(places, Mapping) and _all([*places.values()], Place))
        self._expect_data(method, places := dict(places))
        for name, place in places.items():
            self._expect(method, is_text(name) and is_text(place.title) and _all(place.tiles, str))
            if not place.tiles or not set(place.tiles) <= tiles:
                problem = Text("{method}() gave {place} a tile that the table lacks, or none.")
                raise BrokenGame(self.id, problem.fill(method=method, place=name))
        return Board(board.columns, board.rows, places, board.art)

    def roles(self) -> tuple[Role, ...]:
        return self._described("roles", Role)

    def house_rules(self, seats: int) -> tuple[HouseRule, ...]:
        rules: tuple[HouseRule, ...] = self._described("house_rules", HouseRule, seats)
        numbers = [number for rule in rules for number in (rule.default, rule.low, rule.high)]
        self._expect("house_rules", _all(numbers, int) and all(rule.step > 0 for rule in rules))
        return rules

    def bot_names(self) -> tuple[str, ...]:
        bots = self._ask("bots")
        self._expect("bots", isinstance(bots, Mapping) and bool(bots) and all(map(is_text, bots)))
        return tuple(bots)

    def art(self) -> str:
        self._expect("art", is_text(art := self._ask("art") or ""))
        return art

    def ship_chart(self) -> str:
        self._expect("ship_chart", is_text(art := self._ask("ship_chart") or ""))
        return art

    def reference(self, family_friendly: bool) -> Reference:
        reference: Reference = self._ask("reference", family_friendly)
        self._expect("reference", isinstance(reference, Reference))
        self._expect("reference", _all(reference.sections, Panel))
        self._expect_data("reference", reference)
        return reference

    def new(self, setup: Setup) -> Any:
        return call_refusable(self.id, "begin", self.game.new, setup)

    # Playing on

    def after(self, state: Any, given: Input | None, seats: int) -> tuple[Any, list[Event]]:
        """A new state and what happened; with no input, the opening events. Raises Refusal."""
        after = self._ask("clone", state)
        self._expect("clone", type(after) is type(state) and after is not state)
        if given is None:
            events, after.events = list(state.events), []
        else:
            events = call_refusable(self.id, "apply", self.game.apply, after, given)
        self._expect("apply", _all(events, Event) and all(_is_event(e, seats) for e in events))
        self._expect_data("apply", events)
        if not (_all([after.turn, after.active], int) and _are_seats(after.winners, seats)):
            raise BrokenGame(self.id, Text("The state's turn, active or winners makes no sense."))
        return after, list(events)

    def save(self, state: Any) -> bytes:
        saved: bytes = self._ask("save", state)
        self._expect("save", isinstance(saved, bytes))
        # It is stored inside other JSON, which anything else would spoil.
        self._expect_no_error("save", lambda: msgspec.json.decode(saved, type=msgspec.Raw))
        return saved

    def judge_placement(self, state: Any, seat: int, tile: str) -> Choice | None:
        judge = self.game.judge_placement
        choice = call_refusable(self.id, "why_not_place", judge, state, seat, tile)
        self._expect("judge_placement", choice is None or isinstance(choice, dict))
        return choice

    # Looking at a state

    def waiting(self, state: Any, seats: int) -> Wait:
        wait: Wait = self._ask("waiting", state)
        match wait:
            case Ask():
                sound = _are_seats(wait.seats, seats) and _are_seats(wait.together, seats)
                sound = sound and bool(wait.seats) and is_text(wait.kind)
            case Roll():
                sound = _are_seats([wait.seat], seats)
            case Draw():
                sound = is_text(wait.pile) and isinstance(wait.options, Sequence)
                sound = sound and bool(wait.options) and isinstance(wait.options[0], str)
            case _:
                sound = isinstance(wait, Over)
        if not sound or isinstance(wait, Over) != bool(state.winners):
            raise BrokenGame(self.id, Text("A step's wait() asks for what nobody can give."))
        return wait

    def pieces(self, state: Any, seats: int, places: Mapping[str, Place]) -> tuple[str | None, ...]:
        pieces = call(self.id, "pieces", lambda: tuple(self.game.pieces(state)))
        self._expect("pieces", _all(pieces, str | None) and len(pieces) == seats)
        for place in pieces:
            if place is not None and place not in places:
                problem = Text("pieces() named the place {place}, which places() does not list.")
                raise BrokenGame(self.id, problem.fill(place=ascii(place[:40])))
        return pieces

    def layout(self, state: Any, seats: int, places: Mapping[str, Place]) -> tuple[Piece, ...]:
        if not isinstance(game := self.game, ManyPieceGame):
            return ()
        layout = call(self.id, "layout", lambda: tuple(game.layout(state)))
        self._expect("layout", all(_is_piece(each, seats, places) for each in layout))
        self._expect("layout", len({each.id for each in layout}) == len(layout))
        crowds = Counter(each.place for each in layout)
        if any(count > len(places[place].tiles) for place, count in crowds.items()):
            raise BrokenGame(
                self.id, Text("layout() put more pieces on a place than it has tiles.")
            )
        return layout

    def moves(self, state: Any, seats: int, places: Mapping[str, Place]) -> tuple[Move, ...]:
        if not isinstance(game := self.game, ManyPieceGame):
            return ()
        moves = call(self.id, "moves", lambda: tuple(game.moves(state)))
        self._expect("moves", _all(moves, Move) and _are_seats([m.seat for m in moves], seats))
        for move in moves:
            self._expect("moves", _all(move.choices, dict) and _all(move.shifts, Shift))
            self._expect("moves", bool(move.choices and move.shifts) and {*move.via} <= {*places})
            for shift in move.shifts:
                is_known = shift.to is None or shift.to in places
                self._expect("moves", is_known and _is_piece(shift.piece, seats, places))
        return moves

    def piece_title(self, kind: str) -> str:
        title: str = self._ask("piece_title", kind)
        self._expect("piece_title", is_text(title))
        return title

    def choices(self, state: Any, seat: int, asked: bool) -> list[Choice]:
        choices: list[Choice] = self._ask("choices", state, seat)
        self._expect("choices", isinstance(choices, list | tuple) and _all(choices, dict))
        if choices:
            self._expect_data("choices", choices)
        elif asked:
            raise BrokenGame(self.id, Text("choices() offered nothing to a seat that is asked."))
        return choices

    def scores(self, state: Any, seats: int) -> tuple[int, ...]:
        scores = call(self.id, "scores", lambda: tuple(self.game.scores(state)))
        self._expect("scores", _all(scores, int) and len(scores) == seats)
        return tuple(map(int, scores))

    def view(self, state: Any, seat: int | None, voice: Voice) -> View:
        """Whether it is plain data shows when it is sent, which saves encoding it twice."""
        view: View = call(self.id, "view", self.game.view, state, seat, voice)
        self._expect(
            "view",
            isinstance(view, View)
            and _all(view.options, Option)
            and _all(view.standings, Standing)
            and _all(view.panels, Panel)
            and _all(view.tips, Tip),
        )
        return view

    def tell(self, event: Event, voice: Voice) -> str:
        self._expect("tell", is_text(text := self._ask("tell", event, voice) or ""))
        return text

    def reveals(self, event: Event) -> bool:
        return bool(self._ask("reveals", event))

    def observe(self, state: Any, seat: int) -> Any:
        return self._ask("observe", state, seat)

    def advice(self, bot: str, seen: Any, choices: Sequence[Choice], rng: Random) -> Advice:
        advice = call(self.id, bot, lambda: self.game.bots()[bot](seen, choices, rng, Budget()))
        if not (isinstance(advice, Advice) and advice.choice in choices and is_text(advice.reason)):
            raise GameFault(self.id, Text("The bot {bot} gave none of its choices.", bot=bot))
        return advice

    def is_drawn(self, state: Any) -> bool:
        return bool(self._ask("is_drawn", state))

    def sees_score(self, state: Any, reader: int | None, seat: int) -> bool:
        return bool(self._ask("sees_score", state, reader, seat))

    # What play can do without

    def changes_in(self, event: Event, voice: Voice) -> tuple[Change, ...]:
        return self._extras("changes_in", Change, lambda: self.game.changes_in(event, voice))

    def highlight_of(self, event: Event, seen: Sequence[Event], voice: Voice) -> Highlight | None:
        return self._extra("highlight_of", Highlight, event, seen, voice)

    def spoken_line(self, event: Event, voice: Voice) -> str:
        return self._extra("spoken_line", str, event, voice) or ""

    def light_show(self, event: Event) -> Show | None:
        return self._extra("light_show", Show, event)

    @property
    def names_swings(self) -> bool:
        """Most games name none, and need not be asked about each event of a long game."""
        return type(self.game).swing_in is not Game.swing_in

    def swing_in(self, event: Event) -> Swing | None:
        return self._extra("swing_in", Swing, event)

    def turn_ending(self, state: Any, seat: int) -> Ending | None:
        return self._extra("turn_ending", Ending, state, seat)

    def is_forced(self, state: Any, seat: int) -> bool:
        return bool(self._extra("is_forced", bool, state, seat))

    def set_downs(self, state: Any) -> tuple[SetDown, ...]:
        return self._extras("set_downs", SetDown, lambda: self.game.set_downs(state))

    def _extra(self, method: str, kind: type[T], *arguments: object) -> T | None:
        ask = methodcaller(method, *arguments)
        found = self._extras(method, kind, lambda: filter(None, [ask(self.game)]))
        return found[0] if found else None

    def _extras(
        self, method: str, kind: type[T], ask: Callable[[], Iterable[Any]]
    ) -> tuple[T, ...]:
        """A fault here costs only the extra. One that hangs is still a broken game."""
        try:
            if found := call(self.id, method, lambda: tuple(ask())):
                self._expect(method, _all(found, kind))
                self._expect_data(method, found)
        except GameFault as fault:
            if isinstance(fault.__cause__, TooSlow):
                raise
            self.failed_extras[method] = fault.problem
            return ()
        return found

    def _ask(self, method: str, *arguments: object) -> Any:
        return call(self.id, method, methodcaller(method, *arguments), self.game)

    def _described(self, method: str, kind: type, *arguments: object) -> tuple[Any, ...]:
        found = self._ask(method, *arguments)
        self._expect(method, _all(found, kind) and all(is_text(each.id) for each in found))
        self._expect_data(method, found)
        return tuple(found)

    def _expect(self, method: str, holds: bool) -> None:
        if not holds:
            raise BrokenGame(self.id, _NOT_AS_DECLARED.fill(method=method))

    def _expect_data(self, method: str, value: object) -> None:
        self._expect_no_error(method, lambda: msgspec.json.encode(value))

    def _expect_no_error(self, method: str, check: Callable[[], object]) -> None:
        try:
            check()
        except Exception as error:
            raise BrokenGame(self.id, _NOT_DATA.fill(method=method)) from error


def _all(values: Any, kind: Any) -> bool:
    return isinstance(values, _COLLECTIONS) and all(map(isinstance, values, repeat(kind)))


def _are_seats(values: Any, seats: int) -> bool:
    return _all(values, int) and all(0 <= seat < seats for seat in values)


def _is_piece(piece: Any, seats: int, places: Mapping[str, Place]) -> bool:
    return (
        isinstance(piece, Piece)
        and _all([piece.id, piece.kind, piece.place], str)
        and bool(piece.id)
        and piece.owner in (None, *range(seats))
        and piece.place in places
    )


def _is_event(event: Event, seats: int) -> bool:
    readers = () if event.seen_by is None else event.seen_by
    return (
        isinstance(event.kind, str)
        and isinstance(event.data, dict)
        and isinstance(readers, _COLLECTIONS)
        and _are_seats([reader for reader in readers if reader != ROOM], seats)
    )
