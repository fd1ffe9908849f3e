"""The points to which play can go back, and what going back to each would take away."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from controller.protocol.messages import UndoStep
from controller.referee.saves.reader import SavedGames
from controller.referee.state.history import texts_for
from controller.referee.state.match import Match
from controller.referee.state.record import TableRecord
from engine import ROLL, Chose, Roll, Rolled, Text

MOST_POINTS = 4
PREVIEW_LINES = 20


class UndoPoint(Struct, frozen=True):
    """A person's action, or a roll that the table made for them."""

    to: int
    """Its name on phones. It counts only what all have seen, which `index` does not."""
    index: int
    seat: int
    turn: int
    is_action: bool


def action_name(actions: int) -> int:
    """The `to` of the action that brought the count to this."""
    return 2 * actions - 1


def undo_points(match: Match, record: TableRecord, saves: SavedGames) -> list[UndoPoint]:
    """Smallest first: the last roll since the last action, that action, and more of its turn."""
    points: list[UndoPoint] = []
    for point in islice(_newest_first(match, record, saves), MOST_POINTS):
        if points and points[-1].is_action and point.turn != points[-1].turn:
            break
        points.append(point)
    return points


def preview(
    match: Match, point: UndoPoint, reader: int, saves: SavedGames, needs_vote: bool
) -> UndoStep:
    game, outcomes = match.edition.checked, saves.outcomes(match.saved_as)
    told = [texts_for(reader, o, game, match.voice) for o in islice(outcomes, point.index, None)]
    lines = [text for texts in told for text in texts]
    text = _name(match, point, reader, told[0], saves)
    return UndoStep(point.to, point.turn, text, len(lines), (*lines[:PREVIEW_LINES],), needs_vote)


def _newest_first(match: Match, record: TableRecord, saves: SavedGames) -> Iterator[UndoPoint]:
    saved_as, actions, wants_roll = match.saved_as, match.actions, True
    for index in range(match.length - 1, 0, -1):
        if not (actions or wants_roll):
            return
        cause = saves.cause(saved_as, index)
        if cause.actor is not None:
            turn = saves.outcome(saved_as, index - 1).turn
            yield UndoPoint(action_name(actions), index, cause.actor, turn, is_action=True)
            actions, wants_roll = actions - 1, False
        elif wants_roll and isinstance(cause.given, Rolled):
            _, before = saves.state_at(saved_as, index - 1)
            chosen = saves.cause(saved_as, index - 1)
            wait = match.edition.checked.waiting(before, match.seats)
            # A roll that was chosen goes back together with that choice.
            was_chosen = chosen.actor is not None and chosen.given == Chose(chosen.actor, ROLL)
            if isinstance(wait, Roll) and not record.seats[wait.seat].bot and not was_chosen:
                yield UndoPoint(2 * actions, index, wait.seat, before.turn, is_action=False)
                wants_roll = False


def _name(
    match: Match, point: UndoPoint, reader: int, lines: tuple[str, ...], saves: SavedGames
) -> Text:
    given, name = saves.cause(match.saved_as, point.index).given, match.voice.names[point.seat]
    if isinstance(given, Rolled):
        if point.is_action:
            return Text("{name}'s roll of {value}.", name=name, value=given.value)
        sentence = Text("{name}'s roll of {value}, which will come up again.")
        return sentence.fill(name=name, value=given.value)
    if isinstance(given, Chose):
        game, before = match.edition.checked, saves.state_at(match.saved_as, point.index - 1)[1]
        own = game.view(before, reader, match.voice).options if reader == point.seat else ()
        for option in own:
            if option.choice == given.choice:
                return Text("{name}'s choice “{label}”.", name=name, label=option.label)
        # Its first line would be the start of the next player's turn.
        if (ending := game.turn_ending(before, point.seat)) and ending.choice == given.choice:
            return Text("The end of {name}'s turn.", name=name)
    if lines:
        return Text("{name}'s action: “{line}”", name=name, line=lines[0])
    return Text("A choice of {name}'s.", name=name)
