"""What each thing does, worded from its numbers so that the text cannot drift from the rules."""

from engine import Item, Plural, Text, listed, sentences
from engine.core.memo import remembered
from engine.games.yoho.schema import Captain, CombatItem, Gear, Monster, SeaEvent, Ship, Zone
from engine.games.yoho.words.names import KINDS, Names, actions, clams, resistance, swag

# Each table has a sentence for a field of the content, said where that field is not 0 or false.
_GEAR_EFFECTS = {
    "strength": Text("+{amount} Strength."),
    "charisma": Text("+{amount} Charisma."),
    "know_how": Text("+{amount} Know-how."),
    "resistance": Text("+{amount} Resistance."),
    "size": Text("+{amount} Size."),
    "swag_per_turn": Text("+{amount} Swag at the end of each of your turns, unless you are KO."),
    "plunder": Text("Plunder {amount} more after a win."),
    "monster_strength": Text("+{amount} Strength against monsters."),
    "extra_turns": Plural(
        "Each mission timer that you start runs {count} turn longer.",
        "Each mission timer that you start runs {count} turns longer.",
    ),
    "sea_repair": Text("Each repair at sea restores {amount} more."),
    "armour": Text("Take {amount} less damage from every fight."),
    "tax_free": Text("Leaving incognito costs nothing, if your captain can do it at all."),
    "finds_spots": Text("Shows the true tile of each adventure."),
    "storm_proof": Text("Storms pass you by."),
}
_ITEM_EFFECTS = {
    "boards": Text("Starts the melee."),
    "grows": Text("Gains {amount} in each of your later slots."),
    "hinders": Text("Takes {amount} from your opponent's score."),
    "boosts": Text("Adds {amount} to your next item."),
    "doubles_up_to": Text("Doubles the Strength of your next item, adding at most {amount}."),
    "protects": Text("Your next item cannot be cancelled."),
}
_FLAWS = {
    "brags": Text("Can never leave a port incognito."),
    "vain": Text("Will not wear equipment."),
    "naps_every": Plural(
        "Naps once in {count} turn, and has only 1 action then.",
        "Naps once in {count} turns, and has only 1 action then.",
    ),
    "rash": Text("Must attack after a Move if able."),
}
_HEAD_START: dict[str, Text] = {
    "extra_clams": Plural("Starts with {count} more Clam.", "Starts with {count} more Clams.")
}
_QUALITIES = {
    "walks": Text("May walk across an island, for 2 actions."),
    "boarding_damage": Text("Deals {amount} more damage if it starts the melee."),
    "switches_flag": Text("May change its flag when attacked."),
    "shot_padding": Text("Takes {amount} less damage from each shoot item."),
    "extra_clams": Plural("Comes with {count} more Clam.", "Comes with {count} more Clams."),
}

_OUTCOMES = {
    "luck": {
        "lose": Text("You lose {lost}."),
        "gain": Text("You gain {gained}."),
        "mission": Text("You are offered a special mission."),
        "lose gain": Text("You lose {lost} and gain {gained}."),
        "lose mission": Text("You lose {lost} and are offered a special mission."),
        "gain mission": Text("You gain {gained} and are offered a special mission."),
        "lose gain mission": Text(
            "You lose {lost}, gain {gained} and are offered a special mission."
        ),
    },
    "find": {
        "lose": Text("For an action, you lose {lost}."),
        "gain": Text("For an action, you gain {gained}."),
        "mission": Text("For an action, you are offered a special mission."),
        "lose gain": Text("For an action, you lose {lost} and gain {gained}."),
        "lose mission": Text("For an action, you lose {lost} and are offered a special mission."),
        "gain mission": Text("For an action, you gain {gained} and are offered a special mission."),
        "lose gain mission": Text(
            "For an action, you lose {lost}, gain {gained} and are offered a special mission."
        ),
    },
    "choice": {
        "lose": Text("If you agree, you lose {lost}."),
        "gain": Text("If you agree, you gain {gained}."),
        "mission": Text("If you agree, you are offered a special mission."),
        "lose gain": Text("If you agree, you lose {lost} and gain {gained}."),
        "lose mission": Text("If you agree, you lose {lost} and are offered a special mission."),
        "gain mission": Text("If you agree, you gain {gained} and are offered a special mission."),
        "lose gain mission": Text(
            "If you agree, you lose {lost}, gain {gained} and are offered a special mission."
        ),
    },
}
"""By the kind of event, and by what comes of it."""


