"""A turn: start choices, income, upkeep, roll, draws, bonus, actions, end window, win check."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine import ROLL, Ask, Choice, Event, Roll, RollStep, Step
from engine.games.yoko.effects import Bind
from engine.games.yoko.rules import abilities
from engine.games.yoko.rules.assets import gain, pay
from engine.games.yoko.rules.conditions import lift, under
from engine.games.yoko.rules.legality import legal_plays
from engine.games.yoko.rules.piles import DrawCard, dismiss
from engine.games.yoko.rules.plays import Window, declare, may_react
from engine.games.yoko.rules.state import (
    DECLINE,
    FROM,
    RIVALS,
    SEATS,
    Condition,
    Persistent,
    Question,
    YokoState,
    half,
)

BEGIN: Choice = {"do": "begin"}
COLLECT: Choice = {"do": "collect"}
END: Choice = {"do": "end"}
PULL: list[Choice] = [{"do": "pull", "target": seat} for seat in SEATS]


class RollForFirst(RollStep[YokoState], frozen=True):
    """Each contender rolls in turn. The highest starts, and those who tie roll again."""

    contenders: tuple[int, ...]
    rolls: tuple[int, ...] = ()

    def wait(self, state: YokoState) -> Roll:
        return Roll(self.contenders[len(self.rolls)], "first-player")

    def rolled(self, state: YokoState, value: int) -> None:
        state.announce("roll", seat=self.contenders[len(self.rolls)], value=value, card="")
        rolls = (*self.rolls, value)
        if len(rolls) < len(self.contenders):
            state.then(replace(self, rolls=rolls))
            return
        best = [s for s, roll in zip(self.contenders, rolls, strict=True) if roll == max(rolls)]
        state.announce("first-player", seats=best)
        if len(best) > 1:
            state.then(RollForFirst(tuple(best)))
            return
        state.active = best[0]
        state.then(BeginTurn(best[0]))
        if state.house.opening_hand:
            state.then(*(DrawCard(s, deck, "deal") for s in FROM[best[0]] for deck in state.decks))


class BeginTurn(Step[YokoState], frozen=True):
    """Begins the first turn. `EndTurn` begins the others."""

    seat: int

    def run(self, state: YokoState) -> None:
        begin_turn(state, self.seat)


def begin_turn(state: YokoState, seat: int) -> None:
    state.turn += 1
    state.active = seat
    state.played = state.charmed = ()
    state.actions_used, state.used_ability = 0, False
    state.events.append(Event("turn", {"seat": seat, "turn": state.turn}))
    if state.conditions and under(state, seat, "skip"):
        state.announce("skip", seat=seat, owed=True)
        _upkeep(state)
        state.then(END_TURN)
    elif state.in_play and start_choices(state):
        state.then(StartTurn(seat, state.assets[seat]))
    else:
        _carry_on(state, state.assets[seat])


def start_choices(state: YokoState) -> list[tuple[Choice, Persistent]]:
    """Ways to spend the turn other than playing it. Using an ability is playing it."""
    found = []
    for each in () if state.used_ability else state.in_play:
        if each.card not in state.tables.starters:
            continue
        powers = state.tables.powers[each.card]
        if each.owner != state.active:
            if powers.skip_to_discard:
                owner = state.characters[each.owner]
                found.append((abilities.choice_of("skip-to-discard", each, owner), each))
            continue
        if powers.skip_income:
            found.append((abilities.choice_of("skip", each), each))
        if powers.leave_at_start:
            found.append((abilities.choice_of("leave", each), each))
    return found


class StartTurn(Question, frozen=True):
    """Asks how to spend the turn, where a card in play offers another way."""

    kind = "start"
    held: int
    """Assets as the turn began."""

    def needed(self, state: YokoState) -> bool:
        return bool(start_choices(state))

    def run(self, state: YokoState) -> None:
        _carry_on(state, self.held)

    def choices(self, state: YokoState, seat: int) -> list[Choice]:
        choices = [BEGIN]
        for choice, _ in start_choices(state):
            if choice not in choices:
                choices.append(choice)
        return choices

    def answer(self, state: YokoState, seat: int, choice: Choice) -> None:
        if choice == BEGIN:
            self.run(state)
            return
        verb, each = choice["do"], next(card for way, card in start_choices(state) if way == choice)
        if verb == "leave":
            dismiss(state, each, verb, seat)
            terms, turn = Bind(bans=tuple(state.decks)), state.turn
            state.conditions += (Condition("rest", each.card, seat, seat, turn, turn, terms),)
            self.run(state)
            return
        state.announce("skip", seat=seat, owed=False)
        if verb == "skip":
            amount, card = income(state, seat, self.held, skipping=each.card)
            gain(state, seat, amount, "income", card)
        else:
            dismiss(state, each, verb, seat)
        _upkeep(state)
        state.then(END_TURN)


def income(state: YokoState, seat: int, held: int, skipping: str = "") -> tuple[int, str]:
    """A turn's income, and the card that sets it, if one does."""
    powers = state.tables.powers
    amount = powers[skipping].skip_income if skipping else state.tables.numbers.income
    card = skipping
    for each in state.in_play:
        if each.owner == seat:
            if powers[each.card].income == "none":
                return 0, each.card
            if powers[each.card].income == "half-assets" and not skipping:
                amount, card = half(held), each.card
    return amount, card


