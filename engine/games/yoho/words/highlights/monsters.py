"""A monster, from its rising to the last blow or the flight."""

from collections.abc import Sequence
from typing import Any

from engine import Event, Highlight, Item, Side, Stat, Text
from engine.games.yoho.words import describe
from engine.games.yoho.words.highlights.runs import run_from
from engine.games.yoho.words.history import tell
from engine.games.yoho.words.names import Names, content_text

_OPENERS = ("monster", "bout", "fled")
_EFFECTS = ("trophy", "hurt", "reinforced", "weakened", "cashed", "discarded")


def monster_highlight(event: Event, earlier: Sequence[Event], names: Names) -> Highlight | None:
    if event.kind not in _OPENERS and event.kind not in _EFFECTS:
        return None
    run = run_from(_OPENERS, (*_EFFECTS, "ko", "failed", "scouted"), earlier, event)
    if not run:
        return None
    opener, *later = run
    data, name = opener.data, opener.data["monster"]
    card, title = names.content.monsters[name], names.monster(name)
    player = names.players[data["seat"]]
    sides: tuple[Side, ...] = ()
    results: list[str] = []
    if opener.kind == "monster":
        verdict = Text("{monster} has come up in front of {name}!")
        results = [Text("It has {left} Resistance left.", left=data["resistance"])]
    elif opener.kind == "fled":
        verdict = Text("{name} flees from {monster}.")
        results = [Text("Fleeing costs {points} Resistance.", points=data["points"])]
    else:
        verdict = (
            Text("{name} fights {monster}, who gets away.")
            if data["left"]
            else Text("{name} has killed {monster}!")
        )
        sides, results = _blows(names, data), _aftermath(names, data)
    return Highlight(
        "monster",
        "monster",
        title,
        stakes=describe.monster(names, card),
        sides=sides,
        verdict=verdict.fill(name=player, monster=title),
        results=(*results, *(tell(each, names) for each in later if each.kind in _EFFECTS)),
        item=Item(name, title, content_text(card.text)),
        data={"sign": "monster", "seat": data["seat"]},
    )


def _blows(names: Names, bout: dict[str, Any]) -> tuple[Side, Side]:
    own, its = bout["scores"]
    strength = names.content.monsters[bout["monster"]].strength
    dice = bout.get("dice", (None, its - strength))
    seat = bout["seat"]
    return (
        Side(names.players[seat], seat, _terms(own, dice[0]), own, won=not bout["left"]),
        Side(names.monster(bout["monster"]), None, _terms(its, dice[1]), its),
    )


def _terms(score: int, die: int | None) -> tuple[Stat, ...]:
    if die is None:
        return (Stat(Text("Strength and half the die"), score),)
    return Stat(Text("Strength"), score - die), Stat(Text("Half the die"), die)


def _aftermath(names: Names, bout: dict[str, Any]) -> list[str]:
    name, monster = names.players[bout["seat"]], names.monster(bout["monster"])
    fee, left = names.content.numbers.monster_swag, bout["left"]
    if "had" in bout:
        wound = Text("{monster} goes from {had} Resistance to {left}.")
        results: list[str] = [wound.fill(monster=monster, had=bout["had"], left=left)]
    else:
        results = [Text("{monster} has {left} Resistance left.", monster=monster, left=left)]
    earned = (
        Text("{name} earns {swag} Swag for fighting.")
        if left
        else Text("{name} earns {swag} Swag for fighting, and {more} for the kill.")
    )
    results.append(earned.fill(name=name, swag=fee, more=bout["swag"] - fee))
    if soaked := bout["scores"][1] - bout.get("damage", bout["scores"][1]):
        results.append(Text("{name}'s ship soaks up {points} damage.", name=name, points=soaked))
    return results
