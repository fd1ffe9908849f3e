"""What lies on the mock table and what is broken in it, passed on to the chip models."""

import asyncio
from collections import deque
from collections.abc import Callable, Container, Iterable
from random import Random
from typing import TYPE_CHECKING, Any

from firmware_bridge import Fault, Link, LinkEvent
from hardware.clock import Clock, VirtualClock
from hardware.config import MAX_PIECES, TableConfig, clean_uid
from hardware.errors import HardwareError
from hardware.layout import Layout
from hardware.mock.hand import SimulatedHand, Trip
from hardware.mock.parts import MockPins, MockStrip
from hardware.scene import Fix, Scene, Status
from hardware.tiles import tile_name, tile_position

if TYPE_CHECKING:
    from firmware_bridge import MockBoard

FAULTS = (*(fault.value for fault in Fault), "tiles-swapped", "button-stuck", "leds-dead")
"""The ways in which the mock table can be sabotaged."""

_BUS_FAULTS = (Fault.MISO_STUCK, Fault.MISO_STUCK_HIGH)
_TAGS = ("045A1C72B34E80", "04D7296AB34E81", "04630E52C15B80", "04B8473AC15B81")
"""Of pieces that the settings do not enrol. Like real ones, they are the same at every start."""
_SENSING_SECONDS = 0.1
"""By this long after a hand has acted, the sensors have reported it."""
_STRIDE_MS, _FINE_STRIDE_MS = 50, 10


