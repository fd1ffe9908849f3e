"""The map as lookup tables: who neighbours whom, and how far everything is."""

from collections.abc import Iterable
from functools import lru_cache

from engine import Text
from engine.games.yoho.schema import Content, Objective

COLUMNS, ROWS = "abcdefgh", "123456"
TILES = tuple(column + row for row in ROWS for column in COLUMNS)
Neighbours = dict[str, tuple[str, ...]]


def offset(start: str, end: str) -> tuple[int, int]:
    """How far `end` lies east and south of `start`."""
    return ord(end[0]) - ord(start[0]), ord(end[1]) - ord(start[1])


BESIDE = {
    tile: tuple(other for other in TILES if sum(map(abs, offset(tile, other))) == 1)
    for tile in TILES
}
"""The tiles that share an edge with each tile, islands or not."""


def edge_ends(edge: str) -> tuple[str, str]:
    first, _, second = edge.partition("/")
    return first.strip("-"), second.strip("-")


@lru_cache(maxsize=4)
def _waterways(land: frozenset[tuple[str, str]]) -> tuple[Neighbours, dict[str, dict[str, int]]]:
    """Each tile's neighbours by sea, and all distances. Loading a game makes several charts."""
    adjacent = {
        tile: tuple(other for other in beside if (tile, other) not in land)
        for tile, beside in BESIDE.items()
    }
    return adjacent, {tile: _distances_from(tile, adjacent) for tile in TILES}


def _distances_from(start: str, neighbours: Neighbours) -> dict[str, int]:
    found, queue = {start: 0}, [start]
    for tile in queue:
        for other in neighbours[tile]:
            if other not in found:
                found[other] = found[tile] + 1
                queue.append(other)
    return found


class Chart:
    """The tiles, with the islands, ports and zones that the content puts on them."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self.island_between = {
            ends: name
            for name, island in content.islands.items()
            for first, second in map(edge_ends, island.edges)
            for ends in ((first, second), (second, first))
        }
        self.adjacent, self.distance = _waterways(frozenset(self.island_between))
        """Distances are in Moves, with no ship in the way."""
        self.overland = {
            tile: tuple(other for other in beside if (tile, other) in self.island_between)
            for tile, beside in BESIDE.items()
        }
        self.port_at = {port.tile: name for name, port in content.ports.items()}
        self.zone_at = {tile: name for name, zone in content.zones.items() for tile in zone.tiles}

    def tiles_of(self, objective: Objective) -> tuple[str, ...]:
        """The port's tile, or every tile that fits the hint."""
        content = self._content
        if objective.port:
            return (content.ports[objective.port].tile,)
        if objective.route:
            return content.routes[objective.route].tiles
        if objective.zone:
            return content.zones[objective.zone].tiles
        if objective.near:
            return self.adjacent[content.ports[objective.near].tile]
        if objective.island:
            edges = content.islands[objective.island].edges
            shore = {tile for edge in edges for tile in edge_ends(edge)}
            return tuple(tile for tile in TILES if tile in shore and tile not in self.port_at)
        return objective.tiles

    def clue(self, objective: Objective) -> Text:
        """Where the objective is, in the chart's own names. A `Goal` keeps its English."""
        content, ports = self._content, self._content.ports
        if objective.port:
            return Text("at {port}", port=Text(ports[objective.port].title))
        if objective.route:
            start, end = (Text(ports[p].title) for p in content.routes[objective.route].ports)
            return Text("on the trade route between {start} and {end}", start=start, end=end)
        if objective.zone:
            return Text("in {zone}", zone=Text(content.zones[objective.zone].title))
        if objective.near:
            return Text("one Move out of {port}", port=Text(ports[objective.near].title))
        if objective.island:
            island = Text(content.islands[objective.island].title)
            return Text("off the shore of {island}", island=island)
        return Text(objective.clue)

    def voyage(self, starts: Iterable[str], ends: Iterable[str]) -> int:
        """The mean distance between two sets of tiles, to the nearest Move."""
        moves = [self.distance[start][end] for start in starts for end in ends]
        return (2 * sum(moves) + len(moves)) // (2 * len(moves))
