"""The game on the table, and its history."""

from typing import Literal

from msgspec import Struct

from controller.protocol.messages.lobby import Countdown
from engine import Change, Highlight, Option, Piece, Show, View


class LineDetail(Struct, frozen=True, omit_defaults=True):
    """What a line of history means beyond its sentence."""

    changes: tuple[Change, ...] = ()
    """Who gained or lost what."""
    highlight: Highlight | None = None
    """A picture of it."""
    spoken: str = ""
    """What the table says of it."""
    show: Show | None = None
    """What the lights make of it."""


class Line(Struct, frozen=True):
    """One sentence of history, numbered for this reader alone."""

    number: int
    """It rises. An undo takes the highest away."""
    turn: int
    text: str
    """What happened."""
    private: bool = False
    """The room has not seen it."""
    detail: LineDetail | None = None
    """Null if there is nothing more."""


class TurningPoint(Struct, frozen=True):
    """One of the inputs that moved the race most."""

    turn: int
    seat: int
    """Whose score moved."""
    text: str
    """What happened."""


class Result(Struct, frozen=True):
    """How a finished game went."""

    winners: tuple[int, ...]
    """Their seats."""
    scores: tuple[int, ...]
    """By seat."""
    race: tuple[tuple[int, tuple[int, ...]], ...]
    """A turn and every seat's score after it, for at most 60 turns spread over the game."""
    turning_points: tuple[TurningPoint, ...]
    """In the order of play."""
    drawn: bool = False
    """The `winners` have drawn, and nobody has won."""


class Button(Struct, frozen=True):
    """What a press of the die button would do now."""

    does: Literal["roll", "end", "confirm"]
    """`confirm`: ending the turn would drop something, so it asks for a second press."""
    seat: int
    """For whom."""
    text: str
    """The same, for people."""


class LateMove(Struct, frozen=True):
    """The last move was made by a piece that had long been off the board, perhaps from a knock."""

    seat: int
    """Whose piece."""
    text: str
    """What to tell its player."""
    to: int
    """That seat's `undo` with this needs nobody's consent."""


class LastRoll(Struct, frozen=True):
    """What the die last showed, and for whom."""

    number: int
    """Tells it from the roll before."""
    seat: int
    """Who rolled."""
    value: int
    """From 1 to 12."""
    turn: int
    """The turn in which it was rolled."""


class PlayView(Struct, frozen=True):
    """The game on the table, as this reader may know it."""

    saved_as: int
    turn: int
    active: int
    """The seat whose turn it is."""
    waiting_for: tuple[int, ...]
    """Seats that must answer, roll or move a piece."""
    view: View
    """While play is held, `waiting` says why and every option is blocked."""
    prompt: str | None
    """What `choose` takes. Null while this phone has no option: answer only when it is set."""
    question: str | None
    """The game's name for what this phone is being asked, or `roll`."""
    asked: bool
    """The table needs this phone, so it should buzz. Standing offers do not count."""
    pieces: tuple[str | None, ...]
    """The place where each piece belongs."""
    history: tuple[Line, ...]
    """The latest 40 lines, oldest first."""
    countdown: Countdown | None
    """When it runs out, those who have not answered pass."""
    can_undo: bool
    """This phone has something that `undo` could take back."""
    result: Result | None
    """Null until the game is over."""
    since: int = 0
    """The number of the last line from before this seat's last choice."""
    answered: str | None = None
    """This seat's sealed answer, while others have yet to give theirs."""
    skipped: str | None = None
    """What the table has answered for this seat since its last choice, as it had no other."""
    late_move: LateMove | None = None
    """Set until the next choice."""
    button: Button | None = None
    """Null if it would do nothing."""
    tapped: int | None = None
    """The seat whose lying phone has been tapped. Only a `choose` acts on it."""
    on_board: bool = True
    """The table follows the pieces. If not, moves are made on phones."""
    layout: tuple[Piece, ...] = ()
    """In a game of many pieces, those on the board. `pieces` then holds only nulls."""
    which_move: tuple[Option, ...] = ()
    """What hands did on the board fits each of these. Answer with `choose`."""
    last_roll: LastRoll | None = None
    """Null after an undo or a restart."""


class Hold(Struct, frozen=True):
    """Why play stands still."""

    code: Literal["paused", "storage", "unplugged", "pieces", "rolling", "request", "fault"]
    """For programs."""
    text: str
    """For people."""