def _upkeep(state: YokoState) -> None:
    for each in state.in_play:
        if each.card not in state.tables.with_upkeep:
            continue
        powers = state.tables.powers[each.card]
        if each.owner != state.active:
            if powers.drain:
                pay(state, each.owner, powers.drain, "drain", each.card)
        elif powers.upkeep > state.assets[each.owner]:
            dismiss(state, each, "upkeep", each.owner)
        elif powers.upkeep:
            pay(state, each.owner, powers.upkeep, "upkeep", each.card)


def _carry_on(state: YokoState, held: int) -> None:
    seat = state.active
    amount, card = income(state, seat, held)
    gain(state, seat, amount, "income", card)
    _upkeep(state)
    if state.house.pull_on_their_turn:
        _ask_pullers(state, _pullers(state, seat))
    else:
        place = state.places[seat]
        on_pull = place is not None and state.tables.locations[place].pull
        state.stack.append(Travel(seat) if on_pull else LOCATION_ROLL)


def can_pull(state: YokoState, seat: int, target: int) -> bool:
    place = state.places[seat]
    if place is None or not state.tables.locations[place].pull or state.places[target] == place:
        return False
    return not (state.conditions and (under(state, seat, "pin") or under(state, target, "pin")))


def _pull(state: YokoState, seat: int, target: int) -> None:
    state.places[target] = state.places[seat]
    state.announce("pull", seat=seat, target=target, place=state.places[seat])
    state.then(ACTIONS[state.active])


class Travel(Question, frozen=True):
    """Roll, or pull a rival in instead."""

    kind = "travel"

    def needed(self, state: YokoState) -> bool:
        left, right = RIVALS[self.seat]
        return can_pull(state, self.seat, left) or can_pull(state, self.seat, right)

    def run(self, state: YokoState) -> None:
        state.then(LOCATION_ROLL)

    def choices(self, state: YokoState, seat: int) -> list[Choice]:
        return [ROLL] + [PULL[rival] for rival in RIVALS[seat] if can_pull(state, seat, rival)]

    def answer(self, state: YokoState, seat: int, choice: Choice) -> None:
        if choice == ROLL:
            self.run(state)
        else:
            _pull(state, seat, choice["target"])


def _pullers(state: YokoState, target: int) -> tuple[int, ...]:
    return tuple(rival for rival in RIVALS[target] if can_pull(state, rival, target))


def _ask_pullers(state: YokoState, pullers: tuple[int, ...]) -> None:
    state.then(Summon(pullers[0], pullers[1:]) if pullers else LOCATION_ROLL)


class Summon(Question, frozen=True):
    """The house rule's pull: it replaces the active player's roll."""

    kind = "summon"
    later: tuple[int, ...]

    def choices(self, state: YokoState, seat: int) -> list[Choice]:
        return [PULL[state.active], DECLINE]

    def answer(self, state: YokoState, seat: int, choice: Choice) -> None:
        if choice != DECLINE:
            _pull(state, seat, state.active)
        else:
            _ask_pullers(state, self.later)


