"""A mission in words: its story, its objectives and what is at stake."""

from engine import Item, Plural, Text, listed
from engine.core.memo import remembered
from engine.games.yoho.rules.records import Goal, Mission
from engine.games.yoho.schema import MissionCard
from engine.games.yoho.words.names import KINDS, Names, clams

_GOALS = {
    "visit": {
        "untimed": Text("{deed}: {clue} ({tile})"),
        "met": Text("{deed}: {clue} ({tile}) ✓"),
        "allowed": Plural(
            "{deed}: {clue} ({tile}), within {count} turn",
            "{deed}: {clue} ({tile}), within {count} turns",
        ),
        "running": Plural(
            "{deed}: {clue} ({tile}), {count} turn left",
            "{deed}: {clue} ({tile}), {count} turns left",
        ),
    },
    "search": {
        "untimed": Text("{deed}: {clue}"),
        "met": Text("{deed}: {clue} ✓"),
        "allowed": Plural(
            "{deed}: {clue}, within {count} turn", "{deed}: {clue}, within {count} turns"
        ),
        "running": Plural(
            "{deed}: {clue}, {count} turn left", "{deed}: {clue}, {count} turns left"
        ),
    },
    # A fight is its mission's only goal, so it is never shown as met.
    "defeat": {
        "untimed": Text("Win a fight against {name}"),
        "allowed": Plural(
            "Win a fight against {name}, within {count} turn",
            "Win a fight against {name}, within {count} turns",
        ),
        "running": Plural(
            "Win a fight against {name}, {count} turn left",
            "Win a fight against {name}, {count} turns left",
        ),
    },
}
"""By the kind of goal, and the state of its timer."""
_DEEDS = {"visit": Text("Visit"), "search": Text("Search")}


def story(card: MissionCard, target: str | None) -> str:
    """The card's text, in which `{target}` names a player and any other brace is only a brace."""
    if target is None or "{target}" not in card.text:
        return card.text and Text(card.text)
    source = card.text.replace("{", "{{").replace("}", "}}").replace("{{target}}", "{target}")
    return Text(source, target=target)


@remembered
def _clues(names: Names) -> dict[str, Text]:
    """A saved goal holds its clue in English. This leads back from there to its parts."""
    objectives = (each for card in names.content.missions.values() for each in card.objectives)
    return {clue: clue for clue in map(names.tables.chart.clue, objectives)}


@remembered
def _goal_line(names: Names, goal: Goal, timer: str, turns: int) -> Text:
    line = _GOALS[goal.kind][timer]
    if goal.target is not None:
        return line.fill(name=names.players[goal.target], count=turns)
    deed = Text(goal.deed) if goal.deed else _DEEDS[goal.kind]
    clue = _clues(names).get(goal.clue, goal.clue)
    return line.fill(deed=deed, clue=clue, tile=goal.tiles[0], count=turns)


def _stakes(names: Names, mission: Mission) -> str:
    """Why an offer has come, and what it means for the other player."""
    if mission.rival_of is not None:
        rival = names.players[mission.rival_of]
        if names.content.missions[mission.id].race:
            return Text(
                "{name} took a mission and did not leave port incognito. Do the job before them, "
                "and you are paid while theirs fails. If theirs ends first, so does this one.",
                name=rival,
            )
        return Text(
            "{name} took a mission and did not leave port incognito. Beat them in a fight, and you "
            "are paid while theirs fails. If theirs ends first, so does this one.",
            name=rival,
        )
    if mission.kind == "vengeance" and mission.goal.target is not None:
        name = names.players[mission.goal.target]
        return Text("{name} let a client down, who now wants revenge.", name=name)
    return ""


@remembered
def mission_item(names: Names, mission: Mission, held: bool, extra_turns: int) -> Item:
    """`extra_turns` is what the reader's gear adds to each timer that has yet to start."""
    lines = []
    for stage, goal in enumerate(mission.goals):
        timer, turns = "allowed", goal.turns and goal.turns + extra_turns
        if held and stage == mission.stage:
            timer, turns = "running", mission.turns_left
        if held and stage < mission.stage:
            timer = "met"
        elif not turns:
            timer = "untimed"
        lines.append(_goal_line(names, goal, timer, turns))
    if held and mission.goal.kind == "search":
        left = (tile for tile in mission.goal.tiles if tile not in mission.ruled_out)
        lines.append(Text("Try {tiles}", tiles=listed(left, "or")))
    pays = Text("Pays {swag} Swag and {clams}", swag=mission.swag, clams=clams(mission.clams))
    card = names.content.missions[mission.id]
    whom = mission.rival_of if mission.rival_of is not None else mission.goal.target
    text = story(card, None if whom is None else names.players[whom])
    badge = KINDS[mission.kind]
    return Item(mission.id, Text(card.title), text, badge, (*lines, pays), _stakes(names, mission))
