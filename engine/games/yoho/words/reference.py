"""Everything that can be looked up during play."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import asdict

from engine import Item, Panel, Reference, Text, Voice, guide_items, listed, sentences, with_commas
from engine.games.yoho.rules.chart import edge_ends
from engine.games.yoho.rules.tables import MOST_SEATS, Tables
from engine.games.yoho.schema import (
    Captain,
    CombatItem,
    Gear,
    Monster,
    Objective,
    Port,
    SeaEvent,
    Ship,
)
from engine.games.yoho.words import describe
from engine.games.yoho.words.guide import RULES, RULINGS, house_rules, numbers
from engine.games.yoho.words.missions import story
from engine.games.yoho.words.names import KINDS, Names, content_text

Card = TypeVar("Card", Captain, Ship, Monster)
Described = Captain | Ship | CombatItem | Gear | Port | SeaEvent | Monster


def reference(tables: Tables) -> Reference:
    names, content = Names(tables, Voice(())), tables.content

    def wares(ids: Iterable[str]) -> Iterator[Item]:
        return (describe.ware_item(names, name, _where_sold(names, name)) for name in ids)

    ports = (
        Item(name, names.port(name), _market(names, port), port.tile, note=content_text(port.text))
        for name, port in content.ports.items()
    )
    events = (
        Item(name, names.event(name), describe.event_effect(names, name), note=content_text(e.text))
        for name, e in content.events.items()
    )
    missions = (
        Item(name, Text(card.title), story(card, Text("So-and-so")), KINDS[card.kind])
        for name, card in content.missions.items()
    )
    house = (Item(rule.id, rule.title, rule.text) for rule in house_rules(content, MOST_SEATS))
    monsters = _cards(content.monsters, partial(describe.monster, names))
    sections = (
        ("rules", Text("Rules"), guide_items(RULES, numbers(content))),
        ("captains", Text("Captains"), _cards(content.captains, describe.captain)),
        ("ships", Text("Ships"), _cards(content.ships, describe.ship)),
        ("items", Text("Combat items"), wares(content.items)),
        ("gear", Text("Gear"), wares(content.gear)),
        ("ports", Text("Ports"), ports),
        ("chart", Text("Zones, routes and islands"), _landmarks(names)),
        ("events", Text("Events"), events),
        ("monsters", Text("Monsters"), monsters),
        ("missions", Text("Missions"), missions),
        ("rulings", Text("Rulings"), guide_items(RULINGS, numbers(content))),
        ("house-rules", Text("House rules"), house),
    )
    panels = tuple(Panel(name, title, tuple(items)) for name, title, items in sections)
    return Reference(panels, _data(names))


def _cards(things: Mapping[str, Card], text: Callable[[Card], str]) -> Iterator[Item]:
    for name, each in things.items():
        yield Item(name, Text(each.title), text(each), note=content_text(each.text))


def _market(names: Names, port: Port) -> Text:
    if not port.market:
        return Text("Sells nothing.")
    return Text("Sells {wares}.", wares=names.wares(port.market))


def _landmarks(names: Names) -> Iterator[Item]:
    """Whatever a hint can name, with the tiles that it would mean."""
    content = names.content
    for name, zone in content.zones.items():
        text, note = describe.zone(names, zone), content_text(zone.text)
        yield Item(f"zone-{name}", Text(zone.title), text, Text("zone"), note=note)
    for name, route in content.routes.items():
        start, end = map(names.port, route.ports)
        way = Text("From {start} to {end}, by {tiles}.")
        way = way.fill(start=start, end=end, tiles=listed(route.tiles))
        yield Item(f"route-{name}", Text(route.title), way, Text("trade route"))
    for name, island in content.islands.items():
        tiles = listed(names.tables.chart.tiles_of(Objective(island=name))) or Text("no sea tile")
        shore = Text("Off its shore: {tiles}.", tiles=tiles)
        yield Item(f"island-{name}", Text(island.title), shore, Text("island"))


def _where_sold(names: Names, ware: str) -> Text:
    tiles = with_commas(port.tile for port in names.content.ports.values() if ware in port.market)
    return sentences(
        Text("Base price {price}.", price=names.tables.wares[ware].price),
        Text("Sold at {tiles}.", tiles=tiles) if tiles else Text("No market sells it."),
    )


def _data(names: Names) -> dict[str, Any]:
    content = names.content
    return {
        "captains": {
            name: _entry(each, *asdict(each), effect=describe.quirks(each))
            for name, each in content.captains.items()
        },
        "ships": {
            name: _entry(each, *asdict(each), effect=describe.quality(each))
            for name, each in content.ships.items()
        },
        "wares": {
            name: _entry(
                each,
                *("title", "kind", "text"),
                effect=describe.effect(names, name),
                strength=describe.strength_range(each) if isinstance(each, CombatItem) else "0",
            )
            for name, each in names.tables.wares.items()
        },
        "ports": {
            name: _entry(each, "title", "tile", "text") for name, each in content.ports.items()
        },
        "missions": {name: {"kind": each.kind} for name, each in content.missions.items()},
        "land": [edge_ends(edge) for isle in content.islands.values() for edge in isle.edges],
        "events": {
            name: _entry(each, "title", "kind", "text", effect=describe.event_effect(names, name))
            for name, each in content.events.items()
        },
        "monsters": {name: _entry(each, *asdict(each)) for name, each in content.monsters.items()},
    }


def _entry(thing: Described, *fields: str, **more: str) -> dict[str, Any]:
    """Those `fields` of `thing`, with its title and text ready to be translated."""
    words = {"title": Text(thing.title), "text": content_text(thing.text)}
    return {field: getattr(thing, field) for field in fields} | words | more
