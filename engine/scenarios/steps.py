"""One `[[step]]` of a scenario, read but not yet played."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec import Struct

from engine.core.inputs import Choice
from engine.core.reader import Key, Mistake, describe, read_value
from engine.core.spelling import as_id, match_name, nearest, suggest
from engine.scenarios.script import Scenario, table

COMMON_KEYS = ("seat", "refused", "expect", "sees")


class ScriptedStep(Struct, frozen=True, kw_only=True):
    """At most one input for the game, and what must hold after it."""

    key: Key
    """Where it stands in the file, for a `Mistake`."""
    kind: str | None = None
    """The key that says what it does, such as `roll`; None if it only checks."""
    value: Any = None
    """What that key holds. For `do`, the whole choice."""
    seat: int | None = None
    refused: bool | str = False
    expect: dict[str, Any] = {}
    sees: dict[str, Any] = {}

    @property
    def label(self) -> str:
        return f"step {int(self.key[1]) + 1}" if self.key else "at the end"

    def values(self) -> list[Any]:
        """`value`, for a kind that takes one or several."""
        return self.value if isinstance(self.value, list) else [self.value]

    def needed_seat(self) -> int:
        if self.seat is None:
            raise Mistake(self.key, "the key 'seat' is missing.")
        return self.seat


def read_steps(scenario: Scenario, kinds: Collection[str]) -> list[ScriptedStep]:
    """The file's steps, and last its `[expect]` as a step that only checks. Raises Mistake."""
    script = scenario.script
    steps = [_read(raw, ("step", at), scenario, kinds) for at, raw in enumerate(script.step)]
    expect = {} if script.expect is None else table(script.expect, ("expect",))
    return [*steps, ScriptedStep(key=(), expect=expect)]


def as_offered(choice: Choice, offered: Sequence[Choice]) -> Choice | None:
    """The offered choice that `choice` spells."""
    wanted = _spelling(choice)
    return next((offer for offer in offered if _spelling(offer) == wanted), None)


def _spelling(choice: Choice) -> dict[str, str]:
    return {as_id(k): as_id(v) if isinstance(v, str) else str(v) for k, v in choice.items()}


def _read(raw: object, key: Key, scenario: Scenario, kinds: Collection[str]) -> ScriptedStep:
    known = [*COMMON_KEYS, *kinds]
    keys: dict[str, Any] = {}
    for typed, value in table(raw, key).items():
        name = match_name(typed, known) or as_id(typed).replace("-", "_")
        if name in keys:
            raise Mistake((*key, typed), "this key is given twice.")
        keys[name] = value
    seat = scenario.seat(keys.pop("seat"), (*key, "seat")) if "seat" in keys else None
    refused = _refusal_code(keys.pop("refused", False), (*key, "refused"))
    expect, sees = (table(keys.pop(name, {}), (*key, name)) for name in ("expect", "sees"))
    kind, value = None, None
    if "do" in keys:
        kind = "do"
        value = {name: _part(name, part, key, scenario) for name, part in keys.items()}
    elif unknown := [name for name in keys if name not in kinds]:
        hint = suggest(unknown[0], known)
        if scenario.script.table is None and not nearest(unknown[0], known):
            hint += " Steps for hands and faults need a [table] in the file."
        raise Mistake((*key, unknown[0]), f"unknown key. {hint}")
    elif len(keys) > 1:
        raise Mistake(key, f"a step does one thing, but this has {' and '.join(keys)}.")
    elif keys:
        kind, value = keys.popitem()
        if value == []:
            raise Mistake((*key, kind), "the list is empty.")
    elif refused or not (expect or sees):
        raise Mistake(key, f"this step does nothing. Give it one of: {', '.join(kinds)}.")
    return ScriptedStep(
        key=key, kind=kind, value=value, seat=seat, refused=refused, expect=expect, sees=sees
    )


def _refusal_code(value: object, key: Key) -> bool | str:
    if isinstance(value, str) and as_id(value) not in ("true", "false", "yes", "no", ""):
        return as_id(value)
    return read_value(value, bool, key)


def _part(name: str, value: object, key: Key, scenario: Scenario) -> str | int:
    if name == "target":
        return scenario.seat(value, (*key, name))
    if isinstance(value, str):
        return as_id(value)
    if type(value) is int and name != "do":
        return read_value(value, int, (*key, name))
    hint = f" Did you mean {near!r}?" if (near := nearest(name, COMMON_KEYS)) else ""
    raise Mistake((*key, name), f"a choice holds names and numbers, not {describe(value)}.{hint}")