class MockTable:
    """Give it to a `Table`, which starts and closes it, and then work it as hands would.

    It is wired as `config` says. `fault` is one of `FAULTS`, on a part that `seed` picks. With a
    `VirtualClock` nothing happens until `advance`. What no hand could do raises ValueError.
    """

    def __init__(
        self, config: TableConfig, clock: Clock, seed: int = 0, fault: str | None = None
    ) -> None:
        self._config = config
        self._clock = clock
        self._seed = seed
        self._rng = Random(f"mock table {seed}")
        layout = self._layout = Layout(config)
        self._hall = list(layout.hall)
        self._whole = {tile: whole for whole, tile in layout.playable.items()}
        self._held_alone: tuple[int, str, bool, bool] | None = None
        self._readers = layout.in_play(layout.readers)
        self.strip = MockStrip(config.leds, layout.in_play(layout.leds))
        self._pins = MockPins(config.die)
        self._board: MockBoard | None = None
        self._plugged = True
        self._faults: dict[tuple[Fault, int | None], bool] = {}
        self._arrivals: deque[Callable[[], None]] = deque()
        self._unstepped_ms = 0.0
        self._fine_steps_until = 0.0

        self.pieces: tuple[str | None, ...] = (None,) * MAX_PIECES
        """The tile that each seat's piece truly stands on."""
        self.figures: dict[str, str | None] = {}
        """In a game of many pieces: each tile that one truly stands on, and its tag or None."""
        self._scene, self._status = Scene(), Status()
        self._tidying = False
        enrolled = [*(uids[0] if uids else "" for uids in config.tags), *[""] * MAX_PIECES]
        self.tags: list[str | None] = [
            uid or own for uid, own in zip(enrolled, _TAGS, strict=False)
        ]
        self._strays: set[str] = set()
        self._overheard: set[tuple[int, str]] = set()
        settle_seconds = config.timings.settle_ms / 1000 + _SENSING_SECONDS
        self._hand = SimulatedHand(self, clock, settle_seconds, self._hand_is_free)
        self._on_move: Callable[[], None] = lambda: None
        self._on_hand_free: Callable[[], None] = lambda: None
        if fault is not None:
            self.set_fault(fault)

    # Hands.

    def lift(self, piece: int) -> None:
        self._place(piece, None)

    def knock(self, piece: int) -> None:
        """Off the board, even out of the simulated hand."""
        self._place(piece, None)
        self._hand.drop(piece)

    def put(self, piece: int, tile: str) -> None:
        """Set a piece down, from the air or straight from another tile."""
        self._layout.size.check(tile)
        self._check_piece(piece)
        if not self.is_free(tile) and (tile != self.pieces[piece] or tile in self._strays):
            raise ValueError(f"Something already stands on {tile}.")
        self._place(piece, tile)

    def carry(self, piece: int, tile: str | None) -> None:
        """Have the simulated hand move a piece, or take it away, after its earlier moves."""
        self._check_piece(piece)
        if tile is not None:
            self._layout.size.check(tile)
        self._hand.carry(piece, tile)

    def lift_from(self, tile: str) -> str | None:
        """Pick up one of a game's many figures. Returns its tag."""
        if tile not in self.figures:
            raise ValueError(f"Nothing stands on {tile}.")
        tag = self.figures.pop(tile)
        self._figures_moved()
        return tag

    def put_on(self, tile: str, tag: str | None = None) -> None:
        """Set down one of a game's many figures: a magnet, with or without a tag."""
        self._layout.size.check(tile)
        if not self.is_free(tile):
            raise ValueError(f"Something already stands on {tile}.")
        self.figures[tile] = None if tag is None else clean_uid(tag)
        self._figures_moved()

    def carry_from(self, at: str | None, tile: str | None) -> None:
        """Have the simulated hand move whatever stands on `at`, after its earlier moves.

        None is beside the board, where there is always another figure with no tag.
        """
        for named in filter(None, (at, tile)):
            self._layout.size.check(named)
        if not self.busy and at is not None and at not in (*self.pieces, *self.figures):
            raise ValueError(f"Nothing stands on {at}.")
        if not self.busy and tile is not None and tile != at and not self.is_free(tile):
            raise ValueError(f"Something already stands on {tile}.")
        if at is not None and at in self.pieces:
            self._hand.carry(self.pieces.index(at), tile)
        else:
            self._hand.carry_figures([(at, tile)])

    def follow_fixes(self, fixes: Iterable[Fix], pieces: Container[int]) -> None:
        """Have the simulated hand, if it is free, make the first fix for a seat in `pieces`.

        In a game of many pieces it makes all of theirs at once and, if any seat is given, takes
        off what belongs to no seat.
        """
        if self.busy:
            return
        if self._scene.has_many_pieces:
            owners = {piece: want.owner for piece, want in enumerate(self._scene.pieces)}
            anyone = any(seat in pieces for seat in range(MAX_PIECES))
            seats = [(fix, None if fix.piece is None else owners.get(fix.piece)) for fix in fixes]
            self._follow_many(
                f for f, seat in seats if (anyone if seat is None else seat in pieces)
            )
            return
        for fix in fixes:
            if fix.at in self.figures:
                self._hand.carry_figures([(fix.at, None)])
                return
            if fix.piece is not None and fix.piece in pieces and (fix.to or fix.kind == "remove"):
                self.carry(fix.piece, fix.to[0] if fix.to else None)
                return

    def tidy(self) -> None:
        """Have the simulated hand follow the lights until they ask for nothing that it can do."""
        missed = [Fix("put-back", piece, None, (tile,)) for piece, tile in self._status.lifted]
        self.follow_fixes((*self._status.fixes, *missed), range(MAX_PIECES))
        self._tidying = self.busy

    def sweep(self) -> None:
        """An arm crosses the board: about half of the pieces fall, and some skid to other tiles."""
        standing = sorted(tile for tile in (*self.pieces, *self.figures) if tile)
        hit = self._rng.sample(standing, (len(standing) + 1) // 2)
        board = self._scene.size.within(self._layout.size)
        free = [tile for tile in board.tiles if self.is_free(tile)]
        self._rng.shuffle(free)
        self._tidying = False
        self._hand.drop_figures()
        for number, tile in enumerate(hit):
            stop = free.pop() if free and number % 3 == 2 else None
            if tile in self.figures:
                tag = self.lift_from(tile)
                if stop is not None:
                    self.put_on(stop, tag)
            else:
                self.knock(self.pieces.index(tile))

    def clear(self) -> None:
        """Take every piece off the board."""
        for piece, tile in enumerate(self.pieces):
            if tile is not None:
                self.knock(piece)
        self._tidying = False
        self._hand.drop_figures()
        if self.figures:
            self.figures.clear()
            self._figures_moved()

    @property
    def busy(self) -> bool:
        """Whether the simulated hand has a piece that has yet to settle."""
        return self._hand.busy

    def is_free(self, tile: str) -> bool:
        return tile not in self._strays and tile not in self.pieces and tile not in self.figures

    def hold_alone(
        self, piece: int, tile: str | None, *, tag: bool = True, magnet: bool = True
    ) -> None:
        """For the self-test: one piece on any tile of the whole table, inside the window or not.

        Without `tag` or `magnet`, it is held too high for that to be sensed.
        """
        self._held_alone = None if tile is None else (piece, tile, tag, magnet)
        self._update_world()

    @property
    def every_tile(self) -> tuple[str, ...]:
        return self._layout.tiles

    def lit_anywhere(self) -> dict[str, str]:
        return self.strip.lit(self._layout.leds)

    def press(self) -> None:
        self._pins.push(down=True)

    def release(self) -> None:
        self._pins.push(down=False)

    def unplug(self) -> None:
        self._plugged = False
        if self._board is not None:
            self._board.unplug()

    def plug(self) -> None:
        self._plugged = True
        if self._board is not None:
            self._board.plug()

    @property
    def digits(self) -> str:
        """The lit segments: `B` and `C` of the tens digit, then `a` to `g` of the units."""
        return self._pins.segments()

    # Strays, tags and faults.

    def set_magnet(self, tile: str, on: bool = True) -> None:
        """A magnet that is no piece."""
        self._layout.size.check(tile)
        self._strays = self._strays | {tile} if on else self._strays - {tile}
        self._update_world()

    def set_tag(self, piece: int, uid: str | None) -> None:
        """Give a piece another tag, or none."""
        self._check_piece(piece)
        self.tags[piece] = None if uid is None else clean_uid(uid)
        self._update_world()

    def overhear(self, piece: int, tile: str, on: bool = True) -> None:
        """Let the reader under `tile` hear a piece, wherever on the board it stands."""
        self._check_piece(piece)
        self._reader_under(tile)
        pair = {(piece, tile)}
        self._overheard = self._overheard | pair if on else self._overheard - pair
        self._update_world()

    def set_fault(self, name: str, tile: str | None = None, on: bool = True) -> tuple[str, ...]:
        """Break the part under a tile, or under one that the seed picks. Returns the tiles hit.

        With `on=False` it mends that part or, given no tile, every part with that fault. MISO is
        shared, so given no tile it sticks for every reader.
        """
        if name not in FAULTS:
            raise ValueError(f"There is no fault {name!r}: choose from {', '.join(FAULTS)}.")
        if tile is not None:
            self._layout.size.check(tile)
        if name == "button-stuck":
            self._pins.jam(on)
        elif name == "leds-dead":
            self.strip.broken = on
        elif name == "tiles-swapped":
            return self._swap_sensors(
                tile or self._rng.choice(list(self._layout.window.values())), on
            )
        elif name == Fault.FROZEN or (tile is None and (name in _BUS_FAULTS or not on)):
            self._set_chip_fault(Fault(name), None, on)
        elif Fault(name).is_of_a_sensor:
            tile = tile or self._rng.choice(list(self._layout.window.values()))
            self._set_chip_fault(Fault(name), self._hall.index(self._whole[tile]), on)
            return (tile,)
        else:
            if not any(self._readers):
                raise ValueError(f"A table with no readers cannot have the fault {name}.")
            tile = tile or self._rng.choice([tile for tile in self._readers if tile])
            self._set_chip_fault(Fault(name), self._reader_under(tile), on)
            return (tile,)
        return ()

    # Time.

    async def advance(self, seconds: float) -> None:
        """Step firmware, tracker and timers together.

        Other tasks run only before and after, so a seed always gives the same run. Advance in
        short steps if one of them must answer in time.
        """
        clock = self._clock
        if not isinstance(clock, VirtualClock):
            raise TypeError("Only a mock table on a VirtualClock can be advanced.")
        await asyncio.sleep(0)
        self._unstepped_ms += 1000 * seconds
        while (left := int(self._unstepped_ms + 1e-6)) > 0:
            changing = clock.now() < self._fine_steps_until
            stride = min(left, _FINE_STRIDE_MS if changing else _STRIDE_MS)
            self._unstepped_ms -= stride
            if self._board is not None:
                self._board.step(stride)
            clock.advance(stride / 1000)
            while self._arrivals:
                self._arrivals.popleft()()
        await asyncio.sleep(0)

    # The parts, for a `Table` or the self-test.

    def link(self, on_event: Callable[[LinkEvent], None]) -> Link:
        stepped = isinstance(self._clock, VirtualClock)
        if self._board is None:
            try:
                self._board = self._make_board(stepped)
            except OSError as error:
                raise HardwareError(f"The mock table cannot start ({error}).") from None
            self._update_world()
            for (fault, index), on in self._faults.items():
                self._board.set_fault(fault, index, on)
            if not self._plugged:
                self._board.unplug()
        if not stepped:
            return self._board.link(on_event)
        # What the firmware says during a stride must not arrive before the clock has caught up.
        return self._board.link(lambda event: self._arrivals.append(lambda: on_event(event)))

    def _make_board(self, stepped: bool) -> "MockBoard":
        from firmware_bridge import MockBoard

        return MockBoard(self._config.board(), stepped=stepped, seed=self._seed)

    def led_driver(self) -> MockStrip | None:
        return None if self._config.leds.driver == "none" else self.strip

    def pins(self) -> Any:
        return self._pins.factory()

    def watch(self, on_move: Callable[[], None], on_hand_free: Callable[[], None]) -> None:
        self._on_move, self._on_hand_free = on_move, on_hand_free

    def see(self, scene: Scene, status: Status) -> None:
        """What the lights show, for the simulated hand to go by."""
        self._scene, self._status = scene, status

    def close(self) -> None:
        self._hand.stop()
        board, self._board = self._board, None
        if board is not None:
            board.close()

    # The simulated hand.

    def _hand_is_free(self) -> None:
        if self._tidying:
            self.tidy()
        self._on_hand_free()

    def _follow_many(self, fixes: Iterable[Fix]) -> None:
        """Every fix that can be made now. Where all are in each other's way, one steps aside."""
        trips: dict[str, Trip] = {}
        blocked: list[Trip] = []
        for fix in fixes:
            if fix.at in self.pieces and fix.at is not None:
                self.carry(self.pieces.index(fix.at), None)
            elif fix.at is not None and fix.at not in self.figures:
                continue
            elif free := [tile for tile in fix.to if self.is_free(tile) and tile not in trips]:
                trips[free[0]] = fix.at, free[0]
            elif fix.at is not None and fix.kind == "remove":
                trips[fix.at] = fix.at, None
            elif fix.at is not None:
                blocked.append((fix.at, None))
        if trips or blocked:
            self._hand.carry_figures(trips.values() or blocked[:1])

    # What lies over the chips.

    def _figures_moved(self) -> None:
        self._update_world()
        self._on_move()

    def _place(self, piece: int, tile: str | None) -> None:
        self._check_piece(piece)
        self.pieces = (*self.pieces[:piece], tile, *self.pieces[piece + 1 :])
        self._update_world()
        self._on_move()

    def _update_world(self) -> None:
        if self._board is None:
            return
        magnets = {
            self._whole[tile] for tile in (*self._strays, *self.pieces, *self.figures) if tile
        }
        tags: dict[int, list[str]] = {}
        for piece, tile in sorted({*enumerate(self.pieces), *self._overheard}, key=str):
            uid = self.tags[piece]
            if uid and tile and self.pieces[piece] and tile in self._readers:
                tags.setdefault(self._readers.index(tile), []).append(uid)
        for tile, uid in self.figures.items():
            if uid and tile in self._readers:
                tags.setdefault(self._readers.index(tile), []).append(uid)
        if self._held_alone is not None:
            piece, tile, tag_in_reach, magnet_in_reach = self._held_alone
            if magnet_in_reach:
                magnets.add(tile)
            if tag_in_reach and tile in self._layout.readers and (uid := self.tags[piece]):
                tags.setdefault(self._layout.readers.index(tile), []).append(uid)
        self._board.set_world(map(self._hall.index, magnets), tags)
        self._fine_steps_until = self._clock.now() + _SENSING_SECONDS

    def _set_chip_fault(self, fault: Fault, index: int | None, on: bool) -> None:
        self._faults.pop((fault, index), None)
        self._faults[fault, index] = on
        if self._board is not None:
            self._board.set_fault(fault, index, on)

    def _swap_sensors(self, tile: str, on: bool) -> tuple[str, ...]:
        """Cross the wires of a sensor and its neighbour in the row."""
        self._hall = list(self._layout.hall)
        column, row = tile_position(tile)
        beside = column ^ 1 if column ^ 1 < self._layout.size.columns else column - 1
        pair = tuple(sorted((tile, tile_name(beside, row)))) if on else ()
        if pair:
            first, second = (self._hall.index(self._whole[tile]) for tile in pair)
            self._hall[first], self._hall[second] = self._hall[second], self._hall[first]
        self._update_world()
        return pair

    def _reader_under(self, tile: str) -> int:
        if tile not in self._readers:
            raise ValueError(f"There is no reader under {tile}.")
        return self._readers.index(tile)

    @staticmethod
    def _check_piece(piece: int) -> None:
        if not 0 <= piece < MAX_PIECES:
            raise ValueError(f"There is no piece {piece}: they run from 0 to {MAX_PIECES - 1}.")
