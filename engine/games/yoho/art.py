"""The sea chart, drawn from the content so that a changed map shows on it."""

from collections.abc import Iterator
from html import escape
from textwrap import wrap

from engine import Text, said
from engine.games.yoho.rules.chart import COLUMNS, ROWS, TILES, edge_ends
from engine.games.yoho.schema import Content, Island, Port, Route, Zone

Point = tuple[float, float]

INK, PAPER, SEA, FOAM = "#1d2b36", "#fbf3dc", "#b4dde0", "#e6f5f2"
SAND, GRASS, ROOF, TRACK = "#efd596", "#6ea65a", "#c4472f", "#8a3b1c"
_ZONE_TINTS = ("#d3edd2", "#c9cdea", "#c3cfc8", "#82b6cb")
ZONE_SIGNS = (
    "M-14 7l16-11 5 1 5-4 3 4-5 4-1 5-16 11zM-8 9l9-6",
    "M-13 3a7 7 0 0 1 2-13 9 9 0 0 1 17-2 7 7 0 0 1 5 15zM1 3l-5 8h7l-5 8",
    "M-17 8l30-9-3 11M-2 3l-6-20 13 5-10 5M-20 12q5-4 10 0t10 0t10 0t10 0",
    "M-12 12c0-14 14-12 10-22-2-5-9-3-7 2-8-9 8-17 13-5s-3 16 1 25M-20 12q5-4 10 0t10 0t10 0t10 0",
)
TOWNS = (
    (
        "M-26 6v-16h16v16zM-8 6v-24h16v24zM10 6v-14h16v14z",
        "M-29-10l11-10 11 10zM-11-18l11-12 11 12zM7-8l11-9 11 9z",
    ),
    ("M-24 6l3-30h10l3 30zM-4 6v-14h28v14z", "M-24-24l8-9 8 9zM-8-8l7-10h22l7 10z"),
    ("M-26 6v-22h6v5h6v-5h6v10h16v-10h6v5h6v-5h6v22z", "M0-6v-26l16 5-14 5v16z"),
)
"""Walls and roofs."""
GRID_LINES = "".join(
    (*(f"M{x} 0V600" for x in range(100, 800, 100)), *(f"M0 {y}H800" for y in range(100, 600, 100)))
)
_LETTERS_IN_A_LINE = range(12, 25)
"""From what fits a tile at full size to what can still be read."""
_LINES = f'stroke="{INK}" stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round"'


def sea_chart(content: Content) -> str:
    ports, zones = content.ports.values(), content.zones.values()
    crossed = {tile for route in content.routes.values() for tile in route.tiles}
    busy = crossed | {port.tile for port in ports} | {tile for zone in zones for tile in zone.tiles}
    parts = [
        f'<rect width="800" height="600" fill="{SEA}"/>',
        *(part for at, zone in enumerate(zones) for part in _zone(zone, at)),
        f'<path d="{GRID_LINES}" fill="none" stroke="{INK}" stroke-opacity="0.3"/>',
        *(_waves(tile) for tile in TILES if tile not in busy),
        *(_route(content, route) for route in content.routes.values()),
        *_islands(list(content.islands.values())),
        *(part for at, port in enumerate(ports) for part in _port(port, at)),
        *(_island_name(content, island) for island in content.islands.values()),
        *(_zone_name(content, zone, crossed) for zone in zones),
        *map(_tile_name, TILES),
        f'<path d="M1 1H799V599H1z" fill="none" stroke="{INK}" stroke-width="3"/>',
    ]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 600" '
        f'font-family="Helvetica, Arial, sans-serif">{"".join(parts)}</svg>'
    )


def centre_of(tile: str) -> Point:
    return COLUMNS.index(tile[0]) * 100 + 50, ROWS.index(tile[1]) * 100 + 50


def name_of(thing: Island | Port | Route | Zone) -> str:
    return said(Text(thing.title))


def _within_a_tile(name: str, size: float) -> tuple[list[str], float]:
    """Two lines at most, and their size: smaller for a name too long to fit at `size`."""
    for letters in _LETTERS_IN_A_LINE:
        lines = wrap(name, letters, break_long_words=False)
        if len(lines) <= 2 and all(len(line) <= letters for line in lines):
            break
    lines = wrap(name, letters, max_lines=2, placeholder="...")
    return lines, size * _LETTERS_IN_A_LINE.start / letters


def _text(words: str, at: Point, size: float, fill: str, style: str = "") -> str:
    return (
        f'<text x="{at[0]:g}" y="{at[1]:g}" font-size="{size:.3g}" fill="{fill}" '
        f'text-anchor="middle" {style}>{escape(words)}</text>'
    )


