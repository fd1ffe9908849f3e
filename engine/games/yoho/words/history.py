"""One sentence for each event."""

from typing import Any

from engine import Event, Text, listed, sentences
from engine.games.yoho.words import fights
from engine.games.yoho.words.names import Names, actions, clams

_PLAIN = {
    "first": Text("The die shows {value}, so {name} goes first and picks last."),
    "launched": Text("{name} is the {captain}, on the {ship} out of {to}."),
    "moved": Text("{name} sails to {to}."),
    "crossed": Text("{name} walks across the island to {to}."),
    "repaired": Text("{name} mends {points} Resistance."),
    "refitted": Text("{name} has {points} Resistance mended in the shipyard."),
    "hurt": Text("{name} loses {points} Resistance."),
    "reinforced": Text("{name} fits {item}, which adds {points} Resistance."),
    "weakened": Text("Without {item}, {name} has {points} less Resistance."),
    "ko": Text("{name} is KO, and must repair before attacking or taking missions!"),
    "searched": Text("{name} is up to something in the water."),
    "investigated": Text("{name} looks into the {event}."),
    "left-behind": Text("{name} leaves the {event} behind."),
    "declined": Text("{name} sails on by the {event}."),
    "docked": Text("{name} visits {port}."),
    "admired": Text("{name}'s gear earns {swag} Swag."),
    "hastened": Text("{name} gains {actions}."),
    "bought": Text("{name} buys {item} for {clams}."),
    "sold": Text("{name} sells {item} for {clams}."),
    "cashed": Text("{name} cashes in {item} for {clams}."),
    "discarded": Text("{name} throws {item} overboard."),
    "found": Text("{name} gains {item}."),
    "lost": Text("{name} loses {item}."),
    "trophy": Text("{name} wins a rare upgrade: {item}."),
    "accepted": Text("{name} accepts {mission}."),
    "offered": Text("{name} is offered {mission}, until this turn ends."),
    "lapsed": Text("The offer of {mission} lapses, as {name}'s turn ends."),
    "withdrawn": Text("{name} is no longer offered {mission}: the job is off."),
    "scouted": Text("The spot for {mission} must be {tiles}."),
    "objective": Text("{name} meets the first objective of {mission}."),
    "completed": Text("{name} completes {mission}, for {swag} Swag and {clams}!"),
    "empty-bottle": Text("The bottle holds nothing that {name} can use."),
    "monster": Text("{monster} rises in front of {name}, with {resistance} Resistance!"),
    "fled": Text("{name} flees from {monster}, and takes {points} damage."),
    "attacked": Text("{name} attacks {target}!"),
    "passed": Text("{name} passes a slot."),
    "summed": Text("{name}'s items come to {total}, and their captain's Strength adds {strength}."),
    "rammed": Text("{name} is rammed in the boarding, for {points} more damage."),
    "softened": Text("{name}'s ship soaks up {points} damage."),
}
"""Each is filled in from the event's data, with its `seat` as `name`."""
_FLAGS = {
    "white": Text("{name} hoists the white flag."),
    "black": Text("{name} hoists the black flag."),
}
_MEETINGS = {
    "luck": Text("{event} for {name}!"),
    "find": Text("{event} for {name}, who may spend an action on it."),
    "choice": Text("{event} for {name}, who may take the offer or sail on."),
    "storm": Text("{event} for {name}, who cannot Move for the rest of this turn!"),
    "monster": Text("{event} for {name}!"),
}
_FAILURES = {
    "cancelled": Text("{name} gives up {mission}."),
    "late": Text("{name} has run out of time for {mission}."),
    "ko": Text("{mission} fails, since {name} is KO."),
    "lost": Text("{mission} fails, since {name} lost the fight."),
    "beaten": Text("{mission} fails: a rival has beaten {name} to it."),
    "moot": Text("{mission} is off: the mission that {name} was rivalling has ended."),
}
_TIE_BREAKS = {
    "Clams": Text("The leaders are level on Swag, so the tie is broken by Clams."),
    "Resistance": Text("The leaders are level on Swag, so the tie is broken by Resistance."),
}


def tell(event: Event, names: Names) -> str:
    data = event.data
    name = names.players[data["seat"]] if "seat" in data else ""
    if line := _PLAIN.get(event.kind):
        named = {key: _named(names, key, data[key]) for key in data if f"{{{key}}}" in line}
        return line.fill(name=name, **named)
    match event.kind:
        case "turn":
            turn = Text("Round {round}: {name}'s turn.", round=data["round"], name=name)
            return sentences(turn, Text("A nap leaves only 1 action.")) if data["nap"] else turn
        case "flag":
            return _FLAGS[data["flag"]].fill(name=name)
        case "left":
            return _left(name, data["incognito"], data["tax"])
        case "event":
            kind = names.content.events[data["event"]].kind
            return _MEETINGS[kind].fill(event=names.event(data["event"]), name=name)
        case "fortune":
            return _fortune(name, data["swag"], data["clams"])
        case "failed":
            return _FAILURES[data["why"]].fill(name=name, mission=names.mission(data["mission"]))
        case "tie-break":
            return _TIE_BREAKS[data["by"]]
        case "won":
            winners, swag = names.seats(data["seats"]), data["swag"]
            if len(data["seats"]) == 1:
                return Text("{name} wins with {swag} Swag!", name=winners, swag=swag)
            return Text("{names} share the win with {swag} Swag!", names=winners, swag=swag)
    return fights.tell(event, names, name)


def _named(names: Names, key: str, value: Any) -> object:
    match key:
        case "to":
            return names.tile(value)
        case "port":
            return names.port(value)
        case "item":
            return names.ware(value)
        case "clams":
            return clams(value)
        case "mission":
            return names.mission(value)
        case "tiles":
            return listed(value, "or")
        case "target":
            return names.players[value]
        case "actions":
            return actions(value)
        case "event":
            return names.event(value)
        case "monster":
            return names.monster(value)
        case "captain":
            return names.captain(value)
        case "ship":
            return names.ship(value)
    return value


def _left(name: str, incognito: bool, tax: int) -> Text:
    """Only the leaver is told, or the others would know when a tax had been paid."""
    if not incognito:
        return Text("{name} leaves port, and word may get out.", name=name)
    if not tax:
        return Text("{name} leaves port incognito.", name=name)
    return Text("{name} leaves port incognito, for {clams}.", name=name, clams=clams(tax))


def _fortune(name: str, swag: int, change: int) -> Text:
    """Swag is only ever gained."""
    if not change:
        line = Text("{name} gains {swag} Swag.")
    elif not swag:
        line = Text("{name} gains {clams}.") if change > 0 else Text("{name} loses {clams}.")
    elif change > 0:
        line = Text("{name} gains {swag} Swag and gains {clams}.")
    else:
        line = Text("{name} gains {swag} Swag and loses {clams}.")
    return line.fill(name=name, swag=swag, clams=clams(abs(change)))
