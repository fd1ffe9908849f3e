"""Turns house rules that were typed as names and values into a game's own."""

from collections.abc import Iterable

import engine
from controller.errors import UserError
from engine import AnyGame, Refusal, RuleValue, Setup


def settle_rules(
    game: AnyGame, players: int, typed: Iterable[tuple[str, str]]
) -> dict[str, RuleValue]:
    """Every rule's value, typed or default."""
    try:
        rules = game.check(Setup((None,) * players)).house_rules
        for spelling, value in typed:
            name = known_name(spelling, list(rules), "house rule")
            rules[name] = engine.convert(value, type(rules[name]), f"The house rule {name!r}")
        game.check(Setup((None,) * players, rules))
    except Refusal as refusal:
        raise UserError(refusal.sentence) from None
    return rules


def known_name(typed: str, known: list[str], kind: str) -> str:
    if (name := engine.match_name(typed, known)) is None:
        raise UserError(f"There is no {kind} {typed!r}. {engine.suggest(typed, known)}")
    return name
