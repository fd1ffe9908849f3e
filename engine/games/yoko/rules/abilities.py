"""What the active player may do about persistents: shield, drop, buy off and take over."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from engine import Choice
from engine.games.yoko.effects import Bind
from engine.games.yoko.rules.assets import pay
from engine.games.yoko.rules.conditions import suspender, under
from engine.games.yoko.rules.legality import ALREADY_IN_PLAY, NO_ACTIONS, Obstacle
from engine.games.yoko.rules.piles import Discard, dismiss
from engine.games.yoko.rules.state import Condition, Persistent, Tables, YokoState, half

ALREADY_SHIELDED = Obstacle("already-shielded")


class Ability(Struct, frozen=True, gc=False):
    """Something that the active player may pay to do about a persistent card."""

    verb: str
    persistent: Persistent
    choice: Choice
    assets: int | None
    """Its fee, or None for half of one's assets."""
    cards: int = 0
    """How many cards it costs as well."""
    deck: str = ""

    def fee(self, state: YokoState) -> int:
        return half(state.assets[state.active]) if self.assets is None else self.assets


def over_own(state: YokoState) -> tuple[Ability, ...]:
    """Those for any prompt of the turn outside a card, allowed or not."""
    return _granted(state.tables, state.characters, state.in_play, state.active)[0]


def over_rivals(state: YokoState) -> tuple[Ability, ...]:
    """Those for the action phase alone, allowed or not."""
    return _granted(state.tables, state.characters, state.in_play, state.active)[1]


# Every prompt asks for these, and the cards in play seldom change.
@lru_cache(maxsize=64)
def _granted(
    tables: Tables, characters: tuple[str, ...], in_play: tuple[Persistent, ...], seat: int
) -> tuple[tuple[Ability, ...], tuple[Ability, ...]]:
    own, rivals = [], []
    for each in dict.fromkeys(in_play):
        powers = tables.powers[each.card]
        if each.owner == seat:
            if powers.shield is not None:
                own.append(Ability("shield", each, choice_of("shield", each), powers.shield.fee))
            if powers.drop_for_half_assets:
                own.append(Ability("drop", each, choice_of("drop", each), None))
            continue
        if (terms := powers.buy_off) is not None:
            fee = terms.assets
            if each.target == seat and terms.assets_if_named is not None:
                fee = terms.assets_if_named
            choice = choice_of("buy-off", each, characters[each.owner])
            rivals.append(Ability("buy-off", each, choice, fee, terms.cards, terms.deck))
        if powers.take_over is not None:
            choice = choice_of("take-over", each, characters[each.owner])
            rivals.append(Ability("take-over", each, choice, powers.take_over))
    return tuple(own), tuple(rivals)


def choice_of(verb: str, persistent: Persistent, owner: str = "") -> Choice:
    """Names a persistent as it was played, and by its owner's character if that is a rival."""
    choice: Choice = {"do": verb, "card": persistent.card}
    if owner:
        choice["owner"] = owner
    if persistent.target is not None:
        choice["target"] = persistent.target
    if persistent.deck:
        choice["deck"] = persistent.deck
    return choice


def ability_obstacle(state: YokoState, ability: Ability) -> Obstacle | None:
    seat, persistent = state.active, ability.persistent
    if state.conditions and (rest := under(state, seat, "rest")):
        return Obstacle("resting", rest.card)
    if state.house.abilities_use_actions and state.actions_used >= state.tables.numbers.actions:
        return NO_ACTIONS
    if ability.verb == "shield" and state.conditions:
        if _raised(state, persistent):
            return ALREADY_SHIELDED
        if shield := suspender(state, persistent):
            return Obstacle("suspended", shield.card, shield.by)
    if ability.assets and ability.assets > state.assets[seat]:
        return Obstacle("too-expensive", amount=ability.assets)
    if ability.cards and ability.cards > len(state.cards_of(seat, ability.deck)):
        return Obstacle("too-few-cards", persistent.card, amount=ability.cards)
    if ability.verb == "take-over" and state.tables.powers[persistent.card].one_each:
        return ALREADY_IN_PLAY if state.owns(seat, persistent.card) else None
    return None


def _raised(state: YokoState, persistent: Persistent) -> bool:
    """A shield lasts less than a round, so one that stands was paid for this turn."""
    for each in state.conditions:
        same = each.card == persistent.card and each.by == persistent.owner
        if same and each.kind == "shield" and each.seat == persistent.target:
            return True
    return False


def allowed(state: YokoState, abilities: tuple[Ability, ...]) -> list[Choice]:
    choices = []
    for each in abilities:
        if ability_obstacle(state, each) is None:
            choices.append(each.choice)
    return choices


def find(state: YokoState, choice: Choice) -> Ability | None:
    for each in over_rivals(state) if "owner" in choice else over_own(state):
        if each.choice == choice:
            return each
    return None


def use(state: YokoState, choice: Choice) -> None:
    ability = find(state, choice)
    assert ability is not None, "only an offered choice gets this far"
    seat, verb, persistent = state.active, ability.verb, ability.persistent
    state.used_ability = True
    state.actions_used += state.house.abilities_use_actions
    pay(state, seat, ability.fee(state), verb, persistent.card)
    if verb == "shield":
        state.conditions += (_shield(state, persistent),)
        state.announce("shield", seat=seat, card=persistent.card, target=persistent.target)
    elif verb == "take-over":
        index, taken = state.in_play.index(persistent), replace(persistent, owner=seat)
        state.in_play = (*state.in_play[:index], taken, *state.in_play[index + 1 :])
        state.announce("take-over", seat=seat, card=persistent.card, owner=persistent.owner)
    else:
        dismiss(state, persistent, verb, seat)
        if ability.cards:
            state.then(Discard(seat, ability.cards, persistent.card, ability.deck))


def _shield(state: YokoState, persistent: Persistent) -> Condition:
    shield, target = state.tables.powers[persistent.card].shield, persistent.target
    assert shield is not None
    assert target is not None, "`mistakes` gives every shield a target"
    last = state.next_turn(target)
    first = state.turn if state.house.instant_shields else last
    terms = Bind(spares=(shield.deck,))
    return Condition("shield", persistent.card, persistent.owner, target, first, last, terms)
