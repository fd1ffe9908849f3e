"""What KiCad's own rule checks do not ask of a routed board."""

import re
import zipfile
from collections.abc import Iterator
from math import dist
from pathlib import Path

import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components, laplacian
from scipy.sparse.linalg import spsolve

from hardware.kit.checks.power import COPPER_OHMS
from hardware.kit.design import parts
from hardware.kit.design.board import Board, Placed
from hardware.kit.pcb.copper import OHMS_PER_SQUARE, Copper, Pad, pad_nets

MOST_OF_COIL = 0.12
"""The share of a coil that the tracks over it may span, gaps included."""
_NEAREST_CAPACITOR = 5.0
_VIA_OHMS = 0.002


def coil_share(board: Board, copper: Copper) -> float:
    """Of the least convex shape round all the copper over it."""
    assert board.coil
    area = shapely.box(*board.coil.area)
    over = shapely.union_all([shape for _, _, shape in copper.shapes(board)]) & area
    return float((over.convex_hull & area).area / area.area)


def coil_problems(board: Board, copper: Copper) -> Iterator[str]:
    if not board.coil:
        return
    area, shapes = shapely.box(*board.coil.area), copper.shapes(board)
    if any(area.intersects(shapely.Polygon(pour.outline, pour.holes)) for pour in copper.pours):
        yield "A pour lies over the coil"
    for net in sorted({net for net, _, shape in shapes if shape.intersects(area)}):
        if net not in board.coil.nets:
            yield f"{net or 'An open pad'} crosses the coil, and is not that tile's"
    for net in sorted({net for net, _, _ in shapes}):
        # Both layers together, so this also finds a loop that changes sides.
        flat = shapely.union_all([shape for each, _, shape in shapes if each == net])
        loops = [shapely.Polygon(ring) for p in shapely.get_parts(flat) for ring in p.interiors]
        if any((loop & area).area > 1 for loop in loops):
            yield f"{net} makes a closed loop over the coil"
    if (share := coil_share(board, copper)) > MOST_OF_COIL:
        yield f"The tracks over the coil spread across {share:.0%} of it"


def part_problems(board: Board, copper: Copper) -> Iterator[str]:
    """Footprints against our own figures for each part, and a capacitor at each supply pin."""
    nets, capacitors = pad_nets(board), {p.ref for p in board.parts if p.part.prefix == "C"}
    for placed in board.parts:
        pads = [pad for pad in copper.pads if pad.ref == placed.ref]
        numbers = {pad.number for pad in pads} - {"", "MP"}
        if numbers != {str(pin.number) for pin in placed.part.pins}:
            yield f"{placed.ref}'s pads are not numbered as its pins"
        if not all(shapely.box(*placed.box.grown(0.3)).contains(pad.shape) for pad in pads):
            yield f"{placed.ref} is larger than the sheets allow for"
        if any(pad.drilled for pad in pads) != placed.part.through_hole:
            yield f"{placed.ref} is wrongly listed as surface mount or through-hole"
        for pin in placed.part.pins:
            if pin.name in ("VCC", "VDD", "VI"):
                at = next(pad.at for pad in pads if pad.number == str(pin.number))
                if not any(
                    nets[pad.ref, pad.number] == placed.nets[pin.number]
                    and dist(pad.at, at) < _NEAREST_CAPACITOR
                    for pad in copper.pads
                    if pad.ref in capacitors
                ):
                    yield f"{placed.ref} has no capacitor at its supply"


def drill_problems(board: Board, copper: Copper, archive: Path) -> list[str]:
    """Reads the zip as a board house would, from the corner that the placement file uses."""
    with zipfile.ZipFile(archive) as files:
        text = "".join(
            files.read(name).decode() for name in files.namelist() if name[-4:] == ".drl"
        )
    number = r"X(-?[\d.]+)Y(-?[\d.]+)"
    drilled = [
        shapely.MultiPoint([(float(x), board.depth - float(y)) for x, y in ends]).centroid.coords[0]
        for line in text.splitlines()
        if (ends := re.findall(number, line))  # A slot has two ends.
    ]
    wanted = [pad.at for pad in copper.pads if pad.drilled] + [via.at for via in copper.vias]
    missing = [at for at in wanted if not any(dist(at, hole) < 0.02 for hole in drilled)]
    return [f"There is no hole at {at}" for at in missing]


