"""Questions about what has happened. Each is answered with what the asker's seat may know."""

from controller.protocol import commands
from controller.referee.commands.context import Context
from controller.referee.saves.history_pages import page_of_history
from controller.referee.saves.records import records_of
from controller.referee.saves.replay import moment_of
from controller.referee.saves.scores import score_of
from controller.referee.seats.covering import holder
from controller.referee.seats.matching import seats_in_save
from controller.referee.state.decision import Decision
from controller.referee.state.history import EVERYTHING
from controller.referee.state.state import RefereeState
from engine import ROOM, Refusal, Text, Voice


def replay(
    state: RefereeState, client: str, command: commands.Replay, context: Context
) -> Decision:
    saved_as, step = command.saved_as, command.step
    voice, reader = _reading(state, client, saved_as, context)
    reader = reader if command.secrets else ROOM
    moment = moment_of(context.saves, context.catalogue, saved_as, step, voice, reader)
    return Decision(state, answer=moment)


def read_history(
    state: RefereeState, client: str, command: commands.ReadHistory, context: Context
) -> Decision:
    voice, reader = _reading(state, client, command.saved_as, context)
    page = page_of_history(context.saves, command.saved_as, voice, reader, command.before)
    return Decision(state, answer=page)


def explain_score(
    state: RefereeState, client: str, command: commands.ExplainScore, context: Context
) -> Decision:
    voice, reader = _reading(state, client, command.saved_as, context)
    if command.seat >= len(voice.names):
        raise Refusal("no-such-seat", Text("Nobody sits there."))
    score = score_of(context.saves, command.saved_as, command.seat, voice, reader)
    return Decision(state, answer=score)


def read_records(
    state: RefereeState, client: str, command: commands.ReadRecords, context: Context
) -> Decision:
    return Decision(state, answer=records_of(context.saves, context.catalogue))


def _reading(
    state: RefereeState, client: str, saved_as: int, context: Context
) -> tuple[Voice, int]:
    """How a saved game is worded, and as which reader this phone may know it."""
    summary = context.saves.summary(saved_as)
    names = tuple(seat.name for seat in summary.seats)
    own = seats_in_save(state.record, summary.seats, client)
    if summary.winners and own:
        reader: int | None = EVERYTHING
    elif saved_as == state.record.playing:
        reader = holder(state, client)
    else:
        # Nobody can say who holds a shared phone for a game that is not on the table.
        reader = own[0] if len(own) == 1 and not summary.seats[own[0]].bot else None
    voice = Voice(names, state.record.preferences.family_friendly)
    return voice, ROOM if reader is None else reader
