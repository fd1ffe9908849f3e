"""A game in progress, and the tables derived from its content."""

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Any, ClassVar, Literal

from msgspec import Struct, field

from engine import Ask, AskStep, Choice, Rules, State
from engine.games.yoko.effects import Bind, PayOrDiscard
from engine.games.yoko.schema import Card, Content, Home, Powers

SEATS = (0, 1, 2)
RIVALS = ((1, 2), (2, 0), (0, 1))
"""Each seat's opponents, going leftward."""
FROM = ((0, 1, 2), (1, 2, 0), (2, 0, 1))
"""Everyone, going leftward from each seat."""

Via = Literal["action", "attacked", "turn-end", "forced", "dared", "borrowed"]
"""How a card comes to be played."""
Aim = tuple[int | None, list[Choice]]
"""A target, or nobody, and the choices that play one card that way."""
AWAY = Home()
"""What any location but their home does for a character."""
EffectHandler = Callable[["YokoState", Any], None]
_PLAYER = attrgetter("seat")


def half(amount: int) -> int:
    """Every half in this game rounds up."""
    return (amount + 1) // 2


def third(one: int, other: int) -> int:
    """The seat that is neither of these."""
    return sum(SEATS) - one - other


class House(Struct, frozen=True, rename="kebab", omit_defaults=True):
    """The house rules, fixed before the game begins."""

    opening_hand: bool = False
    abilities_use_actions: bool = False
    shared_win: bool = False
    pull_on_their_turn: bool = False
    instant_shields: bool = False
    target: int = 0
    """The assets that win. A state saved without it gets the content's as it is loaded."""


class Play(Struct, frozen=True, omit_defaults=True, gc=False):
    """A card that has been declared."""

    card: str
    seat: int
    holder: int
    """Whose hand it came from."""
    via: Via
    price: int
    assets: int
    """What its player held on declaring it."""
    exposed: tuple[int, ...]
    """The rivals whom it may harm."""
    target: int | None = None
    deck: str = ""
    """The deck that it names."""
    fate: Literal["spent", "face-up", "cancelled"] = "spent"


class Persistent(Struct, frozen=True, omit_defaults=True, gc=False, cache_hash=True):
    """A card that stays in play, with the player and the deck that it names."""

    card: str
    owner: int
    target: int | None = None
    deck: str = ""


class Condition(Struct, frozen=True, omit_defaults=True, gc=False):
    """A timed effect on `seat`, or with None on everyone, from turn `first` to turn `last`."""

    kind: Literal["bind", "shield", "lock", "pin", "skip", "rest"]
    card: str
    by: int
    seat: int | None
    first: int
    last: int
    terms: Bind | None = None
    face_up: bool = False
    """The card itself lies on the table until this ends."""
    locked: str = ""
    """Known only to `seat`. Emptied, with no outward sign, if that card leaves the hand."""


class Tables(Rules):
    """The content, arranged for quick look-up."""

    def __init__(self, content: Content, handlers: Mapping[type, EffectHandler]) -> None:
        self.content = content
        self.numbers = content.numbers
        self.cards = cards = content.cards
        self.locations = content.locations
        self.handlers = handlers
        self.deck_of = {name: card.deck for name, card in cards.items()}
        self.powers: dict[str, Powers] = {
            name: card.persistent for name, card in cards.items() if card.persistent is not None
        }
        self.warded = {deck for each in self.powers.values() for deck in each.immune_to}
        self.raisers = {
            deck: {name for name, each in self.powers.items() if deck in each.doubled_against}
            for deck in content.decks
        }
        """By deck, the persistents that double its price against their owner."""
        self.combat = frozenset(name for name, deck in content.decks.items() if deck.combat)
        self.fights = {name for name, card in cards.items() if card.deck in self.combat}
        self.ordinary = {
            name
            for name, card in cards.items()
            if card.timing == "own-turn" and not card.must_be_first
            if card.persistent is None or not card.persistent.one_each
        }
        """Cards that any action can play, unless a condition is in force."""
        self.rolled = {place.number: name for name, place in content.locations.items()}
        self.discounts = {name: each.discounts for name, each in content.characters.items()}
        self.homes: dict[str, dict[str | None, Home]] = {who: {} for who in content.characters}
        for name, location in content.locations.items():
            for who, home in location.homes.items():
                self.homes[who][name] = home
        self.full_decks = {
            deck: sorted(
                name
                for name, card in cards.items()
                if card.deck == deck
                for _ in range(card.copies)
            )
            for deck in content.decks
        }
        self.in_deck = {deck: frozenset(pile) for deck, pile in self.full_decks.items()}
        self.reactions = {
            timing: [(name, card) for name, card in cards.items() if card.timing == timing]
            for timing in ("attacked", "turn-end")
        }
        self.needs_persistent = {
            name: effect.deck
            for name, card in cards.items()
            for effect in card.effects
            if isinstance(effect, PayOrDiscard)
        }
        self.with_upkeep = {name for name, each in self.powers.items() if each.upkeep or each.drain}
        self.starters = {
            name
            for name, each in self.powers.items()
            if each.skip_to_discard or each.skip_income or each.leave_at_start
        }
        """The persistents that offer another way to spend a turn."""
        self.aims = [{name: self._aims(name, seat) for name in cards} for seat in SEATS]
        self.moves: dict[str, list[Choice]] = {
            here: [{"do": "relocate", "to": to} for to in content.locations if to != here]
            for here in content.locations
        }

    def _aims(self, name: str, seat: int) -> list[Aim]:
        card: Card = self.cards[name]
        play: Choice = {"do": "play", "card": name}
        ways = [play]
        if card.persistent is not None and card.persistent.names_a_deck:
            ways = [play | {"deck": deck} for deck in self.content.decks]
        aims: list[Aim] = [] if card.target == "one" else [(None, ways)]
        if card.target != "none":
            aims += [(rival, [way | {"target": rival} for way in ways]) for rival in RIVALS[seat]]
        return aims


