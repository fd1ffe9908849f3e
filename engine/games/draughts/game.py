"""English draughts, as the table sees it."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

import engine
from engine import Choice, Event, Piece, Place, Refusal, Setup, Text, Voice
from engine.games.draughts import positions
from engine.games.draughts.art import board_art
from engine.games.draughts.bots.casual import casual
from engine.games.draughts.bots.sharp import hint, sharp
from engine.games.draughts.observation import Observation, observe
from engine.games.draughts.pdn import write_pdn
from engine.games.draughts.rules.squares import BIT, BOARDS, COLUMNS, FULL_ROWS, SIDES, WHITE
from engine.games.draughts.rules.state import DRAWN, Content, DraughtsState, Rulebook
from engine.games.draughts.words import guide, history, refusals
from engine.games.draughts.words.view import view


class Draughts(engine.ManyPieceGame[DraughtsState, Content]):
    """The roles are the colours. Where nobody picks one, the first seat plays Black."""

    id = "draughts"
    about = engine.About(
        title=Text("Draughts"),
        blurb=Text("Jump, crown your men, and leave the other side with no move. Also: checkers."),
        credit=Text("The traditional English game."),
        min_seats=2,
        max_seats=2,
        score_name=Text("captures"),
        rounds=True,
    )
    folder = Path(__file__).parent
    state_type = DraughtsState
    content_type = Content
    position_type = positions.Given
    observation_type = Observation
    export_formats = ("pdn",)

    def __init__(self, content: Content) -> None:
        self.rulebook = Rulebook(content)
        super().__init__(content, self.rulebook)

    def roles(self) -> tuple[engine.Role, ...]:
        return guide.COLOURS

    def house_rules(self, seats: int) -> tuple[engine.HouseRule, ...]:
        return (guide.ROWS,)

    def check(self, setup: Setup) -> Setup:
        setup = super().check(setup)
        if not {*setup.roles} <= {*SIDES, None}:
            raise Refusal("unknown-role", Text("A player of draughts is black or white."))
        return setup

    def begin(self, setup: Setup) -> DraughtsState:
        return self.arrange(positions.Given(), (), setup)

    def clone(self, state: DraughtsState) -> DraughtsState:
        return replace(state, ids=dict(state.ids), stack=[*state.stack], events=[*state.events])

    def scores(self, state: DraughtsState) -> Sequence[int]:
        return state.captures

    def is_drawn(self, state: DraughtsState) -> bool:
        return state.ending in DRAWN

    # The table

    def board_for(self, house_rules: Mapping[str, engine.RuleValue]) -> engine.Board:
        squares = BOARDS.get(house_rules.get("rows", FULL_ROWS), BOARDS[FULL_ROWS])
        places = {tile: Place(tile, (tile,)) for tile in squares.tiles}
        return engine.Board(COLUMNS, squares.rows, places, board_art(squares))

    def places(self) -> Mapping[str, Place]:
        return self.board_for({}).places

    def art(self) -> str:
        return self.board_for({}).art

    def layout(self, state: DraughtsState) -> Sequence[Piece]:
        white = state.pieces_of(WHITE)
        return [
            Piece(name, state.seat_of(bool(BIT[tile] & white)), state.kind_on(BIT[tile]), tile)
            for tile, name in sorted(state.ids.items(), key=lambda entry: entry[1])
        ]

    def piece_title(self, kind: str) -> str:
        return guide.PIECES[kind]

    def why_not(self, state: DraughtsState, seat: int, choice: Choice) -> Refusal | None:
        return refusals.why_not(state, seat, choice)

    def why_not_place(self, state: DraughtsState, seat: int, place: str | None) -> Refusal:
        if seat == state.active and place is None:
            return refusals.why_not_square()
        return super().why_not_place(state, seat, place)

    def spoken_line(self, event: Event, voice: Voice) -> str:
        return history.spoken(event, self.content.draws, voice)

    def light_show(self, event: Event) -> engine.Show | None:
        return history.show(event)

    # The phones

    def observe(self, state: DraughtsState, seat: int | None) -> Observation:
        return observe(state)

    def view(self, state: DraughtsState, seat: int | None, voice: Voice) -> engine.View:
        return view(state, seat, voice)

    def tell(self, event: Event, voice: Voice) -> str:
        return history.tell(event, self.content.draws, voice)

    def changes_in(self, event: Event, voice: Voice) -> Iterable[engine.Change]:
        return history.changes(event)

    def highlight_of(
        self, event: Event, earlier: Sequence[Event], voice: Voice
    ) -> engine.Highlight | None:
        return history.highlight(event, voice)

    def swing_in(self, event: Event) -> engine.Swing | None:
        return history.swing(event)

    def sees_score(self, state: DraughtsState, reader: int | None, seat: int) -> bool:
        return True

    def reveals(self, event: Event) -> bool:
        return False

    def reference(self, family_friendly: bool = False) -> engine.Reference:
        return guide.reference(self.content.draws)

    # Bots, the lab, scenarios and other programs

    def bots(self) -> Mapping[str, engine.Bot]:
        return {"random": engine.random_bot, "casual": casual, "sharp": sharp, "hint": hint}

    def traits(self, state: DraughtsState, seat: int) -> Mapping[str, str]:
        return {"colour": guide.COLOURS[state.side_of(seat)].title}

    def tally(self, event: Event) -> Iterable[engine.Tally]:
        if event.kind == "jumped":
            yield engine.Tally("points", event.data["seat"], history.CAPTURED[event.data["victim"]])

    def arrange(
        self, position: positions.Given, seats: Sequence[str], setup: Setup
    ) -> DraughtsState:
        return positions.arrange(self.rulebook, position, seats, setup)

    def facts(self, state: DraughtsState, seats: Sequence[str]) -> Mapping[str, Any]:
        return positions.facts(state, seats)

    def export_as(self, suffix: str, game: engine.Transcript) -> str:
        return write_pdn(self, game)
