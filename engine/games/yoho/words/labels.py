"""The words on each option."""

from engine import Choice, Plural, Text, sentences
from engine.core.memo import remembered
from engine.games.yoho.observation import Observation, Own, PortCall
from engine.games.yoho.rules.chart import offset
from engine.games.yoho.rules.events import blow_range, monster_resistance
from engine.games.yoho.rules.missions import named
from engine.games.yoho.rules.records import Mission
from engine.games.yoho.rules.sailing import CROSSING_ACTIONS
from engine.games.yoho.rules.scoring import prize
from engine.games.yoho.rules.state import YoHoState
from engine.games.yoho.rules.tables import SPAWNED
from engine.games.yoho.words import describe
from engine.games.yoho.words.missions import mission_item
from engine.games.yoho.words.names import Names, clams, content_text, slots

Words = tuple[str, str, str]
"""An option's label, detail and group."""

_MOVES = {
    ("sail", (0, -1)): Text("Sail north to {tile}"),
    ("sail", (1, 0)): Text("Sail east to {tile}"),
    ("sail", (0, 1)): Text("Sail south to {tile}"),
    ("sail", (-1, 0)): Text("Sail west to {tile}"),
    ("walk", (0, -1)): Text("Walk north to {tile}"),
    ("walk", (1, 0)): Text("Walk east to {tile}"),
    ("walk", (0, 1)): Text("Walk south to {tile}"),
    ("walk", (-1, 0)): Text("Walk west to {tile}"),
    ("flee", (0, -1)): Text("Flee north to {tile}"),
    ("flee", (1, 0)): Text("Flee east to {tile}"),
    ("flee", (0, 1)): Text("Flee south to {tile}"),
    ("flee", (-1, 0)): Text("Flee west to {tile}"),
}
"""By the manner of going, and the step east and south."""
_WARES = {
    "buy": (Text("Buy {ware} for {clams}"), Text("Buy")),
    "sell": (Text("Sell {ware} for {clams}"), Text("Sell")),
    "play": (Text("Play {ware}"), ""),
    "discard": (Text("Throw away {ware}"), ""),
    "swap": (Text("Make room by cashing in {ware} for {clams}"), ""),
}
_FLAGS = {
    ("flag", "white"): Text("Hoist the white flag"),
    ("flag", "black"): Text("Hoist the black flag"),
    ("keep-flag", "white"): Text("Keep the white flag"),
    ("keep-flag", "black"): Text("Keep the black flag"),
}
_PRIZES = {
    "white": Text(
        "A win pays {swag} Swag. They fly white: {slots} each, and the winner plunders {plunder}."
    ),
    "black": Text(
        "A win pays {swag} Swag. They fly black: {slots} each, and the winner plunders {plunder}."
    ),
}
_RISKS = {
    (False, False): Text("You have nothing to hide."),
    (True, False): Text("The others may be offered missions against yours."),
    (False, True): Text("The others will see what you bought when they Visit here."),
    (True, True): Text(
        "The others may be offered missions against yours and will see what you bought when they "
        "Visit here."
    ),
}
"""Of leaving port without the tax: by whether rivals may come of it, and whether gossip will."""
_FIXED: dict[str, Words] = {
    "pass": (Text("Pass this slot"), "", ""),
    "pass-rest": (Text("Pass the rest"), Text("You play nothing more in this fight."), ""),
    "decline": (Text("Sail on by"), "", ""),
}
_LEAVE = Text("Leave port")


def words(state: YoHoState, names: Names, seen: Observation, seat: int, choice: Choice) -> Words:
    """For any choice but one of a ware, whose words depend on its price."""
    do, player = choice["do"], state.players[seat]
    if do in ("captain", "ship", "start"):
        return _at_the_start(names, do, choice["to" if do == "start" else do])
    assert seen.me is not None
    if "mission" in choice:
        offered = seen.port.barracks if seen.port else seen.me.offers
        mission = named(offered if do == "accept" else seen.me.missions, choice["mission"])
        assert mission is not None
        if do == "cancel":
            return _giving_up(names, mission.id, seen.house.rivals and mission.kind not in SPAWNED)
        if do == "accept":
            return _accepting(names, mission, seen.me.stats.extra_turns)
        return _searching(names, mission)
    if seen.port:
        brags = names.content.captains[player.captain].brags
        return _in_port(names, choice, seen.port, seen.house.rivals, brags)
    if "to" in choice:
        walks, to = names.content.ships[player.ship].walks, choice["to"]
        overland = walks and to in names.tables.chart.overland[player.tile]
        return _moving(names, do, offset(player.tile, to), to, overland)
    return _at_sea(state, names, seen, seat, choice, seen.me)


@remembered
def ware_words(names: Names, do: str, ware: str, price: int) -> Words:
    label, group = _WARES[do]
    label = label.fill(ware=names.ware(ware), clams=clams(price))
    return label, describe.effect(names, ware), group


@remembered
def _at_the_start(names: Names, do: str, name: str) -> Words:
    content = names.content
    if do == "captain":
        label = Text("Be the {captain}", captain=names.captain(name))
        return label, describe.captain(content.captains[name]), ""
    if do == "ship":
        label = Text("Sail the {ship}", ship=names.ship(name))
        return label, describe.ship(content.ships[name]), ""
    port = content.ports[names.tables.chart.port_at[name]]
    return Text("Start from {port}", port=names.tile(name)), content_text(port.text), ""


