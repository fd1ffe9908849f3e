"""The answers to commands."""

from msgspec import Struct

from controller.protocol.messages.lobby import GameView, SaveView
from controller.protocol.messages.play import Line
from controller.protocol.messages.requests import UndoStep
from controller.protocol.messages.table import Message
from engine import Choice, Highlight, Piece, ScorePart, View


class Done(Message, frozen=True, tag="done"):
    """The command with this id has been carried out and saved. The new view came first."""

    id: str
    """The command's."""


class Refused(Message, frozen=True, tag="refused"):
    """The command changed nothing."""

    id: str
    """The command's. Empty if it had none, or could not be read."""
    code: str
    """For programs. docs/mqtt.md lists the table's and each game's."""
    text: str
    """Why, for people."""


class Hint(Message, frozen=True, tag="hint"):
    """What a bot would choose for this prompt, and why."""

    prompt: str
    """The hint holds while this is `play.prompt`."""
    choice: Choice
    """One of the options' choices."""
    reason: str
    """Why, for people."""


class Moment(Message, frozen=True, tag="moment"):
    """One step of a replay."""

    saved_as: int
    game: GameView
    """Which game, and where its documents are."""
    names: tuple[str, ...]
    """By seat."""
    step: int
    """This one, from 0."""
    steps: int
    """How many there are."""
    turn: int
    view: View
    """What the room saw."""
    pieces: tuple[str | None, ...]
    """The place of each seat's piece."""
    lines: tuple[str, ...]
    """What happened in this step."""
    layout: tuple[Piece, ...] = ()
    """In a game of many pieces, those on the board."""
    highlights: tuple[Highlight, ...] = ()
    """The pictures of this step."""


class Saves(Message, frozen=True, tag="saves"):
    """A page of saved games, newest first."""

    saves: tuple[SaveView, ...]
    """At most twenty."""
    before: int | None
    """Send this in `list-saves` for the next page. Null on the last."""


class HistoryPage(Message, frozen=True, tag="history"):
    """What this phone's seat may know of a game. Once it is over, its players get all of it."""

    saved_as: int
    lines: tuple[Line, ...]
    """At most 200, oldest first."""
    before: int | None
    """Send this in `read-history` for the page before. Null at the start."""


class ScoreMessage(Message, frozen=True, tag="score"):
    """The parts of a seat's score that this phone may know, oldest first."""

    saved_as: int
    seat: int
    """Whose score."""
    total: int | None
    """The parts add up to it. Null while it is a secret, and then some parts may be missing."""
    parts: tuple[ScorePart, ...]
    """Each gain and loss."""


class UndoSteps(Message, frozen=True, tag="undo-steps"):
    """The ways in which this phone could go back, the smallest first."""

    steps: tuple[UndoStep, ...]
    """Empty if there is nothing to take back."""


class Best(Struct, frozen=True):
    """A player's highest score in one game."""

    game: str
    """The game's id."""
    title: str
    """The game's name."""
    score_name: str
    """What its score counts."""
    score: int
    """The highest."""


class PlayerRecord(Struct, frozen=True):
    """What the saved games say of one name."""

    name: str
    """As they last typed it."""
    games: int
    """How many they have finished."""
    wins: int
    """How many of those they won."""
    bests: tuple[Best, ...]
    """One for each game that they have finished."""


class Records(Message, frozen=True, tag="records"):
    """The people who have finished a game here, those with most wins first."""

    players: tuple[PlayerRecord, ...]
    """At most 50."""
    more: bool = False
    """Some old games have yet to be read for their scores. Ask again."""