def _tile_name(tile: str) -> str:
    """On a patch of foam, since a coast may run under it."""
    x, y = centre_of(tile)
    patch = f'<rect x="{x - 44}" y="{y - 42}" width="18" height="13" rx="6" fill="{FOAM}"/>'
    return patch + _text(tile, (x - 35, y - 32), 11, "#44606b")


def _waves(tile: str) -> str:
    x, y = centre_of(tile)
    ripple = "q5-6 10 0t10 0t10 0"
    return (
        f'<path d="M{x - 24} {y - 6}{ripple}M{x - 6} {y + 14}{ripple}" fill="none" '
        f'stroke="{FOAM}" stroke-width="2.5" stroke-linecap="round"/>'
    )


def _zone(zone: Zone, number: int) -> Iterator[str]:
    """Each zone has a sign as well as a tint, for those who cannot tell the tints apart."""
    tint, sign = _ZONE_TINTS[number % len(_ZONE_TINTS)], ZONE_SIGNS[number % len(ZONE_SIGNS)]
    for x, y in map(centre_of, zone.tiles):
        yield f'<rect x="{x - 50}" y="{y - 50}" width="100" height="100" fill="{tint}"/>'
        yield (
            f'<path transform="translate({x} {y - 8})" d="{sign}" fill="none" {_LINES} '
            'stroke-opacity="0.45"/>'
        )


def _zone_name(content: Content, zone: Zone, crossed: set[str]) -> str:
    shores = {
        tile for isle in content.islands.values() for edge in isle.edges for tile in edge_ends(edge)
    }
    x, y = centre_of(min(zone.tiles, key=lambda tile: (tile in crossed, tile in shores)))
    lines, size = _within_a_tile(name_of(zone), 13)
    style = 'font-style="italic" font-weight="bold"'
    return "".join(
        _text(line, (x, y + 24 + 14 * at), size, INK, style) for at, line in enumerate(lines)
    )


def _route(content: Content, route: Route) -> str:
    start, end = (content.ports[port].tile for port in route.ports)
    points = " ".join(f"{x},{y + 6}" for x, y in map(centre_of, (start, *route.tiles, end)))
    return (
        f'<polyline points="{points}" fill="none" stroke="{TRACK}" stroke-width="3.5" '
        'stroke-dasharray="9 8" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def shore_of(edge: str) -> tuple[Point, bool]:
    """The middle of a blocked edge, and whether it runs north to south."""
    (x1, y1), (x2, y2) = map(centre_of, edge_ends(edge))
    return ((x1 + x2) / 2, (y1 + y2) / 2), y1 == y2


def _islands(islands: list[Island]) -> Iterator[str]:
    """Drawn a layer at a time, so that neighbouring edges join into one coast."""
    spine = "M-47 0q12-5 24-1t23 1t24-1t23 1"
    for colour, width in ((FOAM, 36), (INK, 27), (SAND, 24), (GRASS, 14)):
        for edge in (edge for island in islands for edge in island.edges):
            (x, y), upright = shore_of(edge)
            yield (
                f'<path transform="translate({x:g} {y:g}) rotate({90 * upright})" d="{spine}" '
                f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'
            )


def _island_name(content: Content, island: Island) -> str:
    (x, y), upright = min(map(shore_of, island.edges), key=lambda shore: shore[1])
    title = name_of(island)
    size = min(12, 180 / len(title or " "))
    name = _text(title, (0, 4), size, INK, 'font-weight="bold"')
    return (
        f'<g transform="translate({x:g} {y:g}) rotate({-90 * upright})">'
        f'<rect x="-49" y="-8" width="98" height="16" rx="8" fill="{SAND}"/>{name}</g>'
    )


def _port(port: Port, number: int) -> Iterator[str]:
    x, y = centre_of(port.tile)
    walls, roofs = TOWNS[number % len(TOWNS)]
    lines, size = _within_a_tile(name_of(port), 12.5)
    yield (
        f'<g transform="translate({x} {y - 4})"><g {_LINES}>'
        f'<ellipse cy="4" rx="36" ry="13" fill="{SAND}"/>'
        f'<path d="{walls}" fill="{PAPER}"/><path d="{roofs}" fill="{ROOF}"/>'
        f'<rect x="-42" y="10" width="84" height="{4 + 13 * len(lines)}" rx="4" fill="{PAPER}"/>'
        "</g>"
    )
    for at, line in enumerate(lines):
        yield _text(line, (0, 23 + 13 * at), size, INK, 'font-weight="bold"')
    yield "</g>"
