"""Sends each reader its view, and only when that view has changed or was asked for."""

from collections.abc import Callable
from typing import Protocol

from msgspec.structs import replace

from controller.protocol.messages import Message, Refused, TableView
from controller.referee.encoding import Unsendable, ViewEncoder, encode
from engine import Refusal
from engine.wording import Translate
from hardware import Clock

TranslatorFor = Callable[[str | None, Message], Translate]
"""For a message to one client, or with None to the public topic."""


class Outlet(Protocol):
    """The way to the phones. Neither method waits."""

    def send(self, client: str, payload: bytes) -> None: ...

    def broadcast(self, payload: bytes) -> None: ...


class Publisher:
    """Remembers what each reader was last sent, so that traffic betrays no secret act."""

    def __init__(self, outlet: Outlet, clock: Clock, translator_for: TranslatorFor) -> None:
        self._translator_for = translator_for
        self._outlet = outlet
        self._clock = clock
        self._encoder = ViewEncoder()
        self._sent: dict[str | None, tuple[TableView, Translate]] = {}
        """By client; None is the public topic."""
        self._deadline: float | None = None

    def reply(self, client: str, message: Message, translate: Translate | None = None) -> None:
        self._outlet.send(
            client, encode(message, translate or self._translator_for(client, message))
        )

    def refuse(
        self, client: str, command_id: str, refusal: Refusal, translate: Translate | None = None
    ) -> None:
        try:
            self.reply(client, Refused(command_id, refusal.code, refusal.sentence), translate)
        except Unsendable as error:
            self.reply(client, Refused(command_id, error.code, error.problem), translate)

    def greet(self, client: str, surface: Message, translate: Translate) -> None:
        """Nothing is retained, so a newcomer is told what it has missed, and nobody else is."""
        self.reply(client, surface, str)
        if client not in self._sent and None in self._sent:
            self.reply(client, self._with_time_left(self._sent[None][0]), translate)

    def mark_stale(self, client: str) -> None:
        """Send its next view even if that is the same as the last."""
        self._sent.pop(client, None)

    def mark_all_stale(self) -> None:
        self._sent.clear()

    def publish(self, views: dict[str | None, TableView], deadline: float | None) -> None:
        """`deadline` is when the countdown ends, if one runs. Raises Unsendable, sending none."""
        self._deadline = deadline
        due = {reader: (view, self._translator_for(reader, view)) for reader, view in views.items()}
        changed = {reader: each for reader, each in due.items() if each != self._sent.get(reader)}
        # Onlookers share one view, so it is encoded once for each language however many they are.
        distinct = {(id(view), translate): view for view, translate in changed.values()}
        payloads = {
            key: self._encoder.encode(self._with_time_left(view), key[1])
            for key, view in distinct.items()
        }
        for reader, (view, translate) in changed.items():
            if reader is None:
                self._outlet.broadcast(payloads[id(view), translate])
            else:
                self._outlet.send(reader, payloads[id(view), translate])
        self._sent = due

    def _with_time_left(self, view: TableView) -> TableView:
        if self._deadline is None:
            return view
        left = round(max(0.0, self._deadline - self._clock.now()), 1)
        if view.play and (countdown := view.play.countdown):
            return replace(view, play=replace(view.play, countdown=replace(countdown, left=left)))
        if view.lobby and (countdown := view.lobby.countdown):
            return replace(view, lobby=replace(view.lobby, countdown=replace(countdown, left=left)))
        return view
