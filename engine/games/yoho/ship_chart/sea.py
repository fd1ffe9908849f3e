"""Open water, the zones and the trade routes."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from random import Random

from engine.games.yoho.art import TRACK, ZONE_SIGNS, centre_of, name_of
from engine.games.yoho.rules.chart import TILES
from engine.games.yoho.schema import Content
from engine.games.yoho.ship_chart.drawing import (
    SEA,
    WAVE,
    Point,
    fitted,
    lettering,
    loop,
    placed,
    shape,
)

_ZONES = (
    ("#d5ebcf", "#5d8a5c"),
    ("#cdd0ea", "#62639b"),
    ("#cdd5c8", "#69705c"),
    ("#9cc6d6", "#2f6682"),
)
"""Each zone's tint, and the ink of its signs and its name."""
_CREST = "q1.6 0 2.4-1.5.8 1.5 2.4 1.5t2.4-1.5q.8 1.5 2.4 1.5"
_GLINT = "q1-.9 2 0t2 0 2 0m-4.5 1.5q1-.9 2 0t2 0"
_CORNERS = ((-50, -50), (50, -50), (50, 50), (-50, 50))


def waters(content: Content) -> Iterator[str]:
    yield shape("M0 0H800V600H0z", SEA, "none")
    for number, (name, zone) in enumerate(content.zones.items()):
        tint, ink = _ZONES[number % len(_ZONES)]
        chance = Random(name)
        path = "".join(loop(list(_rippled(ring, chance))) for ring in _borders(zone.tiles))
        yield f'<g stroke-dasharray=".1 1.8">{shape(path, tint, ink, 0.7)}</g>'


def _borders(tiles: Collection[str]) -> Iterator[list[Point]]:
    """The corners of each closed line round these tiles."""
    sides = {
        side
        for x, y in map(centre_of, tiles)
        for side in pairwise((x + right, y + down) for right, down in (*_CORNERS, _CORNERS[0]))
    }
    outer = sorted(side for side in sides if side[::-1] not in sides)
    while outer:
        ring = [outer.pop()]
        while onward := next((side for side in outer if side[0] == ring[-1][1]), None):
            outer.remove(onward)
            ring.append(onward)
        yield [start for start, _ in ring]


def _rippled(ring: list[Point], chance: Random) -> Iterator[Point]:
    """A little inside the line, so that no tile outside seems to belong."""
    for (x, y), (to_x, to_y) in pairwise([*ring, ring[0]]):
        east, south = (to_x - x) / 100, (to_y - y) / 100
        for along in range(14, 100, 12):
            inward = chance.uniform(1.5, 6)
            yield x + east * along - south * inward, y + south * along + east * inward


def swell(content: Content, busy: Collection[str]) -> Iterator[str]:
    """Crests on every tile, and in a zone its sign, for those who cannot tell the tints apart."""
    zones = {tile: at for at, zone in enumerate(content.zones.values()) for tile in zone.tiles}
    crests = glints = ""
    for tile in TILES:
        (x, y), chance = centre_of(tile), Random(tile)
        spots = [(right, down) for right in (-23, 0, 23) for down in (-26, -9, 8, 25)]
        chance.shuffle(spots)
        for right, down in spots[: 3 if tile in busy else 7]:
            left, top = x + right + chance.uniform(-11, 2), y + down + chance.uniform(-4, 4)
            crests += f"M{left:.0f} {top:.0f}{_CREST}"
        for down in range(-42, 43, 7):
            glints += f"M{x + chance.uniform(-44, 38):.0f} {y + down}{_GLINT}"
        if (at := zones.get(tile)) is not None:
            sign = shape(ZONE_SIGNS[at % len(ZONE_SIGNS)], "none", _ZONES[at % len(_ZONES)][1], 1)
            for right, down in (-22, -16), (22, 6), (-17, 13), (13, -24):
                spot = x + right + chance.uniform(-3, 3), y + down + chance.uniform(-3, 3)
                yield placed(spot, [sign], chance.uniform(0.3, 0.45))
    yield f'<g stroke-opacity=".6">{shape(glints, stroke="#fff", width=0.35)}</g>'
    yield shape(crests, stroke=WAVE, width=0.4)


def zone_names(content: Content) -> Iterator[str]:
    ports = {port.tile for port in content.ports.values()}
    for number, zone in enumerate(content.zones.values()):
        ink = _ZONES[number % len(_ZONES)][1]
        title = name_of(zone)
        name = lettering(title, fitted(title, 6, 62), ink, italic=True)
        for x, y in (centre_of(tile) for tile in zone.tiles if tile not in ports):
            yield placed((x, y + 29), [name])


def routes(content: Content) -> Iterator[str]:
    for route in content.routes.values():
        start, end = (content.ports[port].tile for port in route.ports)
        points = [centre_of(tile) for tile in (start, *route.tiles, end)]
        path = "M{} {}".format(*points[0])
        for (x, y), (to_x, to_y) in pairwise(points):
            # It winds, but passes through the middle of each of its tiles.
            bend_x, bend_y = (to_y - y) / 14, (to_x - x) / 14
            path += f"Q{(3 * x + to_x) / 4 + bend_x:.0f} {(3 * y + to_y) / 4 + bend_y:.0f} "
            path += f"{(x + to_x) / 2:g} {(y + to_y) / 2:g}T{to_x} {to_y}"
        yield f'<g stroke-dasharray="3 2.6">{shape(path, stroke=TRACK, width=0.9)}</g>'
        (x, y), (next_x, _) = points[1:3]
        title = name_of(route)
        name = lettering(title, fitted(title, 4.4, 44), TRACK, italic=True)
        upright = x == next_x
        yield placed((x - 7, y + 22) if upright else (x, y - 7), [name], turn=-90 * upright)
