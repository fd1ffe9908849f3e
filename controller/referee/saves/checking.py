"""Whether this table can resume, undo and replay a packed game.

Each entry is read and shown, but not played again: a later release may have corrected a rule.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import combinations

import msgspec

from controller.protocol.commands import MAX_NAME, MAX_SAVE_NAME
from controller.referee.games.edition import Edition
from controller.referee.games.faults import GameFault
from controller.referee.saves.game_file import PackedGame, PackedSeat
from controller.referee.state.entries import Cause, Outcome, cause_of, read_outcome, state_of
from controller.referee.state.history import blank_history, extended
from controller.referee.state.match import Match
from controller.referee.state.names import clean_name, same_name
from engine import BadFile, Drew, Refusal, Rolled, Setup, Voice, game_ids, unpack_content


def check_game(packed: PackedGame) -> Match:
    """The game as it last stood, without its history. Raises BadFile for the first fault."""
    if packed.game not in game_ids():
        raise BadFile(f"The game {packed.game!r} is not installed on this table. Install it first.")
    with _checking("The content cannot be used"):
        content = packed.content.encode()
        edition = Edition(unpack_content(content))
        _require(edition.game.id == packed.game, f"It is that of {edition.about.title}.")
        for document in ("board.json", "reference.json"):
            edition.document(document)
    with _checking("The seats or house rules cannot be used"):
        edition.game.check(Setup(tuple(seat.role for seat in packed.seats), packed.house_rules))
        board = edition.board(packed.house_rules)
    _check_seats(packed.seats, edition)
    if packed.name:
        with _checking("The save cannot be used"):
            _check_name(packed.name, MAX_SAVE_NAME)
    voice, before = Voice(tuple(seat.name for seat in packed.seats)), None
    history = blank_history(len(packed.seats))
    for number, packed_entry in enumerate(packed.entries, 1):
        with _checking(f"Entry {number} cannot be read"):
            entry = packed_entry.stored()
            cause, outcome = cause_of(entry), read_outcome(entry.events)
            _, state = state_of(entry, content)
            _check_entry(cause, outcome, before, len(packed.seats))
        with _checking(f"Entry {number} cannot be shown"):
            match = Match(0, edition, board, state, voice, history, number)
            _check_match(match)
            extended(history, outcome, edition.checked, voice)
        before = outcome
    return match


def _check_seats(seats: Sequence[PackedSeat], edition: Edition) -> None:
    roles = {None, *(role.id for role in edition.roles)}
    for number, seat in enumerate(seats, 1):
        with _checking(f"Seat {number} cannot be used"):
            _check_name(seat.name, MAX_NAME)
            _require(seat.role in roles, f"The game has no character {seat.role!r}.")
            _require(seat.bot in (None, *edition.bots), f"This table has no bot {seat.bot!r}.")
    for one, other in combinations(seats, 2):
        _require(not same_name(one.name, other.name), f"Two seats have the name {one.name!r}.")


def _check_name(name: str, longest: int) -> None:
    _require(bool(name.strip()), "Its name is empty.")
    is_clean = clean_name(name, longest) == name
    _require(is_clean, "Its name holds control characters or stray spaces.")


def _check_entry(cause: Cause, outcome: Outcome, before: Outcome | None, seats: int) -> None:
    _require((cause.given is None) == (before is None), "Only the first entry has no input.")
    _require(len(outcome.scores) == seats, f"It has {len(outcome.scores)} players, not {seats}.")
    _require(cause.actor in (None, *range(seats)), f"There is no seat {cause.actor} to have acted.")
    _require(outcome.chooser in (None, *range(seats)), "A seat that is not there made a choice.")
    _require({*outcome.minded} <= {*range(seats)}, "A bot minds a seat that is not there.")
    chances = (before.chances if before else 0) + isinstance(cause.given, Rolled | Drew)
    actions = (before.actions if before else 0) + (cause.actor is not None)
    follows = (outcome.chances, outcome.actions) == (chances, actions)
    _require(follows, "It does not follow from the entry before it.")


def _check_match(match: Match) -> None:
    seats, state = range(match.seats), match.state
    _require(
        {state.active, *state.winners} <= {*seats}, "It names a seat that the game does not have."
    )
    match.check(seats)
    for reader in None, *seats:
        msgspec.json.encode(match.view(reader))


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise BadFile(otherwise)


@contextmanager
def _checking(failure: str) -> Iterator[None]:
    try:
        yield
    except (BadFile, GameFault, Refusal) as error:
        raise BadFile(f"{failure}. {error}") from error
    except Exception as error:
        # A game trusts its own saves, so on a wrong one it may raise anything.
        raise BadFile(f"{failure} ({type(error).__name__}: {error}).") from error
