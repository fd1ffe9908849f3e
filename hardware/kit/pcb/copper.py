"""Pads and copper as KiCad reports them, and the process's limits."""

from msgspec import Struct
from shapely import LineString, Point, Polygon, get_parts, union_all
from shapely.geometry.base import BaseGeometry

from hardware.kit.design import board

# Two layers of 35 µm, at limits that the cheapest services all meet.
LEAST_CLEARANCE = LEAST_TRACK = 0.2
EDGE_CLEARANCE = 0.5
TRACK_WIDTH = 0.24
VIA_DIAMETER, VIA_DRILL = 0.6, 0.3
OHMS_PER_SQUARE = 0.0005


class Pad(Struct, frozen=True):
    """One with no number is a plain hole."""

    ref: str
    number: str
    at: board.Point
    outline: list[board.Point]
    layers: list[int]
    """0 is the top, and 1 the underside."""
    drilled: bool

    @property
    def shape(self) -> Polygon:
        return Polygon(self.outline)


class Pour(Struct, frozen=True):
    """One island of the ground pour."""

    layer: int
    outline: list[board.Point]
    holes: list[list[board.Point]] = []


class Copper(Struct):
    """All that is etched on a board."""

    pads: list[Pad]
    tracks: list[board.Track] = []
    vias: list[board.Via] = []
    pours: list[Pour] = []

    def shapes(self, design: board.Board) -> list[tuple[str, int, BaseGeometry]]:
        """The net, layer and shape of each piece. An open pad's net is empty."""
        nets = pad_nets(design)
        found: list[tuple[str, int, BaseGeometry]] = [
            (nets.get((pad.ref, pad.number), ""), layer, pad.shape)
            for pad in self.pads
            for layer in pad.layers
        ]
        found += [(track.net, int(track.under), track_shape(track)) for track in self.tracks]
        found += [
            (via.net, layer, Point(via.at).buffer(VIA_DIAMETER / 2))
            for via in self.vias
            for layer in (0, 1)
        ]
        return found + [("GND", p.layer, Polygon(p.outline, p.holes)) for p in self.pours]

    def loose_stitches(self, design: board.Board) -> set[board.Via]:
        """Ground vias that join nothing on one side, or only scraps that reach no pad."""
        shapes = Copper(self.pads, self.tracks, [], self.pours).shapes(design)
        islands = [
            island
            for side in (0, 1)
            for island in get_parts(union_all([s for *on, s in shapes if on == ["GND", side]]))
        ]

        def under(at: board.Point) -> set[int]:
            return {n for n, island in enumerate(islands) if island.contains(Point(at))}

        nets = pad_nets(design)
        pad = next(p for p in self.pads if p.drilled and nets.get((p.ref, p.number)) == "GND")
        joins = {via: under(via.at) for via in self.vias if via.net == "GND"}
        links = [*joins.values(), *(under(p.at) for p in self.pads if p.drilled)]
        reached = under(pad.at)
        while more := {n for link in links if link & reached for n in link} - reached:
            reached |= more
        return {via for via, joined in joins.items() if len(joined & reached) < 2}


def track_shape(track: board.Track) -> Polygon:
    return LineString([track.start, track.end]).buffer(track.width / 2, quad_segs=8)


def pad_nets(design: board.Board) -> dict[tuple[str, str], str]:
    return {(p.ref, str(number)): net for p in design.parts for number, net in p.nets.items()}
