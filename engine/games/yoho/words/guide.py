"""The rules and rulings as players look them up. docs/yoho.md is held to these."""

from msgspec.structs import asdict, replace

from engine import HouseRule, Plural, Text
from engine.games.yoho.schema import Content, Targets
from engine.games.yoho.words.names import actions, clams, items, slots

RULES: dict[str, str] = {
    Text("Goal"): Text(
        "Earn Swag from missions, fights and monsters. When a round ends with someone at the "
        "target or above, the most Swag wins. Clams are money, and score nothing."
    ),
    Text("Starting"): Text(
        "The die picks the first player. From the last player back, each picks a captain, a ship "
        "and a free port. Each starts with {starting_clams} or more Clams, a few items and a free "
        "Visit, which is incognito without a tax."
    ),
    Text("Your turn"): Text(
        "Take up to {actions}: Move, Visit a port, repair at sea, attack a player (once), "
        "or do something for a mission or an event. Changing your flag is free."
    ),
    Text("Moving"): Text(
        "Move your figure to a free tile beside it: never diagonally, and never across an island."
    ),
    Text("Ports"): Text(
        "One Visit opens four places. The barracks posts {barracks_offers}, the tavern "
        "shows everyone's Swag, the shipyard mends for Clams ({shipyard_price} a point), and the "
        "market buys and sells. Charisma lowers prices. Nobody attacks into or out of a port."
    ),
    Text("Leaving incognito"): Text(
        "Pay {tax} as you leave, or word gets out: the missions that you took may bring "
        "rivals, and the others see your purchases when they next Visit there."
    ),
    Text("Missions"): Text(
        "You may hold {mission_limit}. A courier ends with a Visit to its port, an adventure with "
        "an action on the tile that it hints at, and a combat mission with a win over its target. "
        "Losing to that target fails it."
    ),
    Text("Fights"): Text(
        "Attack a ship beside you. Take turns to fill your combat lines, attacker first. Each "
        "score is the captain's Strength plus their items. The higher wins {win_swag} Swag and "
        "plunders the loser. Both lose the items played, and take the other's score as damage."
    ),
    Text("Items"): Text(
        "Shoot items work until someone boards, and melee items only afterwards. A ruse helps your "
        "next item. Those three are laid face down. Maneuvers and Oars lie face up."
    ),
    Text("Flags"): Text(
        "The defender's flag sets the stakes: white gives each side {white_slots} and the "
        "winner {white_plunder}, black {black_slots} and {black_plunder}. Attacking turns "
        "your own flag black, and you cannot change it again that turn."
    ),
    Text("Gear"): Text(
        "A captain wears as many pieces of equipment as they have Know-how. A ship has slots for "
        "upgrades, and its Size limits the combat items in its hold."
    ),
    Text("Events and monsters"): Text(
        "At sea, something may happen as your turn starts or after a Move. Against a monster, each "
        "side adds a d6 to its Strength and deals that much damage, and you earn {monster_swag} "
        "Swag. It keeps its wounds. Whoever kills it wins more Swag and a rare upgrade."
    ),
    Text("KO"): Text(
        "At 0 Resistance all your missions fail, and you cannot attack until you repair. Beating "
        "you then earns no Swag."
    ),
}

