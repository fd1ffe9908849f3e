"""What each allowed option costs, can win, can lose or lets lapse, as far as its player knows."""

from collections.abc import Iterator

from engine import Choice, Plural, Stake, Text
from engine.core.memo import remembered
from engine.games.yoho.observation import Observation
from engine.games.yoho.rules.events import D6, blow_range, monster_resistance
from engine.games.yoho.rules.missions import named
from engine.games.yoho.rules.records import Mission
from engine.games.yoho.rules.sailing import CROSSING_ACTIONS, ships_open_from
from engine.games.yoho.rules.scoring import prize
from engine.games.yoho.rules.state import YoHoState
from engine.games.yoho.rules.tables import SPAWNED
from engine.games.yoho.words import describe
from engine.games.yoho.words.alerts import last_round
from engine.games.yoho.words.names import Names, actions, clams, items, resistance, slots, swag

_ACTION = Stake("cost", actions(1))


class StakesOf:
    """Gives the stakes of one seat's choices."""

    def __init__(self, state: YoHoState, names: Names, seen: Observation, seat: int) -> None:
        self.state, self.names, self.seen, self.seat = state, names, seen, seat
        self.player, self.content = state.players[seat], names.content

    def __call__(self, choice: Choice) -> tuple[Stake, ...]:
        do = choice["do"]
        if do in ("buy", "sell", "shipyard"):
            charisma = self.state.stats(self.seat).charisma
            return _trading(self.names, do, choice.get("item", ""), choice.get("amount", charisma))
        if do in ("accept", "cancel"):
            return self._signing(do, choice["mission"])
        if do in ("captain", "ship", "start"):
            return tuple(self._at_the_start(do, choice))
        if self.seen.port:
            return tuple(self._leaving(do))
        if self.seen.asked in ("combat", "discard", "fit"):
            return tuple(self._with_cargo(do, choice))
        return tuple(self._at_sea(do, choice))

    def _at_the_start(self, do: str, choice: Choice) -> Iterator[Stake]:
        if do == "start":
            yield Stake("gain", Text("A free Visit there"))
            return
        if do == "captain":
            captain = self.content.captains[choice[do]]
            extra = captain.extra_clams
            yield from (Stake("risk", flaw) for flaw in describe.weaknesses(captain))
        else:
            ship = self.content.ships[choice[do]]
            extra = ship.extra_clams
            yield Stake("gain", resistance(ship.resistance))
        if extra:
            yield Stake("gain", clams(extra))

    def _signing(self, do: str, name: str) -> tuple[Stake, ...]:
        offered = self.seen.port.barracks if self.seen.port else self.player.offers
        mission = named(offered if do == "accept" else self.player.missions, name)
        assert mission is not None
        if do == "accept":
            return _accepting(self.names, mission, self.state.stats(self.seat).extra_turns)
        lost = Stake("lapse", _reward(self.names, mission))
        if self.seen.house.rivals and mission.kind not in SPAWNED:
            return lost, Stake("risk", Text("Someone may be hired against you"))
        return (lost,)

    def _leaving(self, do: str) -> Iterator[Stake]:
        call = self.seen.port
        assert call is not None
        if do == "leave-incognito":
            if call.tax:
                yield Stake("cost", clams(call.tax))
            yield Stake("gain", Text("Nobody hears of it"))
        elif not call.opening or self.content.captains[self.player.captain].brags:
            if call.taken and self.seen.house.rivals:
                yield Stake("risk", Text("Rivals for your new missions"))
            if call.bought:
                yield Stake("risk", Text("Others learn what you bought"))

    def _with_cargo(self, do: str, choice: Choice) -> Iterator[Stake]:
        names, combat = self.names, self.seen.combat
        if do in ("pass", "pass-rest"):
            assert combat is not None
            yield Stake("cost", slots(1 if do == "pass" else combat.slots - len(combat.line) // 2))
            return
        assert self.seen.me is not None
        ware = choice.get("item", self.seen.me.unfitted)
        yield Stake("cost", names.ware(ware))
        if do == "play":
            item = self.content.items[ware]
            if item.strength or item.strength_up_to:
                points = describe.strength_range(item)
                yield Stake("gain", Text("{points} to your score", points=points))
        if do == "swap":
            yield Stake("gain", names.ware(self.seen.me.unfitted))
        if do in ("swap", "cash"):
            yield Stake("gain", clams(names.tables.sale_price(ware)))

    def _at_sea(self, do: str, choice: Choice) -> Iterator[Stake]:
        if do in ("attack", "fight", "visit", "search", "repair", "investigate"):
            yield _ACTION
        match do:
            case "move" | "flee":
                yield from self._sailing(choice["to"], fleeing=do == "flee")
            case "attack":
                yield from self._attacking(choice["target"])
            case "fight":
                yield from self._fighting(self.seen.monster)
            case "visit":
                due = [m for m in self.player.missions if m.goal.port == choice["port"]]
                yield from map(self._achieving, due)
            case "search":
                due = [m for m in self.player.missions if m.id == choice["mission"]]
                yield from map(self._achieving, due)
            case "repair":
                stats = self.state.stats(self.seat)
                points = min(stats.sea_repair, stats.resistance - self.player.resistance)
                yield Stake("gain", resistance(points))
            case "investigate" | "agree":
                yield from self._meeting(choice.get("event", self.seen.event))
            case "decline":
                event = self.names.event(self.seen.event)
                yield Stake("lapse", Text("The offer of the {event}", event=event))
            case "flag" | "keep-flag":
                yield from _flying(self.names, choice.get("flag", self.player.flag))
            case "end":
                yield from self._ending()

    def _sailing(self, to: str, fleeing: bool) -> Iterator[Stake]:
        player, names = self.player, self.names
        cost = CROSSING_ACTIONS if to in names.tables.chart.overland[player.tile] else 1
        damage = self.content.numbers.flee_damage if fleeing else 0
        yield Stake("cost", actions(cost))
        if damage:
            yield Stake("cost", resistance(damage))
            yield from self._knockout(damage, damage)
        yield from (Stake("lapse", names.event(find)) for find in dict.fromkeys(player.finds))
        can_attack = self.seen.actions > cost and player.resistance > damage
        rash = self.content.captains[player.captain].rash and not self.seen.attacked
        if rash and can_attack and ships_open_from(self.state, to):
            yield Stake("risk", Text("Your captain must then attack"))

    def _knockout(self, least: int, most: int) -> Iterator[Stake]:
        if 0 < self.player.resistance <= least:
            yield Stake("cost", Text("You will be KO"))
        elif 0 < self.player.resistance <= most:
            yield Stake("risk", Text("You may be KO"))

    def _attacking(self, target: int) -> Iterator[Stake]:
        other = self.seen.players[target]
        plunder = self.names.tables.flags[other.flag].plunder
        haul = items(plunder + self.state.stats(self.seat).plunder)
        pay = prize(self.state, self.seat, target)
        won = Text("{swag} Swag and {items}, if you win") if pay else Text("{items}, if you win")
        yield Stake("gain", won.fill(swag=pay, items=haul))
        duels = [each for each in self.player.missions if each.goal.target == target]
        yield from map(self._achieving, () if other.ko else duels)
        yield Stake("risk", Text("{items}, if you lose", items=items(plunder)))
        for duel in duels:
            yield Stake("risk", Text("{mission}, if you lose", mission=self.names.mission(duel.id)))
        yield Stake("risk", Text("Their score in damage, win or lose"))
        if self.player.flag == "white":
            yield Stake("cost", Text("Your flag turns black"))

    def _fighting(self, name: str) -> Iterator[Stake]:
        monster, stats = self.content.monsters[name], self.state.stats(self.seat)
        yield Stake("gain", swag(self.content.numbers.monster_swag))
        short = monster_resistance(self.state, name) - stats.strength - stats.monster_strength
        if short > D6:
            kill = Text("{swag} more Swag and the {upgrade} for a kill, which is out of reach now")
        elif short > 1:
            kill = Text("{swag} more Swag and the {upgrade} for a kill, on {roll} or more")
        else:
            kill = Text("{swag} more Swag and the {upgrade} for the kill, which is sure")
        upgrade = self.names.ware(monster.upgrade)
        yield Stake("gain", kill.fill(swag=monster.kill_swag, upgrade=upgrade, roll=2 * short - 1))
        least, most = blow_range(monster.strength - stats.armour)
        yield Stake("risk", Text("{least} to {most} Resistance", least=least, most=most))
        yield from self._knockout(least, most)

    def _achieving(self, mission: Mission) -> Stake:
        if mission.stage + 1 == len(mission.goals):
            return Stake("gain", _reward(self.names, mission))
        title = self.names.mission(mission.id)
        return Stake("gain", Text("The first objective of {mission}", mission=title))

    def _meeting(self, name: str) -> Iterator[Stake]:
        event = self.content.events[name]
        lost, gained = describe.event_terms(event)
        yield from (Stake("cost", each) for each in lost)
        yield from self._knockout(-event.resistance, -event.resistance)
        yield from (Stake("gain", each) for each in gained)
        if event.mission:
            yield Stake("gain", Text("The offer of a special mission"))

    def _ending(self) -> Iterator[Stake]:
        seen, player, names = self.seen, self.player, self.names
        if seen.actions:
            unused = Plural("{count} unused action", "{count} unused actions", count=seen.actions)
            yield Stake("lapse", unused)
        for offer in player.offers:
            yield Stake("lapse", Text("The offer of {mission}", mission=names.mission(offer.id)))
        for mission in player.missions:
            if mission.turns_left == 1 and mission.began != seen.turn:
                late = Text("{mission} runs out of time", mission=names.mission(mission.id))
                yield Stake("lapse", late)
        if player.resistance and (earned := self.state.stats(self.seat).swag_per_turn):
            yield Stake("gain", Text("{swag} Swag from your gear", swag=earned))
        if last_round(names, seen):
            closes = (self.seat + 1) % len(seen.players) == seen.first
            yield Stake("lapse", Text("The game ends") if closes else Text("Your last turn"))


@remembered
def _trading(names: Names, do: str, ware: str, number: int) -> tuple[Stake, ...]:
    """`number` is the points to mend, or else the trader's Charisma."""
    tables = names.tables
    if do == "shipyard":
        cost, gain = clams(number * tables.numbers.shipyard_price), resistance(number)
    elif do == "buy":
        cost, gain = clams(tables.price(ware, number)), names.ware(ware)
    else:
        cost, gain = names.ware(ware), clams(tables.sale_price(ware))
    return Stake("cost", cost), Stake("gain", gain)


@remembered
def _reward(names: Names, mission: Mission) -> Text:
    reward = Text("{swag} Swag and {clams} for {mission}")
    title = names.mission(mission.id)
    return reward.fill(swag=mission.swag, clams=clams(mission.clams), mission=title)


@remembered
def _accepting(names: Names, mission: Mission, extra_turns: int) -> tuple[Stake, ...]:
    pay = Text("{swag} Swag and {clams} when done", swag=mission.swag, clams=clams(mission.clams))
    if not mission.goal.turns:
        return (Stake("gain", pay),)
    timer = Plural(
        "It fails unless you get there in {count} turn",
        "It fails unless you get there in {count} turns",
    )
    if mission.goal.target is not None:
        timer = Plural(
            "It fails unless you win in {count} turn", "It fails unless you win in {count} turns"
        )
    return Stake("gain", pay), Stake("risk", timer.fill(count=mission.goal.turns + extra_turns))


@remembered
def _flying(names: Names, colour: str) -> tuple[Stake, ...]:
    plunder = items(names.tables.flags[colour].plunder)
    return (
        Stake("gain", Text("{items} from an attacker whom you beat", items=plunder)),
        Stake("risk", Text("{items} to one who beats you", items=plunder)),
    )
