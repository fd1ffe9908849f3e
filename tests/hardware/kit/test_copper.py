"""The router and the checks of routed copper, on boards small enough to need no KiCad."""

import zipfile
from itertools import combinations

import pytest
import shapely

from hardware.kit.checks import layout
from hardware.kit.design import parts
from hardware.kit.design.board import GRID, Board, Box, Track, Via
from hardware.kit.pcb.copper import LEAST_CLEARANCE, OHMS_PER_SQUARE, Copper, Pad, Pour
from hardware.kit.pcb.router import Unroutable, route


def corners(box):
    return shapely.box(*box).exterior.coords[:-1]


def board_with(*ends):
    """One pad on the top layer for each net and place, in steps of the grid."""
    board, pads = Board("toy", 20, 20), []
    for net, x, y in ends:
        placed = board.add(parts.R1K, (x * GRID, y * GRID), {1: net})
        pads.append(
            Pad(placed.ref, "1", placed.at, corners(Box.around(placed.at, 1, 1)), [0], False)
        )
    return board, pads


def test_nets_that_must_cross_are_joined_and_kept_apart():
    board, pads = board_with(
        *(("A", 3, 15), ("A", 28, 15), ("B", 15, 3), ("B", 15, 28), ("C", 3, 3), ("C", 28, 28))
    )
    board.widths = {"A": 0.8, "B": 0.5, "C": 0.4}
    copper = route(board, pads)
    for (net, layer, shape), (other, its_layer, its_shape) in combinations(copper.shapes(board), 2):
        assert net == other or layer != its_layer or shape.distance(its_shape) >= LEAST_CLEARANCE
    for net, start, end in zip("ABC", board.parts[::2], board.parts[1::2], strict=True):
        assert layout.Mesh(board, copper, net).ohms(start, end) < 0.2


def test_a_pad_that_no_track_can_leave_is_named():
    board, pads = board_with(("A", 15, 15), ("A", 28, 15), ("B", 3, 3))
    board.lay("B", 0.5, *(ring := corners(Box.around((15 * GRID, 15 * GRID), 2.4, 2.4))), ring[0])
    with pytest.raises(Unroutable, match="A is walled off"):
        route(board, pads)


def test_a_track_has_the_resistance_of_its_squares():
    board, pads = board_with(("A", 3, 15), ("A", 28, 15))
    start, end = board.parts
    copper = Copper(pads, [Track("A", start.at, end.at, 1.0)])
    found = layout.Mesh(board, copper, "A").ohms(start, end)
    assert found == pytest.approx(25 * GRID * OHMS_PER_SQUARE, rel=0.1)


def ring(net, box):
    points = corners(box)
    ends = zip(points, points[1:] + points[:1], strict=True)
    return [Track(net, a, b, 0.3, under=n > 1) for n, (a, b) in enumerate(ends)]


@pytest.mark.parametrize(
    ("copper", "problems"),
    [
        (Copper([], [Track("HALL_A1", (24, 24), (24, 50), 0.3)]), []),
        (Copper([], pours=[Pour(1, corners(Box(40, 40, 60, 60)))]), ["A pour lies over the coil"]),
        (
            Copper([], [Track("SCK", (24, 24), (24, 50), 0.3)]),
            ["SCK crosses the coil, and is not that tile's"],
        ),
        (Copper([], ring("GND", Box(1, 1, 47, 47))), ["GND makes a closed loop over the coil"]),
        (
            Copper([], [Track(n, (x, 24), (x, 50), 0.3) for n, x in (("GND", 14), ("+3V3", 34))]),
            ["The tracks over the coil spread across 26% of it"],
        ),
    ],
)
def test_what_may_lie_over_the_coil(block, copper, problems):
    assert list(layout.coil_problems(block, copper)) == problems


def test_a_hole_that_the_drill_file_lacks_is_found(block, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("a.drl", "METRIC\nT1\nX10.0Y88.0\nX19.0Y78.0G85X21.0Y78.0\nM30\n")
    copper = Copper([], vias=[Via("GND", (mm, mm)) for mm in (10, 20, 30)])
    found = layout.drill_problems(block, copper, tmp_path / "a.zip")
    assert found == ["There is no hole at (30, 30)"]
