"""The names of one table's topics."""

import re

from controller.errors import UserError
from engine.wording import Text

_TABLE = re.compile(r"[A-Za-z0-9_-]{1,64}")
_TABLE_CLIENT = re.compile(r"ctl-[0-9a-f]{32}")
_CLIENT = re.compile(r"[0-9a-fA-F]{32}")


def is_client_id(text: str) -> bool:
    return _CLIENT.fullmatch(text) is not None


class Topics:
    """One table's topics. Raises UserError for a name that cannot be part of one."""

    def __init__(self, table: str) -> None:
        if not _TABLE.fullmatch(table):
            raise UserError(
                Text(
                    "The table cannot be called {name}: its name is part of every MQTT topic, "
                    "so use 1 to 64 of the letters a to z, digits, - and _.",
                    name=repr(table[:80]),
                )
            )
        self.table = table
        self.public = f"tilekeeper/{table}/public"
        self._clients = f"tilekeeper/{table}/client/"

    def up(self, client: str) -> str:
        return f"{self._clients}{client}/up"

    def down(self, client: str) -> str:
        return f"{self._clients}{client}/down"

    def sender(self, topic: str) -> str | None:
        """The phone whose `up` topic this is."""
        return self._sender(topic, _CLIENT)

    def sending_table(self, topic: str) -> str | None:
        """The client id of the table whose `up` topic this is."""
        return self._sender(topic, _TABLE_CLIENT)

    def _sender(self, topic: str, kind: re.Pattern[str]) -> str | None:
        client = topic[len(self._clients) : -len("/up")]
        return client if kind.fullmatch(client) and topic == self.up(client) else None
