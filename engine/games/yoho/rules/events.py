"""What the sea throws at the active player: luck, finds, bargains, storms and monsters."""

from engine import DIE_SIDES, Ask, AskStep, Choice, Draw, DrawStep, Roll, RollStep
from engine.games.yoho.rules.missions import OfferBottleMission
from engine.games.yoho.rules.records import Bout, KnownMonster
from engine.games.yoho.rules.sailing import OTHER_FLAG, destinations, sail, switch_flag
from engine.games.yoho.rules.ships import FitGear, TrimHold, added, hurt, mend, removed
from engine.games.yoho.rules.state import Player, YoHoState, asks
from engine.games.yoho.rules.tables import CALM, SharedChoices
from engine.games.yoho.schema import SeaEvent

AGREE: Choice = {"do": "agree"}
DECLINE: Choice = {"do": "decline"}
FIGHT: Choice = {"do": "fight"}
FLEE = SharedChoices("flee", "to")
_ASK_EVENT, _ASK_MONSTER = asks("event"), asks("monster")
D6 = DIE_SIDES // 2
"""Against a monster, each side adds half the die."""
_ROUNDS_AWAY = 2
"""A monster stays away for the rest of this round and all of the next."""


class EventRoll(DrawStep[YoHoState], frozen=True):
    """Draws what the active player meets at sea, if anything."""

    def wait(self, state: YoHoState) -> Draw | None:
        if state.event or not state.house.events:
            return None
        return state.tables.event_roll.get(state.players[state.active].tile)

    def drawn(self, state: YoHoState, outcome: str) -> None:
        if outcome == CALM:
            return
        seat, kind = state.active, state.tables.content.events[outcome].kind
        player = state.players[seat]
        if kind == "storm" and (not state.actions or state.stats(seat).storm_proof):
            return
        if kind == "monster" and not (state.actions and player.resistance and _prowling(state)):
            return
        state.event = outcome
        state.announce("event", seat=seat, event=outcome)
        if kind == "storm":
            state.storm = True
        elif kind == "monster":
            state.stack.append(PickMonster())
        elif kind == "find":
            player.finds += (outcome,)
        elif kind == "choice":
            state.stack.append(Bargain())
        else:
            take_effect(state, outcome)


EVENT_ROLL = EventRoll()


def take_effect(state: YoHoState, name: str) -> None:
    seat, event = state.active, state.tables.content.events[name]
    player = state.players[seat]
    clams = max(event.clams, -player.clams)
    player.clams += clams
    player.swag += event.swag
    if event.actions:
        state.actions += event.actions
        state.announce("hastened", seat=seat, actions=event.actions)
    if clams or event.swag:
        state.whisper((seat,), "fortune", seat=seat, swag=event.swag, clams=clams, event=name)
    if event.mission:
        state.open_offer |= event.kind != "choice"
        state.stack.append(OfferBottleMission())
    if event.items:
        state.then(RandomItems(event.items), TrimHold(seat))
    if event.resistance < 0:
        _wound(state, seat, -event.resistance)
    elif points := mend(state, seat, event.resistance):
        state.announce("repaired", seat=seat, points=points, event=name)


def _wound(state: YoHoState, seat: int, damage: int) -> None:
    if points := min(state.players[seat].resistance, damage):
        state.announce("hurt", seat=seat, points=points)
        hurt(state, seat, damage)


class RandomItems(DrawStep[YoHoState], frozen=True, tag="flotsam"):
    """Gains `count` random combat items, or if it is negative, loses them."""

    count: int

    def wait(self, state: YoHoState) -> Draw | None:
        draw = (
            state.tables.loot if self.count > 0 else Draw("hold", state.players[state.active].hold)
        )
        return draw if self.count and draw.options else None

    def drawn(self, state: YoHoState, outcome: str) -> None:
        seat, gained = state.active, self.count > 0
        player = state.players[seat]
        player.hold = (added if gained else removed)(player.hold, outcome)
        state.whisper((seat,), "found" if gained else "lost", seat=seat, item=outcome)
        state.stack.append(RandomItems(self.count - (1 if gained else -1)))


def can_afford(player: Player, event: SeaEvent) -> bool:
    return (
        player.clams >= -event.clams
        and len(player.hold) >= -event.items
        and (event.resistance >= 0 or player.resistance > -event.resistance)
    )


