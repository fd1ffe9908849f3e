"""Timed effects, and who is protected from whom."""

from msgspec.structs import replace

from engine.games.yoko.rules.piles import retire, without
from engine.games.yoko.rules.state import AWAY, RIVALS, SEATS, Condition, Persistent, YokoState


def binding(state: YokoState, seat: int) -> list[Condition]:
    """The conditions in force on `seat` now."""
    found = []
    for each in state.conditions:
        if each.first <= state.turn and (each.seat == seat or each.seat is None):
            found.append(each)
    return found


def under(state: YokoState, seat: int, kind: str) -> Condition | None:
    """The seat's condition of this kind, in force now or still to come."""
    for each in state.conditions:
        if each.kind == kind and each.seat == seat:
            return each
    return None


def turns_left(state: YokoState, pin: Condition) -> int:
    """How many of its seat's turns that have yet to begin a pin covers."""
    assert pin.seat is not None
    return (pin.last - state.next_turn(pin.seat)) // len(SEATS) + 1


def impose(state: YokoState, condition: Condition) -> None:
    """Add the resolving card's condition. The card stays with it if it outlasts the turn."""
    play = state.resolving[-1]
    stays = condition.last > state.turn and not state.tables.cards[play.card].unique
    if stays and play.fate == "spent":
        state.resolving[-1] = replace(play, fate="face-up")
        condition = replace(condition, face_up=True)
    state.conditions += (condition,)


def lift(state: YokoState, condition: Condition) -> None:
    state.conditions = without(state.conditions, condition)
    if condition.face_up:
        state.announce("expire", card=condition.card, seat=condition.by)
        retire(state, condition.card)


def reach(state: YokoState) -> tuple[int, ...]:
    """The rivals whom the resolving card may touch. Tells the table of any who are protected."""
    play = state.resolving[-1]
    for rival in () if play.via == "forced" else RIVALS[play.seat]:
        if rival not in play.exposed:
            state.announce("spared", seat=rival, card=play.card)
    return play.exposed


def suspender(state: YokoState, persistent: Persistent) -> Condition | None:
    """The shield, if any, with which the named player holds this persistent off."""
    deck = state.tables.deck_of[persistent.card]
    for each in binding(state, persistent.owner):
        shields = each.kind == "shield" and each.by == persistent.target
        if shields and each.terms is not None and deck in each.terms.spares:
            return each
    return None


def protector(state: YokoState, seat: int, deck: str, victim: int) -> str | None:
    """What keeps the cards of `deck` that `seat` plays off `victim`: a card, or "" for home."""
    tables = state.tables
    if deck in tables.homes[state.characters[victim]].get(state.places[victim], AWAY).immune_to:
        return ""
    if deck in tables.warded:
        for persistent in state.in_play:
            if persistent.owner == victim and deck in tables.powers[persistent.card].immune_to:
                return persistent.card
    for each in state.conditions:
        if each.by != victim or each.terms is None or deck not in each.terms.spares:
            continue
        if each.first <= state.turn and each.seat in (seat, None):
            return each.card
    return None
