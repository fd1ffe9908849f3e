"""A simulated maker at the mock table, who acts only on what they are told and can see."""

import re
from collections.abc import Callable, Sequence

from hardware.mock import MockTable

_COLOURS = ("red", "green", "blue")
_ONE_TO_TWELVE = [
    *("bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"),
    *("BCabcdef", "BCbc", "BCabdeg"),
]
"""As `MockTable.digits` names the segments."""


class MockMaker:
    """`echo` hears each request and each answer. The table must be on a `VirtualClock`."""

    tag_reach_mm, magnet_reach_mm = 12, 4
    """How far above the top a piece is sensed. The chip models know no distance."""

    def __init__(self, table: MockTable, echo: Callable[[str], None] = lambda _: None) -> None:
        self._table, self._echo = table, echo
        self._seen: list[str] = []
        self._counted: list[str] | None = None
        """What the digits have shown, while they are being watched."""
        self._pressing = False

    def tell(self, topic: str, text: str) -> None:
        table = self._table
        self._echo(text)
        if topic == "watch":
            self._seen = []
        elif topic == "count":
            self._counted = []
        elif topic == "press":
            table.press()
            self._pressing = True
        elif topic == "place":
            self._set_down(0, text.rstrip(".").split()[-1])
        elif topic == "follow":
            self._set_down(0, next(iter(table.lit_anywhere()), None))
        elif topic.startswith("enrol-"):
            self._set_down(int(topic[-1]), text.rstrip(".").split()[-1])

    async def ask(self, topic: str, question: str, answers: Sequence[str]) -> str:
        table, answer = self._table, "yes"
        if topic == "clear":
            self._set_down(0, None)
            await self.wait(0.5)
        elif topic == "raise":
            self._raise(*re.findall(r"on ([a-z]\d+)\b.*?(\d+) mm", question)[0])
        elif topic == "colour":
            channels = bytes.fromhex(next(iter(table.lit_anywhere().values()), "000000"))
            answer = _COLOURS[channels.index(max(channels))] if any(channels) else "dark"
        elif topic == "digits":
            answer = "yes" if self._counted == _ONE_TO_TWELVE else "no"
            self._counted = None
        elif topic == "chase":
            answer = "yes" if tuple(self._seen) == table.every_tile else "no"
        self._echo(f"{question} {answer}")
        return answer

    async def wait(self, seconds: float) -> None:
        self._seen += [tile for tile in self._table.lit_anywhere() if self._seen[-1:] != [tile]]
        if self._counted is not None:
            self._counted.append(self._table.digits)
        await self._table.advance(seconds)
        if self._pressing:
            self._pressing = False
            self._table.release()

    def _raise(self, tile: str, mm: str) -> None:
        tag, magnet = int(mm) <= self.tag_reach_mm, int(mm) <= self.magnet_reach_mm
        self._table.hold_alone(0, tile, tag=tag, magnet=magnet)

    def _set_down(self, piece: int, tile: str | None) -> None:
        self._table.hold_alone(piece, tile)
