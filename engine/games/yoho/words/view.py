"""The screen of one seat, or of the room."""

from engine import Choice, Item, Panel, Standing, Stat, Text, View
from engine.core.memo import remembered
from engine.games.yoho.observation import Observation, Own, PortCall, Sailor, Slot, observe
from engine.games.yoho.rules.records import Gossip, Mission
from engine.games.yoho.rules.state import YoHoState
from engine.games.yoho.words import prompts
from engine.games.yoho.words.alerts import alert
from engine.games.yoho.words.describe import event_effect, ware_item
from engine.games.yoho.words.missions import mission_item
from engine.games.yoho.words.names import Names, clams, content_text
from engine.games.yoho.words.options import Menu
from engine.games.yoho.words.tips import tips_for

_RESISTANCE, _KO, _SWAG, _NAP = Text("Resistance"), Text("KO"), Text("Swag"), Text("Nap")
_FLAGS = {"white": Stat(Text("Flag"), Text("white")), "black": Stat(Text("Flag"), Text("black"))}
_PANELS = {
    "event": Text("At sea"),
    "combat": Text("The fight"),
    "barracks": Text("Barracks"),
    "gossip": Text("Gossip"),
    "offers": Text("On offer"),
    "purse": Text("Your purse"),
    "missions": Text("Your missions"),
    "hold": Text("Your hold"),
    "gear": Text("Your gear"),
    "tavern": Text("Swag, at your last tavern"),
}
_NO_ITEM_SHOWN = {
    "shoot": Text("Shoot"),
    "melee": Text("Melee"),
    "ruse": Text("Ruse"),
    "pass": Text("Pass"),
}


def view(state: YoHoState, seat: int | None, names: Names, choices: list[Choice]) -> View:
    seen, wait = observe(state, seat), state.waiting()
    return View(
        waiting=prompts.waiting(names, wait, state.winners),
        prompt=prompts.prompt(names, wait, seen),
        options=() if seat is None else Menu(state, names, seen, seat).options(choices),
        standings=tuple(_standing(names, sailor) for sailor in seen.players),
        panels=_panels(names, seen),
        tips=tips_for(names, seen, choices),
        observation=seen,
        alert=alert(names, seen),
    )


def _standing(names: Names, sailor: Sailor) -> Standing:
    role = _role(names, sailor.captain, sailor.ship)
    if not sailor.tile:
        return Standing(role, ())
    stats = [Stat(_RESISTANCE, _KO if sailor.ko else sailor.resistance), _FLAGS[sailor.flag]]
    if sailor.swag is not None:
        stats.append(Stat(_SWAG, sailor.swag))
    if sailor.nap_in is not None:
        stats.append(_nap(names, sailor.nap_in))
    return Standing(role, tuple(stats))


@remembered
def _role(names: Names, captain: str, ship: str) -> str:
    title = captain and names.captain(captain)
    return Text("{captain} on the {ship}", captain=title, ship=names.ship(ship)) if ship else title


@remembered
def _nap(names: Names, turns: int) -> Stat:
    return Stat(_NAP, Text("in {turns}", turns=turns) if turns else Text("now"))


def _panels(names: Names, seen: Observation) -> tuple[Panel, ...]:
    panels: dict[str, list[Item]] = {}
    if seen.event:
        panels["event"] = [_event(names, seen.event)]
    if seen.combat:
        panels["combat"] = [_slot(names, at, slot) for at, slot in enumerate(seen.combat.line)]
    if seen.port and seen.me:
        panels |= _in_port(names, seen.port, seen.me)
    if seen.me:
        panels |= _aboard(names, seen.me)
    return tuple(Panel(key, _PANELS[key], tuple(items)) for key, items in panels.items() if items)


@remembered
def _event(names: Names, name: str) -> Item:
    text = content_text(names.content.events[name].text)
    return Item(name, names.event(name), text, note=event_effect(names, name))


@remembered
def _slot(names: Names, at: int, slot: Slot) -> Item:
    return Item(
        f"slot-{at}",
        names.ware(slot.item) if slot.item else _NO_ITEM_SHOWN[slot.kind],
        badge=str(slot.strength or ""),
        note=Text("{name}, slot {slot}", name=names.players[slot.seat], slot=at // 2 + 1),
    )


def _in_port(names: Names, call: PortCall, me: Own) -> dict[str, list[Item]]:
    return {
        "barracks": _missions(names, me, call.barracks, held=False),
        "gossip": [_gossip(names, at, each) for at, each in enumerate(call.gossip)],
    }


def _missions(names: Names, me: Own, missions: tuple[Mission, ...], held: bool) -> list[Item]:
    return [mission_item(names, mission, held, me.stats.extra_turns) for mission in missions]


@remembered
def _gossip(names: Names, at: int, gossip: Gossip) -> Item:
    text = Text("Bought {wares} here.", wares=names.wares(gossip.bought))
    return Item(f"gossip-{at}", names.players[gossip.buyer], text)


def _aboard(names: Names, me: Own) -> dict[str, list[Item]]:
    return {
        "offers": _missions(names, me, me.offers, held=False),
        "purse": [_purse(names, me.swag, me.clams)],
        "missions": _missions(names, me, me.missions, held=True),
        "hold": [_held(names, item, me.hold.count(item)) for item in dict.fromkeys(me.hold)],
        "gear": [_held(names, piece, 1) for piece in me.gear],
        "tavern": [
            Item(f"swag-{seat}", names.players[seat], badge=str(swag))
            for seat, swag in enumerate(me.tavern.swag if me.tavern else ())
        ],
    }


@remembered
def _purse(names: Names, swag: int, money: int) -> Item:
    return Item("purse", Text("{swag} Swag and {clams}", swag=swag, clams=clams(money)))


@remembered
def _held(names: Names, ware: str, copies: int) -> Item:
    return ware_item(names, ware, Text("You have {count}.", count=copies) if copies > 1 else "")
