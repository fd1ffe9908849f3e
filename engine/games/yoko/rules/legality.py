"""Which cards may be played, and for the rest, what stands in the way."""

from msgspec import Struct

from engine import Choice
from engine.games.yoko.effects import Gain
from engine.games.yoko.rules.conditions import binding, protector
from engine.games.yoko.rules.prices import price
from engine.games.yoko.rules.state import Condition, Via, YokoState, half
from engine.games.yoko.schema import Card


class Obstacle(Struct, frozen=True, gc=False):
    """Why something is not allowed: a refusal's code, and what its sentence needs."""

    code: str
    card: str = ""
    seat: int | None = None
    amount: int = 0


WRONG_TIME = Obstacle("wrong-time")
NO_ACTIONS = Obstacle("no-actions-left")
NOT_FIRST = Obstacle("must-be-first")
NOT_FORCEABLE = Obstacle("cannot-be-forced")
ALREADY_IN_PLAY = Obstacle("already-in-play")
NOT_HERE = tuple(Obstacle("not-here", seat=seat) for seat in range(3))


def is_freed(state: YokoState, seat: int, card: Card) -> bool:
    """Whether the card's deck uses no actions and ignores must-be-first, for now."""
    for each in binding(state, seat):
        if each.terms is not None and card.deck in each.terms.frees:
            return True
    return False


def card_obstacle(
    state: YokoState, seat: int, name: str, holder: int, via: Via, binds: list[Condition]
) -> Obstacle | None:
    """What stops `seat`, under `binds`, playing this card from a hand, whatever its target."""
    card = state.tables.cards[name]
    if card.timing != (via if via in ("attacked", "turn-end") else "own-turn"):
        return WRONG_TIME
    if binds and (obstacle := _condition_obstacle(state, binds, name, holder == seat)):
        return obstacle
    if card.must_be_first:
        late = via != "action" or state.has_played(seat)
        if late and not is_freed(state, seat, card):
            return NOT_FIRST
    if via == "action":
        spent = state.actions_used >= state.tables.numbers.actions
        if spent and card.uses_action and not is_freed(state, seat, card):
            return NO_ACTIONS
    elif via == "forced" and not _forceable(state, seat, card):
        return NOT_FORCEABLE
    if card.persistent is not None and card.persistent.one_each and state.owns(seat, name):
        return ALREADY_IN_PLAY
    return None


def _condition_obstacle(
    state: YokoState, binds: list[Condition], name: str, own: bool
) -> Obstacle | None:
    deck, locks = state.tables.deck_of[name], 0
    for each in binds:
        if each.terms is not None and deck in each.terms.bans:
            return Obstacle("resting" if each.kind == "rest" else "banned", each.card)
        if each.locked == name and own and each.seat is not None:
            locks += 1
            if locks >= state.hands[each.seat].count(name):
                return Obstacle("locked", each.card)
    return None


def _forceable(state: YokoState, seat: int, card: Card) -> bool:
    if not card.can_be_forced or price(state, seat, card, None):
        return False
    return any(
        type(effect) is Gain and (effect.if_under is None or state.assets[seat] < effect.if_under)
        for effect in card.effects
    )


def aim_obstacle(
    state: YokoState, seat: int, name: str, holder: int, via: Via, target: int | None
) -> Obstacle | None:
    """What stops a card that `card_obstacle` allows from being played on `target` and paid for."""
    tables = state.tables
    card = tables.cards[name]
    if target is not None:
        here = state.places[seat]
        if card.deck in tables.combat and (here is None or state.places[target] != here):
            return NOT_HERE[target]
        if via == "forced":
            return Obstacle("no-target")
        if (guard := protector(state, seat, card.deck, target)) is not None:
            return Obstacle("protected", guard, target)
        called_off = state.charmed and state.charmed.count((holder, name, target))
        if called_off and called_off >= state.hands[holder].count(name):
            return Obstacle("charmed", seat=target)
        if name in tables.needs_persistent and not _has_evidence(state, seat, name, target):
            return Obstacle("no-evidence", seat=target)
    if card.cost or card.costs_half_assets:
        cost = price(state, seat, card, target)
        due = cost if holder == seat else half(cost)
        if due > state.assets[seat]:
            return Obstacle("too-expensive", amount=due)
    return None


def _has_evidence(state: YokoState, seat: int, name: str, target: int) -> bool:
    """Whether `target` has named `seat` with a persistent of the deck that this card is about."""
    tables = state.tables
    return any(
        each.owner == target
        and each.target == seat
        and tables.deck_of[each.card] == tables.needs_persistent[name]
        for each in state.in_play
    )


def legal_plays(state: YokoState, seat: int, holder: int, via: Via) -> list[Choice]:
    plays: list[Choice] = []
    tables, places = state.tables, state.places
    names = set(state.hands[holder])
    if places.count(places[seat]) == 1:
        # Most of a big hand is combat cards with nobody to fight.
        names -= tables.fights
    aims, binds = tables.aims[seat], binding(state, seat) if state.conditions else []
    at_liberty = via == "action" and not binds and state.actions_used < tables.numbers.actions
    unhindered = tables.ordinary if at_liberty else ()
    for name in sorted(names):
        if name in unhindered or card_obstacle(state, seat, name, holder, via, binds) is None:
            for target, choices in aims[name]:
                if aim_obstacle(state, seat, name, holder, via, target) is None:
                    plays += choices
    return plays