@remembered
def _giving_up(names: Names, mission: str, risky: bool) -> Words:
    detail = (
        Text("It costs no Swag, but the client may hire someone against you.")
        if risky
        else Text("It costs no Swag.")
    )
    label = Text("Give up {mission}", mission=names.mission(mission))
    return label, detail, Text("Give up a mission")


@remembered
def _accepting(names: Names, mission: Mission, extra_turns: int) -> Words:
    item = mission_item(names, mission, False, extra_turns)
    detail = sentences(*(Text("{line}.", line=line) for line in item.working), item.note)
    return Text("Accept {mission}", mission=names.mission(mission.id)), detail, Text("Missions")


def _searching(names: Names, mission: Mission) -> Words:
    detail = Text("This is the spot for {mission}.", mission=names.mission(mission.id))
    return content_text(mission.goal.deed) or Text("Search here"), detail, ""


def _in_port(names: Names, choice: Choice, call: PortCall, rivals: bool, brags: bool) -> Words:
    if choice["do"] == "shipyard":
        return _mending(names, choice["amount"], call.repair_price)
    if choice["do"] == "leave-incognito":
        label = (
            Text("Leave incognito for {clams}", clams=clams(call.tax))
            if call.tax
            else Text("Leave incognito")
        )
        return label, Text("Nobody learns what you did here."), ""
    if call.opening and not brags:
        return _LEAVE, Text("This first Visit is incognito for nothing."), ""
    return _LEAVE, _RISKS[rivals and bool(call.taken), bool(call.bought)], ""


@remembered
def _mending(names: Names, points: int, price: int) -> Words:
    label = Text("Mend {points} for {clams}", points=points, clams=clams(points * price))
    return label, "", Text("Shipyard")


@remembered
def _moving(names: Names, do: str, step: tuple[int, int], to: str, overland: bool) -> Words:
    manner = "flee" if do == "flee" else "walk" if overland else "sail"
    label = _MOVES[manner, step].fill(tile=names.tile(to))
    slow = Text("Takes {count} actions.", count=CROSSING_ACTIONS) if overland else ""
    if do == "flee":
        cost = Text("Costs {points} Resistance.", points=names.content.numbers.flee_damage)
        return label, sentences(cost, slow), Text("Flee")
    return label, slow, Text("Move")


def _at_sea(
    state: YoHoState, names: Names, seen: Observation, seat: int, choice: Choice, me: Own
) -> Words:
    match do := choice["do"]:
        case "attack":
            target = choice["target"]
            return _attacking(names, target, seen.players[target].flag, prize(state, seat, target))
        case "visit":
            label = Text("Visit {port}", port=names.port(choice["port"]))
            return label, Text("Missions, market, shipyard and tavern."), ""
        case "repair":
            return _repairing(names, me.stats.sea_repair)
        case "investigate" | "agree":
            event = choice.get("event", seen.event)
            return Text(names.content.events[event].deed), describe.event_effect(names, event), ""
        case "flag" | "keep-flag":
            colour = choice.get("flag", state.players[seat].flag)
            return _flying(names, do, colour, do == "keep-flag" or seen.combat is not None)
        case "end":
            return _ending(names, seen.actions)
        case "fight":
            return _fighting(names, seen.monster, monster_resistance(state, seen.monster), me)
        case "cash":
            ware, price = names.ware(me.unfitted), clams(state.tables.sale_price(me.unfitted))
            return Text("Cash in {ware} for {clams}", ware=ware, clams=price), "", ""
    return _FIXED[do]


@remembered
def _attacking(names: Names, target: int, colour: str, swag: int) -> Words:
    flag = names.tables.flags[colour]
    detail = _PRIZES[colour].fill(swag=swag, slots=slots(flag.slots), plunder=flag.plunder)
    return Text("Attack {name}", name=names.players[target]), detail, ""


@remembered
def _repairing(names: Names, points: int) -> Words:
    return Text("Repair at sea"), Text("Mends up to {points} Resistance.", points=points), ""


@remembered
def _flying(names: Names, do: str, colour: str, attacked: bool) -> Words:
    flag = names.tables.flags[colour]
    terms = (
        Text("{slots} each, and the winner plunders {plunder}.")
        if attacked
        else Text("If you are attacked: {slots} each, and the winner plunders {plunder}.")
    )
    return _FLAGS[do, colour], terms.fill(slots=slots(flag.slots), plunder=flag.plunder), ""


@remembered
def _ending(names: Names, left: int) -> Words:
    unused = Plural("You have {count} action left.", "You have {count} actions left.", count=left)
    return Text("End turn"), unused if left else "", ""


def _fighting(names: Names, monster: str, left: int, me: Own) -> Words:
    dealt = blow_range(me.stats.strength + me.stats.monster_strength)
    taken = blow_range(names.content.monsters[monster].strength - me.stats.armour)
    detail = Text(
        "Earn {swag} Swag. You deal {least_dealt} to {most_dealt} of its {left} Resistance, and "
        "take {least_taken} to {most_taken}.",
        swag=names.content.numbers.monster_swag,
        least_dealt=dealt[0],
        most_dealt=dealt[1],
        left=left,
        least_taken=taken[0],
        most_taken=taken[1],
    )
    return Text("Fight {monster}", monster=names.monster(monster)), detail, ""
