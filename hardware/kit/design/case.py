"""The laser-cut sheets. Millimetres from the top left corner of tile a1, as seen from above.

The boards stand on the base, and the wells lie straight on them. The hub and the Pi have a bay on
the left. A table too small for that, such as the one-block trial, has no bay and no walls.
"""

from pathlib import Path
from typing import NamedTuple

import ezdxf.filemanagement
import ezdxf.units
import shapely
from shapely import Polygon

from hardware.kit import plan
from hardware.kit.design import stack
from hardware.kit.design.block import GAP
from hardware.kit.design.board import SCREW_HOLE, THICKNESS, Board, Box, Point
from hardware.kit.design.hub import JACK_BELOW_BOARD
from hardware.selftest.reach import MOST_SHIMS, SHIM_MM
from hardware.tiles import Size, tile_position

BAY = 100.0
HUB_AT = (-BAY + 1, 1.0)
PI = Box(-BAY, 156, -BAY + 56, 241)
"""Its power socket faces the left wall, and its USB sockets the front."""
PI_HOLES = [(PI.left + x, PI.top + y) for x in (3.5, 52.5) for y in (3.5, 61.5)]
PI_STANDOFF, PI_HEIGHT = 6.0, 18.0
SCREW_HEAD, SCREW_HEAD_HEIGHT = 5.8, 2.4
WALL_HEIGHT = stack.STANDOFF + THICKNESS
LANE_X = -26.0
"""The middle of the way that the rows' ribbons take down the bay."""

_POSTS_OUT, _WALLS_OUT, _RIM = 4.5, 10.5, 16.0
_TAB, _SLOT_PLAY = 20.0, 0.15
_ROOM_FOR_THE_PI = 300


class Sheet(NamedTuple):
    """One part to cut."""

    name: str
    material: str
    thickness: float
    shape: Polygon
    copies: int = 1


class Wall(NamedTuple):
    """From `start`, to the right or downward."""

    name: str
    start: Point
    length: float
    across: bool

    def tabs(self) -> list[float]:
        count = round(self.length / 110)
        return [self.length * (n + 0.5) / count for n in range(count)]

    def slots(self) -> list[Box]:
        (x, y), long, wide = self.start, _TAB + 2 * _SLOT_PLAY, stack.WALL + 2 * _SLOT_PLAY
        return [
            Box.around((x + at, y), long, wide)
            if self.across
            else Box.around((x, y + at), wide, long)
            for at in self.tabs()
        ]


def disc(centre: Point, diameter: float) -> Polygon:
    return shapely.Point(centre).buffer(diameter / 2, quad_segs=24)


