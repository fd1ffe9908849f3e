"""What a card costs, derived afresh each time, and the taxes that come on top."""

from typing import Literal

from msgspec import Struct

from engine.games.yoko.rules.conditions import binding, suspender
from engine.games.yoko.rules.state import Persistent, YokoState, half
from engine.games.yoko.schema import Card


class Modifier(Struct, frozen=True, gc=False):
    """One line of a price's working."""

    change: Literal["less", "double", "half"]
    source: Literal["card", "character", "location"]
    name: str
    amount: int = 0


def printed_cost(card: Card, assets: int) -> int:
    """The cost before any modifier, to a player who holds `assets`."""
    if card.costs_half_assets:
        return half(assets)
    return 0 if card.free_up_to is not None and assets <= card.free_up_to else card.cost


def price(
    state: YokoState,
    seat: int,
    card: Card,
    target: int | None,
    working: list[Modifier] | None = None,
) -> int:
    """What `seat` pays to play `card` now. Each modifier is added to `working`, in order."""
    cost = printed_cost(card, state.assets[seat])
    if not cost:
        return 0
    deck, character = card.deck, state.characters[seat]
    steps = [] if working is None else working
    factors = [] if target is None else _defences(state, deck, target)
    for each in binding(state, seat) if state.conditions else ():
        if (terms := each.terms) is not None:
            if terms.doubles_aimed and target is not None:
                cost *= 2
                steps.append(Modifier("double", "card", each.card))
            if deck in terms.doubles:
                factors.append(Modifier("double", "card", each.card))
            if deck in terms.halves:
                factors.append(Modifier("half", "card", each.card))
    if off := state.tables.discounts[character].get(deck):
        steps.append(Modifier("less", "character", character, min(cost, off)))
        if off >= cost:
            return 0
        cost -= off
    if (off := state.home(seat).discounts.get(deck)) and cost > 1:
        off = min(cost - 1, off)
        cost -= off
        steps.append(Modifier("less", "location", state.places[seat] or "", off))
    if not factors:
        return cost
    steps += factors
    halvings = [factor.change for factor in factors].count("half")
    doubled = cost << (len(factors) - halvings)
    return -(-doubled // (1 << halvings))


def _defences(state: YokoState, deck: str, target: int) -> list[Modifier]:
    factors, home = [], state.home(target)
    if deck in home.doubled_against:
        factors.append(Modifier("double", "location", state.places[target] or ""))
    if deck in home.halved_against:
        factors.append(Modifier("half", "location", state.places[target] or ""))
    if raisers := state.tables.raisers[deck]:
        for each in state.in_play:
            if each.owner == target and each.card in raisers:
                factors.append(Modifier("double", "card", each.card))
    return factors


def toll_cards(state: YokoState, seat: int, deck: str) -> list[Persistent]:
    """The persistents, oldest first, that take a toll or the price of a `deck` card of `seat`'s."""
    found = []
    for each in state.in_play:
        if each.target == seat and each.deck in ("", deck):
            powers = state.tables.powers[each.card]
            if (powers.tax or powers.collects_costs) and not suspender(state, each):
                found.append(each)
    return found
