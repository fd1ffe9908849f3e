"""Routes a board on a grid, in two layers, by negotiation.

Nets may overlap at first. Each round makes shared places dearer and routes the nets that share
again, until none does. Clearances are kept on a grid twice as fine, so a step is tested at its
middle and its end: two tracks at multiples of 45° are nearest at one of those points.
"""

from collections.abc import Iterator
from functools import cache
from heapq import heapify, heappop, heappush
from itertools import pairwise
from math import ceil, hypot, sqrt
from typing import TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from hardware.kit.design.board import GRID, Board, Point, Track, Via
from hardware.kit.pcb.copper import (
    EDGE_CLEARANCE,
    LEAST_CLEARANCE,
    TRACK_WIDTH,
    VIA_DIAMETER,
    Copper,
    Pad,
    pad_nets,
    track_shape,
)

_FINE = GRID / 2
_CLEARANCE = LEAST_CLEARANCE + 0.003
_SAG = _FINE / sqrt(2)
"""Half the longest way between two tested points, over which a track can near a pad's corner."""
_SCREW_HEAD_RADIUS = 3.2
_FREE, _BLOCKED = 0, -1
_VIA_COST, _BEND_COST, _CROSSWISE = 9.0, 0.6, 1.5
_HASTE = 1.25
"""Overrates the way still to go, which finds a slightly longer track much sooner."""
_MOST_ROUNDS = 80
_STITCH_EVERY = 18
_STEPS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))

Cells: TypeAlias = NDArray[np.intp]


class Unroutable(Exception):
    """The parts need moving."""


def route(board: Board, pads: list[Pad]) -> Copper:
    return _Router(board, pads).run()


