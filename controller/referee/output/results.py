"""Looking back on a finished game: the race, its turning points, and the series."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import itemgetter

from controller.protocol.messages import Result, Series, SeriesScore, TurningPoint
from controller.referee.state.entries import Outcome
from controller.referee.state.history import EVERYTHING, known_to, naming_bots
from controller.referee.state.match import Match
from controller.referee.state.state import RefereeState
from engine import ROOM, Text, sentences

RACE_POINTS = 60
TURNING_POINTS = 4
CAUSE_LINES = 3
"""The line that moved the score most is told too, however late it comes."""
# By the sign of the change, and whether the lead changed hands.
_HEADLINES = {
    (1, False): Text("{name} gained {amount} {score}."),
    (1, True): Text("{name} gained {amount} {score} and took the lead."),
    (0, True): Text("{name} took the lead."),
    (-1, False): Text("{name} lost {amount} {score}."),
    (-1, True): Text("{name} lost {amount} {score} and took the lead."),
}


def result_of(match: Match, played: Sequence[Outcome], reader: int) -> Result:
    race = list({outcome.turn: outcome.scores for outcome in played}.items())
    stride = -(-len(race) // RACE_POINTS)
    return Result(
        tuple(match.state.winners),
        played[-1].scores,
        tuple(race[::-stride][::-1]),
        _turning_points(match, played, reader),
        match.drawn,
    )


def series_view(state: RefereeState) -> Series | None:
    if state.match is None or state.series is None:
        return None
    so_far = state.series_so_far
    tally = (SeriesScore(name, so_far.wins.get(name, 0)) for name in state.match.voice.names)
    return Series(so_far.games, tuple(tally))


def _turning_points(
    match: Match, played: Sequence[Outcome], reader: int
) -> tuple[TurningPoint, ...]:
    """The weightiest changes of score, and swings that the game names, at most one in a turn."""
    weighed: list[tuple[int, TurningPoint | tuple[Outcome, Outcome]]] = [*_swings(match, played)]
    weighed += [(_weight(*pair), pair) for pair in pairwise(played)]
    by_turn: dict[int, TurningPoint] = {}
    for weight, each in sorted(weighed, key=itemgetter(0), reverse=True):
        if len(by_turn) == TURNING_POINTS or weight <= 0:
            break
        point = each if isinstance(each, TurningPoint) else _change_of_score(*each, match, reader)
        by_turn.setdefault(point.turn, point)
    return tuple(point for _, point in sorted(by_turn.items()))


def _swings(match: Match, played: Sequence[Outcome]) -> Iterator[tuple[int, TurningPoint]]:
    game = match.edition.checked
    for outcome in played if game.names_swings else ():
        for turn, event in known_to(ROOM, outcome):
            if swing := game.swing_in(event):
                text = game.tell(event, naming_bots(match.voice, outcome.minded))
                if text and 0 <= swing.seat < len(outcome.scores):
                    yield swing.points, TurningPoint(turn, swing.seat, text)


def _changes(before: Outcome, after: Outcome) -> list[int]:
    return [now - was for was, now in zip(before.scores, after.scores, strict=True)]


def _new_leader(before: Outcome, after: Outcome) -> int | None:
    best = max(after.scores)
    leader = after.scores.index(best)
    overtook = after.scores.count(best) == 1 and before.scores[leader] < max(before.scores)
    return leader if overtook else None


def _weight(before: Outcome, after: Outcome) -> int:
    """How much one input moved the race. A change of leader counts double."""
    return sum(map(abs, _changes(before, after))) * (1 if _new_leader(before, after) is None else 2)


def _change_of_score(before: Outcome, after: Outcome, match: Match, reader: int) -> TurningPoint:
    game, voice = match.edition.checked, match.voice
    changes, leader = _changes(before, after), _new_leader(before, after)
    seat = max(range(len(changes)), key=lambda n: abs(changes[n])) if leader is None else leader
    change = changes[seat]
    voice = naming_bots(voice, after.minded)
    # One input can end a turn and begin the next, so the points are dated by their own event.
    scored = [
        (turn, event, each)
        for turn, event in known_to(EVERYTHING, after)
        for each in game.changes_in(event, voice)
        if each.scored and each.seat == seat
    ]
    turn, chief, _ = max(
        scored, key=lambda one: abs(one[2].amount), default=(before.turn, None, None)
    )
    units = [each.unit for _, _, each in scored if (abs(each.amount) == 1) == (abs(change) == 1)]
    headline = _HEADLINES[(change > 0) - (change < 0), leader is not None].fill(
        name=voice.names[seat],
        amount=abs(change),
        score=units[0] if units else match.edition.about.score_name,
    )
    told = [(game.tell(event, voice), event) for n, event in known_to(reader, after) if n == turn]
    lines = [(text, event is chief) for text, event in told if text]
    cause = [text for n, (text, is_chief) in enumerate(lines) if n < CAUSE_LINES or is_chief]
    return TurningPoint(turn, seat, sentences(headline, *cause))
