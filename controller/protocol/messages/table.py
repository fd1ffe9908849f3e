"""The two messages that come unasked: the view and the surface."""

from typing import Literal

from msgspec import Struct

from controller.protocol.commands import VERSION
from controller.protocol.messages.board import BoardView
from controller.protocol.messages.lobby import GameView, LobbyView, Preferences
from controller.protocol.messages.play import Hold, PlayView
from controller.protocol.messages.requests import RequestView
from engine import USUAL_COLUMNS, USUAL_ROWS


class Message(Struct, frozen=True, kw_only=True, tag_field="type"):
    """What every message has."""

    version: int = VERSION


class SeatView(Struct, frozen=True):
    """One seat, as anyone may know it."""

    name: str
    """What to call whoever plays it: "Ann", or "Ann's bot" while a bot minds her seat."""
    bot: str | None
    """Which bot plays it, if one does."""
    role: str | None
    """The id of the character that was picked, if any."""
    host: bool
    """Its phone is the host."""
    ready: bool
    """For the game to start."""
    online: bool
    """Its phone has spoken in the last 12 seconds, or a bot plays it."""
    owner: str | None = None
    """The person for whom a bot is minding it."""
    away: bool = False
    """Its phone has long been silent. In the lobby it gives way, and the game starts without it."""
    vacant: bool = False
    """No phone has it, as in a game from another table. Anyone may `claim` it."""
    shared: bool = False
    """Its phone has other seats too."""
    language: str = ""
    """What its player reads on a shared phone. Empty for that phone's own."""


class You(Struct, frozen=True):
    """What this phone is at the table."""

    seats: tuple[int, ...]
    """The seats played from this phone: none for an onlooker, several for a shared phone."""
    seat: int | None
    """Whose secrets this view holds. Null while a shared phone is covered."""
    handover: int | None
    """The seat that a covered phone should be passed to."""
    host: bool
    """This phone may send the host's commands."""
    minded: tuple[int, ...] = ()
    """This phone's seats that a bot is minding. A `claim` takes one back at once."""
    may_take_host: bool = False
    """`take-host` would work."""
    screens: int = 0
    """For the host: how many TVs a new key would be told to."""


class Hotspot(Struct, frozen=True):
    """The table's own Wi-Fi network."""

    name: str
    """Its SSID."""
    password: str
    """Empty if it has none."""
    code: str
    """The text of a QR code that joins it."""


class Join(Struct, frozen=True):
    """Links that carry the key in their fragment, as `#key=...`."""

    key: str
    """What `hello` takes."""
    by_address: str
    """With the table's IP address."""
    by_name: str
    """With its `.local` name."""
    problem: str | None = None
    """Why no other device can follow these links, such as that the table is on no network."""
    hotspot: Hotspot | None = None
    """While it is open. A phone joins this before it follows the links."""


class Notice(Struct, frozen=True):
    """An announcement, such as the use of a host's power."""

    number: int
    """It rises. `dismiss` takes it."""
    text: str
    """For people."""
    lasting: bool = False
    """It stays, also through a restart, until this phone sends `dismiss`."""
    take_back: int | None = None
    """A seat that this phone has lost, and that a `claim` gives back at once."""


class Remark(Struct, frozen=True):
    """Something for the room to hear, made from the public view alone."""

    number: int
    """It rises while `boot` stays the same."""
    text: str
    """Empty for a sound alone."""
    sound: Literal["set-down", "refusal", "die", "fight"] | None = None
    """Play it before the words."""


class SeriesScore(Struct, frozen=True):
    """One player's standing in a series."""

    name: str
    """The player's."""
    wins: int
    """In this series."""


class Series(Struct, frozen=True):
    """A game and its rematches."""

    games: int
    """How many have been finished."""
    tally: tuple[SeriesScore, ...]
    """By seat."""


class TableView(Message, frozen=True, kw_only=True, tag="view"):
    """A whole snapshot. It is sent when it has changed, and in answer to `hello`."""

    boot: str
    """Changes when the service restarts."""
    phase: Literal["lobby", "playing", "over"]
    """`over` lasts until the host's `rematch` or `end-game`."""
    game: GameView
    """Which game, and where its documents are."""
    seats: tuple[SeatView, ...]
    """In playing order. A seat's number is its place here, from 0."""
    preferences: Preferences
    """The host's switches."""
    you: You | None
    """Null in the public view, like `join`."""
    join: Join | None
    """For inviting others."""
    lobby: LobbyView | None
    """Null outside the lobby."""
    play: PlayView | None
    """Null in the lobby."""
    board: BoardView
    """The table's sensors."""
    hold: Hold | None
    """While it is set, every `choose` is refused `held`."""
    request: RequestView | None
    """The first of `requests`."""
    notices: tuple[Notice, ...]
    """The latest five, and the lasting ones, oldest first."""
    requests: tuple[RequestView, ...] = ()
    """Those that this phone can answer come first, then its own."""
    remarks: tuple[Remark, ...] = ()
    """The latest few, oldest first. One that has left the list is no longer worth saying."""
    series: Series | None = None
    """From the first rematch on."""


class SurfaceMessage(Message, frozen=True, tag="surface"):
    """The lights, the die and the pieces. On the public topic it may come many times a second."""

    lights: tuple[str, ...]
    """`rrggbb` for each tile, in reading order: a1, b1 ... h6 on the usual board."""
    digits: str
    """What the die shows."""
    pieces: tuple[str | None, ...]
    """The tile under each seat's piece."""
    columns: int = USUAL_COLUMNS
    """Of tiles."""
    rows: int = USUAL_ROWS
    """Of tiles."""
    occupied: tuple[str, ...] = ()
    """In a game of many pieces, the tiles on which one stands."""
