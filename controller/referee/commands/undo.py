"""Taking back an action or a roll, and all that followed it."""

from msgspec.structs import replace

from controller.protocol import commands
from controller.protocol.messages import UndoSteps
from controller.referee.commands.context import Context
from controller.referee.saves.reader import SavedGames
from controller.referee.saves.undo_points import UndoPoint, action_name, preview, undo_points
from controller.referee.seats.covering import holder
from controller.referee.seats.presence import can_answer
from controller.referee.state.decision import Decision
from controller.referee.state.match import Match
from controller.referee.state.parts import REQUEST_SECONDS, UndoRequest
from controller.referee.state.state import RefereeState
from controller.storage import Truncate
from engine import ROOM, Ask, Drew, Plural, Refusal, Rolled, Text, sentences


def undo(state: RefereeState, client: str, command: commands.Undo, context: Context) -> Decision:
    match, now = state.playing, context.now
    points = _points_for(state, client, context)
    to = action_name(match.actions) if command.to is None else command.to
    point = next((each for each in points if each.to == to), None)
    if point is None:
        if command.to is None:
            raise Refusal("nothing-to-undo", Text("Nobody has done anything yet."))
        raise Refusal("stale-undo", Text("The game has moved on since that was offered."))
    for request in state.requests:
        if isinstance(request, UndoRequest):
            if request.maker != client:
                raise Refusal("request-open", Text("Another request is waiting for an answer."))
            state = state.without_request(request)
    name = state.name_of(client)
    notice = _notice(match, point).fill(name=name, turn=_turn_name(match, point.turn))
    if not _needs_vote(state, client, point, context):
        return take_back(state, point.index, notice, context)
    readers = ROOM, *state.record.played
    previews = {n: preview(match, point, n, context.saves, needs_vote=True) for n in readers}
    asks = Plural(
        "{name} asks to take back {count} step, to {turn}.",
        "{name} asks to take back {count} steps, to {turn}.",
        name=name,
        count=max(1, previews[ROOM].count),
        turn=_turn_name(match, point.turn),
    )
    request = UndoRequest(
        context.chance.token(6),
        client,
        now + REQUEST_SECONDS,
        match.saved_as,
        point.index,
        sentences(asks, previews[ROOM].text),
        notice,
        previews,
    )
    return Decision(replace(state, requests=(*state.requests, request)))


def preview_undo(
    state: RefereeState, client: str, command: commands.PreviewUndo, context: Context
) -> Decision:
    match, seat = state.playing, holder(state, client)
    reader = ROOM if seat is None else seat
    steps = tuple(
        preview(match, point, reader, context.saves, _needs_vote(state, client, point, context))
        for point in _points_for(state, client, context)
    )
    return Decision(state, answer=UndoSteps(steps))


def _points_for(state: RefereeState, client: str, context: Context) -> list[UndoPoint]:
    if not state.record.seats_of(client) and client != state.record.host:
        raise Refusal("no-seat", Text("Only a player can take something back."))
    return undo_points(state.playing, state.record, context.saves)


def _notice(match: Match, point: UndoPoint) -> Text:
    if not point.is_action:
        return Text("{name} took back the last roll.")
    if point.to == action_name(match.actions):
        return Text("{name} took back the last action.")
    return Text("{name} took back several actions of {turn}.")


def _turn_name(match: Match, turn: int) -> Text:
    """For the middle of a sentence. The pages call it the same."""
    if turn < 1:
        return Text("the setting up")
    if match.edition.about.rounds:
        return Text("round {number}", number=(turn - 1) // match.seats + 1)
    return Text("turn {number}", number=turn)


def _needs_vote(state: RefereeState, client: str, point: UndoPoint, context: Context) -> bool:
    record, late = state.record, state.pieces.late_move
    own = point.seat in record.seats_of(client)
    if own and late is not None and late.to == point.to:
        return False
    if (own or client == record.host) and _is_harmless(state, point.index, context.saves):
        return False
    return any(can_answer(state, phone, context.now) for phone in record.phones if phone != client)


def _is_harmless(state: RefereeState, index: int, saves: SavedGames) -> bool:
    """Whether nobody has learnt anything from the entry at `index`, or since."""
    match = state.playing
    return (
        index == match.length - 1
        and not state.record.rolling
        and not match.over
        # Whether a sealed question has been answered yet must not show in how an undo goes.
        and not (isinstance(match.wait, Ask) and match.wait.together)
        and not isinstance(saves.cause(match.saved_as, index).given, Rolled)
        and not any(map(match.edition.checked.reveals, saves.outcome(match.saved_as, index).events))
    )


def take_back(state: RefereeState, length: int, notice: str, context: Context) -> Decision:
    """Keep the first `length` entries. Later rolls and draws will come up again."""
    match, rolls, draws = state.playing, state.kept_rolls, dict(state.kept_draws)
    for index in range(match.length - 1, length - 1, -1):
        cause = context.saves.cause(match.saved_as, index)
        given = cause.given
        # A typed roll that is itself taken back was mistyped.
        if isinstance(given, Rolled) and (index > length or cause.actor is None):
            rolls = (given.value, *rolls)
        elif isinstance(given, Drew):
            draws[given.pile] = (given.outcome, *draws.get(given.pile, ()))
    record = state.record.with_new_prompts(range(len(state.record.seats)))
    state = replace(
        state,
        record=replace(record, rolling=False),
        match=context.saves.match(context.catalogue, match.saved_as, match.voice, length),
        kept_rolls=rolls,
        skipped={},
        kept_draws=draws,
        pieces=state.pieces.restarted(),
    )
    return Decision(state.with_notice(notice), (Truncate(match.saved_as, length),))
