"""`tilekeeper check --content`: whether a designer's folder loads, and its translations fit."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from controller.cli.check_verdict import Verdict
from controller.errors import UserError
from controller.languages.tags import catalogues_in
from engine import (
    AnyGame,
    BadFile,
    content_files,
    content_folder,
    content_strings,
    game_ids,
    load_game,
)


class ContentFolder:
    """Each game that it changes is loaded once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def warnings(self) -> Iterator[str]:
        """An empty title is no mistake, since stored content may have one and must still open."""
        with suppress(BadFile):  # The verdicts tell of it.
            for where, game in self._games:
                for keys, words in () if isinstance(game, BadFile) else content_strings(game):
                    if keys[-1] == "title" and not words.strip():
                        yield f"{where}: {'.'.join(keys)} is empty, so players will see no name."

    def verdicts(self) -> list[Verdict]:
        games = [
            Verdict(where, "unreadable", error=str(game))
            if isinstance(game, BadFile)
            else Verdict(where, "passed", f"Content for {game.about.title}")
            for where, game in self._games
        ]
        if verdicts := [*games, *self._catalogues()]:
            return verdicts
        raise UserError(f"{self._folder}: there are no .toml files here for any game.")

    @cached_property
    def _games(self) -> list[tuple[str, AnyGame | BadFile]]:
        """Each with the folder that holds its files."""
        changed = ((game, content_files(game, self._folder)) for game in game_ids())
        return [(str(files[0].parent), self._load(game)) for game, files in changed if files]

    def _load(self, game: str) -> AnyGame | BadFile:
        try:
            return load_game(game, self._folder)
        except BadFile as error:
            return error

    def _catalogues(self) -> Iterator[Verdict]:
        of_games = filter(None, (content_folder(game, self._folder) for game in game_ids()))
        for folder in dict.fromkeys(path.resolve() for path in (self._folder, *of_games)):
            for tag, path in catalogues_in(folder).items():
                from controller.languages.reading import read_phrases

                if problems := read_phrases(path, tag).problems:
                    yield Verdict(str(path), "unreadable", error="\n".join(problems))
                else:
                    yield Verdict(str(path), "passed", "A translation")
