"""The answers that were given, for clients that may send a command twice.

That a command was saved is in the table's record too, so it is not done again after a restart.
"""

from collections.abc import Awaitable, Callable, Container
from hashlib import blake2b
from typing import TypeVar

from controller.protocol.commands import Command, Hello
from controller.protocol.messages import Message
from controller.referee.state.inputs import Commanded
from engine import Refusal

MOST_CLIENTS = 256
MOST_ANSWERS = 64
"""Of each client."""
MOST_MESSAGES = 32
"""Of all clients together, since one may be large. An older question is simply asked again."""

Answer = Message | Refusal | None
"""None is a plain `done`."""

Key = TypeVar("Key")
Value = TypeVar("Value")


def receipt_of(client: str, command_id: str) -> str:
    return blake2b(f"{client}/{command_id}".encode(), digest_size=8).hexdigest()


class Answers:
    """By client and command id."""

    def __init__(self) -> None:
        self._clients: dict[str, dict[str, Refusal | None]] = {}
        self._messages: dict[tuple[str, str], Message] = {}

    async def once(
        self,
        client: str,
        command: Command,
        receipts: Container[str],
        take: Callable[[Commanded], Awaitable[Message | None]],
    ) -> Message | None:
        """Has a command taken, or gives the answer or refusal that it had the first time."""
        if isinstance(command, Hello):
            self.keep_for(client, wanted=command.repeat_answers)
        if isinstance(command, Hello) or not command.id or client not in self._clients:
            return await take(Commanded(client, command))
        receipt, answer = receipt_of(client, command.id), self.get(client, command.id)
        if not (self.has(client, command.id) or receipt in receipts):
            try:
                answer = await take(Commanded(client, command, receipt))
            except Refusal as refusal:
                answer = refusal
            self.add(client, command.id, answer)
        if isinstance(answer, Refusal):
            raise Refusal(answer.code, answer.sentence)
        return answer

    def keep_for(self, client: str, *, wanted: bool) -> None:
        kept = self._clients.pop(client, {})
        if wanted:
            _add_newest(self._clients, client, kept, MOST_CLIENTS)

    def has(self, client: str, command_id: str) -> bool:
        return command_id in self._clients[client] or (client, command_id) in self._messages

    def get(self, client: str, command_id: str) -> Answer:
        return self._messages.get((client, command_id)) or self._clients[client].get(command_id)

    def add(self, client: str, command_id: str, answer: Answer) -> None:
        if isinstance(answer, Message):
            _add_newest(self._messages, (client, command_id), answer, MOST_MESSAGES)
        else:
            # A new one, which keeps no traceback and so no old state alive.
            refusal = None if answer is None else Refusal(answer.code, answer.sentence)
            _add_newest(self._clients[client], command_id, refusal, MOST_ANSWERS)


def _add_newest(kept: dict[Key, Value], key: Key, value: Value, most: int) -> None:
    kept[key] = value
    if len(kept) > most:
        del kept[next(iter(kept))]
