"""World of Yo-Ho, as the table sees it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from engine import (
    About,
    Bot,
    Change,
    Choice,
    Ending,
    Event,
    Game,
    Highlight,
    HouseRule,
    Place,
    Reference,
    Refusal,
    SetDown,
    Setup,
    Show,
    Tally,
    Text,
    View,
    Voice,
    match_name,
    random_bot,
    with_commas,
)
from engine.games.yoho import positions, shortcuts
from engine.games.yoho.mistakes import mistakes
from engine.games.yoho.observation import Observation, knows_swag, observe
from engine.games.yoho.rules.chart import TILES
from engine.games.yoho.rules.missions import fail
from engine.games.yoho.rules.opening import RollForFirst
from engine.games.yoho.rules.state import House, Player, YoHoState
from engine.games.yoho.rules.tables import MOST_SEATS, Tables
from engine.games.yoho.rules.turn import cancellations
from engine.games.yoho.schema import Content
from engine.games.yoho.tallies import tally
from engine.games.yoho.words import history, refusals, room
from engine.games.yoho.words.changes import changes_in
from engine.games.yoho.words.guide import house_rules
from engine.games.yoho.words.highlights import highlight_of
from engine.games.yoho.words.names import Names
from engine.games.yoho.words.reference import reference
from engine.games.yoho.words.view import view

_CHANCE = ("first", "event", "monster", "bout", "found", "lost", "offered", "plunder-roll")
_UNCOVERING = ("docked", "scouted", "scored", "stolen")
_ORDINALS = ("first", "second", "third", "fourth")


class YoHo(Game[YoHoState, Content]):
    """Players pick a captain and a ship in play. A role such as `parrot/whale` picks for them."""

    id = "yoho"
    about = About(
        title=Text("World of Yo-Ho"),
        blurb=Text("Pirate beasts run errands, haggle and broadside each other for Swag."),
        credit=Text("A game by Volumique, published with IELLO."),
        min_seats=2,
        max_seats=MOST_SEATS,
        score_name=Text("Swag"),
        phone_ships=True,
        rounds=True,
    )
    folder = Path(__file__).parent
    content_words = ("title", "text", "deed", "clue")
    state_type = YoHoState
    content_type = Content
    position_type = positions.Position
    observation_type = Observation

    def __init__(self, content: Content) -> None:
        self.tables = Tables(content)
        self._names = Names(self.tables, Voice(()))
        super().__init__(content, self.tables)

    @classmethod
    def mistakes(cls, content: Content) -> Iterable[tuple[str, str]]:
        return mistakes(content)

    def house_rules(self, seats: int) -> tuple[HouseRule, ...]:
        return house_rules(self.content, seats)

    def places(self) -> Mapping[str, Place]:
        return self._places

    @cached_property
    def _places(self) -> Mapping[str, Place]:
        return {tile: Place(self._names.tile(tile), (tile,)) for tile in TILES}

    def art(self) -> str:
        from engine.games.yoho.art import sea_chart

        return sea_chart(self.content)

    def ship_chart(self) -> str:
        from engine.games.yoho.ship_chart import ship_chart

        return ship_chart(self.content)

    def check(self, setup: Setup) -> Setup:
        setup = super().check(setup)
        self._crews(setup)
        return setup

    def begin(self, setup: Setup) -> YoHoState:
        if len(self.content.ports) < len(setup.roles):
            raise Refusal(
                "too-few-ports", Text("The map needs a port for each player to start from.")
            )
        state = self._blank(setup)
        state.then(RollForFirst())
        return state

    def _blank(self, setup: Setup) -> YoHoState:
        never = (None,) * len(setup.roles)
        players = [Player(*crew, beat_in_round=never) for crew in self._crews(setup)]
        house = msgspec.convert(setup.house_rules, House)
        return YoHoState(tables=self.tables, house=house, players=players)

    def _crews(self, setup: Setup) -> list[tuple[str, str]]:
        """Each seat's captain and ship; empty for one that is left to pick."""
        captains, ships, crews = list(self.content.captains), list(self.content.ships), []
        for role in setup.roles:
            typed = (role or "").partition("/")
            captain, ship = match_name(typed[0], captains), match_name(typed[2], ships)
            if role and not (captain and ship):
                sentence = Text(
                    "{role} is not a free captain/ship from {captains} and {ships}.",
                    role=repr(role),
                    captains=with_commas(captains),
                    ships=with_commas(ships),
                )
                raise Refusal("unknown-role", sentence)
            if captain and ship:
                captains.remove(captain)
                ships.remove(ship)
            crews.append((captain or "", ship or ""))
        return crews

    def rotation(self, index: int, seats: int) -> tuple[str | None, ...]:
        captains, ships = list(self.content.captains), list(self.content.ships)
        shift = index + index // len(captains)
        return tuple(
            f"{captains[(index + seat) % len(captains)]}/{ships[(shift + seat) % len(ships)]}"
            for seat in range(seats)
        )

    def clone(self, state: YoHoState) -> YoHoState:
        return state.clone()

    def pieces(self, state: YoHoState) -> Sequence[str | None]:
        return tuple(player.tile or None for player in state.players)

    def scores(self, state: YoHoState) -> Sequence[int]:
        return tuple(player.swag for player in state.players)

    def offers(self, state: YoHoState, seat: int) -> list[Choice]:
        return cancellations(state, seat)

    def take_offer(self, state: YoHoState, seat: int, choice: Choice) -> None:
        fail(state, seat, choice["mission"], "cancelled")

    def why_not(self, state: YoHoState, seat: int, choice: Choice) -> Refusal | None:
        return refusals.why_not(state, seat, choice)

    def why_not_place(self, state: YoHoState, seat: int, place: str | None) -> Refusal:
        return refusals.why_not_tile(state, seat, place)

    def observe(self, state: YoHoState, seat: int | None) -> Observation:
        return observe(state, seat)

    def view(self, state: YoHoState, seat: int | None, voice: Voice) -> View:
        choices = [] if seat is None else self.choices(state, seat)
        return view(state, seat, self._names_in(voice), choices)

    def tell(self, event: Event, voice: Voice) -> str:
        return history.tell(event, self._names_in(voice))

    def changes_in(self, event: Event, voice: Voice) -> Iterable[Change]:
        return changes_in(event, self._names_in(voice))

    def sees_score(self, state: YoHoState, reader: int | None, seat: int) -> bool:
        return knows_swag(state, reader, seat)

    def highlight_of(
        self, event: Event, earlier: Sequence[Event], voice: Voice
    ) -> Highlight | None:
        return highlight_of(event, earlier, self._names_in(voice))

    def spoken_line(self, event: Event, voice: Voice) -> str:
        return room.spoken_line(event, self._names_in(voice))

    def light_show(self, event: Event) -> Show | None:
        return room.light_show(event, self.content)

    def turn_ending(self, state: YoHoState, seat: int) -> Ending | None:
        return shortcuts.turn_ending(state, seat)

    def is_forced(self, state: YoHoState, seat: int) -> bool:
        return shortcuts.is_forced(state, seat)

    def set_downs(self, state: YoHoState) -> Iterable[SetDown]:
        return shortcuts.set_downs(state)

    def _names_in(self, voice: Voice) -> Names:
        """The same `Names` for as long as the voice stays, since it remembers its wording."""
        names = self._names
        if names.voice != voice:
            names = self._names = Names(self.tables, voice)
        return names

    def reveals(self, event: Event) -> bool:
        return event.kind in _CHANCE or event.kind in _UNCOVERING

    def reference(self, family_friendly: bool = False) -> Reference:
        return reference(self.tables)

    def bots(self) -> Mapping[str, Bot]:
        return self._bots

    @cached_property
    def _bots(self) -> Mapping[str, Bot]:
        from engine.games.yoho.bots.casual import Casual
        from engine.games.yoho.bots.sharp import Sharp

        return {
            "random": random_bot,
            "casual": Casual(self.tables),
            "sharp": Sharp(self, self.tables),
        }

    def traits(self, state: YoHoState, seat: int) -> Mapping[str, str]:
        player = state.players[seat]
        captain = self.content.captains[player.captain].title
        ship = self.content.ships[player.ship].title
        return {
            "captain": captain,
            "ship": ship,
            "pairing": f"{captain} on the {ship}",
            "turn order": _ORDINALS[(seat - state.first) % len(state.players)],
        }

    def tally(self, event: Event) -> Iterable[Tally]:
        return tally(self.content, event)

    def arrange(self, position: Any, seats: Sequence[str], setup: Setup) -> YoHoState:
        return positions.arrange(self._blank(setup), position, seats)

    def facts(self, state: YoHoState, seats: Sequence[str]) -> Mapping[str, Any]:
        return positions.facts(state, seats)