class Case:
    """The sheets for a table of one size, and where its boards lie among them."""

    def __init__(self, hub: Board, block: Board, size: Size) -> None:
        self.size, self._hub = size, hub
        self.closed = size.rows * plan.PITCH >= _ROOM_FOR_THE_PI
        self.inside = Box(-BAY * self.closed, 0, size.columns * plan.PITCH, size.rows * plan.PITCH)
        self.outline = self.inside.grown(_RIM)
        self.boards: list[tuple[Board, Point]] = [
            (block, (2 * column * plan.PITCH + GAP / 2, 2 * row * plan.PITCH + GAP / 2))
            for column, row in plan.blocks(size)
        ] + [(hub, HUB_AT)] * self.closed
        self.tiles = {
            tile: (
                (tile_position(tile)[0] + 0.5) * plan.PITCH,
                (tile_position(tile)[1] + 0.5) * plan.PITCH,
            )
            for tile in size.tiles
        }
        self.standoffs = [
            (x + dx, y + dy) for board, (dx, dy) in self.boards for x, y in board.holes
        ]

    @property
    def posts(self) -> list[Point]:
        """Standoffs round the rim, which hold the sheets together."""
        left, top, right, bottom = self.inside.grown(_POSTS_OUT)
        corners = [(x, y) for x in (left, right) for y in (top, bottom)]
        if not self.closed:
            return corners
        thirds = [(left + (right - left) * n / 3, y) for n in (1, 2) for y in (top, bottom)]
        return [*corners, *thirds, (left, PI.top - 6), (right, (top + bottom) / 2)]

    @property
    def walls(self) -> list[Wall]:
        left, top, right, bottom = self.inside.grown(_WALLS_OUT)
        half, inset = stack.WALL / 2, stack.WALL / 2 + _SLOT_PLAY
        long, short = right - left + 2 * half, bottom - top - 2 * inset
        return [
            Wall("back", (left - half, top), long, True),
            Wall("front", (left - half, bottom), long, True),
            Wall("left", (left, top + inset), short, False),
            Wall("right", (right, top + inset), short, False),
        ] * self.closed

    def ribbons(self) -> list[tuple[list[Point], float]]:
        """The way that each takes from plug to plug, and its length as bought."""
        plugs = [
            {p.role: (p.at[0] + x, p.at[1] + y) for p in board.parts}
            for board, (x, y) in self.boards
        ]
        found = []
        for n, (column, row) in enumerate(plan.blocks(self.size)):
            end = plugs[n]["in"]
            if column:
                found.append(([plugs[n - 1]["out"], end], 1000 * plan.NEXT_RIBBON_M))
            elif self.closed:
                start = plugs[-1][f"row {row + 1}"]
                way = [start, (LANE_X, start[1]), (LANE_X, end[1]), end]
                found.append((way, 1000 * plan.FIRST_RIBBON_M))
        return found

    def sheets(self) -> dict[str, Sheet]:
        side = plan.PITCH - stack.RIB
        slots = [shapely.box(*slot) for wall in self.walls for slot in wall.slots()]
        screws = [disc(post, SCREW_HOLE) for post in self.posts]
        base = [disc(at, SCREW_HOLE) for at in self.standoffs]
        wells = [shapely.box(*Box.around(centre, side, side)) for centre in self.tiles.values()]
        # The top only drops over the screws' heads, so it lifts off to change the overlay.
        top = [disc(post, SCREW_HEAD + 0.4) for post in self.posts]
        top += [disc(centre, stack.RECESS) for centre in self.tiles.values()]
        die: list[Polygon] = []
        if self.closed:
            base += [disc(at, 2.7) for at in PI_HOLES]
            vents = (Box.around((PI.centre[0], PI.top + 12 + 8 * n), 34, 3) for n in range(8))
            base += [shapely.box(*vent) for vent in vents]
            wells.append(shapely.box(*Box(0, 0, self._hub.width, self._hub.depth).moved(HUB_AT)))
            showing = (self._hub.find(role).box for role in ("tens", "units", "button"))
            die = [shapely.box(*box.moved(HUB_AT).grown(0.6)) for box in showing]

        def cut(holes: list[Polygon]) -> Polygon:
            return shapely.box(*self.outline.grown(-4)).buffer(4) - shapely.union_all(holes)

        sheets = [
            Sheet("base", "plywood or acrylic", stack.BASE, cut(base + screws + slots)),
            Sheet("wells", "opaque white acrylic", stack.WELLS, cut(wells + screws + slots)),
            Sheet("diffuser", "opal acrylic", stack.DIFFUSER, cut(screws + die)),
            Sheet("top", "clear acrylic", stack.TOP, cut(top + die)),
            *(
                Sheet(f"wall-{w.name}", "plywood or acrylic", stack.WALL, self._wall(w))
                for w in self.walls
            ),
        ]
        if not self.closed:
            shim = disc((0, 0), stack.RECESS - 1)
            sheets.append(Sheet("shim", "acrylic", SHIM_MM, shim, MOST_SHIMS))
        return {sheet.name: sheet for sheet in sheets}

    def _wall(self, wall: Wall) -> Polygon:
        """Along the wall, and down from the underside of the wells."""
        up, down = stack.WELLS - 0.4, stack.BASE - 0.4
        tabs = [
            shapely.box(at - _TAB / 2, -up, at + _TAB / 2, WALL_HEIGHT + down) for at in wall.tabs()
        ]
        shape = shapely.union_all([shapely.box(0, 0, wall.length, WALL_HEIGHT), *tabs])
        if wall.name == "left":
            jack = HUB_AT[1] + self._hub.find("jack").at[1] - wall.start[1]
            axis = THICKNESS + JACK_BELOW_BOARD
            shape -= disc((jack, axis), 14) | shapely.box(jack - 7, 0, jack + 7, axis)
            pi, board = PI.top - wall.start[1], WALL_HEIGHT - PI_STANDOFF - THICKNESS
            shape -= shapely.box(pi + 3, board - 9, pi + 62, board + 3.5)
        if wall.name in ("front", "back"):
            for n in range(9):
                shape -= shapely.box(24 + 8 * n, 7, 27 + 8 * n, WALL_HEIGHT - 7)
        return shape.simplify(0)


def dxf_path(size: Size, sheet: Sheet) -> str:
    return f"sheets/{size.columns}x{size.rows}/{sheet.name}.dxf"


def write_dxf(sheet: Sheet, path: Path) -> None:
    """Closed outlines only, at true size. The cutter allows for its own kerf."""
    drawing = ezdxf.filemanagement.new("R2010", units=ezdxf.units.MM)
    drawing.layers.add("CUT", color=1)
    left, _, _, bottom = sheet.shape.bounds
    for ring in (*sheet.shape.interiors, sheet.shape.exterior):
        points = [(round(x - left, 3), round(bottom - y, 3)) for x, y in ring.coords[:-1]]
        drawing.modelspace().add_lwpolyline(points, close=True, dxfattribs={"layer": "CUT"})
    path.parent.mkdir(parents=True, exist_ok=True)
    drawing.saveas(path)
