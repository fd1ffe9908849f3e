"""A circuit board as plain data. Millimetres from its top left corner, as seen from above."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from hardware.kit.design.parts import C100N, Part

GRID = 0.635
"""A quarter of a header's pitch. Tracks run on it, so one fits between two pins."""
THICKNESS = 1.6
SCREW_HOLE = 3.2

Point = tuple[float, float]


class Box(NamedTuple):
    """An upright rectangle."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, width: float, depth: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - depth / 2, x + width / 2, y + depth / 2)

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def moved(self, by: Point) -> "Box":
        return Box(self.left + by[0], self.top + by[1], self.right + by[0], self.bottom + by[1])

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


class Placed(Struct, kw_only=True):
    """A part on a board."""

    ref: str
    part: Part
    group: str
    """The heading that it stands under in the schematic."""
    role: str
    """A name to find it by, if anything needs to."""
    at: Point
    """The middle of its pads."""
    turn: int
    """Degrees anticlockwise. A part underneath is mirrored left to right, and then turned."""
    under: bool
    nets: dict[int, str]
    """By pin number. A pin that is not here is left open."""

    @property
    def box(self) -> Box:
        width, depth, _ = self.part.size
        return Box.around(self.at, *((depth, width) if self.turn % 180 else (width, depth)))

    def net(self, name: str) -> str | None:
        return next((self.nets.get(pin.number) for pin in self.part.pins if pin.name == name), None)


class Track(Struct, frozen=True):
    """Copper between two points."""

    net: str
    start: Point
    end: Point
    width: float
    under: bool = False


class Via(Struct, frozen=True):
    """A plated hole between the two layers."""

    net: str
    at: Point


class Label(Struct, frozen=True):
    """Words in the silkscreen."""

    text: str
    at: Point
    under: bool = False
    size: float = 1.2
    turn: int = 0


class Coil(Struct, frozen=True):
    """A reader's antenna under the board, and what may lie over it."""

    area: Box
    clear: Box
    """No pour enters this. It reaches two edges, so that none can close round the coil either."""
    lanes: tuple[Box, ...]
    """The only parts of `clear` that tracks may use."""
    nets: frozenset[str]
    """The only nets that may use them."""


class Board:
    """Parts are added under the current `group`."""

    def __init__(self, name: str, width: float, depth: float) -> None:
        self.name, self.width, self.depth = name, width, depth
        self.group = ""
        self.parts: list[Placed] = []
        self.holes: list[Point] = []
        self.labels: list[Label] = []
        self.outlines: list[Box] = []
        """In the silkscreen underneath, where a module goes."""
        self.tracks: list[Track] = []
        """Those laid here. The router adds the rest."""
        self.widths: dict[str, float] = {}
        """Of the nets that carry power."""
        self.coil: Coil | None = None
        self._counts = Counter[str]()

    def add(
        self,
        part: Part,
        at: Point,
        nets: Mapping[str, str] | Mapping[int, str],
        *,
        turn: int = 0,
        under: bool = False,
        role: str = "",
        exact: bool = False,
    ) -> Placed:
        """`nets` is by pin name or number. Unless `exact`, the part moves onto the grid."""
        wired: dict[int, str] = {}
        for key, net in nets.items():
            numbers = [pin.number for pin in part.pins if key in (pin.name, pin.number)]
            if not numbers:
                raise ValueError(f"{part.value} has no pin {key}")
            wired |= dict.fromkeys(numbers, net)
        self._counts[part.prefix] += 1
        placed = Placed(
            ref=f"{part.prefix}{self._counts[part.prefix]}",
            part=part,
            group=self.group,
            role=role,
            at=at if exact else (round(at[0] / GRID) * GRID, round(at[1] / GRID) * GRID),
            turn=turn,
            under=under,
            nets=wired,
        )
        self.parts.append(placed)
        return placed

    def between(
        self, part: Part, at: Point, first: str, second: str, turn: int = 0, exact: bool = False
    ) -> Placed:
        """A part with two pins. Unturned, the first is on the left."""
        return self.add(part, at, {1: first, 2: second}, turn=turn, exact=exact)

    def decouple(self, chip: Placed, supply: str) -> None:
        """Just above the top right pin of an unturned logic chip, which is its supply."""
        self.between(C100N, (chip.box.right - 1.7, chip.box.top - 1.7), "GND", supply)

    def lay(self, net: str, width: float, *points: Point) -> None:
        self.tracks += [Track(net, a, b, width) for a, b in pairwise(points)]

    def find(self, role: str) -> Placed:
        return next(placed for placed in self.parts if placed.role == role)

    def nets(self) -> dict[str, set[tuple[str, int]]]:
        """The reference and pin number of everything on each net."""
        found: dict[str, set[tuple[str, int]]] = {}
        for placed in self.parts:
            for number, net in placed.nets.items():
                found.setdefault(net, set()).add((placed.ref, number))
        return found