def supply_ohms(board: Board, copper: Copper) -> dict[str, float]:
    """The worst of each path in `COPPER_OHMS`."""
    find = board.find
    if board.coil:
        leds = [placed for placed in board.parts if placed.part is parts.LED]
        paths = [(f"block {net}", net, find("in"), find("out")) for net in ("+5V", "GND", "+3V3")]
        paths += [("block +3V3", "+3V3", find("in"), find("reader"))]
        paths += [("block LED", "+5V", find("in"), led) for led in leds]
    else:
        paths = []
        for row in range(1, 1 + sum(placed.part is parts.ROW_FUSE for placed in board.parts)):
            fuse, header = find(f"fuse {row}"), find(f"row {row}")
            paths += [
                ("hub +5V", "+5V", find("guard"), fuse),
                ("hub row 5V", fuse.nets[2], fuse, header),
                ("hub GND", "GND", find("jack"), header),
                ("hub +3V3", "+3V3", find("regulator"), header),
            ]
    meshes = {net: Mesh(board, copper, net) for net in {path[1] for path in paths}}
    worst: dict[str, float] = {}
    for name, net, start, end in paths:
        worst[name] = max(worst.get(name, 0), meshes[net].ohms(start, end))
    return worst


def supply_problems(ohms: dict[str, float]) -> list[str]:
    return [
        f"The path {name} has {value:.3f} ohms, and may have {COPPER_OHMS[name]}"
        for name, value in ohms.items()
        if not value <= COPPER_OHMS[name]
    ]


class Mesh:
    """One net's copper as a grid of resistors, in two layers that vias and pins join."""

    def __init__(self, board: Board, copper: Copper, net: str) -> None:
        self._step = 0.4 if net == "GND" else 0.2
        nets = pad_nets(board)
        self._pads = [pad for pad in copper.pads if nets.get((pad.ref, pad.number)) == net]
        x, y = np.meshgrid(*(np.arange(0, side, self._step) for side in (board.width, board.depth)))
        shapes = [(layer, shape) for each, layer, shape in copper.shapes(board) if each == net]
        layers = [shapely.union_all([s for layer, s in shapes if layer == side]) for side in (0, 1)]
        filled = np.array([shapely.contains_xy(layer, x, y) for layer in layers])
        self._count = int(filled.sum())
        self._nodes = nodes = np.where(filled, np.cumsum(filled).reshape(filled.shape) - 1, -1)
        holes = [via.at for via in copper.vias if via.net == net]
        holes += [pad.at for pad in self._pads if pad.drilled]
        through = np.array([self._cell(at) for at in holes], int).reshape(-1, 2)
        links = [
            (nodes[:, :, :-1].ravel(), nodes[:, :, 1:].ravel(), OHMS_PER_SQUARE),
            (nodes[:, :-1].ravel(), nodes[:, 1:].ravel(), OHMS_PER_SQUARE),
            (through[:, 0], through[:, 1], _VIA_OHMS),
        ]
        a, b = (np.concatenate([link[end] for link in links]) for end in (0, 1))
        siemens = np.concatenate([np.full(len(first), 1 / ohms) for first, _, ohms in links])
        real = (a >= 0) & (b >= 0)
        graph = coo_array((siemens[real], (a[real], b[real])), (self._count, self._count))
        self._graph = (graph + graph.T).tocsr()

    def ohms(self, start: Placed, end: Placed) -> float:
        """A part's pins on the net count as joined."""
        high, low = ([self._node(p) for p in self._pads if p.ref == e.ref] for e in (start, end))
        islands = connected_components(self._graph)[1]
        free = np.isin(islands, islands[high + low])
        free[high + low] = False
        matrix, volts = laplacian(self._graph).tocsr(), np.zeros(self._count)
        volts[high] = 1
        volts[free] = spsolve(matrix[free][:, free].tocsc(), -(matrix @ volts)[free])
        amps = float((matrix @ volts)[high].sum())
        return 1 / amps if amps > 1e-6 else float("inf")

    def _cell(self, at: tuple[float, float]) -> list[int]:
        column, row = (round(mm / self._step) for mm in at)
        return [int(node) for node in self._nodes[:, row, column]]

    def _node(self, pad: Pad) -> int:
        return self._cell(pad.at)[pad.layers[0]]
