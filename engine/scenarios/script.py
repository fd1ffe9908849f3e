"""What a scenario file holds, and the game and position that it starts from."""

from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from engine.core.content import check_version
from engine.core.errors import BadFile, Refusal
from engine.core.game import AnyGame
from engine.core.reader import Key, Mistake, Reader, describe, read_value
from engine.core.registry import content_layers
from engine.core.setup import Board, RuleValue, Setup
from engine.core.spelling import as_id, match_name, suggest

FORMAT_VERSION = 1
ONLOOKERS = "room"


class Script(Struct, frozen=True, kw_only=True):
    """The keys of a scenario file."""

    version: int = FORMAT_VERSION
    game: str
    title: str = ""
    seats: tuple[Annotated[str, Meta(min_length=1)], ...]
    roles: tuple[str, ...] = ()
    house_rules: dict[str, RuleValue] = {}
    replace_content: tuple[str, ...] = ()
    content: Any = None
    given: Any = None
    table: Any = None
    """Present if the steps are played with hands on the mock table."""
    step: tuple[Any, ...] = ()
    expect: Any = None


class Scenario:
    """A script, bound to its game and content. Raises BadFile."""

    def __init__(self, tables: dict[str, Any], source: str, content_dir: Path | None) -> None:
        self.source = source
        try:
            # First, since a newer format is likely to have keys that this one does not.
            check_version(tables, FORMAT_VERSION)
            self.script = read_value(tables, Script)
            if self.script.table is not None:
                table(self.script.table, ("table",))
            self.seats = self.script.seats
            self.game, ids = self._load_game(content_dir)
            self.setup = self._setup()
        except Mistake as mistake:
            raise mistake.in_file(source) from None
        roles = [role.id for role in self.game.roles()]
        self.names = [*ids, *self.game.places(), *roles, *self.seats]
        """Everything that the file can refer to by name."""

    def seat(self, name: object, key: Key) -> int:
        return self.seats.index(named(name, self.seats, "seat", key))

    def opening(self) -> Any:
        """The state that the steps start from. Raises Mistake."""
        if self.script.given is None:
            try:
                return self.game.new(self.setup)
            except Refusal as refusal:
                raise Mistake((), refusal.sentence) from None
        position = Reader(self.names).read(self.script.given, self.game.position_type, ("given",))
        try:
            state = self.game.arrange(position, self.seats, self.setup)
        except ValueError as error:
            raise Mistake((), f"given.{str(error).removeprefix('given.')}") from None
        self.game.advance(state)
        return state

    def _load_game(self, content_dir: Path | None) -> tuple[AnyGame, list[str]]:
        try:
            layers = content_layers(self.script.game, content_dir)
        except BadFile as error:
            raise Mistake((), str(error)) from None
        for name in self.script.replace_content:
            layers.empty(name, self.source)
        if self.script.content is not None:
            layers.lay({self.source: table(self.script.content, ("content",))})
        return layers.build(), layers.names()

    @cached_property
    def board(self) -> Board:
        return self.game.board_for(self.setup.house_rules)

    @property
    def picked_rules(self) -> dict[str, RuleValue]:
        """The house rules that it changes from their defaults."""
        defaults = self.game.check(Setup(self.setup.roles)).house_rules
        return {n: value for n, value in self.setup.house_rules.items() if value != defaults[n]}

    def _setup(self) -> Setup:
        if len({as_id(name) for name in (*self.seats, ONLOOKERS)}) <= len(self.seats):
            raise Mistake(("seats",), f"the names must differ, and none may be {ONLOOKERS!r}.")
        if len(self.script.roles) not in (0, len(self.seats)):
            raise Mistake(("roles",), f"must name one for each of the {len(self.seats)} seats.")
        known = [role.id for role in self.game.roles()]
        roles = tuple(
            named(role, known, "role", ("roles",)) if role and known else role or None
            for role in self.script.roles or ("",) * len(self.seats)
        )
        try:
            rules = self.game.check(Setup(roles)).house_rules
            picked = {
                named(name, list(rules), "house rule", ("house_rules",)): value
                for name, value in self.script.house_rules.items()
            }
            return self.game.check(Setup(roles, picked))
        except Refusal as refusal:
            raise Mistake((), refusal.sentence) from None


def named(name: object, known: Any, kind: str, key: Key) -> str:
    """The entry of `known` that `name` spells. Raises Mistake."""
    if not isinstance(name, str):
        raise Mistake(key, f"must be the name of a {kind}, not {describe(name)}.")
    if (found := match_name(name, known)) is None:
        raise Mistake(key, f"there is no {kind} {describe(name)}. {suggest(name, known)}")
    return found


def table(value: object, key: Key) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Mistake(key, f"must be a table, not {describe(value)}.")
    return value
