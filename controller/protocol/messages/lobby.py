"""What is chosen before a game."""

from msgspec import Struct

from controller.protocol.commands import Sound
from engine import About, HouseRule, Role, RuleValue


class Preferences(Struct, frozen=True):
    """The host's switches. None of them changes a rule."""

    tutorial: bool = True
    """Views carry tips."""
    hints: bool = True
    """`ask-hint` is allowed."""
    real_dice: bool = False
    """Players roll a real die, and choose what it showed."""
    family_friendly: bool = False
    """Rude titles are replaced."""
    phones_only: bool = False
    """Play on without the board."""
    window_seconds: int = 5
    """How long a reaction window stays open, doubled with the tutorial on; 0 for no clock."""
    phone_ships: bool = False
    """In a game that has the form, phones lie on a printed board as its pieces."""
    sound: Sound = "speech"
    """How much the table says."""
    volume: int = 70
    """From 0 to 100."""
    language: str = "en"
    """The table's: that of the TV, the public topic and the voice."""


class GameOffer(Struct, frozen=True):
    """A game that the host can pick."""

    id: str
    """What `pick-game` takes."""
    about: About
    """Its title and size."""


class SaveView(Struct, frozen=True):
    """A saved game, as the lobby lists it."""

    saved_as: int
    """The number by which `resume` and `replay` name it."""
    game: str
    """The game's id."""
    title: str
    """The game's name."""
    names: tuple[str, ...]
    """By seat."""
    turn: int
    winners: tuple[int, ...]
    """Their seats. Empty until it is finished."""
    updated: float
    """Unix time, as far as the table knows it."""
    name: str = ""
    """What the host has called it."""
    drawn: bool = False
    """The `winners` have drawn."""


class Countdown(Struct, frozen=True):
    """The time left to react, or before the game starts."""

    seconds: int
    """Its whole length."""
    left: float
    """When this view was sent."""
    running: bool
    """Take the time since this view from `left`."""
    held: bool
    """Someone has stopped it. It also stands still for a handover or an offline seat."""


class LobbyView(Struct, frozen=True):
    """What can be chosen before a game, and what the start waits for."""

    games: tuple[GameOffer, ...]
    """Those that are installed."""
    roles: tuple[Role, ...]
    """The characters of the game that is picked."""
    house_rules: tuple[HouseRule, ...]
    """That game's, for this many seats."""
    values: dict[str, RuleValue]
    """Each house rule's setting, by id."""
    bots: tuple[str, ...]
    """What `seat-bot` takes."""
    saves: tuple[SaveView, ...]
    """The newest twenty. Empty without the key."""
    save_count: int = 0
    """How many there are in all. `list-saves` gives the older ones."""
    typing: int = 0
    """How many phones are typing a name."""
    countdown: Countdown | None = None
    """Everyone seated is ready, and the game waits this long for those typing."""
    ready_cleared: str | None = None
    """What has changed since someone tapped Ready."""
    too_large: str | None = None
    """Says that this game does not fit the table, and will be played on phones."""


class GameView(Struct, frozen=True):
    """The game picked in the lobby, or being played."""

    id: str
    """Such as `yoko`."""
    about: About
    """Its title and size."""
    reference: str
    """The path of a JSON `ReferenceDocument`."""
    board: str
    """The path of a JSON `BoardDocument`."""
    screens: str | None
    """The path of the game's own ES module."""
