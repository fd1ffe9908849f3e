"""Keeps the list of remarks that every view carries: those that are still worth saying."""

import re
from typing import NamedTuple

from controller.protocol.messages import Remark
from controller.voice.comments import Comment, comments
from controller.voice.news import News
from engine.wording import Joined, Text

MOST_REMARKS = 8
_TILE = re.compile(r"\b[a-z][1-9][0-9]?\b")


class _Standing(NamedTuple):
    remark: Remark
    topic: str
    turn: int


class Narrator:
    """The list changes only with the public view, so that traffic betrays no secret act."""

    def __init__(self) -> None:
        self._standing: list[_Standing] = []
        self._number = 0
        self._alerts: set[tuple[int, str]] = set()

    def remarks_on(self, news: News) -> tuple[Remark, ...]:
        level, turn = news.view.preferences.sound, news.view.play.turn if news.view.play else 0
        if news.before is None:
            self._standing, self._alerts = [], set()
        for comment in comments(news):
            self._standing = [s for s in self._standing if not s.topic or s.topic != comment.topic]
            if (comment.text or comment.sound) and not self._repeats_an_alert(comment, turn):
                self._standing.append(_Standing(self._remark(comment), comment.topic, turn))
        self._standing = [
            each
            for each in self._standing
            if each.turn >= turn - 1 and level != "off" and (level == "speech" or each.remark.sound)
        ][-MOST_REMARKS:]
        return tuple(each.remark for each in self._standing)

    def _repeats_an_alert(self, comment: Comment, turn: int) -> bool:
        if comment.topic != "alert":
            return False
        earlier = {alert for alert in self._alerts if alert[0] == turn}
        self._alerts = earlier | {(turn, comment.text)}
        return (turn, comment.text) in earlier

    def _remark(self, comment: Comment) -> Remark:
        self._number += 1
        return Remark(self._number, _with_tiles_in_capitals(comment.text), comment.sound)


def _with_tiles_in_capitals(text: str) -> str:
    """Or a voice reads the a of a3 as an article. A `Text` stays one, to be translated."""
    if not _TILE.search(text):
        return text
    if isinstance(text, Joined):
        return Joined(map(_with_tiles_in_capitals, text.parts), **text.arguments)
    if not isinstance(text, Text):
        return _TILE.sub(lambda tile: tile[0].upper(), text)
    words = {name: value for name, value in text.arguments.items() if isinstance(value, str)}
    changed = {name: _with_tiles_in_capitals(value) for name, value in words.items()}
    return text.fill(**{**text.arguments, **changed})
