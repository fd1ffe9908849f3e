"""Saved games as plain data. Nothing here holds the table's key or a phone's id."""

from datetime import date
from typing import Any

from controller.referee.games.checked import CheckedGame
from controller.referee.games.faults import call
from controller.referee.saves.reader import SavedGames
from controller.referee.state.entries import cause_of, read_outcome
from controller.referee.state.history import texts_for
from controller.referee.state.summary import Summary, read_summary
from controller.storage import SavedGame, Store
from engine import ROOM, BadFile, Chose, Drew, Transcript, Voice, listed

EXPORT_VERSION = 1


def list_games(store: Store) -> list[dict[str, Any]]:
    return [_listing(saved, read_summary(saved.summary)) for saved in store.games()]


def _listing(saved: SavedGame, summary: Summary) -> dict[str, Any]:
    return {
        "id": saved.id,
        "game": saved.game,
        "players": [seat.name for seat in summary.seats],
        "turns": summary.turn,
        "winners": list(summary.winners),
        "updated": summary.last_played or saved.updated,
        "name": summary.name,
        **_drawn(summary),
    }


def _drawn(summary: Summary) -> dict[str, bool]:
    """Only a draw has the key, so that other games are written as release 1 wrote them."""
    return {"drawn": True} if summary.drawn else {}


def export_game(store: Store, saved_as: int) -> dict[str, Any]:
    """What the room saw of a game. Once it has ended, every input and score as well."""
    saves = SavedGames(store)
    summary = saves.summary(saved_as)
    game, _ = saves.state_at(saved_as, 0)
    voice = Voice(tuple(seat.name for seat in summary.seats))
    checked, steps = CheckedGame(game), []
    for entry in store.entries(saved_as):
        outcome = read_outcome(entry.events)
        step: dict[str, Any] = {
            "turn": outcome.turn,
            "lines": texts_for(ROOM, outcome, checked, voice),
        }
        if summary.winners:
            step |= {"input": cause_of(entry).given, "scores": outcome.scores}
        if summary.winners or step["lines"]:
            steps.append(step)
    return {
        "version": EXPORT_VERSION,
        "game": game.id,
        "players": [{"name": s.name, "bot": s.bot, "role": s.role} for s in summary.seats],
        "house_rules": summary.house_rules,
        "winners": summary.winners,
        **_drawn(summary),
        "steps": steps,
    }


def formats_of(store: Store, saved_as: int) -> tuple[str, ...]:
    return SavedGames(store).state_at(saved_as, 0)[0].export_formats


def export_in_format(store: Store, saved_as: int, suffix: str) -> str:
    """A game in one of its own formats. Raises BadFile or GameFault."""
    saves = SavedGames(store)
    summary = saves.summary(saved_as)
    game, opening = saves.state_at(saved_as, 0)
    if suffix not in game.export_formats:
        formats = listed(("json", *game.export_formats), "or")
        raise BadFile(f"Game {saved_as} is {game.about.title}, which exports only as {formats}.")
    inputs = []
    for entry in store.entries(saved_as):
        if (given := cause_of(entry).given) is None:
            continue
        inputs.append(given)
        events = read_outcome(entry.events).events
        unseen = isinstance(given, Drew) or (isinstance(given, Chose) and not events)
        if not summary.winners and (unseen or any(e.seen_by is not None for e in events)):
            raise BadFile(f"Game {saved_as} holds secrets, so it exports as {suffix} once it ends.")
    played = date.fromtimestamp(summary.last_played or saves.game(saved_as).updated)
    names = tuple(seat.name for seat in summary.seats)
    transcript = Transcript(names, summary.house_rules, opening, tuple(inputs), played.isoformat())
    return call(game.id, "export_as", game.export_as, suffix, transcript)
