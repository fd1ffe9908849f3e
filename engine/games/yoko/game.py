"""Yoko Broke up the Band, as the table sees it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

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
    Role,
    SetDown,
    Setup,
    Show,
    Tally,
    Text,
    View,
    Voice,
    random_bot,
    with_commas,
)
from engine.games.yoko import positions
from engine.games.yoko.mistakes import mistakes
from engine.games.yoko.observation import Observation, observe
from engine.games.yoko.rules import abilities, evident
from engine.games.yoko.rules.effect_handlers import EFFECT_HANDLERS
from engine.games.yoko.rules.state import SEATS, House, Tables, YokoState
from engine.games.yoko.rules.turn import RollForFirst, own_offers
from engine.games.yoko.schema import Content
from engine.games.yoko.words import aloud, changes, finish, highlights, history, refusals
from engine.games.yoko.words.describe import character_text
from engine.games.yoko.words.house_rules import house_rules
from engine.games.yoko.words.names import Names
from engine.games.yoko.words.reference import reference
from engine.games.yoko.words.view import view

_COLUMN_PAIRS = ("ab", "cd", "ef", "gh")
_CHANCE = ("roll", "travel", "draw", "lock")
_UNCOVERING = ("look", "bids", "show", "react", "discard")
"""Playing a card in your own turn is not among these: it tells you nothing."""


class Yoko(Game[YokoState, Content]):
    """The rules, words and bots of Yoko, bound to one set of content."""

    id = "yoko"
    about = About(
        title=Text("Yoko Broke up the Band"),
        blurb=Text("Three former bandmates squabble, scheme and brawl over the band's assets."),
        credit=Text("A game by the Jux Entente, with rules by Crossed Reality."),
        min_seats=len(SEATS),
        max_seats=len(SEATS),
        score_name=Text("assets"),
    )
    folder = Path(__file__).parent
    content_words = ("title", "family_title", "short", "text", "region")
    state_type = YokoState
    content_type = Content
    position_type = positions.Position
    observation_type = Observation

    def __init__(self, content: Content) -> None:
        self.tables = Tables(content, EFFECT_HANDLERS)
        self._names = Names(self.tables, Voice(()))
        super().__init__(content, self.tables)

    @classmethod
    def mistakes(cls, content: Content) -> Iterable[tuple[str, str]]:
        return mistakes(content)

    def roles(self) -> tuple[Role, ...]:
        return self._roles

    @cached_property
    def _roles(self) -> tuple[Role, ...]:
        names = Names(self.tables, Voice(()))
        return tuple(
            Role(name, names.character(name), character_text(names, name))
            for name in self.content.characters
        )

    def house_rules(self, seats: int) -> tuple[HouseRule, ...]:
        return house_rules(self.content.numbers)

    def places(self) -> Mapping[str, Place]:
        return self._places

    @cached_property
    def _places(self) -> Mapping[str, Place]:
        """Location N is block N of the table, in reading order."""
        places = {}
        for name, location in self.content.locations.items():
            down, across = divmod(location.number - 1, len(_COLUMN_PAIRS))
            rows = (2 * down + 1, 2 * down + 2)
            tiles = tuple(f"{column}{row}" for row in rows for column in _COLUMN_PAIRS[across])
            places[name] = Place(Text(location.title), tiles)
        return places

    def art(self) -> str:
        from engine.games.yoko.art import board_art

        return board_art(self.content)

    def begin(self, setup: Setup) -> YokoState:
        known = self.content.characters
        if any(role is not None and role not in known for role in setup.roles):
            sentence = Text("The characters are {ids}.", ids=with_commas(known))
            raise Refusal("unknown-role", sentence)
        spare = (name for name in known if name not in setup.roles)
        return YokoState(
            tables=self.tables,
            house=self._with_target(msgspec.convert(setup.house_rules, House)),
            characters=tuple(role or next(spare) for role in setup.roles),
            assets=[self.content.numbers.starting_assets for _ in SEATS],
            places=[None for _ in SEATS],
            hands=[[] for _ in SEATS],
            decks={deck: cards[:] for deck, cards in self.tables.full_decks.items()},
            discards={deck: [] for deck in self.content.decks},
            stack=[RollForFirst(SEATS)],
        )

    def load(self, saved: bytes) -> YokoState:
        state = super().load(saved)
        state.house = self._with_target(state.house)
        return state

    def _with_target(self, house: House) -> House:
        return house if house.target else replace(house, target=self.content.numbers.winning_assets)

    def clone(self, state: YokoState) -> YokoState:
        return state.clone()

    def pieces(self, state: YokoState) -> Sequence[str | None]:
        return tuple(state.places)

    def scores(self, state: YokoState) -> Sequence[int]:
        return tuple(state.assets)

    offers = staticmethod(own_offers)

    def take_offer(self, state: YokoState, seat: int, choice: Choice) -> None:
        abilities.use(state, choice)

    def why_not(self, state: YokoState, seat: int, choice: Choice) -> Refusal | None:
        return refusals.why_not(state, seat, choice)

    def why_not_place(self, state: YokoState, seat: int, place: str | None) -> Refusal:
        return refusals.why_not_place(state, seat, place)

    def observe(self, state: YokoState, seat: int | None) -> Observation:
        return observe(state, seat)

    def view(self, state: YokoState, seat: int | None, voice: Voice) -> View:
        return view(state, seat, self._names_in(voice))

    def tell(self, event: Event, voice: Voice) -> str:
        return history.tell(event, self._names_in(voice))

    def changes_in(self, event: Event, voice: Voice) -> Iterable[Change]:
        return changes.changes_in(event, self._names_in(voice))

    def sees_score(self, state: YokoState, reader: int | None, seat: int) -> bool:
        return True

    def highlight_of(
        self, event: Event, earlier: Sequence[Event], voice: Voice
    ) -> Highlight | None:
        return highlights.highlight_of(event, earlier, self._names_in(voice))

    def spoken_line(self, event: Event, voice: Voice) -> str:
        return aloud.spoken_line(event, self._names_in(voice))

    def light_show(self, event: Event) -> Show | None:
        return aloud.light_show(event, self._names)

    def turn_ending(self, state: YokoState, seat: int) -> Ending | None:
        return finish.turn_ending(state, seat)

    def is_forced(self, state: YokoState, seat: int) -> bool:
        return evident.is_forced(state, seat)

    def set_downs(self, state: YokoState) -> Iterable[SetDown]:
        return evident.set_downs(state)

    def _names_in(self, voice: Voice) -> Names:
        """The same `Names` for as long as the voice stays, since it remembers its wording."""
        names = self._names
        if names.voice != voice:
            names = self._names = Names(self.tables, voice)
        return names

    def reveals(self, event: Event) -> bool:
        return event.kind in _CHANCE or event.kind in _UNCOVERING

    def reference(self, family_friendly: bool = False) -> Reference:
        return reference(self.tables, family_friendly)

    def bots(self) -> Mapping[str, Bot]:
        return self._bots

    @cached_property
    def _bots(self) -> Mapping[str, Bot]:
        from engine.games.yoko.bots.casual import Casual
        from engine.games.yoko.bots.sharp import Sharp

        casual = Casual(self.tables)
        return {"random": random_bot, "casual": casual, "sharp": Sharp(self, casual)}

    def traits(self, state: YokoState, seat: int) -> Mapping[str, str]:
        # Seat order says nothing here, since a roll decides who starts.
        starter = (state.active - state.turn + 1) % len(SEATS)
        return {
            "character": self.content.characters[state.characters[seat]].title,
            "turn order": ("first", "second", "third")[(seat - starter) % len(SEATS)],
        }

    def tally(self, event: Event) -> Iterable[Tally]:
        data, content = event.data, self.content
        if event.kind == "played":
            yield Tally("used", data["seat"], content.cards[data["card"]].title)
        elif event.kind == "gain" or (event.kind == "pay" and data["to"] is not None):
            source = {"income": "Income", "bonus": "Location bonuses"}.get(data["why"])
            if source is None:
                deck = content.decks[content.cards[data["card"]].deck]
                source = f"{deck.short} cards" if event.kind == "gain" else "Taken from rivals"
            seat = data["seat" if event.kind == "gain" else "to"]
            yield Tally("points", seat, source, data["amount"])

    def arrange(self, position: Any, seats: Sequence[str], setup: Setup) -> YokoState:
        return positions.arrange(self.begin(setup), position, seats)

    def facts(self, state: YokoState, seats: Sequence[str]) -> Mapping[str, Any]:
        return positions.facts(state, seats)
