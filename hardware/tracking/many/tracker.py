"""Follows a game of many pieces by which tiles are occupied."""

import math
from collections import deque
from collections.abc import Mapping, Sequence

from hardware.config import Timings
from hardware.scene import Doubt, Moved, Scene, Status
from hardware.tracking.guidance import Guidance, Verdict
from hardware.tracking.many.changes import Change, Changes
from hardware.tracking.many.figures import Figure
from hardware.tracking.many.identity import Identity
from hardware.tracking.many.position import Position
from hardware.tracking.many.report import Report
from hardware.tracking.many.tags import HeardTags, TagLooks
from hardware.tracking.many.turn import Turn
from hardware.tracking.reading import Reading
from hardware.tracking.sensor_faults import sensor_faults
from hardware.tracking.stays import INSTANT, Durations


class ManyPieceTracker:
    """Serves `Tracker` in a game whose pieces have ids.

    While a move waits for its answer, what hands do next is queued. It is then held against the
    new scene one change at a time, so players need not wait for the referee or for each other.
    """

    def __init__(
        self, timings: Timings, reader_tiles: frozenset[str], enrolled: Mapping[str, int]
    ) -> None:
        self.now = -math.inf
        self._durations = durations = Durations.of(timings)
        self._has_readers = bool(reader_tiles)
        self._changes = Changes(durations)
        self._queue: deque[Change] = deque()
        self._position = Position()
        self._heard = HeardTags(durations, self._changes.stays)
        self._tags = TagLooks(enrolled)
        self._identity = Identity(self._position, self._heard, self._tags)
        self._turn = Turn(self._position, durations)
        self._report = Report(self._position, self._turn, self.now, durations)
        self._doubts: tuple[Doubt, ...] = ()
        self._reading: Reading | None = None
        self._saved: Sequence[str | None] | None = None
        self._dead: set[str] = set()
        self._moved: list[Moved] = []
        self._verdicts: dict[str, bool] = {}
        self._stray_since: dict[Figure, float] = {}
        self._alarm = self._deadline = math.inf

    # Inputs.

    def advance(self, now: float) -> None:
        while self._deadline <= now + INSTANT:
            self.now = max(self.now, self._deadline)
            changes = self._changes.resolve(self.now + INSTANT)
            self._queue.extend(changes)
            if changes or self._alarm <= self.now + INSTANT:
                self._conclude()
            self._set_deadline()
        self.now = max(self.now, now)

    def sense(self, reading: Reading) -> None:
        self._reading = reading
        if reading.magnets is None:
            self._stop()
            return
        was_sensing = self._changes.sensing
        if self._changes.sense(reading.magnets, self.now):
            self._set_deadline()
        readers = self._heard.sense(reading.tags, self.now)
        # With changes queued, the figure on a tile may not be the one that is there now.
        queued = {change.tile for change in (*self._queue, *self._changes.held)}
        figures = [self._position.figures.get(tile) for tile in readers if tile not in queued]
        if listening := [figure for figure in figures if figure and self._is_at_rest(figure)]:
            self._listen(listening)
        if listening or not was_sensing:
            self._conclude()

    def disconnect(self) -> None:
        self._reading = None
        self._stop()

    def show(self, scene: Scene) -> None:
        position, turn = self._position, self._turn
        changed = _on_the_board(scene) != _on_the_board(position.scene)
        if changed and not turn.is_part_of_the_answer(scene):
            turn.answered()
        elif turn.is_waiting:
            turn.forget_fits()
        if position.show(scene):
            self._tags.forget_owners()
        self._tags.forget_kinds(position.looks.changeable)
        self._take_up_saved_game()
        self._conclude()

    def restore(self, tiles: Sequence[str | None], tags: Mapping[str, int]) -> None:
        self._saved = tiles
        self._tags.restore(tags)
        self._take_up_saved_game()
        self._conclude()

    def identify(self, tile: str, piece: int) -> None:
        if not any(doubt.tile == tile and piece in doubt.candidates for doubt in self._doubts):
            raise ValueError(f"That piece cannot be the one on {tile}.")
        self._identity.name(self._position.figures[tile], piece)
        self._position.reassign()
        self._conclude()

    def confirm(self, piece: int, tile: str) -> None:
        position = self._position
        for figure in position.figures.values():
            if figure.piece == position.scene.pieces[piece].id and figure.tile != tile:
                # Whatever is still felt where it stood is not the piece.
                figure.piece, figure.looks, figure.ignored = "", None, not figure.blind
        if tile not in position.figures:
            position.figures[tile] = Figure(tile, self.now, blind=True)
            if self._changes.sensing and tile not in self._changes.stays:
                self._dead.add(tile)
        self._identity.name(position.figures[tile], piece)
        position.reassign()
        self._conclude()

    def replace_piece(self, piece: int) -> None:
        """A tag that is not known contradicts nothing, so any spare figure will do."""
        position = self._position
        if piece in position.missing:
            position.awaited[position.scene.pieces[piece].id] = "move"
        self._conclude()

    # Outputs.

    @property
    def learnt_tags(self) -> dict[str, int]:
        return dict(self._tags.learnt)

    def deadline(self) -> float | None:
        return None if self._deadline == math.inf else self._deadline

    def placements(self) -> list[Moved]:
        moved, self._moved = self._moved, []
        return moved

    def verdicts(self) -> dict[str, bool]:
        verdicts, self._verdicts = self._verdicts, {}
        return verdicts

    def at_rest(self) -> bool:
        position = self._position
        in_hand = position.missing or self._queue or self._turn.decision.fits
        unsure = self._doubts or any(not figure.ignored for figure in position.extra.values())
        return not (in_hand or unsure) and self._changes.next_due() == math.inf

    def status(self) -> Status:
        report, surveying = self._report, self._is_surveying()
        stuck = [tile for tile, figure in self._position.figures.items() if figure.ignored]
        return Status(
            connected=self._reading is not None,
            surveying=surveying,
            tiles=tuple(report.tiles),
            fixes=() if surveying else tuple(report.fixes),
            doubts=() if surveying else self._doubts,
            faults=(
                *(self._reading.faults if self._reading else ()),
                *sensor_faults(self._dead, stuck),
            ),
            lifted=() if surveying else tuple(report.lifted),
        )

    def standing(self) -> dict[str, int | None]:
        piece_on = self._position.piece_on
        return {
            tile: None if figure.in_doubt else piece_on.get(tile)
            for tile, figure in self._position.figures.items()
            if tile in piece_on or not figure.ignored or figure in self._report.misplaced
        }

    def landings(self) -> dict[str, Verdict]:
        turn = self._turn
        undecided = () if turn.is_waiting else turn.decision.fits
        verdicts: dict[str, Verdict] = {
            figure.tile: "unsure" for fit in undecided for figure in fit.landed.values()
        }
        held = {change.tile for change in self._changes.held if change.kind == "land"}
        for stay in self._changes.stays.values():
            is_new = not stay.settled or stay.tile in held
            if is_new and stay.off_at is None and not stay.unseen:
                verdicts[stay.tile] = self._first_opinion(stay.tile)
        return verdicts

    def guidance(self, status: Status, standing: Mapping[str, int | None]) -> Guidance:
        return self._report.guidance

    # What follows from any change.

    def _conclude(self) -> None:
        position, turn, now = self._position, self._turn, self.now + INSTANT
        if now >= turn.answer_by and (withdrawal := turn.refuse()):
            self._send(withdrawal)
        if not turn.is_waiting:
            self._follow()
        while self._queue and not turn.is_waiting:
            change = self._queue[0]
            if change.kind == "lift" and (moved := turn.before_a_lift(change.tile, now)):
                self._send(moved)
                continue
            self._apply(self._queue.popleft())
            # Pieces that left at one moment are judged together.
            if not (self._queue and self._queue[0].at == change.at and position.awaited):
                self._follow()
        if not self._is_surveying() and self._changes.sensing:
            self._identity.forget_saved()
        stuck_at = self._ignore_the_stuck(now)
        report = self._report = Report(position, turn, now, self._durations)
        self._doubts = tuple(report.doubts(self._tags, self._has_readers))
        for figure in report.misplaced:
            if figure.landed_as:
                # Once it has been told to go back, no later scene makes a move of it.
                figure.landed_as, self._verdicts[figure.tile] = frozenset(), False
        strays = [position.figures[f.at] for f in report.fixes if f.piece is None and f.at]
        self._stray_since = {each: self._stray_since.get(each, self.now) for each in strays}
        if strays:
            stuck_at = min(stuck_at, self.now + self._durations.stuck)
        if not (position.missing or position.extra or self._doubts or turn.decision.fits):
            self._identity.learn()
        alarms = turn.answer_by, turn.decision.at, self._changes.surveyed_at
        self._alarm = min(t for t in (*alarms, report.next_change, stuck_at, math.inf) if t > now)
        self._set_deadline()

    def _follow(self) -> None:
        if moved := self._turn.follow(self.now + INSTANT, self._changes.last_edge_at):
            self._send(moved)

    def _send(self, moved: Moved) -> None:
        self._moved.append(moved)
        if len(moved.moves) == 1:
            tiles = [figure.tile for figure in self._turn.decision.fits[0].landed.values()]
            self._verdicts.update(dict.fromkeys(tiles, True))

    def _apply(self, change: Change) -> None:
        position = self._position
        if change.kind == "brush":
            self._identity.brushed(change)
            position.brush(change.tile, change.until)
            return
        if change.kind == "hop" and not self._may_have_changed_hands(change.tile):
            return
        if (figure := position.figures.get(change.tile)) is not None:
            self._identity.lifted(figure)
            piece = position.lift(change.tile, change.at)
            if piece is not None and (change.unseen or (figure.in_doubt and self._doubts)):
                position.await_back([piece])
            if change.kind == "lift" and (piece is not None or figure.landed_as):
                self._turn.lifted(piece, change.at)
        if change.kind != "lift":
            self._land(change)

    def _land(self, change: Change) -> None:
        position, awaited = self._position, len(self._position.awaited)
        self._dead.discard(change.tile)
        figure = self._identity.figure_for(change)
        position.land(figure)
        if figure.tag and figure.look and position.looks.is_unique(figure.look):
            position.reassign()
        self._turn.landed(change.tile)
        if not change.unseen and len(position.awaited) < awaited and not figure.in_doubt:
            self._verdicts[change.tile] = True

    def _may_have_changed_hands(self, tile: str) -> bool:
        """A tile that was empty for a moment kept its figure, unless another was on its way."""
        position = self._position
        if tile in position.extra:
            return not position.extra[tile].landed_as and bool(position.missing)
        return any(
            tile in shift.to and shift.piece in position.missing
            for move in position.scene.moves
            for shift in move.shifts
        )

    def _listen(self, figures: Sequence[Figure]) -> None:
        if sum(map(self._identity.listen, figures)) and not self._turn.is_waiting:
            self._position.reassign()

    def _take_up_saved_game(self) -> None:
        if self._saved is not None and self._position.scene.pieces:
            saved, self._saved = self._saved, None
            self._identity.restore(saved)
            self._listen(list(self._position.figures.values()))

    def _ignore_the_stuck(self, now: float) -> float:
        """A stray that outlasts every hand is a stuck sensor. Returns when one may next be."""
        next_at = math.inf
        for figure, since in self._stray_since.items():
            at = max(since, self._changes.last_edge_at) + self._durations.stuck
            if now >= at and figure.tile in self._position.extra:
                figure.ignored = True
            elif now < at:
                next_at = min(next_at, at)
        return next_at

    def _first_opinion(self, tile: str) -> Verdict:
        """A lift counts here at once, without waiting to see whether it was only a hop."""
        position, stays = self._position, self._changes.stays
        wants = position.scene.pieces
        if not wants or self._turn.is_waiting:
            return "unsure"
        lifted = position.missing | {
            piece
            for piece, figure in position.figure_of.items()
            if figure.unsensed or not (figure.tile in stays and stays[figure.tile].at_rest)
        }
        if any(tile in wants[piece].tiles for piece in lifted):
            return "good"
        for move in () if position.awaited else position.scene.moves:
            for shift in move.shifts:
                on_its_way = shift.piece in lifted or not wants[shift.piece].tiles
                if on_its_way and (tile in shift.to or (shift.to and tile in move.via)):
                    return "good"
        return "unsure" if self._turn.fits and len(lifted) > 1 else "bad"

    def _is_at_rest(self, figure: Figure) -> bool:
        stay = self._changes.stays.get(figure.tile)
        return stay is not None and stay.at_rest

    def _is_surveying(self) -> bool:
        return self._changes.sensing and self.now + INSTANT < self._changes.surveyed_at

    def _stop(self) -> None:
        self._changes.stop()
        self._heard.sense(frozenset(), self.now)
        self._conclude()

    def _set_deadline(self) -> None:
        self._deadline = min(self._alarm, self._changes.next_due())


def _on_the_board(scene: Scene) -> set[tuple[str, tuple[str, ...]]]:
    return {(want.id, want.tiles) for want in scene.pieces if want.tiles}
