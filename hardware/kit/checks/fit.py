"""Whether the sheets fit the boards: nothing under a rib, too tall, or in a standoff's way."""

from collections.abc import Iterator
from itertools import combinations
from math import dist

import shapely
from shapely import Polygon

from hardware.kit import plan
from hardware.kit.design import block as blocks
from hardware.kit.design import case as cases
from hardware.kit.design import parts, stack
from hardware.kit.design.board import Box
from hardware.kit.design.case import Case, disc

_PIN_TAILS = 2.2
_STANDOFF_ACROSS_CORNERS = 6.4
_ROOM_FOR_RIBBONS = 8.0
_RIBBON_FOR_FOLDS = 70.0
_THINNEST_WEB = 2.0


def problems(case: Case) -> list[str]:
    return sorted({*_above(case), *_below(case), *_cables(case), *_sheets(case)})


def _above(case: Case) -> Iterator[str]:
    sheets = case.sheets()
    level, undersides = 0.0, {}
    for name in "wells", "diffuser", "top":
        undersides[name] = level
        level += sheets[name].thickness * (1 - stack.SHEET_TOLERANCE)
        shapely.prepare(sheets[name].shape)
    things = [
        ("A screw", disc(at, cases.SCREW_HEAD), cases.SCREW_HEAD_HEIGHT) for at in case.standoffs
    ]
    for board, at in case.boards:
        for placed in board.parts:
            box, height = placed.box.moved(at), placed.part.size[2]
            if placed.under:  # Only its pins come through, and a plug's body overhangs those.
                height = _PIN_TAILS
                if placed.part is parts.RIBBON_HEADER:
                    box = Box.around(box.centre, 4.4, 32.4)
            things.append((f"{placed.ref} of the {board.name}", shapely.box(*box), height))
            if placed.part is parts.HALL_SENSOR and not any(
                dist(box.centre, centre) <= 0.1 for centre in case.tiles.values()
            ):
                yield f"{placed.ref} is not under the middle of a recess"
    for what, shape, height in things:
        for name, underside in undersides.items():
            if height > underside + 1e-6 and sheets[name].shape.intersects(shape):
                yield f"{what} meets the {name}"


def _below(case: Case) -> Iterator[str]:
    hanging = [
        ("The Pi", cases.PI, cases.PI_STANDOFF + cases.PI_HEIGHT - _ROOM_FOR_RIBBONS)
    ] * case.closed
    for board, at in case.boards:
        hanging += [
            (f"{p.ref} of the {board.name}", p.box.moved(at), p.part.size[2])
            for p in board.parts
            if p.under and p.part is not parts.READER_PINS
        ]
        if board.coil:
            depth = blocks.READER_GAP + blocks.READER_THICKNESS + blocks.READER_PARTS
            hanging.append(("A reader", blocks.reader_outline(board).moved(at).grown(1), depth))
    shapes = [(what, shapely.box(*box)) for what, box, _ in hanging]
    shapes += [
        ("A standoff", disc(at, _STANDOFF_ACROSS_CORNERS)) for at in case.standoffs + case.posts
    ]
    shapes += [("A wall", shapely.box(*slot)) for wall in case.walls for slot in wall.slots()]
    tree = shapely.STRtree([shape for _, shape in shapes])
    for first, second in tree.query(tree.geometries, "intersects").T:
        if first < second:
            yield f"{shapes[first][0]} meets {shapes[second][0].replace('A ', 'a ')}"
    for what, _, depth in hanging:
        if depth + _ROOM_FOR_RIBBONS > stack.STANDOFF:
            yield f"{what} leaves no room for the ribbons"
    outlines = [shapely.box(*Box(0, 0, b.width, b.depth).moved(at)) for b, at in case.boards]
    if any(a.intersects(b) for a, b in combinations(outlines, 2)):
        yield "Two boards overlap"


def _cables(case: Case) -> Iterator[str]:
    standoffs = shapely.MultiPoint(case.standoffs + case.posts)
    half_width = len(plan.RIBBON) * 1.27 / 2
    for points, length in case.ribbons():
        way = shapely.LineString(points)
        if way.length + _RIBBON_FOR_FOLDS > length:
            yield f"A ribbon of {length:g} mm is too short"
        if way.distance(standoffs) < half_width + _STANDOFF_ACROSS_CORNERS / 2:
            yield "A ribbon meets a standoff"


def _sheets(case: Case) -> Iterator[str]:
    sheets = case.sheets()
    for sheet in sheets.values():
        core = sheet.shape.buffer(-_THINNEST_WEB / 2, quad_segs=2)
        whole = isinstance(sheet.shape, Polygon) and isinstance(core, Polygon)
        if not whole or len(core.interiors) != len(sheet.shape.interiors):
            yield f"The {sheet.name} has a web thinner than {_THINNEST_WEB:g} mm"
    for at in case.standoffs + case.posts:
        if sheets["base"].shape.intersects(disc(at, 3)):
            yield "The base lacks a hole for a screw"
    for wall in case.walls:
        shape, (x, y) = sheets[f"wall-{wall.name}"].shape, wall.start
        for name, level in ("wells", -1), ("base", cases.WALL_HEIGHT + 1):
            tabs = shapely.get_parts(shape & shapely.LineString([(0, level), (wall.length, level)]))
            for start, _, end, _ in shapely.bounds(tabs):
                ends = [(x + mm, y) if wall.across else (x, y + mm) for mm in (start, end)]
                tab = shapely.LineString(ends).buffer(stack.WALL / 2, cap_style="flat")
                if sheets[name].shape.intersects(tab):
                    yield f"A tab of the {wall.name} wall misses its slot in the {name}"
