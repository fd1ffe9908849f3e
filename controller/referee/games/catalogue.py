"""The games that this table can play."""

from contextlib import suppress
from pathlib import Path

from controller.errors import UserError
from controller.languages import Languages
from controller.protocol.messages import GameOffer
from controller.referee.games.edition import Edition, about_of
from controller.referee.games.faults import BrokenGame, GameFault, call_refusable
from controller.referee.games.time_limit import LOADING_SECONDS, time_limit
from engine import (
    AnyGame,
    BadFile,
    ManyPieceGame,
    Refusal,
    Text,
    content_files,
    game_class,
    game_ids,
    load_game,
    match_name,
)
from engine.wording import Translate


class Catalogue:
    """The installed games. Each is loaded when it is first asked for, and kept."""

    def __init__(self, content_dir: Path | None = None) -> None:
        """A mistake in a designer's content raises BadFile now, not when its game is picked."""
        self._current: dict[str, Edition] = {}
        self._editions: dict[str, Edition] = {}
        self.problems: list[str] = []
        """Why an installed game, or a designer's content, is not on offer."""
        offers = [offer for game_id in game_ids() if (offer := self._offer(game_id))]
        if not offers:
            raise UserError(" ".join(["No game is installed.", *self.problems]))
        self.offers = tuple(sorted(offers, key=_setting_up))
        if content_dir is not None and _is_left_behind(content_dir):
            problem = Text("The content folder is ignored: nothing in it is for an installed game.")
            self.problems.append(problem)
            content_dir = None
        elif content_dir is not None:
            for offer in self.offers:
                self._lay_content(offer.id, content_dir)
        self.languages = Languages([each.id for each in offers], content_dir)

    def __contains__(self, game_id: str) -> bool:
        return any(offer.id == game_id for offer in self.offers)

    def title(self, game_id: str) -> str:
        return next((offer.about.title for offer in self.offers if offer.id == game_id), game_id)

    def current(self, game_id: str) -> Edition:
        """With today's content. Raises BrokenGame."""
        if game_id not in self:
            raise Refusal("no-such-game", Text("This table does not have that game."))
        if game_id not in self._current:
            self._current[game_id] = self._load(game_id)
        return self._current[game_id]

    def edition_of(self, game: AnyGame) -> Edition:
        """From now on its documents are served too."""
        edition = Edition(game)
        return self._editions.setdefault(edition.name, edition)

    def document(self, path: str, translate: Translate = str) -> bytes | None:
        edition, _, name = path.partition("/")
        if edition not in self._editions:
            return None
        try:
            with time_limit():
                return self._editions[edition].document(name, translate)
        except GameFault as fault:
            # No page can show the game without it.
            raise BrokenGame(fault.game, fault.problem) from fault

    def screens_folder(self, game_id: str) -> Path | None:
        return game_class(game_id).folder / "bundle" if game_id in self else None

    def _offer(self, game_id: str) -> GameOffer | None:
        try:
            with time_limit(LOADING_SECONDS):
                kind = call_refusable(game_id, "import", game_class, game_id)
            return GameOffer(game_id, about_of(kind))
        except BadFile as error:
            self.problems.append(str(error))
        except GameFault as fault:
            problem = Text("The game {game} cannot be loaded: {problem}")
            self.problems.append(problem.fill(game=repr(game_id), problem=fault.problem))
        return None

    def _lay_content(self, game_id: str, folder: Path) -> None:
        """A mistake in the designer's files raises BadFile. One in the game waits for a pick."""
        if not content_files(game_id, folder):
            return
        try:
            with time_limit(LOADING_SECONDS):
                game = call_refusable(game_id, "__init__", load_game, game_id, folder)
                self._current[game_id] = self.edition_of(game)
        except (BadFile, GameFault) as error:
            with suppress(BrokenGame):
                self._load(game_id)
                raise BadFile(str(error)) from error

    def _load(self, game_id: str) -> Edition:
        try:
            with time_limit(LOADING_SECONDS):
                return self.edition_of(call_refusable(game_id, "__init__", load_game, game_id))
        except (BadFile, Refusal) as error:
            raise BrokenGame(game_id, str(error)) from error
        except GameFault as fault:
            raise BrokenGame(game_id, fault.problem) from fault


def _setting_up(offer: GameOffer) -> tuple[bool, int, str]:
    """The lobby opens on the game with least to set up: one piece each, and the fewest seats."""
    return issubclass(game_class(offer.id), ManyPieceGame), offer.about.max_seats, offer.id


def _is_left_behind(folder: Path) -> bool:
    """It has only other games' folders in it, as after uninstalling the one that it was for."""
    found = [path for path in folder.glob("*") if not path.name.startswith((".", "locales"))]
    others = [path for path in found if path.is_dir() and not match_name(path.name, game_ids())]
    return bool(found) and others == found and not match_name(folder.resolve().name, game_ids())
