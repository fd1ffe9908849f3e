"""Commands about saved games."""

import msgspec
from msgspec.structs import replace

from controller.protocol import commands
from controller.referee.commands.context import Context
from controller.referee.commands.starting import lobby_record
from controller.referee.saves.listing import page_of_saves
from controller.referee.seats.consent import hand_over
from controller.referee.seats.matching import consent_of, is_plain, left_out, match_seats
from controller.referee.state.decision import Decision
from controller.referee.state.names import clean_name
from controller.referee.state.parts import REQUEST_SECONDS, ResumeRequest
from controller.referee.state.record import Seat
from controller.referee.state.state import RefereeState
from controller.storage import DeleteGame, PutSummary
from engine import Refusal, Text


def resume(
    state: RefereeState, client: str, command: commands.Resume, context: Context
) -> RefereeState:
    lobby_record(state)
    if why := state.set_aside.get(context.saves.game(command.saved_as).game):
        raise Refusal("set-aside", why)
    saved, now = context.saves.summary(command.saved_as).seats, context.now
    matches = match_seats(state, saved, now)
    request = ResumeRequest(
        context.chance.token(6), client, now + REQUEST_SECONDS, command.saved_as, matches, saved
    )
    # Nobody is asked to confirm a game that will not open.
    resumed = put_saved_game_on_table(state, request, context)
    if is_plain(matches):
        return resumed
    others = tuple(each for each in state.requests if not isinstance(each, ResumeRequest))
    return replace(state, requests=(*others, request))


def put_saved_game_on_table(
    lobby: RefereeState, request: ResumeRequest, context: Context
) -> RefereeState:
    """Seats move only as far as the request's answers allow."""
    summary = context.saves.summary(request.saved_as)
    seats = tuple(each.seat for each in request.matches)
    state = lobby.with_record(seats=seats, house_rules=summary.house_rules)
    for number, each in enumerate(request.matches):
        seat = each.seat
        if each.phone and (consent := consent_of(lobby, each, request.answered, context.now)):
            state = hand_over(state, number, each.phone, consent)
        elif each.phone is None and seat.owner is not None:
            vacant = Seat(seat.name, bot=seat.bot, role=seat.role, taken_from=seat.taken_from)
            state = replace(state, record=state.record.with_seat(number, vacant))
            notice = Text("{name}'s saved seat is vacant: this phone sits under another name.")
            state = state.with_lasting_notice(notice.fill(name=seat.name), seat.owner, seat.name)
    for seat in left_out(lobby, request.matches, context.now):
        if seat.client not in (request.maker, *request.answered):
            notice = Text("The game that was resumed has no seat for {name}.", name=seat.name)
            state = state.with_lasting_notice(notice, seat.client, seat.name)
    match = context.saves.match(context.catalogue, request.saved_as, state.record.voice)
    state = state.with_record(game=match.game.id, host=lobby.record.host).with_match(match, summary)
    name = lobby.name_of(request.maker)
    return state.with_notice(Text("{name} resumed a saved game.", name=name))


def list_saves(
    state: RefereeState, client: str, command: commands.ListSaves, context: Context
) -> Decision:
    return Decision(state, answer=page_of_saves(context.saves, context.catalogue, command.before))


def name_save(
    state: RefereeState, client: str, command: commands.NameSave, context: Context
) -> Decision:
    saved_as = command.saved_as
    name = clean_name(command.name, commands.MAX_SAVE_NAME) if command.name.strip() else ""
    if name:
        notice = Text("{name} named a saved game “{title}”.")
    else:
        notice = Text("{name} took the name off a saved game.")
    state = state.with_notice(notice.fill(name=state.name_of(client), title=name))
    if saved_as == state.record.playing:
        return Decision(replace(state, save_name=name))
    summary = context.saves.summary(saved_as)
    played = summary.last_played or context.saves.game(saved_as).updated
    summary = replace(summary, name=name, last_played=played)
    return Decision(state, (PutSummary(saved_as, msgspec.json.encode(summary)),))


def delete_save(
    state: RefereeState, client: str, command: commands.DeleteSave, context: Context
) -> Decision:
    saved_as = context.saves.game(command.saved_as).id
    if saved_as == state.record.playing:
        raise Refusal("game-running", Text("That game is on the table. End it first."))
    requests = tuple(
        each
        for each in state.requests
        if not (isinstance(each, ResumeRequest) and each.saved_as == saved_as)
    )
    notice = Text("{name} deleted a saved game.", name=state.name_of(client))
    return Decision(replace(state, requests=requests).with_notice(notice), (DeleteGame(saved_as),))
