"""Every gain and loss of Swag, Clams, Resistance, items and actions, read from its event.

An event that release 1 saved has fewer facts, so whatever came later is read with `get`.
"""

from collections.abc import Iterator
from typing import Any

from engine import Change, Event, Plural, Text
from engine.games.yoho.words.names import Names

_SWAG, _RESISTANCE = Text("Swag"), Text("Resistance")
_CLAMS, _ITEMS = Plural("Clam", "Clams"), Plural("item", "items")
_ACTIONS = Plural("action", "actions")
_HULL = {
    "repaired": (1, Text("Repairs")),
    "refitted": (1, Text("Shipyard")),
    "reinforced": (1, Text("New gear")),
    "weakened": (-1, Text("Gear given up")),
    "hurt": (-1, Text("Damage")),
}
"""The events whose `points` are Resistance: which way, and why."""
_WARES = {
    "bought": (1, -1),
    "sold": (-1, 1),
    "cashed": (-1, 1),
    "found": (1, 0),
    "trophy": (1, 0),
    "lost": (-1, 0),
    "discarded": (-1, 0),
    "shown": (-1, 0),
}
"""The events about one `item`: which way it goes, and which way the Clams."""


def changes_in(event: Event, names: Names) -> list[Change]:
    return [change for change in _changes(event.kind, event.data, names) if change.amount]


def _swag(seat: int, amount: int, why: str) -> Change:
    return Change(seat, amount, _SWAG, why, scored=True)


def _counted(seat: int, amount: int, unit: Plural, why: str) -> Change:
    return Change(seat, amount, unit.fill(count=abs(amount)), why)


def _changes(kind: str, data: dict[str, Any], names: Names) -> Iterator[Change]:
    seat = data.get("seat", 0)
    if kind in _HULL:
        sign, why = _HULL[kind]
        yield Change(seat, sign * data["points"], _RESISTANCE, why)
    if kind in _WARES:
        (count, sign), ware = _WARES[kind], names.ware(data["item"])
        yield _counted(seat, count, _ITEMS, ware)
        yield _counted(seat, sign * data.get("clams", 0), _CLAMS, ware)
    match kind:
        case "launched":
            yield from _outfit(seat, data, names)
        case "refitted":
            cost = data["points"] * names.content.numbers.shipyard_price
            yield _counted(seat, -cost, _CLAMS, Text("Shipyard"))
        case "left":
            yield _counted(seat, -data["tax"], _CLAMS, Text("Leaving incognito"))
        case "completed":
            yield _swag(seat, data["swag"], names.mission(data["mission"]))
            yield _counted(seat, data["clams"], _CLAMS, names.mission(data["mission"]))
        case "fortune":
            why = names.event(data["event"]) if "event" in data else Text("An event at sea")
            yield _swag(seat, data["swag"], why)
            yield _counted(seat, data["clams"], _CLAMS, why)
        case "hastened":
            yield _counted(seat, data["actions"], _ACTIONS, Text("An event at sea"))
        case "admired" if "gear" in data:
            for piece in data["gear"]:
                yield _swag(seat, names.content.gear[piece].swag_per_turn, names.ware(piece))
        case "admired":
            yield _swag(seat, data["swag"], Text("Gear"))
        case "bout" | "fled":
            yield from _against_a_monster(kind, seat, data, names)
        case _:
            yield from _in_a_fight(kind, seat, data, names)


def _outfit(seat: int, data: dict[str, Any], names: Names) -> Iterator[Change]:
    content, why = names.content, Text("At the start")
    purse = names.tables.starting_clams(data["captain"], data["ship"])
    yield _counted(seat, purse, _CLAMS, why)
    yield _counted(seat, len(content.numbers.starting_hold), _ITEMS, why)
    yield Change(seat, content.ships[data["ship"]].resistance, _RESISTANCE, why)


def _against_a_monster(
    kind: str, seat: int, data: dict[str, Any], names: Names
) -> Iterator[Change]:
    monster = names.monster(data["monster"])
    if kind == "fled":
        lost = min(data["points"], data.get("had", data["points"]))
        yield Change(seat, -lost, _RESISTANCE, Text("Fleeing from {monster}", monster=monster))
    else:
        fee = names.content.numbers.monster_swag
        yield _swag(seat, fee, Text("Fighting {monster}", monster=monster))
        yield _swag(seat, data["swag"] - fee, Text("Killing {monster}", monster=monster))


def _in_a_fight(kind: str, seat: int, data: dict[str, Any], names: Names) -> Iterator[Change]:
    match kind:
        case "placed":
            yield _counted(seat, -1, _ITEMS, Text("Laid face down"))
        case "scored" if data["winner"] is not None:
            loser = names.players[sum(data["seats"]) - data["winner"]]
            yield _swag(data["winner"], data["swag"], Text("Beating {name}", name=loser))
        case "stolen":
            count, wares = len(data["items"]), names.wares(data["items"])
            yield _counted(seat, count, _ITEMS, wares)
            yield _counted(data["target"], -count, _ITEMS, wares)
        case "damage":
            losses = map(min, data["damage"], data.get("had", data["damage"]))
            for struck, lost in zip(data["seats"], losses, strict=True):
                other = names.players[sum(data["seats"]) - struck]
                yield Change(struck, -lost, _RESISTANCE, Text("Fighting {name}", name=other))
