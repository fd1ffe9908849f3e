"""Turns Hall edges into changes of occupancy, in the order in which hands made them."""

import math
from collections import deque
from itertools import chain, islice
from typing import Literal, NamedTuple

from hardware.tracking.stays import TOGETHER_SECONDS, Durations, Stays

_LONGEST_HOLD_SECONDS = 1.0
"""A sensor that chatters must not stop the game."""


class Change(NamedTuple):
    """Something that has happened on one tile, and has lasted long enough to count."""

    kind: Literal["lift", "hop", "brush", "land"]
    """In a `hop` the tile was empty only for a moment. A `brush` came and went unsettled."""
    tile: str
    at: float
    unseen: bool = False
    """It happened while nothing was watching."""
    until: float = -math.inf
    """When a `brush` ended."""


class _Hop(NamedTuple):
    """A tile that is occupied again, but not yet for long enough to settle."""

    left_at: float
    back_at: float


class Changes:
    """Watches the tiles, and knows nothing of pieces."""

    def __init__(self, durations: Durations) -> None:
        self.stays = Stays(durations)
        self.sensing = False
        self.surveyed_at = -math.inf
        """When whatever moved during the last gap has settled."""
        self.last_edge_at = -math.inf
        self._durations = durations
        self._hops: dict[str, _Hop] = {}
        self.held: list[Change] = []
        """A landing that may have come from a tile in mid-hop, and all that has happened since."""
        self._held_for: dict[str, _Hop] = {}
        self._held_until = math.inf
        self._last_hops: deque[float] = deque(maxlen=2)
        self._magnets: frozenset[str] = frozenset()
        self._sampled_at = -math.inf

    def sense(self, magnets: frozenset[str], now: float) -> bool:
        """Returns whether there was anything new."""
        if self.sensing and magnets == self._magnets:
            return False
        if not self.sensing and (magnets or self.stays):
            self._sampled_at = now + self._durations.debounce
            self.surveyed_at = self._sampled_at + self._durations.settle
        self.sensing, self._magnets, self.last_edge_at = True, magnets, now
        for stay in self.stays.sense(magnets, now):
            stay.unseen = now < self._sampled_at
        for stay in self.stays.values():
            if stay.settled and stay.left_at is not None and stay.back_at is not None:
                if stay.left_at >= self._sampled_at:
                    hop = _Hop(stay.left_at, stay.back_at)
                    self._hops[stay.tile] = self._hops.get(stay.tile, hop)._replace(
                        back_at=hop.back_at
                    )
                stay.left_at = stay.back_at = None
        return True

    def stop(self) -> None:
        """The next survey will tell what became of whatever was under way."""
        self.sensing = False
        self._hops.clear()
        for stay in list(self.stays.values()):
            stay.left_at = stay.off_at = stay.back_at = None
            if not stay.settled:
                self.stays.end(stay)

    def next_due(self) -> float:
        moving = [self.stays.due(stay) for stay in self.stays.values() if not stay.at_rest]
        moving += [
            hop.back_at + self._durations.settle
            for tile, hop in self._hops.items()
            if self.stays[tile].at_rest
        ]
        return min(time for time in (*moving, self._held_until) if time is not None)

    def resolve(self, until: float) -> list[Change]:
        """Those that are due, with departures before arrivals.

        A piece that passes over a tile just left makes that departure look like a hop. So a
        landing waits to learn what became of any tile that was empty when it began.
        """
        for change in self._due(until):
            if change.kind == "lift" and (hop := self._held_for.pop(change.tile, None)):
                self.held.insert(0, change._replace(at=hop.left_at))
                continue
            self.held.append(change)
            if change.kind == "land":
                began = change.at + self._durations.debounce
                self._held_for |= {
                    tile: hop
                    for tile, hop in self._hops.items()
                    if hop.left_at <= began < hop.back_at
                }
        if until < self._held_until and self._held_for.keys() & self._hops.keys():
            self._held_until = min(self._held_until, until + _LONGEST_HOLD_SECONDS)
            return []
        changes, self.held, self._held_for, self._held_until = self.held, [], {}, math.inf
        return changes

    def _due(self, until: float) -> list[Change]:
        lifts, others = [], []
        for stay in [stay for stay in self.stays.values() if not stay.at_rest]:
            if (due := self.stays.due(stay)) is None or due > until:
                continue
            if stay.off_at is None:
                stay.settled, stay.left_at, stay.back_at = True, None, None
                others.append(Change("land", stay.tile, stay.since, stay.unseen))
                continue
            self.stays.end(stay)
            self._hops.pop(stay.tile, None)
            if stay.settled:
                lifts.append(Change("lift", stay.tile, stay.off_at, stay.off_at < self._sampled_at))
            else:
                others.append(Change("brush", stay.tile, stay.since, until=stay.off_at))
        for tile, (_, at) in list(self._hops.items()):
            if at + self._durations.settle <= until and self.stays[tile].at_rest:
                del self._hops[tile]
                if not self._is_thump(at):
                    others.append(Change("hop", tile, at))
                self._last_hops.append(at)
        return lifts + others

    def _is_thump(self, at: float) -> bool:
        """Three pieces that hop together were jolted, and are where they were."""
        others = chain(self._last_hops, (hop.back_at for hop in self._hops.values()))
        together = (other for other in others if abs(other - at) <= TOGETHER_SECONDS)
        return len(list(islice(together, 2))) == 2
