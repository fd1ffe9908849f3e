"""The languages that this table has, and which catalogue has the last word."""

import asyncio
import logging
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from controller.languages.tags import ENGLISH, catalogues_in, normalised, widening
from engine import content_folder, game_class
from engine.wording import Translate

if TYPE_CHECKING:
    from controller.languages.reading import Phrases
    from controller.languages.translator import Translator

OWN_FOLDER = Path(__file__).parent.parent
DOCUMENT_VERSION = 1
PROBLEMS_NAMED = 3
"""Of each catalogue."""

log = logging.getLogger(__name__)


class Languages:
    """A catalogue is read when it is first needed, and kept."""

    def __init__(self, games: list[str], content_dir: Path | None = None) -> None:
        self.problems: list[str] = []
        """What is wrong with the catalogues that have been read."""
        self._own = catalogues_in(OWN_FOLDER)
        self._of_games = {game: catalogues_in(game_class(game).folder) for game in games}
        self._of_content = catalogues_in(content_dir) if content_dir else {}
        self._of_games_content = {
            game: catalogues_in(folder)
            for game in games
            if content_dir and (folder := content_folder(game, content_dir))
        }
        self.tags = (
            ENGLISH,
            *sorted({tag for each in self._layers("") for tag in each} - {ENGLISH}),
        )
        self._phrases: dict[Path, Phrases] = {}
        self._translators: dict[tuple[str, str], Translator] = {}
        self._match_one = lru_cache(maxsize=64)(self.match)  # Every view and command asks.

    def find(self, *wanted: str) -> str | None:
        """The first of these that the table has, or has a wider form of."""
        wider = (tag for each in wanted for tag in widening(normalised(each) or ""))
        return next((tag for tag in wider if tag in self.tags), None)

    def match(self, *wanted: str) -> str:
        return self.find(*wanted) or ENGLISH

    def translator(self, wanted: str, game: str = "") -> Translate:
        """`game` has the last word on a phrase that several have. English's is `str`."""
        if (tag := self._match_one(wanted)) == ENGLISH:
            return str
        return self._translator(tag, game if game in self._of_games else "")

    async def read_ahead(self, wanted: str) -> None:
        """Reads a language's catalogues without holding up the lights."""
        if (tag := self._match_one(wanted)) != ENGLISH and (tag, "") not in self._translators:
            await asyncio.to_thread(self._translator, tag, "")

    def document(self, path: str, wanted: str) -> bytes | None:
        """`languages.json`, or `phrases/PART.json` for `pages`, `owner` or a game's screens."""
        if path == "languages.json":
            return msgspec.json.encode({"version": DOCUMENT_VERSION, "languages": self.tags})
        for part in ("pages", "owner", *self._of_games):
            if path == f"phrases/{part}.json":
                return msgspec.json.encode(self._for_page(self.match(wanted), part))
        return None

    def _for_page(self, tag: str, part: str) -> dict[str, object]:
        head = {"version": DOCUMENT_VERSION, "language": tag, "direction": "ltr", "phrases": {}}
        if tag == ENGLISH:
            return head
        from controller.languages.cldr import locale_of

        game = part if part in self._of_games else ""
        own = [self._of_games[game], self._of_games_content.get(game, {})] if game else [self._own]
        wordings = self._translator(tag, game).wordings
        phrases = {
            key: wordings[key]
            for catalogue in self._read([*own, self._of_content], tag)
            for key, scripts in catalogue.scripts.items()
            if part == "owner" or not (scripts and all("/owner/" in each for each in scripts))
        }
        return head | {"direction": locale_of(tag).text_direction, "phrases": phrases}

    def _layers(self, game: str) -> list[Mapping[str, Path]]:
        """Each overrules those before it. Other games are there for their titles in the lobby."""
        return [
            *self._of_games.values(),
            *self._of_games_content.values(),
            self._own,
            self._of_games.get(game, {}),
            self._of_content,
            self._of_games_content.get(game, {}),
        ]

    def _translator(self, tag: str, game: str) -> "Translator":
        if (tag, game) not in self._translators:
            from controller.languages.cldr import locale_of
            from controller.languages.translator import Translator

            catalogues = self._read(self._layers(game), tag)
            wordings = {key: each for one in catalogues for key, each in one.wordings.items()}
            self._translators[tag, game] = Translator(locale_of(tag), wordings)
        return self._translators[tag, game]

    def _read(self, layers: list[Mapping[str, Path]], tag: str) -> "list[Phrases]":
        from controller.languages.reading import read_phrases

        tags = [*widening(tag)][::-1]
        paths = [layer[each] for layer in layers for each in tags if each in layer]
        for path in paths:
            if path not in self._phrases:
                self._phrases[path] = read_phrases(path, tag)
                for problem in self._phrases[path].problems[:PROBLEMS_NAMED]:
                    log.warning("A translation is left out. %s", problem)
                    self.problems.append(problem)
        return [self._phrases[path] for path in paths]
