"""Plays a scenario's steps against the rules and gathers the mismatches."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from engine.core.errors import BadFile, Refusal
from engine.core.game import AnyGame
from engine.core.inputs import (
    ROLL,
    Ask,
    Choice,
    Chose,
    Draw,
    Drew,
    Input,
    Roll,
    Rolled,
    Timeout,
    Wait,
)
from engine.core.reader import Key, Mistake, read_value
from engine.core.spelling import as_id, match_name, nearest
from engine.core.toml import parse_toml, read_toml
from engine.scenarios.compare import Comparison, Mismatch, written
from engine.scenarios.script import ONLOOKERS, Scenario, named, table
from engine.scenarios.steps import COMMON_KEYS, ScriptedStep, as_offered, read_steps

_TILE = re.compile("([a-z])([1-9][0-9]?)")
_MOST_OFFERS_SHOWN = 16
_MOST_UNSCRIPTED_INPUTS = 10_000


class Stuck(Exception):
    """A step did not go as scripted, so the later ones mean nothing."""

    def __init__(self, expected: str, actual: str) -> None:
        super().__init__(expected, actual)
        self.expected = expected
        self.actual = actual


class Runner:
    """Runs one scenario, once.

    A subclass can add to `kinds` and `facts`, and can override `begin` and `apply` to put more
    than the engine under test. Its steps raise `Mistake` for a bad file and `Stuck` for a failure.
    """

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.game = scenario.game
        self.seats = scenario.seats
        self.state: Any = None

    def kinds(self) -> dict[str, Callable[[ScriptedStep], None]]:
        """What each kind of step does, by the key that names it."""
        return {
            "do": self._choose,
            "roll": self._roll,
            "draw": self._draw,
            "timeout": self._time_out,
            "place": self._place,
        }

    def facts(self) -> dict[str, Any]:
        """Everything that `expect` can name."""
        return {
            "winners": Counter(self.seats[seat] for seat in self.state.winners),
            "turn": self.seats[self.state.active],
            **self.game.facts(self.state, self.seats),
            "waiting": self._waiting_fact(),
        }

    def begin(self) -> None:
        if self.scenario.script.table is not None:
            raise Mistake(("table",), "only `tilekeeper check` can play a scenario with hands.")
        self.state = self.scenario.opening()

    def apply(self, given: Input) -> None:
        """Every input goes through here. Raises Refusal."""
        self.game.apply(self.state, given)

    def held(self) -> bool:
        """Whether something outside the rules keeps draws and countdowns waiting."""
        return False

    def run(self, checking: bool = True) -> list[Mismatch]:
        """Play the steps and, if `checking`, compare. Raises BadFile if the fault is the file's."""
        try:
            return list(self._mismatches(checking))
        except Mistake as mistake:
            raise mistake.in_file(self.scenario.source) from None

    def attempt(self, step: ScriptedStep, what: str, act: Callable[[], None]) -> None:
        """Call `act`, which must raise Refusal and change nothing just when `step` says so."""
        refused = "refused" if step.refused is True else f"refused as {step.refused}"
        expected = f"{what} is {refused if step.refused else 'accepted'}"
        before = self.game.save(self.state) if step.refused else None
        try:
            act()
        except Refusal as refusal:
            if step.refused not in (True, refusal.code):
                raise Stuck(expected, f"refused as {refusal.code}: {refusal}") from None
            if self.game.save(self.state) != before:
                raise Stuck(expected, "refused, but the game has changed") from None
        else:
            if step.refused:
                raise Stuck(expected, "accepted")

    def settle(self, upcoming: ScriptedStep | None, close_windows: bool = True) -> None:
        """Answer the draws and close the windows that `upcoming` does not speak to."""
        kind = upcoming.kind if upcoming else None
        for _ in range(_MOST_UNSCRIPTED_INPUTS):
            if self.held():
                return
            wait = self._wait()
            if isinstance(wait, Draw) and kind != "draw":
                self.apply(Drew(wait.pile, wait.options[0]))
            elif close_windows and _is_window(wait) and not (upcoming and self._answers(upcoming)):
                self.apply(Timeout())
            else:
                return
        raise Stuck("the game asks for a choice or a roll", "it draws or waits without end")

    def tile_or_place(self, step: ScriptedStep) -> str:
        """What a `place` step names."""
        key = (*step.key, "place")
        name = as_id(read_value(step.value, str, key))
        if self._is_tile(name):
            return name
        return named(name, self.game.places(), "tile or place", key)

    def _is_tile(self, name: str) -> bool:
        if (found := _TILE.fullmatch(name)) is None:
            return False
        board = self.scenario.board
        return ord(found[1]) - ord("a") < board.columns and int(found[2]) <= board.rows

    def _mismatches(self, checking: bool) -> Iterator[Mismatch]:
        kinds = self.kinds()
        steps = read_steps(self.scenario, kinds)
        self.begin()
        if checking and not any(step.kind or step.expect or step.sees for step in steps):
            raise Mistake((), "there is nothing to check: add a [[step]] or an [expect].")
        acting = [step for step in reversed(steps) if step.kind is not None]
        for step in steps:
            try:
                if step.kind is not None:
                    self.settle(acting.pop())
                    kinds[step.kind](step)
                if checking and (step.expect or step.sees):
                    self._settle_for_checks(step, acting[-1] if acting else None)
                    yield from self._check(step)
            except Stuck as stuck:
                yield Mismatch(step.label, stuck.expected, stuck.actual, self.situation())
                return

    # Steps

    def _choose(self, step: ScriptedStep) -> None:
        seat = step.needed_seat()
        choice = self._offered(step)
        if choice is None:
            self._reject_misspelling(step)
        given = Chose(seat, choice or step.value)
        what = f"{self.seats[seat]}'s {self._written_choice(given.choice)}"
        self.attempt(step, what, lambda: self.apply(given))

    def _roll(self, step: ScriptedStep) -> None:
        for value in read_value(step.values(), list[int], (*step.key, "roll")):
            self.settle(step)
            if (seat := self._offered_roll(step)) is not None:
                self.apply(Chose(seat, ROLL))
                self.settle(step)
            wait = self._wait()
            if isinstance(wait, Roll) and step.seat not in (None, wait.seat):
                raise Stuck(f"{self.seats[step.needed_seat()]} rolls", "it is another seat's roll")
            self._give(step, f"a roll of {value}", Rolled(value))

    def _draw(self, step: ScriptedStep) -> None:
        for value in step.values():
            typed = str(value) if type(value) is int else value
            name = read_value(typed, str, (*step.key, "draw"))
            self.settle(step)
            wait = self._wait()
            pile, options = (wait.pile, wait.options) if isinstance(wait, Draw) else ("a pile", ())
            self._give(step, f"a draw of {name}", Drew(pile, match_name(name, options) or name))

    def _time_out(self, step: ScriptedStep) -> None:
        if not read_value(step.value, bool, (*step.key, "timeout")):
            raise Mistake((*step.key, "timeout"), "must be true.")
        self._give(step, "a timeout", Timeout())

    def _place(self, step: ScriptedStep) -> None:
        seat, name = step.needed_seat(), self.tile_or_place(step)
        tile = name if self._is_tile(name) else self.game.places()[name].tiles[0]

        def set_down() -> None:
            if (choice := self.game.judge_placement(self.state, seat, tile)) is not None:
                self.apply(Chose(seat, choice))

        self.attempt(step, f"{self.seats[seat]}'s piece on {tile}", set_down)

    def _give(self, step: ScriptedStep, what: str, given: Input) -> None:
        self.attempt(step, what, lambda: self.apply(given))

    def _offered(self, step: ScriptedStep) -> Choice | None:
        return as_offered(step.value, self.game.choices(self.state, step.needed_seat()))

    def _offered_roll(self, step: ScriptedStep) -> int | None:
        wait = self._wait()
        asked = wait.seats if isinstance(wait, Ask) else ()
        rollers = (seat for seat in asked if ROLL in self.game.choices(self.state, seat))
        return next((seat for seat in rollers if step.seat in (None, seat)), None)

    def _answers(self, step: ScriptedStep) -> bool:
        """Whether `step` is meant for the open window, rather than for what follows it."""
        if step.kind != "do":
            return step.kind == "timeout" or (
                step.kind == "roll" and self._offered_roll(step) is not None
            )
        seat = step.needed_seat()
        if self._offered(step) is not None:
            return True
        if step.refused is True:
            return any(c["do"] == step.value["do"] for c in self.game.choices(self.state, seat))
        try:
            self.game.apply(self.game.clone(self.state), Chose(seat, step.value))
        except Refusal as refusal:
            return refusal.code == step.refused
        return False

    def _reject_misspelling(self, step: ScriptedStep) -> None:
        """A slip of the finger is refused too, and must not pass for the refusal that was meant."""
        offers = self.game.choices(self.state, step.needed_seat())
        keys = {*COMMON_KEYS, *(name for offer in offers for name in offer)}
        names = {*self.scenario.names, *(str(part) for o in offers for part in o.values())}
        for name, value in step.value.items():
            if name not in keys and (near := nearest(name, keys, 0.75)):
                raise Mistake((*step.key, name), f"unknown key. Did you mean {near!r}?")
            wordy = isinstance(value, str) and not re.search(r"\d", value)
            unknown = step.refused is True and wordy and value not in names
            if unknown and (near := nearest(value, names, 0.85)):
                raise Mistake((*step.key, name), f"there is no {value!r}. Did you mean {near!r}?")

    # Checks

    def _settle_for_checks(self, step: ScriptedStep, upcoming: ScriptedStep | None) -> None:
        typed = match_name("waiting", step.expect)
        if typed is None:
            self.settle(upcoming)
        elif any(self._differences({typed: step.expect[typed]}, self.facts(), step.key)):
            self.settle(upcoming, close_windows=False)

    def _check(self, step: ScriptedStep) -> Iterator[Mismatch]:
        found = list(self._differences(step.expect, self.facts(), step.key))
        for viewer, expected in step.sees.items():
            key = (*step.key, "sees", viewer)
            seat = None if as_id(viewer) == ONLOOKERS else self.scenario.seat(viewer, key)
            seen = self.game.observe(self.state, seat)
            found += self._comparison().differences(table(expected, key), seen, key)
        for key, expected, actual in found:
            fact = ".".join(map(str, key[len(step.key) :])).removeprefix("expect.")
            yield Mismatch(f"{step.label}: {fact}", written(expected), written(actual))

    def _differences(self, expected: Any, facts: Any, key: Key) -> Iterator[tuple[Key, Any, Any]]:
        if expected:
            yield from self._comparison().differences(expected, facts, (*key, "expect"))

    def _comparison(self) -> Comparison:
        return Comparison(self.seats, self.scenario.names)

    def _wait(self) -> Wait:
        return self.game.waiting(self.state)

    def _waiting_fact(self) -> dict[str, Any]:
        wait = self._wait()
        fact = {"kind": "over", "seats": Counter(), "window": False, "purpose": None, "pile": None}
        if isinstance(wait, Ask):
            seats = Counter(self.seats[seat] for seat in wait.seats)
            return fact | {"kind": wait.kind, "seats": seats, "window": wait.window}
        if isinstance(wait, Roll):
            seats = Counter([self.seats[wait.seat]])
            return fact | {"kind": "roll", "seats": seats, "purpose": wait.purpose}
        return fact | {"kind": "draw", "pile": wait.pile} if isinstance(wait, Draw) else fact

    def situation(self) -> tuple[str, ...]:
        """What the game is waiting for, and what is on offer."""
        wait = self._wait()
        if isinstance(wait, Roll):
            return (f"The game is waiting for {self.seats[wait.seat]} to roll ({wait.purpose}).",)
        if isinstance(wait, Draw):
            waiting = f"a draw from {wait.pile}"
            offers = list(dict.fromkeys(wait.options))
        elif isinstance(wait, Ask):
            waiting = f"{' and '.join(self.seats[seat] for seat in wait.seats)} ({wait.kind})"
            offers = [
                f"{self.seats[seat]}: {self._written_choice(choice)}"
                for seat in wait.seats
                for choice in self.game.choices(self.state, seat)
            ]
        else:
            return ("The game is over.",)
        if (more := len(offers) - _MOST_OFFERS_SHOWN) > 1:
            offers[_MOST_OFFERS_SHOWN:] = [f"and {more} more"]
        return (f"The game is waiting for {waiting}. On offer:", *(f"  {o}" for o in offers))

    def _written_choice(self, choice: Choice) -> str:
        target = {"target": self.seats[choice["target"]]} if "target" in choice else {}
        return written(choice | target)


def _is_window(wait: Wait) -> bool:
    return isinstance(wait, Ask) and wait.window


def read_scenario(path: Path | str, content_dir: Path | None = None) -> Scenario:
    return Scenario(read_toml(path), str(path), content_dir)


def run_scenario(path: Path | str, content_dir: Path | None = None) -> list[Mismatch]:
    """The ways in which the game differs from a scenario file. Raises BadFile."""
    return Runner(read_scenario(path, content_dir)).run()


def starting_position(path: Path | str, content_dir: Path | None = None) -> tuple[AnyGame, Any]:
    """The game and state that a scenario's steps lead to, whatever it expects. Raises BadFile."""
    runner = Runner(read_scenario(path, content_dir))
    for stuck in runner.run(checking=False):
        raise BadFile(f"{path}: {stuck}")
    return runner.game, runner.state


def run_scenario_text(text: str, content_dir: Path | None = None) -> list[Mismatch]:
    return Runner(Scenario(parse_toml(text, "scenario"), "scenario", content_dir)).run()
