"""What a chart has beside land and water: grid, frame and compass roses."""

from collections.abc import Collection, Iterator, Sequence
from math import cos, dist, sin, tau

from engine import InContext, said
from engine.games.yoho.art import GRID_LINES, centre_of
from engine.games.yoho.rules.chart import TILES, edge_ends
from engine.games.yoho.schema import Content
from engine.games.yoho.ship_chart.drawing import (
    GOLD,
    INK,
    PAPER,
    RED,
    disc,
    lettering,
    placed,
    shape,
)

_ROSES = 3
_BEARINGS = 32
_BEARING_INKS = (INK, RED, "#2f7a55", RED)
_FRAME = 2


def spare_tiles(content: Content, taken: Collection[str]) -> list[str]:
    """For the compass roses: the emptiest tiles, far apart."""
    zones = {tile for zone in content.zones.values() for tile in zone.tiles}
    edges = (edge for island in content.islands.values() for edge in island.edges)
    shores = {tile for edge in edges for tile in edge_ends(edge)}
    free, chosen = [tile for tile in TILES if tile not in taken], list[str]()

    def merit(tile: str) -> float:
        apart = min((dist(centre_of(tile), centre_of(other)) for other in chosen), default=0)
        return apart - 200 * (tile in zones) - 100 * (tile in shores)

    while free and len(chosen) < _ROSES:
        chosen.append(max(free, key=merit))
        free.remove(chosen[-1])
    return chosen


def compass_lines(roses: Sequence[str]) -> Iterator[str]:
    for first, ink in enumerate(_BEARING_INKS):
        angles = [tau * step / _BEARINGS for step in range(first, _BEARINGS, len(_BEARING_INKS))]
        path = "".join(
            f"M{x} {y}l{1000 * cos(angle):.0f} {1000 * sin(angle):.0f}"
            for x, y in map(centre_of, roses)
            for angle in angles
        )
        yield f'<g stroke-opacity=".45">{shape(path, stroke=ink, width=0.2)}</g>'


def ornaments(roses: Sequence[str]) -> Iterator[str]:
    for number, tile in enumerate(roses):
        yield placed(centre_of(tile), _rose(), 0.72 if number else 1)


def _rose() -> Iterator[str]:
    yield disc(25, PAPER, width=0.5)
    yield disc(22.5, "none")
    bearings = [(cos(tau * step / 64), sin(tau * step / 64)) for step in range(64)]
    ticks = (f"M{22.5 * x:.1f} {22.5 * y:.1f}L{25 * x:.1f} {25 * y:.1f}" for x, y in bearings)
    yield shape("".join(ticks), width=0.25)
    for first, apart, length, dark in (22.5, 45, 19, GOLD), (45, 90, 26, RED), (0, 90, 35, INK):
        half = length / 7
        point = (
            shape(f"M0 0l{half:.1f} {-half:.1f}L0 {-length}z", dark),
            shape(f"M0 0l{-half:.1f} {-half:.1f}L0 {-length}z", PAPER),
        )
        for step in range(360 // apart):
            yield placed((0, 0), point, turn=first + step * apart)
    yield disc(1.8, GOLD)
    yield placed((0, -39.5), [lettering(said(InContext("north, on a compass", "N")), 8, RED)])


def grid() -> Iterator[str]:
    yield shape(GRID_LINES, stroke=PAPER, width=1.5)
    yield shape(GRID_LINES, width=0.45)


def frame() -> Iterator[str]:
    """With each tile's name in two corners, one for either side of the table."""
    for tile in TILES:
        (x, y), name = centre_of(tile), (disc(4.4, PAPER), lettering(tile, 5.4))
        yield placed((x - 42, y - 42), name)
        yield placed((x + 42, y + 42), name, turn=180)
    middle = _FRAME / 2
    border = f"M{middle} {middle}H{800 - middle}V{600 - middle}H{middle}z"
    yield shape(border, width=_FRAME + 0.7)
    dashes = shape(border, stroke=PAPER, width=_FRAME - 0.7)
    yield f'<g stroke-dasharray="10" stroke-linecap="butt">{dashes}</g>'