class YokoState(State, kw_only=True):
    """Everything about one game, secrets included. Lists of three go by seat."""

    tables: Tables
    house: House
    characters: tuple[str, ...]
    assets: list[int]
    places: list[str | None]
    hands: list[list[str]]
    decks: dict[str, list[str]]
    """Sorted: a deck has no order, and each draw is chance."""
    discards: dict[str, list[str]]
    removed: tuple[str, ...] = ()
    in_play: tuple[Persistent, ...] = ()
    """Oldest first."""
    conditions: tuple[Condition, ...] = ()
    laid: tuple[str, ...] = ()
    """Two hands lying face up, while the winner of a showdown picks."""
    known: tuple[tuple[int, int, str], ...] = ()
    """(viewer, holder, card) for each card that one seat knows to be in another's hand."""
    resolving: list[Play] = field(default_factory=list)
    """A nested play comes after its parent."""
    played: tuple[Play, ...] = ()
    """This turn's uncancelled plays, each with the price actually paid."""
    charmed: tuple[tuple[int, str, int], ...] = ()
    """(holder, card, target) for each attack called off this turn."""
    actions_used: int = 0
    used_ability: bool = False

    def home(self, seat: int) -> Home:
        return self.tables.homes[self.characters[seat]].get(self.places[seat], AWAY)

    def next_turn(self, seat: int) -> int:
        """The number of the first turn of `seat` that has yet to begin."""
        return self.turn + ((seat - self.active) % len(SEATS) or len(SEATS))

    def has_played(self, seat: int) -> bool:
        return seat in map(_PLAYER, self.played)

    def owns(self, seat: int, card: str) -> bool:
        """Whether the seat has this persistent in play."""
        return any(each.owner == seat and each.card == card for each in self.in_play)

    def cards_of(self, seat: int, deck: str) -> list[str]:
        """The cards of `deck` in a hand, or with "" all of them. How many there are is public."""
        hand = self.hands[seat]
        return [*filter(self.tables.in_deck[deck].__contains__, hand)] if deck else hand[:]

    def clone(self) -> "YokoState":
        twin: YokoState = self.__copy__()  # type: ignore[attr-defined]
        twin.stack, twin.events = self.stack[:], self.events[:]
        twin.assets, twin.places, twin.resolving = self.assets[:], self.places[:], self.resolving[:]
        twin.hands = [hand[:] for hand in self.hands]
        twin.decks = {deck: pile[:] for deck, pile in self.decks.items()}
        twin.discards = {deck: pile[:] for deck, pile in self.discards.items()}
        return twin


class Question(AskStep[YokoState], frozen=True):
    """A prompt for one seat."""

    kind: ClassVar[str]
    seat: int

    def wait(self, state: YokoState) -> Ask | None:
        return Ask((self.seat,), self.kind) if self.needed(state) else None

    def needed(self, state: YokoState) -> bool:
        """Whether to ask, judged from public facts alone. If not, `run` is called."""
        return True


DONE: Choice = {"do": "done"}
DECLINE: Choice = {"do": "decline"}
