"""The table's record: who sits where, and all else but the game that outlives a restart."""

import secrets
from collections.abc import Iterable
from typing import Self

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from controller.errors import UserError
from controller.protocol.messages import Preferences
from engine import Refusal, RuleValue, Text, Voice
from engine.wording import StoredText, restored
from hardware import MAX_PIECES

RECORD_VERSION = 1
KEY_BYTES = 16
BOT_NAMES = ("Sprocket", "Widget", "Gizmo", "Ratchet")
MOST_DISMISSALS = 32
MOST_RECEIPTS = 32


class Seat(Struct, frozen=True):
    """One player's place at the table."""

    name: str
    client: str | None = None
    """The phone that plays it. This id is a secret."""
    bot: str | None = None
    role: str | None = None
    ready: bool = False
    minded_for: str | None = None
    """The phone that played it before a bot did."""
    taken_from: tuple[str, ...] = ()
    """The phones that lost it while they were offline, in order. Each may take it back."""
    language: str = ""
    """On a shared phone. Empty for the phone's own."""

    @property
    def owner(self) -> str | None:
        """None for a bot's own seat, and for a vacant one."""
        return self.client or self.minded_for

    @property
    def is_minded(self) -> bool:
        """A bot plays it for a person, whose phone an imported or an old game does not know."""
        return self.bot is not None and (self.minded_for is not None or self.name not in BOT_NAMES)


class LastingNotice(Struct, frozen=True):
    """A notice that stays until it is dismissed."""

    number: int
    text: str
    client: str | None = None
    """The phone that it is for. None is everyone, until the host dismisses it."""
    about: str = ""
    """The name of the seat that it concerns."""
    dismissed_by: tuple[str, ...] = ()
    phrase: StoredText | None = None
    """What `text` was made from, so that it can be translated after a restart."""

    @property
    def sentence(self) -> str:
        return self.text if self.phrase is None else restored(self.phrase)

    def dismissed_for(self, client: str) -> Self:
        return replace(self, dismissed_by=(*self.dismissed_by, client)[-MOST_DISMISSALS:])


class TableRecord(Struct, frozen=True, kw_only=True):
    """Saved whole, whenever it changes."""

    version: int = RECORD_VERSION
    name: str = field(default_factory=lambda: f"table-{secrets.token_hex(4)}")
    key: str = field(default_factory=lambda: secrets.token_urlsafe(KEY_BYTES))
    host: str | None = None
    """The host's phone."""
    seats: tuple[Seat, ...] = ()
    preferences: Preferences = field(default_factory=Preferences)
    game: str = ""
    house_rules: dict[str, RuleValue] = field(default_factory=dict)
    playing: int | None = None
    """The saved game on the table; None in the lobby."""
    paused: bool = False
    rolling: bool = False
    """The die is tumbling. What it will show is already saved, with the game's kept chance."""
    prompts: tuple[int, ...] = (0,) * MAX_PIECES
    """Each seat's own count of prompts, so that none learns how often the others act."""
    reseated: tuple[str, ...] = ()
    """Phones whose seats have changed, and whose holder has yet to say who they are."""
    notices: tuple[LastingNotice, ...] = ()
    receipts: tuple[str, ...] = ()
    """Of the latest saved commands that their senders may send again."""

    @classmethod
    def load(cls, saved: bytes | None) -> Self:
        """With None, that of a new table."""
        if saved is None:
            return cls()
        if msgspec.json.decode(saved)["version"] > RECORD_VERSION:
            raise UserError("A newer Tilekeeper wrote this state folder. Upgrade to open it.")
        return msgspec.json.decode(saved, type=cls)

    def dump(self) -> bytes:
        return msgspec.json.encode(self)

    @property
    def voice(self) -> Voice:
        return Voice(tuple(seat.name for seat in self.seats), self.preferences.family_friendly)

    @property
    def phones(self) -> list[str]:
        """The clients that have a seat, each once."""
        return list(dict.fromkeys([seat.client for seat in self.seats if seat.client]))

    @property
    def owners(self) -> list[str]:
        """The same, with those whose seat a bot is minding."""
        return list(dict.fromkeys([owner for seat in self.seats if (owner := seat.owner)]))

    @property
    def members(self) -> set[str | None]:
        """The phones that need no key: the host's, and all that have a seat or may take it back."""
        former = (phone for seat in self.seats for phone in seat.taken_from)
        return {self.host, *self.owners, *former}

    @property
    def played(self) -> list[int]:
        """The seats that people play."""
        return [number for number, seat in enumerate(self.seats) if seat.client]

    @property
    def minded(self) -> tuple[int, ...]:
        return tuple([number for number, seat in enumerate(self.seats) if seat.is_minded])

    def seats_owned_by(self, client: str | None) -> tuple[int, ...]:
        return tuple([n for n, seat in enumerate(self.seats) if client and seat.owner == client])

    def seats_of(self, client: str | None) -> tuple[int, ...]:
        return tuple([n for n, seat in enumerate(self.seats) if client and seat.client == client])

    def seat(self, number: int) -> Seat:
        if number >= len(self.seats):
            raise Refusal("no-such-seat", Text("Nobody sits there."))
        return self.seats[number]

    def prompt_id(self, seat: int) -> str:
        return f"{seat}.{self.prompts[seat]}"

    def notices_for(self, client: str | None) -> list[LastingNotice]:
        return [
            notice
            for notice in self.notices
            if notice.client in (None, client) and client not in notice.dismissed_by
        ]

    def without_notices_about(self, name: str, client: str) -> Self:
        kept = (each for each in self.notices if (each.about, each.client) != (name, client))
        return replace(self, notices=tuple(kept))

    def with_receipt(self, receipt: str) -> Self:
        return replace(self, receipts=(*self.receipts, receipt)[-MOST_RECEIPTS:])

    def with_seat(self, number: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_seats(self, numbers: Iterable[int], **changes: object) -> Self:
        """With the same changes made to each of these seats."""
        seats = list(self.seats)
        for number in numbers:
            seats[number] = replace(seats[number], **changes)
        return replace(self, seats=tuple(seats))

    def with_every_seat(self, **changes: object) -> Self:
        return self.with_seats(range(len(self.seats)), **changes)

    def with_new_prompts(self, seats: Iterable[int]) -> Self:
        """Whatever these seats were last offered can no longer be chosen."""
        renewed = set(seats)
        counts = tuple([count + (seat in renewed) for seat, count in enumerate(self.prompts)])
        return replace(self, prompts=counts)
