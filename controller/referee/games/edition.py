"""A game with one particular content, and the public documents that go with it."""

import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec.structs import replace

from controller.protocol import BoardDocument, ReferenceDocument
from controller.protocol.messages import GameView
from controller.referee.games.checked import CheckedGame
from controller.referee.games.faults import BrokenGame, is_text
from engine import About, AnyGame, Board, Game, HouseRule, ManyPieceGame, RuleValue, Text
from engine.wording import InContext, Translate, encoded, speaking
from hardware import MAX_PIECES

QUICK_BOTS = ("casual", "random")
"""These answer at once. Any other bot may search."""
_HINT_BOT = "hint"
_BOT_KINDS = InContext("bot", "random"), InContext("bot", "casual"), InContext("bot", "sharp")
_DEFAULT_BOARD = "board.json"
_SHIP_CHART = "ship-chart.json"


def bot_kind(bot: str) -> str:
    """For a sentence. A game's own kind of bot goes by its id."""
    return next((kind for kind in _BOT_KINDS if kind == bot), bot)


def default_bot(game: AnyGame) -> str:
    return _default_of(tuple(game.bots()))


def about_of(game: AnyGame | type[AnyGame]) -> About:
    """With no more seats than the table has. Raises BrokenGame."""
    with suppress(Exception):
        about = replace(game.about, max_seats=min(game.about.max_seats, MAX_PIECES))
        msgspec.json.encode(about)
        sound = about.min_seats in range(1, about.max_seats + 1) and is_text(about.title)
        if sound and isinstance(about.min_seats, int) and isinstance(game.folder, Path):
            return about
    problem = Text("It needs a folder, and an about with 1 to {most} seats.", most=MAX_PIECES)
    raise BrokenGame(game.id, problem)


def _default_of(bots: tuple[str, ...]) -> str:
    return next((name for name in QUICK_BOTS if name in bots), bots[0])


def _board_document(board: Board, art: str, translate: Translate = str) -> bytes:
    document = BoardDocument(dict(board.places), art, columns=board.columns, rows=board.rows)
    return encoded(document, translate)


class Edition:
    """A game with today's content, or with what a saved game began with. It never changes."""

    def __init__(self, game: AnyGame) -> None:
        """Raises GameFault."""
        self.game = game
        self.checked = checked = CheckedGame(game)
        self.about = about_of(game)
        self.content = checked.content()
        self.name = f"{game.id}-{zlib.crc32(self.content):08x}"
        self._has_own_size = type(game).board_for is not Game.board_for
        self._boards = {
            _DEFAULT_BOARD: checked.board({}) if self._has_own_size else checked.usual_board()
        }
        """By the name of the document."""
        self._board_names: dict[tuple[tuple[str, RuleValue], ...], str] = {}
        self.roles = checked.roles()
        names = checked.bot_names()
        self.bots = tuple(name for name in names if name != _HINT_BOT) or names
        """Those that can take a seat."""
        self.default_bot = _default_of(self.bots)
        self.hint_bot = _HINT_BOT if _HINT_BOT in names else self.default_bot
        counts = range(self.about.min_seats, self.about.max_seats + 1)
        self._house_rules = {seats: checked.house_rules(seats) for seats in counts}

    def house_rules(self, seats: int) -> tuple[HouseRule, ...]:
        """For the nearest number of players that the game takes."""
        return self._house_rules[max(self.about.min_seats, min(seats, self.about.max_seats))]

    @property
    def has_many_pieces(self) -> bool:
        return isinstance(self.game, ManyPieceGame)

    def board(self, house_rules: Mapping[str, RuleValue]) -> Board:
        """The usual board comes without its `art`, which is slow to draw."""
        return self._boards[self._board_name(house_rules)]

    def view(self, family_friendly: bool, house_rules: Mapping[str, RuleValue]) -> GameView:
        reference = "family-reference" if family_friendly else "reference"
        folder = f"/api/{self.name}"
        return GameView(
            self.game.id,
            self.about,
            f"{folder}/{reference}.json",
            f"{folder}/{self._board_name(house_rules)}",
            self._screens,
        )

    def document(self, name: str, translate: Translate = str) -> bytes | None:
        board = self._boards.get(_DEFAULT_BOARD if name == _SHIP_CHART else name)
        if board is not None:
            with speaking(translate):
                art = self._art(name)
            return _board_document(board, art, translate)
        if name in ("reference.json", "family-reference.json"):
            reference = self.checked.reference(name != "reference.json")
            return encoded(ReferenceDocument(reference.sections, reference.data), translate)
        return None

    def _art(self, name: str) -> str:
        if name == _SHIP_CHART:
            return self.checked.ship_chart()
        if not self._has_own_size:
            return self.checked.art()
        rules = next((key for key, each in self._board_names.items() if each == name), ())
        return self.checked.board(dict(rules)).art

    def _board_name(self, house_rules: Mapping[str, RuleValue]) -> str:
        if not self._has_own_size:
            return _DEFAULT_BOARD
        if (key := tuple(house_rules.items())) not in self._board_names:
            board, name = self.checked.board(house_rules), _DEFAULT_BOARD
            if board != self._boards[name]:
                name = f"board-{zlib.crc32(_board_document(board, board.art)):08x}.json"
            self._boards[name], self._board_names[key] = board, name
        return self._board_names[key]

    @cached_property
    def _screens(self) -> str | None:
        bundled = (self.game.folder / "bundle" / "screens.js").is_file()
        return f"/games/{self.game.id}/screens.js" if bundled else None
