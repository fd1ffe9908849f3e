"""The steps that hands and faults add to a scenario."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

import engine
from controller.handscripts.facts import table_facts
from controller.handscripts.rig import Rig
from controller.referee.pieces.placement import confirmed_piece, identified_piece
from engine import Id, Input, Mismatch, Mistake, ScriptedStep, Stuck, match_name
from hardware import FAULTS, TILES, TableConfig

Gesture = Callable[[ScriptedStep], None]

MOST_SECONDS = 600
"""Of simulated time in one scenario."""
_GLANCE = 0.15
"""Long enough for the sensors to notice, and too short to settle."""
_IN_THE_AIR = 0.25
_Seconds = Annotated[float, Meta(ge=0, le=MOST_SECONDS)]


class Slide(Struct, frozen=True):
    """A piece pushed over these tiles without being lifted."""

    over: Annotated[tuple[Id, ...], Meta(min_length=1)]
    seconds_each: _Seconds = _GLANCE


class Part(Struct, frozen=True):
    """A fault to cause or mend, and the tile whose part has it."""

    name: Id
    tile: Id | None = None


class HandRunner(engine.Runner):
    """Every set-down passes through the firmware, the tracker and the referee's board."""

    _rig: Rig | None = None

    @property
    def rig(self) -> Rig:
        assert self._rig is not None
        return self._rig

    def kinds(self) -> dict[str, Gesture]:
        gestures: dict[str, Gesture] = {
            "place": self._carry,
            "lift": self._lift,
            "put": self._put,
            "slide": self._slide,
            "hover": self._hover,
            "knock": self._knock,
            "wait": lambda step: self._pass(step, _read(step, _Seconds)),
            "magnet": partial(self._magnet, on=True),
            "remove_magnet": partial(self._magnet, on=False),
            "tag": self._tag,
            "overhear": self._overhear,
            "fault": partial(self._fault, on=True),
            "mend": partial(self._fault, on=False),
            "cable": self._cable,
            "power": self._power,
            "identify": self._identify,
            "confirm": self._confirm,
            "spare": self._spare,
        }
        return super().kinds() | {name: partial(self._act, act) for name, act in gestures.items()}

    def facts(self) -> dict[str, Any]:
        return super().facts() | {"table": table_facts(self.rig, self.seats)}

    def run(self, checking: bool = True) -> list[Mismatch]:
        try:
            return super().run(checking)
        finally:
            if self._rig is not None:
                self._rig.close()

    def begin(self) -> None:
        self.state = self.scenario.opening()
        settings = dict(self.scenario.script.table or {})
        start = settings.pop(match_name("start", settings) or "start", {})
        config = engine.read_value(settings, TableConfig, ("table",))
        tiles = self._starting_tiles(engine.read_value(start, dict[Id, Id], ("table", "start")))
        self._rig = rig = Rig(config, self.seats, self.game, self.state)
        rig.lay_out(tiles)
        rig.switch_on()
        self.state = rig.state.playing.state

    def apply(self, given: Input) -> None:
        self.rig.play(given)
        self.state = self.rig.state.playing.state

    def held(self) -> bool:
        return self.rig.hold() is not None

    def situation(self) -> tuple[str, ...]:
        hold = self.rig.hold()
        return (f"The table holds play: {hold.text}",) if hold else super().situation()

    def _starting_tiles(self, start: dict[str, str]) -> list[str | None]:
        tiles: list[str | None] = [None] * len(self.seats)
        for name, tile in start.items():
            key = ("table", "start", name)
            if tile in tiles:
                raise Mistake(key, f"another piece starts on {tile}.")
            tiles[self.scenario.seat(name, key)] = self._tile(tile, key)
        for seat, place in enumerate(self.game.pieces(self.state)):
            if place is not None and tiles[seat] is None:
                free = (tile for tile in self.game.places()[place].tiles if tile not in tiles)
                tiles[seat] = next(free, None)
        return tiles

    def _act(self, gesture: Gesture, step: ScriptedStep) -> None:
        """A refusal during a gesture is that step's, whichever piece it fell on."""

        def act() -> None:
            refusals = len(self.rig.refusals)
            try:
                gesture(step)
            except ValueError as impossible:
                raise Mistake((*step.key, str(step.kind)), str(impossible)) from None
            finally:
                self.state = self.rig.state.playing.state
            if len(self.rig.refusals) > refusals:
                raise self.rig.refusals[refusals][1]

        whose = "" if step.seat is None else f"{self.seats[step.seat]}'s "
        self.attempt(step, f"{whose}`{step.kind}`", act)

    # Hands

    def _carry(self, step: ScriptedStep) -> None:
        piece, mock = step.needed_seat(), self.rig.mock
        name = self.tile_or_place(step)
        tiles = (name,) if name in TILES else self.game.places()[name].tiles
        mock.lift(piece)
        self._pass(step, _IN_THE_AIR)
        tile = next((tile for tile in tiles if tile not in mock.pieces), tiles[0])
        mock.put(piece, tile)
        self._let_settle(step)
        status = self.rig.table.status
        if status.tiles[piece] != tile:
            seen = "is in doubt" if status.doubts else f"has it on {status.tiles[piece] or 'none'}"
            raise Stuck(f"the table has {self.seats[piece]}'s piece on {tile}", f"the table {seen}")

    def _lift(self, step: ScriptedStep) -> None:
        for piece in self._pieces(step):
            self.rig.mock.lift(piece)
        self._let_settle(step)

    def _knock(self, step: ScriptedStep) -> None:
        pieces, timings = self._pieces(step), self.rig.config.timings
        for piece in pieces:
            self.rig.mock.knock(piece)
        patience = timings.thinking_ms if self.state.active in pieces else timings.lifted_ms
        self._pass(step, patience / 1000 + _GLANCE)

    def _put(self, step: ScriptedStep) -> None:
        self.rig.mock.put(step.needed_seat(), _read(step, Id))
        self._pass(step, _GLANCE)

    def _hover(self, step: ScriptedStep) -> None:
        self.rig.mock.lift(step.needed_seat())
        self._pass(step, _IN_THE_AIR)
        self._put(step)
        self.rig.mock.lift(step.needed_seat())
        self._pass(step, _GLANCE)

    def _slide(self, step: ScriptedStep) -> None:
        given = step.value if isinstance(step.value, dict) else {"over": step.values()}
        slide = engine.read_value(given, Slide, (*step.key, "slide"))
        for tile in slide.over:
            self.rig.mock.put(step.needed_seat(), tile)
            self._pass(step, slide.seconds_each)
        self._let_settle(step)

    # Faults and stray readings

    def _magnet(self, step: ScriptedStep, on: bool) -> None:
        self.rig.mock.set_magnet(_read(step, Id), on)
        self._let_settle(step)

    def _tag(self, step: ScriptedStep) -> None:
        uid = _read(step, str)
        self.rig.mock.set_tag(step.needed_seat(), None if uid.lower() == "none" else uid)
        self._pass(step, _GLANCE)

    def _overhear(self, step: ScriptedStep) -> None:
        self.rig.mock.overhear(step.needed_seat(), _read(step, Id))
        self._let_settle(step)

    def _fault(self, step: ScriptedStep, on: bool) -> None:
        key = (*step.key, str(step.kind))
        given = step.value if isinstance(step.value, dict) else {"name": step.value}
        part = engine.read_value(given, Part, key)
        if (name := match_name(part.name, FAULTS)) is None:
            hint = engine.suggest(part.name, FAULTS)
            raise Mistake(key, f"there is no fault {part.name!r}. {hint}")
        self.rig.mock.set_fault(name, part.tile, on)
        self._let_settle(step)

    def _cable(self, step: ScriptedStep) -> None:
        if _read(step, Literal["in", "out"]) == "in":
            self.rig.mock.plug()
        else:
            self.rig.mock.unplug()
        self._pass(step, self.rig.booting)

    def _power(self, step: ScriptedStep) -> None:
        rig = self.rig
        if _read(step, bool) == rig.powered:
            raise ValueError(f"the power is {'on' if rig.powered else 'off'} already.")
        self._spend(step, rig.booting)
        if rig.powered:
            rig.switch_off()
        else:
            rig.switch_on()

    # Taps on a phone

    def _identify(self, step: ScriptedStep) -> None:
        tile, piece = self._tile(_read(step, Id), (*step.key, "identify")), step.needed_seat()
        self.rig.table.identify(tile, identified_piece(self.rig.state, piece, "", tile))
        self._pass(step, 0)

    def _confirm(self, step: ScriptedStep) -> None:
        tile, piece = self._tile(_read(step, Id), (*step.key, "confirm")), step.needed_seat()
        self.rig.table.confirm(confirmed_piece(self.rig.state, piece, tile), tile)
        self._pass(step, 0)

    def _spare(self, step: ScriptedStep) -> None:
        for piece in self._pieces(step):
            self.rig.table.replace_piece(piece)
        self._pass(step, 0)

    def _pieces(self, step: ScriptedStep) -> list[int]:
        return [self.scenario.seat(name, (*step.key, str(step.kind))) for name in step.values()]

    def _tile(self, name: str, key: tuple[str | int, ...]) -> str:
        if name not in TILES:
            raise Mistake(key, f"must be a tile from {TILES[0]} to {TILES[-1]}, not {name[:20]!r}.")
        return name

    def _let_settle(self, step: ScriptedStep) -> None:
        self._pass(step, self.rig.config.timings.settle_ms / 1000 + _GLANCE)

    def _pass(self, step: ScriptedStep, seconds: float) -> None:
        self._spend(step, seconds)
        self.rig.wait(seconds)

    def _spend(self, step: ScriptedStep, seconds: float) -> None:
        if self.rig.clock.now() + seconds > MOST_SECONDS:
            limit = f"a scenario may last {MOST_SECONDS} simulated seconds at most."
            raise Mistake(step.key, limit)


def _read(step: ScriptedStep, into: Any) -> Any:
    return engine.read_value(step.value, into, (*step.key, str(step.kind)))
