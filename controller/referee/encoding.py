"""Messages as JSON, in their reader's language."""

from collections.abc import Sequence

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from controller.network.limits import KIB, VIEW_BYTES
from controller.protocol.messages import Line, Message, TableView
from engine import Text
from engine.wording import Translate, encoded

REMEMBERED_LINES = 512
"""In each language."""


class Unsendable(Exception):
    """A message is too large for a phone, or is not data. Only a game's part can make it so."""

    def __init__(self, code: str, problem: Text) -> None:
        super().__init__(problem)
        self.code = code
        self.problem = problem


def encode(message: Message | Line, translate: Translate = str) -> bytes:
    try:
        payload = encoded(message, translate)
    except (TypeError, ValueError, OverflowError, RecursionError, msgspec.EncodeError) as error:
        raise Unsendable("fault", Text("A view holds something that is not plain data.")) from error
    if len(payload) > VIEW_BYTES:
        problem = Text("A message of {size} KiB is past the limit of {most} KiB.")
        size, most = -(-len(payload) // KIB), VIEW_BYTES // KIB
        raise Unsendable("too-large", problem.fill(size=size, most=most))
    return payload


class ViewEncoder:
    """Translates each line of history once. They are most of a view's words, and never change."""

    def __init__(self) -> None:
        # By `id`, which holding the line keeps from being used again.
        self._lines: dict[Translate, dict[int, tuple[bytes, Line]]] = {}

    def encode(self, view: TableView, translate: Translate) -> bytes:
        if translate is not str and view.play:
            history = self._history(view.play.history, translate)
            view = replace(view, play=replace(view.play, history=history))
        return encode(view, translate)

    def _history(self, lines: Sequence[Line], translate: Translate) -> Raw:
        known = self._lines.setdefault(translate, {})
        if len(known) >= REMEMBERED_LINES:
            known.clear()
        payloads = []
        for line in lines:
            if (found := known.get(id(line))) is None:
                found = known[id(line)] = encode(line, translate), line
            payloads.append(found[0])
        return Raw(b"[%b]" % b",".join(payloads))