def _fields(thing: object, table: dict[str, Text]) -> list[Text]:
    amounts = ((text, getattr(thing, key)) for key, text in table.items())
    return [
        text.fill(count=amount) if isinstance(text, Plural) else text.fill(amount=amount)
        for text, amount in amounts
        if amount
    ]


def strength_range(item: CombatItem) -> str:
    return f"{item.strength}–{item.strength_up_to}" if item.strength_up_to else str(item.strength)


@remembered
def effect(names: Names, name: str) -> str:
    ware = names.tables.wares[name]
    if isinstance(ware, Gear):
        return sentences(*_fields(ware, _GEAR_EFFECTS)) or ""
    lines = _fields(ware, _ITEM_EFFECTS)
    if ware.strength or ware.strength_up_to:
        lines.insert(0, Text("Strength {strength}.", strength=strength_range(ware)))
    if ware.kind == "cancel":
        lines.append(Text("Cancels your opponent's latest shoot, melee or maneuver item."))
    return sentences(*lines) or ""


def ware_item(names: Names, name: str, note: str = "") -> Item:
    badge = KINDS[names.tables.wares[name].kind]
    return Item(name, names.ware(name), effect(names, name), badge, note=note)


def captain(card: Captain) -> Text:
    figures = Text(
        "Strength {strength}, Charisma {charisma}, Know-how {know_how}.",
        strength=card.strength,
        charisma=card.charisma,
        know_how=card.know_how,
    )
    return sentences(figures, quirks(card))


def weaknesses(card: Captain) -> list[Text]:
    return _fields(card, _FLAWS)


def quirks(card: Captain) -> Text:
    return sentences(*weaknesses(card), *_fields(card, _HEAD_START))


def ship(card: Ship) -> Text:
    figures = Plural(
        "Size {size}, Resistance {resistance}, {count} upgrade.",
        "Size {size}, Resistance {resistance}, {count} upgrades.",
        size=card.size,
        resistance=card.resistance,
        count=card.upgrades,
    )
    return sentences(figures, quality(card))


def quality(card: Ship) -> Text:
    return sentences(*_fields(card, _QUALITIES))


def event_terms(event: SeaEvent) -> tuple[list[Text], list[Text]]:
    """What it takes, and what it brings apart from a mission."""
    items = Plural("{count} random item", "{count} random items", count=abs(event.items))
    changes = (
        (clams(abs(event.clams)), event.clams),
        (swag(event.swag), event.swag),
        (resistance(abs(event.resistance)), event.resistance),
        (actions(event.actions), event.actions),
        (items, event.items),
    )
    return [what for what, n in changes if n < 0], [what for what, n in changes if n > 0]


@remembered
def event_effect(names: Names, name: str) -> Text:
    event = names.content.events[name]
    if event.kind == "storm":
        return Text("You cannot Move for the rest of this turn.")
    if event.kind == "monster":
        return Text("A monster bars your way: fight it or flee.")
    lost, gained = map(listed, event_terms(event))
    happens = {"lose": lost, "gain": gained, "mission": event.mission}
    if outcome := " ".join(filter(happens.get, happens)):
        return _OUTCOMES[event.kind][outcome].fill(lost=lost, gained=gained)
    return Text("Nothing comes of it.")


def monster(names: Names, card: Monster) -> Text:
    return Text(
        "Strength {strength}, Resistance {resistance}. Killing it pays {swag} more Swag and the "
        "{upgrade}.",
        strength=card.strength,
        resistance=card.resistance,
        swag=card.kill_swag,
        upgrade=names.ware(card.upgrade),
    )


def zone(names: Names, card: Zone) -> Text:
    likeliest = sorted(filter(card.events.get, card.events), key=lambda name: -card.events[name])
    events = listed(map(names.event, likeliest))
    return sentences(
        Text("Covers {tiles}.", tiles=listed(card.tiles)),
        events and Text("Its events, likeliest first: {events}.", events=events),
    )