class Bargain(AskStep[YoHoState], frozen=True):
    """Asked even of a player who cannot pay, since their Clams are secret."""

    def wait(self, state: YoHoState) -> Ask:
        return _ASK_EVENT[state.active]

    def choices(self, state: YoHoState, seat: int) -> list[Choice]:
        event = state.tables.content.events[state.event]
        return [AGREE, DECLINE] if can_afford(state.players[seat], event) else [DECLINE]

    def answer(self, state: YoHoState, seat: int, choice: Choice) -> None:
        if choice["do"] == "agree":
            take_effect(state, state.event)
        else:
            state.whisper((seat,), "declined", seat=seat, event=state.event)


def _prowling(state: YoHoState) -> list[str]:
    away = [m.id for m in state.monsters if not m.resistance or m.back_in_round > state.round]
    return [name for name in state.tables.content.monsters if name not in away]


def monster_resistance(state: YoHoState, name: str) -> int:
    unhurt = state.tables.content.monsters[name].resistance
    return next((each.resistance for each in state.monsters if each.id == name), unhurt)


def blow_range(strength: int) -> tuple[int, int]:
    """The least and the most damage that one side of a fight with a monster can deal."""
    return max(0, strength + 1), max(0, strength + D6)


def _remember_monster(state: YoHoState, name: str, resistance: int) -> None:
    rest = [each for each in state.monsters if each.id != name]
    state.monsters = (*rest, KnownMonster(name, resistance, state.round + _ROUNDS_AWAY))


class PickMonster(DrawStep[YoHoState], frozen=True, tag="surface"):
    """Draws which monster bars the way."""

    def wait(self, state: YoHoState) -> Draw:
        return Draw("monster", _prowling(state))

    def drawn(self, state: YoHoState, outcome: str) -> None:
        state.monster, resistance = outcome, monster_resistance(state, outcome)
        _remember_monster(state, outcome, resistance)
        state.announce("monster", seat=state.active, monster=outcome, resistance=resistance)
        state.stack.append(Encounter())


class Encounter(AskStep[YoHoState], frozen=True):
    """The active player fights the monster, or flees."""

    def wait(self, state: YoHoState) -> Ask:
        return _ASK_MONSTER[state.active]

    def choices(self, state: YoHoState, seat: int) -> list[Choice]:
        choices = [FIGHT, *(FLEE[tile] for tile in destinations(state))]
        return choices if state.attacked else [*choices, OTHER_FLAG[state.players[seat].flag]]

    def answer(self, state: YoHoState, seat: int, choice: Choice) -> None:
        if choice["do"] == "flag":
            switch_flag(state, seat, choice)
            state.stack.append(self)
        elif choice["do"] == "fight":
            state.actions -= 1
            state.stack.append(MonsterRoll())
        else:
            damage, had = state.tables.numbers.flee_damage, state.players[seat].resistance
            state.announce("fled", seat=seat, monster=state.monster, points=damage, had=had)
            state.monster = ""
            hurt(state, seat, damage)
            sail(state, choice["to"])


class MonsterRoll(RollStep[YoHoState], frozen=True):
    """The player rolls for themselves, and then for the monster."""

    own: int = 0

    def wait(self, state: YoHoState) -> Roll:
        return Roll(state.active, "for-the-monster" if self.own else "against-the-monster")

    def rolled(self, state: YoHoState, value: int) -> None:
        d6 = (value + 1) // 2
        if self.own:
            _bout(state, (self.own, d6))
        else:
            state.stack.append(MonsterRoll(d6))


def _bout(state: YoHoState, dice: tuple[int, int]) -> None:
    seat, name, state.monster = state.active, state.monster, ""
    monster, stats = state.tables.content.monsters[name], state.stats(seat)
    scores = (dice[0] + stats.strength + stats.monster_strength, dice[1] + monster.strength)
    damage = max(0, scores[1] - stats.armour)
    had = monster_resistance(state, name)
    left = max(0, had - scores[0])
    swag = state.tables.numbers.monster_swag + (0 if left else monster.kill_swag)
    _remember_monster(state, name, left)
    state.players[seat].swag += swag
    state.bout = Bout(state.turn, seat, name, dice, scores, damage, left, swag)
    state.announce(
        "bout",
        seat=seat,
        monster=name,
        scores=scores,
        left=left,
        swag=swag,
        dice=dice,
        had=had,
        damage=damage,
    )
    if not left:
        state.whisper((seat,), "trophy", seat=seat, item=monster.upgrade)
        state.then(FitGear(seat, monster.upgrade), TrimHold(seat))
    _wound(state, seat, damage)
