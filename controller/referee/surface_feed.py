"""Sends the lights, the die and the pieces to the public topic."""

from collections.abc import Callable

import msgspec

from controller.protocol.messages import SurfaceMessage
from hardware import Clock, Surface

GIVE_WAY_SECONDS = 0.05


class SurfaceFeed:
    """Each change goes out at once, unless players are waiting for their views."""

    def __init__(self, broadcast: Callable[[bytes], None], clock: Clock) -> None:
        self._broadcast = broadcast
        self._clock = clock
        self._giving_way = False
        self._unsent: Surface | None = None

    def send(self, surface: Surface) -> None:
        if self._giving_way:
            self._unsent = surface
        else:
            self._broadcast(msgspec.json.encode(message_of(surface)))

    def give_way(self) -> None:
        """A choice changes the lights first, and views would queue behind every watcher's copy."""
        if not self._giving_way:
            self._giving_way = True
            self._clock.call_later(GIVE_WAY_SECONDS, self._resume)

    def _resume(self) -> None:
        latest, self._unsent, self._giving_way = self._unsent, None, False
        if latest is not None:
            self.send(latest)


def message_of(surface: Surface) -> SurfaceMessage:
    return SurfaceMessage(
        surface.lights,
        surface.digits,
        surface.pieces,
        surface.columns,
        surface.rows,
        surface.occupied,
    )