RULINGS: dict[str, str] = {
    Text("Order of a turn"): Text(
        "Any event, then any offers, your actions, Swag from gear, and last your timers. "
        "Accepting an offer is free, and one that you leave is gone when the turn ends."
    ),
    Text("Giving up a mission"): Text(
        "It is free, and you may do it at any time, even out of turn, unless you are fighting."
    ),
    Text("Beside"): Text(
        "Two tiles are beside each other only if no island lies on their shared edge. That holds "
        "for attacks and for access too, even for the Turtle."
    ),
    Text("Reaching across"): Text(
        "If a ship beside you sits on a port or on your objective, you can use it from where you "
        "are. You gain no shelter from that port."
    ),
    Text("One tile at a time"): Text(
        "Set your figure down after each Move, since an event may follow. Putting it back where it "
        "was costs nothing."
    ),
    Text("Visits"): Text(
        "Arriving is not visiting. A Visit delivers couriers first. The barracks tops up its "
        "notices once a round. Markets never run out, and pay half the base price, rounded down."
    ),
    Text("Prices"): Text(
        "Each point of Charisma after the first takes a tenth off, up to Charisma {charisma_cap}. "
        "Prices are rounded up."
    ),
    Text("Repairs"): Text(
        "A repair at sea mends {repair_per_know_how} for each point of Know-how, and cannot be "
        "made on a port tile. A shipyard mends as much or as little as you like."
    ),
    Text("Captains' flaws"): Text(
        "The Parrot is exposed even at the first Visit, whatever he wears. The Walrus naps on "
        "every fifth turn of his own. The Shark must attack only if a Move or a flight leaves him "
        "an action, and then meets no event. Even a KO ship tempts him."
    ),
    Text("Ships' qualities"): Text(
        "The Whale's change of flag lasts. The Jellyfish and the Swordfish alter damage, never the "
        "score, and the Swordfish only if its own grapnel began the melee and was not cancelled."
    ),
    Text("Slots"): Text(
        "A pass spends one slot, and every slot is played. A growing item gains in each later slot "
        "of its owner, passes included. Shots laid before boarding still count. No score falls "
        "below 0."
    ),
    Text("Oars"): Text(
        "They cancel the opponent's latest shoot, melee or maneuver item, with all that it had "
        "gained. No item is aimed at twice, and a cancelled grapnel does not bring shooting back."
    ),
    Text("Ruses"): Text(
        "They wait across passes for your next other item, and work on it in the order laid, "
        "before it grows. On Oars or on nothing they are wasted. Nobody learns that an item was "
        "protected until the fight is scored."
    ),
    Text("After a fight"): Text(
        "Swag and plunder come first, then combat missions, then damage, so a winner can end KO. A "
        "tie brings only damage. Beating the same player again within {repeat_rounds} pays "
        "{repeat_win_swag} Swag."
    ),
    Text("Plunder"): Text(
        "Items are taken at random, as far as the loser has any. The winner always rolls the die, "
        "so as not to betray who wears equipment: on a 12, one piece is part of the haul. Upgrades "
        "and Clams are safe."
    ),
    Text("Gear that does not fit"): Text(
        "Swap it for something you have, or cash it in. Nobody has two of one piece. A Resistance "
        "upgrade also mends as much as it adds. Equipment that adds Know-how brings its own slot. "
        "You cannot sell an upgrade while your items need its room."
    ),
    Text("While KO"): Text(
        "You may sail, Visit, repair and defend. You take no missions, meet no monsters and earn "
        "no Swag from gear. Beating you gives plunder, but completes no mission."
    ),
    Text("Adventures"): Text(
        "A hint fits 2 to 4 tiles, and the true one is drawn when you accept. Its action appears "
        "only there, and your phone crosses off the wrong tiles as you reach them."
    ),
    Text("Combat missions"): Text(
        "They are settled whoever attacked, and a tie settles nothing. A notice in the barracks "
        "names its target, who cannot take it."
    ),
    Text("Timers"): Text(
        "Objectives come in order, each with its own timer. It drops as each of your turns ends, "
        "except the turn in which it began, and the mission fails at 0. Failure costs no Swag."
    ),
    Text("Rival missions"): Text(
        "Each opponent has 1 chance in {rival_odds} of an offer at their next turn: to race you to "
        "the objectives left, or to beat you in a fight. A racer who starts farther off is given "
        "time for the voyage. Their success fails your mission; if yours ends, so do theirs."
    ),
    Text("Vengeance missions"): Text(
        "When you fail or give up a mission, there is 1 chance in {vengeance_odds} that an "
        "opponent is hired against you, unless one has been already. Rival and vengeance missions "
        "give rise to neither kind."
    ),
    Text("Events"): Text(
        "The chance is 1 in {event_odds}, or 1 in {zone_event_odds} in a zone, never in port, and "
        "at most one event a turn. With no action left, storms and monsters pass you by. A find "
        "waits until you leave the tile."
    ),
    Text("Monsters"): Text(
        "Fighting or fleeing takes an action. A flight is a legal Move, costs {flee_damage} "
        "Resistance and brings no event. A survivor stays away for the next round. A d6 is half "
        "the d12, rounded up. Items and ships' qualities play no part, and you may still attack a "
        "player that turn."
    ),
    Text("Winning"): Text(
        "Ties go to the most Clams, then the most Resistance, and then are shared."
    ),
    Text("What is secret"): Text(
        "Your hold, Clams, gear, missions, offers and Swag, and the faces of face-down items. Only "
        "the two fighters see what was stolen. Positions, flags and Resistance are public."
    ),
}