class LocationRoll(RollStep[YokoState], frozen=True):
    """The roll that moves the active player, and says who draws."""

    def wait(self, state: YokoState) -> Roll:
        return _LOCATION_ROLLS[state.active]

    def rolled(self, state: YokoState, value: int) -> None:
        seat, places, stack = state.active, state.places, state.stack
        place = state.tables.rolled[value]
        location = state.tables.locations[place]
        pinned = bool(state.conditions) and under(state, seat, "pin") is not None
        data = {"seat": seat, "value": value, "place": place, "from": places[seat], "pin": pinned}
        state.events.append(Event("travel", data))
        if not pinned:
            places[seat] = place
        stack.append(ACTIONS[seat])
        if location.bonus and not pinned:
            stack.append(Bonus(seat, location.bonus))
        arrived = places[seat] == place
        for each in RIVALS[seat][::-1]:
            if arrived and places[each] == place:
                stack.append(DrawCard(each, location.deck, "there"))
            elif location.everyone_draws:
                stack.append(DrawCard(each, location.deck, "everyone"))
            elif state.characters[each] in location.always_draws:
                stack.append(DrawCard(each, location.deck, "character"))
        if arrived:
            stack.append(DrawCard(seat, location.deck, "rolled"))


class Bonus(Question, frozen=True):
    """Collect the location's assets, or move on to anywhere."""

    kind = "bonus"
    amount: int

    def choices(self, state: YokoState, seat: int) -> list[Choice]:
        return [COLLECT, *state.tables.moves[state.places[seat] or ""]]

    def answer(self, state: YokoState, seat: int, choice: Choice) -> None:
        if choice == COLLECT:
            gain(state, seat, self.amount, "bonus")
        else:
            state.places[seat] = choice["to"]
            state.announce("relocate", seat=seat, place=choice["to"])


class Actions(Question, frozen=True):
    """The active player plays cards and uses abilities until they end the turn."""

    kind = "actions"

    def wait(self, state: YokoState) -> Ask:
        return _ASK_ACTIONS[self.seat]

    def choices(self, state: YokoState, seat: int) -> list[Choice]:
        choices = legal_plays(state, seat, seat, "action")
        if state.in_play and (theirs := abilities.over_rivals(state)):
            choices += abilities.allowed(state, theirs)
        choices.append(END)
        return choices

    def answer(self, state: YokoState, seat: int, choice: Choice) -> None:
        verb = choice["do"]
        state.stack.append(END_TURN if verb == "end" else self)
        if verb == "play":
            declare(state, seat, choice, "action", seat)
        elif verb != "end":
            abilities.use(state, choice)
        elif state.has_played(seat):
            _open_end_window(state, seat)


def _open_end_window(state: YokoState, seat: int) -> None:
    if asked := [rival for rival in RIVALS[seat] if may_react(state, rival, "turn-end")]:
        state.stack.append(Window(tuple(asked), timing="turn-end"))


class EndTurn(Step[YokoState], frozen=True):
    """Lifts the timed effects that are over, checks for a winner, and begins the next turn."""

    def run(self, state: YokoState) -> None:
        for each in state.conditions:
            if each.last <= state.turn:
                lift(state, each)
        if max(state.assets) >= state.house.target:
            _find_winners(state)
        if not state.winners:
            begin_turn(state, RIVALS[state.active][0])


def _find_winners(state: YokoState) -> None:
    state.winners = tuple(winners_with(state, state.assets))
    kind = "win" if state.winners else "dead-heat"
    state.announce(kind, seats=leaders_with(state, state.assets), amount=max(state.assets))


def winners_with(state: YokoState, held: Sequence[int]) -> list[int]:
    """Who would win if the turn ended with these assets."""
    leaders = leaders_with(state, held)
    return leaders if len(leaders) == 1 or state.house.shared_win else []


def leaders_with(state: YokoState, held: Sequence[int]) -> list[int]:
    """Those who hold most, if that reaches the target."""
    return [seat for seat in SEATS if held[seat] == max(held) >= state.house.target]


def own_offers(state: YokoState, seat: int) -> list[Choice]:
    """Shields and drops, which are open at any prompt of one's turn outside a card."""
    if seat == state.active and (own := abilities.over_own(state)) and between_cards(state):
        return abilities.allowed(state, own)
    return []


def between_cards(state: YokoState) -> bool:
    return not state.winners and type(state.stack[-1]) in _OPEN_STEPS


# Steps and waits are immutable, so those that every turn needs are made once.
LOCATION_ROLL, END_TURN = LocationRoll(), EndTurn()
ACTIONS = tuple(Actions(seat) for seat in SEATS)
_ASK_ACTIONS = tuple(Ask((seat,), Actions.kind) for seat in SEATS)
_LOCATION_ROLLS = tuple(Roll(seat, "location") for seat in SEATS)
_OPEN_STEPS = frozenset((StartTurn, Travel, LocationRoll, Bonus, Actions))
