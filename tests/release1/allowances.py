"""Deliberate changes since release 1, each taken back out of an output before it is compared."""

import re

_GOAL_NOW = "it is the target or more: 30, unless the host picks another."
_GOAL_THEN = "it is 30 or more."
_REWORDED = {
    # Yo-Ho's first tip now mentions tapping.
    "on a lit tile, or tap one.": "on a lit tile beside it.",
    # Only the leaver reads this line, so it is marked as a secret.
    "leaves port, and word may get out.": "leaves port in full view.",
    # These five of Yoko's cards, and one refusal, said less or other than the rules do.
    "your cards from other decks for": "your other cards for",
    "The higher printed cost collects": "The dearer card collects",
    "The hand with the lower printed cost": "The cheaper hand",
    "earns assets for them alone, aims at nobody and need not come first": (
        "earns them assets and aims at nobody"
    ),
    "earns assets for you alone": "earns you assets",
    "Each rival shows you their hand, or pays you 10. Each hand that you see, yours included,": (
        "See your rivals' hands. Each hand, yours included, then"
    ),
    "You split the price of a rival's card with them.": (
        "A rival pays half the price of a card of theirs. "
        "Either may pay you 10 to keep their hand shut."
    ),
    # It never doubled what an item takes from the opponent, or its growth.
    "Doubles the Strength of your next item,": "Doubles your next item,",
}


def without_yokos_target(rules):
    """Yoko has gained the house rule `target`, after its five switches."""
    return (
        rules[:5] if [rule["id"] for rule in rules[4:]] == ["instant-shields", "target"] else rules
    )


def reference_without_yokos_target(document):
    for section in document.get("sections", ()):
        section["items"] = without_yokos_target(section["items"])
        for item in section["items"]:
            if item["id"] == "goal":
                item["text"] = item["text"].replace(_GOAL_NOW, _GOAL_THEN)
    return document


def without_draughts(games):
    return [game for game in games if game["id"] != "draughts"]


def with_longer_timers(output, extra=0):
    """For release 1's output alone. Its notices left out the turns that the reader's gear adds."""
    if isinstance(output, list):
        return [with_longer_timers(part, extra) for part in output]
    if isinstance(output, dict):
        if me := (output.get("observation") or {}).get("me"):
            extra = me.get("stats", {}).get("extra_turns", 0)
        return {key: with_longer_timers(part, extra) for key, part in output.items()}
    if isinstance(output, str) and extra:
        return re.sub(r"(?<=, within )\d+(?= turns)", lambda n: str(int(n[0]) + extra), output)
    return output


def without_corrections(output):
    """For release 1's outputs and today's alike.

    Yo-Ho's turning points named another turn's line as their cause, or kept a mission secret after
    the game, so only their first sentence is compared. Yoko's may gain a fifth, which says what
    moved the score. A few other sentences have been reworded.
    """
    if isinstance(output, list):
        return [without_corrections(part) for part in output]
    if isinstance(output, str):
        for now, then in _REWORDED.items():
            output = output.replace(now, then)
        return output
    if not isinstance(output, dict):
        return output
    output = {key: without_corrections(part) for key, part in output.items()}
    for point in output.get("turning_points", ()):
        if " Swag" in (headline := point["text"].partition(".")[0]):
            point["text"] = headline
        else:
            point["text"] = point["text"].removesuffix(".").split(". ")[:4]
    return output
