"""Commands about the real pieces and the mock table."""

from controller.protocol import commands
from controller.referee.commands.context import Context
from controller.referee.pieces.placement import confirmed_piece, identified_piece
from controller.referee.state import effects
from controller.referee.state.decision import Decision, SaveRecording
from controller.referee.state.state import RefereeState
from engine import Refusal, Text
from hardware import Size


def identify(
    state: RefereeState, client: str, command: commands.Identify, context: Context
) -> Decision:
    piece = identified_piece(state, command.seat, command.piece, command.tile)
    notice = Text("{name} said that {owner}'s piece is on {tile}.")
    state = _announce(state, client, notice, state.pieces.scene.owner(piece), command.tile)
    return Decision(state, effects=(effects.IdentifyPiece(command.tile, piece),))


def confirm_piece(
    state: RefereeState, client: str, command: commands.ConfirmPiece, context: Context
) -> Decision:
    piece = confirmed_piece(state, command.seat, command.tile)
    notice = Text("{name} confirmed that {owner}'s piece is on {tile}.")
    state = _announce(state, client, notice, state.pieces.scene.owner(piece), command.tile)
    return Decision(state, effects=(effects.ConfirmPiece(piece, command.tile),))


def replace_piece(
    state: RefereeState, client: str, command: commands.ReplacePiece, context: Context
) -> Decision:
    notice = Text("{name} is replacing {owner}'s piece: set the new one on its tile.")
    state = _announce(state, client, notice, command.seat)
    if state.pieces.scene.has_many_pieces:
        raise Refusal("no-need", Text("Any spare piece will do: set it on the lit tile."))
    if command.seat >= len(state.pieces.scene.pieces):
        raise Refusal("no-board", Text("The board is not following any pieces now."))
    return Decision(state, effects=(effects.ReplacePiece(command.seat),))


def save_recording(
    state: RefereeState, client: str, command: commands.SaveRecording, context: Context
) -> Decision:
    return Decision(state, (SaveRecording(state.name_of(client)),))


def work_mock(
    state: RefereeState, client: str, command: commands.Mock, context: Context
) -> Decision:
    standing, tile, at = state.board.mock_pieces, command.tile, command.at
    if standing is None:
        raise Refusal("not-mock", Text("This is a real table: move the pieces by hand."))
    occupied, tiles = {*standing, *state.board.mock_figures}, Size(*state.board.size).tiles
    if command.action == "carry" and at and at not in occupied:
        raise Refusal("cannot-move", Text("Nothing stands on {tile}.", tile=at))
    if command.action == "put" or (command.action == "carry" and (tile or not at)):
        if tile not in tiles:
            sentence = Text("There is no tile {tile}: they run from {first} to {last}.")
            raise Refusal("cannot-move", sentence.fill(tile=tile, first=tiles[0], last=tiles[-1]))
        start = standing[command.piece] if command.action == "put" else at
        if tile in occupied and tile != start:
            raise Refusal("cannot-move", Text("Something already stands on {tile}.", tile=tile))
    return Decision(state, effects=(effects.WorkMock(command),))


def _announce(
    state: RefereeState, client: str, notice: Text, seat: int | None, tile: str = ""
) -> RefereeState:
    if seat is None:
        notice = Text("{name} said which piece is on {tile}.")
        return state.with_notice(notice.fill(name=state.name_of(client), tile=tile))
    name, owner = state.name_of(client), state.record.seat(seat).name
    return state.with_notice(notice.fill(name=name, owner=owner, tile=tile))