class _Router:
    """A cell is an index into the fine grid of both layers. Maps are kept for each track width."""

    def __init__(self, board: Board, pads: list[Pad]) -> None:
        self._board, self._pads = board, pads
        self._across, self._down = (
            2 * ceil(side / GRID) + 2 for side in (board.width, board.depth)
        )
        self._layer = self._across * self._down
        self._ids = {net: number for number, net in enumerate(sorted(board.nets()), 1)}
        self._widths = sorted({TRACK_WIDTH, VIA_DIAMETER, *board.widths.values()})
        self._owner = {width: np.zeros(2 * self._layer, np.int16) for width in self._widths}
        self._crowd = {width: np.zeros(2 * self._layer, np.int16) for width in self._widths}
        self._history = np.zeros(2 * self._layer)
        self._lanes = np.zeros(2 * self._layer, np.bool_)
        self._paths: dict[str, list[list[int]]] = {}
        self._claims: dict[str, dict[float, Cells]] = {}
        self._pieces: dict[str, list[tuple[list[int], BaseGeometry]]] = {}
        self._mark_fixed_copper()
        self._mark_forbidden_places()
        self._terminals = {net: self._find_terminals(net) for net in self._ids}

    def run(self) -> Copper:
        waiting = sorted(self._ids, key=lambda net: (-self._width(net), net))
        for attempt in range(_MOST_ROUNDS):
            for net in waiting:
                self._lift(net)
                self._paths[net] = self._connect(net, 0.7 * 1.35**attempt)
                self._claim(net)
            waiting = [net for net in self._paths if self._note_overlaps(net)]
            if not waiting:
                return self._copper()
        raise Unroutable(f"On the {self._board.name}, these nets still cross: {', '.join(waiting)}")

    # What is there before any track.

    def _mark_fixed_copper(self) -> None:
        nets = pad_nets(self._board)
        fixed = [(nets.get((p.ref, p.number), ""), p.layers, p.shape) for p in self._pads]
        fixed += [(t.net, [int(t.under)], track_shape(t)) for t in self._board.tracks]
        for net, layers, shape in fixed:
            self._pieces.setdefault(net, []).append((layers, shape))
            mine = self._ids.get(net, _BLOCKED)
            cells, gaps = self._near(shape, 1.0)
            for width, owner in self._owner.items():
                near = cells[gaps < hypot(width / 2 + _CLEARANCE + 0.1 * (not net), _SAG)]
                for layer in layers:
                    on = near + layer * self._layer
                    owner[on] = np.where(np.isin(owner[on], (_FREE, mine)), mine, _BLOCKED)
        for pad in self._pads:  # A via in a pad would drink its solder.
            self._block(self._near(pad.shape, VIA_DIAMETER / 2 + 0.15)[0], VIA_DIAMETER)

    def _mark_forbidden_places(self) -> None:
        board = self._board
        row, column = np.divmod(np.arange(self._layer), self._across)
        x, y = column * _FINE, row * _FINE
        from_edge = np.minimum.reduce([x, y, board.width - x, board.depth - y])
        banned = [shapely.Point(hole).buffer(_SCREW_HEAD_RADIUS) for hole in board.holes]
        if coil := board.coil:
            lanes = shapely.union_all([shapely.box(*lane) for lane in coil.lanes])
            banned.append(shapely.box(*coil.clear) - lanes)
            cells = self._near(lanes, 0.4)[0]
            self._lanes[cells] = self._lanes[cells + self._layer] = True
        for width in self._widths:
            self._block(np.flatnonzero(from_edge < EDGE_CLEARANCE + 0.6 + width / 2), width)
            for shape in banned:
                self._block(self._near(shape, width / 2)[0], width)

    def _block(self, cells: Cells, width: float) -> None:
        self._owner[width][cells] = self._owner[width][cells + self._layer] = _BLOCKED

    def _near(self, shape: BaseGeometry, reach: float) -> tuple[Cells, NDArray[np.float64]]:
        """The top layer's cells within `reach` of a shape, and how far each is."""
        left, top, right, bottom = shape.bounds

        def span(low: float, high: float, most: int) -> Cells:
            first, last = int((low - reach) / _FINE), int((high + reach) / _FINE) + 2
            return np.arange(max(0, first), min(most, last))

        grid = np.meshgrid(span(left, right, self._across), span(top, bottom, self._down))
        columns, rows = grid[0].ravel(), grid[1].ravel()
        gaps = shapely.distance(shape, shapely.points(columns * _FINE, rows * _FINE))
        return (rows * self._across + columns)[gaps <= reach], gaps[gaps <= reach]

    def _find_terminals(self, net: str) -> list[set[int]]:
        """For each island of the net's fixed copper, the grid points where a track may join it."""
        owner, islands = self._owner[self._width(net)], list[set[int]]()
        for layers, shape in self._pieces[net]:
            # Well inside it if can be; a small pad between grid lines is reached by a stub.
            for target, reach in (shape.buffer(-0.2), 0.0), (shape, 0.11):
                near = self._near(target, reach)[0]
                near = near[(near % 2 == 0) & (near // self._across % 2 == 0)]
                cells = {int(cell) + layer * self._layer for cell in near for layer in layers}
                if cells := {cell for cell in cells if owner[cell] == self._ids[net]}:
                    break
            islands.append(cells)
        pieces, group = self._pieces[net], list(range(len(islands)))
        for a, (layers, shape) in enumerate(pieces):
            for b in range(a):
                if set(layers) & set(pieces[b][0]) and shape.intersects(pieces[b][1]):
                    group = [group[a] if each == group[b] else each for each in group]
        joined = [
            set[int]().union(*(cells for cells, g in zip(islands, group, strict=True) if g == each))
            for each in sorted(set(group))
        ]
        if len(joined) > 1 and not all(joined):
            raise Unroutable(f"On the {self._board.name}, no track can reach a pad of {net}")
        return joined

    # Routing one net.

    def _width(self, net: str) -> float:
        return self._board.widths.get(net, TRACK_WIDTH)

    def _place(self, cell: int) -> Point:
        row, column = divmod(cell % self._layer, self._across)
        return round(column * _FINE, 4), round(row * _FINE, 4)

    def _costs(self, net: str, width: float, pressure: float) -> NDArray[np.float64]:
        """What each cell adds to a step. A negative one cannot be used."""
        owner, coil = self._owner[width], self._board.coil
        barred = (owner != _FREE) & (owner != self._ids[net])
        if coil and net not in coil.nets:
            barred |= self._lanes
        crowd = pressure * self._crowd[width]
        return np.where(barred, -1.0, self._history + crowd * (1 + self._history))

    def _connect(self, net: str, pressure: float) -> list[list[int]]:
        """Grows a tree, to the nearest island each time."""
        tree, *apart = (set(cells) for cells in self._terminals[net])
        if not apart:
            return []
        track = self._costs(net, self._width(net), pressure)
        top, under = self._costs(net, VIA_DIAMETER, pressure).reshape(2, -1)
        via = np.where((top < 0) | (under < 0), -1.0, 2 * (top + under))
        paths: list[list[int]] = []
        while apart:
            reached = np.array([self._place(cell) for cell in sorted(tree)])
            gaps = [np.hypot(*(reached - self._place(min(cells))).T).min() for cells in apart]
            island = apart.pop(int(np.argmin(gaps)))
            paths.append(self._search(net, tree, island, track, via))
            tree |= island | set(paths[-1])
            for cell in self._vias_of(paths[-1:]):  # Two holes must not break into each other.
                via[cell + self._disc(VIA_DIAMETER + 0.35)] = -1.0
        return paths

    def _search(
        self,
        net: str,
        starts: set[int],
        goals: set[int],
        track_costs: NDArray[np.float64],
        via_costs: NDArray[np.float64],
    ) -> list[int]:
        """A*. Tracks prefer to run down the top layer, and across the underside."""
        track, via = memoryview(track_costs.data), memoryview(via_costs.data)
        across, size = self._across, self._layer
        places = [divmod(cell % size, across) for cell in goals]
        (top, bottom), (left, right) = (
            (min(each), max(each)) for each in zip(*places, strict=True)
        )

        def to_go(cell: int) -> float:
            y, x = divmod(cell % size, across)
            dx = left - x if x < left else x - right if x > right else 0
            dy = top - y if y < top else y - bottom if y > bottom else 0
            return _HASTE / 2 * (dx + 0.6 * dy if dx > dy else dy + 0.6 * dx)

        moves = self._moves()
        best = dict.fromkeys(starts, 0.0)
        came_from: dict[int, int] = {}
        done: set[int] = set()
        queue = [(to_go(cell), cell, -1) for cell in starts]
        heapify(queue)
        while queue:
            _, cell, heading = heappop(queue)
            if cell in done:
                continue
            if cell in goals:
                path = [cell]
                while path[-1] in came_from:
                    path.append(came_from[path[-1]])
                return path
            done.add(cell)
            spent, under = best[cell], cell >= size
            onward = []
            for turn, half, cost in moves[under][heading]:
                middle, end = track[cell + half], track[cell + 2 * half]
                if middle >= 0 and end >= 0:
                    onward.append((cell + 2 * half, spent + cost + middle + end, turn))
            other = cell - size if under else cell + size
            if via[cell % size] >= 0 and track[other] >= 0:
                onward.append((other, spent + _VIA_COST + via[cell % size] + track[other], -1))
            for there, cost, turn in onward:
                if there not in done and cost < best.get(there, 1e300):
                    best[there], came_from[there] = cost, cell
                    heappush(queue, (cost + to_go(there), there, turn))
        where = self._place(min(goals))
        raise Unroutable(f"On the {self._board.name}, {net} is walled off from {where}")

    def _moves(self) -> list[list[list[tuple[int, int, float]]]]:
        """By layer and heading, the last being none: each next heading, its half step and cost."""

        def move(under: int, heading: int, turn: int) -> tuple[int, int, float]:
            dx, dy = _STEPS[turn]
            length = 1.6 if dx and dy else 1.0 if bool(dx) == bool(under) else _CROSSWISE
            return turn, dy * self._across + dx, length + _BEND_COST * (heading not in (turn, -1))

        return [
            [[move(under, h, (h + bend) % 8) for bend in (-1, 0, 1)] for h in range(8)]
            + [[move(under, -1, turn) for turn in range(8)]]
            for under in (0, 1)
        ]

    # Who lies near whom.

    def _disc(self, radius: float) -> Cells:
        return _disc(radius, self._across)

    def _vias_of(self, paths: list[list[int]]) -> list[int]:
        return [min(a, b) for path in paths for a, b in pairwise(path) if abs(a - b) == self._layer]

    def _occupied(self, net: str) -> list[tuple[float, Cells]]:
        """The cells on the middle of the net's tracks, and those of its vias, with their widths."""
        paths = self._paths[net]
        steps = [(a, b) for path in paths for a, b in pairwise(path) if abs(a - b) != self._layer]
        line = [cell for a, b in steps for cell in (a, (a + b) // 2, b)]
        vias = [cell + layer for cell in self._vias_of(paths) for layer in (0, self._layer)]
        return [
            (self._width(net), np.array(line, np.intp)),
            (VIA_DIAMETER, np.array(vias, np.intp)),
        ]

    def _claim(self, net: str) -> None:
        occupied, self._claims[net] = self._occupied(net), {}
        for width, crowd in self._crowd.items():
            near = [
                (cells[:, None] + self._disc((width + own) / 2 + _CLEARANCE)).ravel()
                for own, cells in occupied
            ]
            claim = self._claims[net][width] = np.unique(np.concatenate(near))
            crowd[claim] += 1

    def _lift(self, net: str) -> None:
        for width, cells in self._claims.pop(net, {}).items():
            self._crowd[width][cells] -= 1

    def _note_overlaps(self, net: str) -> bool:
        shared = [cells[self._crowd[width][cells] > 1] for width, cells in self._occupied(net)]
        for cells in shared:
            self._history[cells] += 0.3
        return any(len(cells) for cells in shared)

    # The result.

    def _copper(self) -> Copper:
        tracks, vias = list(self._board.tracks), list[Via]()
        for net, paths in self._paths.items():
            ends = {cell for path in paths for cell in (path[0], path[-1])}
            vias += [Via(net, self._place(c)) for c in sorted(set(self._vias_of(paths)))]
            tracks += [track for path in paths for track in self._straights(net, path, ends)]
            joins = ends & set[int]().union(*self._terminals[net])
            tracks += [stub for cell in sorted(joins) for stub in self._stub(net, cell)]
        return Copper(self._pads, tracks, vias + list(self._stitches()))

    def _straights(self, net: str, path: list[int], joints: set[int]) -> Iterator[Track]:
        start = path[0]
        for n, (a, b) in enumerate(pairwise(path)):
            if abs(a - b) == self._layer:
                start = b
            elif b in joints or path[n + 2] - b != b - a:
                under = b >= self._layer
                yield Track(net, self._place(start), self._place(b), self._width(net), under)
                start = b

    def _stub(self, net: str, cell: int) -> Iterator[Track]:
        """From a grid point at the very edge of a pad, into it."""
        here, layer = shapely.Point(self._place(cell)), cell // self._layer
        cores = [shape.buffer(-0.19) for layers, shape in self._pieces[net] if layer in layers]
        inside = nearest_points(min(cores, key=here.distance), here)[0]
        if inside.distance(here) > 0.02:
            end = round(inside.x, 3), round(inside.y, 3)
            yield Track(net, self._place(cell), end, self._width(net), bool(layer))

    def _stitches(self) -> Iterator[Via]:
        """Ties the two ground pours together wherever there is room."""
        open_ = (self._owner[VIA_DIAMETER] == _FREE) & (self._crowd[VIA_DIAMETER] == 0)
        room = (open_ & ~self._lanes).reshape(2, self._down, self._across).all(axis=0)
        for top in range(0, self._down, _STITCH_EVERY):
            for left in range(0, self._across, _STITCH_EVERY):
                for row, column in ((top + dy, left + dx) for dy in (4, 6, 8) for dx in (4, 6, 8)):
                    patch = room[row - 1 : row + 2, column - 1 : column + 2]
                    if patch.size == 9 and patch.all():
                        yield Via("GND", self._place(row * self._across + column))
                        break


@cache
def _disc(radius: float, across: int) -> Cells:
    steps = range(-ceil(radius / _FINE), ceil(radius / _FINE) + 1)
    inside = [dy * across + dx for dy in steps for dx in steps if hypot(dx, dy) * _FINE < radius]
    return np.array(inside, np.intp)