_LENGTHS = (Text("30 minutes"), Text("1 hour"), Text("90 minutes"))
_MINUTES = {
    2: ((50, 4), (950, 31), (1900, 58), (2900, 86)),
    3: ((50, 5), (650, 33), (1300, 63), (2000, 94)),
    4: ((50, 6), (500, 33), (1000, 65), (1500, 95)),
}
"""By seats and target, from `python -m tests.benchmarks.game_lengths yoho`."""
_MINUTES_BY_ROUNDS = {2: ((1, 2), (80, 94)), 3: ((1, 3), (55, 100)), 4: ((1, 4), (40, 100))}
_MEASURED_WITH = Targets((950, 1900, 2900), (650, 1300, 2000), (500, 1000, 1500))
"""Content with other targets pays Swag at another pace."""
_SWAG_TARGET = HouseRule(
    "swag-target",
    Text("Swag target"),
    Text("The round in which someone reaches it is the last."),
    0,
    50,
    9999,
)
"""Its default and its presets depend on the number of players."""
_ROUND_LIMIT = HouseRule(
    "round-limit",
    Text("Last round"),
    Text("The game ends after this round at the latest. 0 sets no limit."),
    0,
    0,
    999,
)
_OTHER_HOUSE_RULES = (
    HouseRule("events", Text("Events"), Text("Storms, finds and monsters turn up at sea."), True),
    HouseRule("rivals", Text("Rivals"), Text("Rival and vengeance missions are offered."), True),
    HouseRule(
        "open-swag", Text("Open Swag"), Text("Everyone's Swag is shown all the time."), False
    ),
)


def house_rules(content: Content, seats: int) -> tuple[HouseRule, ...]:
    targets = {2: content.targets.two, 3: content.targets.three}.get(seats, content.targets.four)
    presets = tuple(zip(targets, _LENGTHS, strict=True))
    target, limit = replace(_SWAG_TARGET, default=targets[1], presets=presets), _ROUND_LIMIT
    if content.targets == _MEASURED_WITH and seats in _MINUTES:
        target = replace(target, minutes=_MINUTES[seats])
        limit = replace(limit, minutes=_MINUTES_BY_ROUNDS[seats])
    return (target, limit, *_OTHER_HOUSE_RULES)


def numbers(content: Content) -> dict[str, object]:
    """What a rule or a tip may name in braces."""
    given, white, black = content.numbers, content.flags.white, content.flags.black
    missions = Plural("{count} mission", "{count} missions")
    plain = {key: n for key, n in asdict(given).items() if isinstance(n, int)}
    return plain | {
        "actions": actions(given.actions),
        "tax": clams(given.tax),
        "barracks_offers": missions.fill(count=given.barracks_offers),
        "most_missions": missions.fill(count=given.mission_limit),
        "repeat_rounds": Plural("{count} round", "{count} rounds", count=given.repeat_rounds),
        "white_slots": slots(white.slots),
        "white_plunder": items(white.plunder),
        "black_slots": black.slots,
        "black_plunder": black.plunder,
    }
