"""The latest lines of history, kept apart for each seat and for the room."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from controller.protocol.messages import Line, LineDetail
from controller.referee.games.checked import CheckedGame
from controller.referee.state.entries import Outcome
from engine import ROOM, Event, Highlight, Text, Voice, dated

SHOWN_LINES = 40
REMEMBERED_EVENTS = 200
"""Of one turn, for its highlights."""
EVERYTHING = -2
"""The reader who may know it all, beside the seats and `ROOM`."""
_NO_DETAIL = LineDetail()


class Reading(Struct, frozen=True):
    """How far one reader has been told the game."""

    lines: tuple[Line, ...] = ()
    this_turn: tuple[Event, ...] = ()
    since: int = 0
    """The number of the last line from before this reader's last choice."""

    @property
    def count(self) -> int:
        return self.lines[-1].number if self.lines else 0


History = Mapping[int, Reading]
"""By seat, or `ROOM`."""


def bots_name(owner: str) -> Text:
    return Text("{name}'s bot", name=owner)


def naming_bots(voice: Voice, minded: tuple[int, ...]) -> Voice:
    """A bot that minds a seat does not go by the person's name."""
    if not minded:
        return voice
    names = (bots_name(name) if seat in minded else name for seat, name in enumerate(voice.names))
    return Voice(tuple(names), voice.family_friendly)


def blank_history(seats: int) -> History:
    return dict.fromkeys((ROOM, *range(seats)), Reading())


def extended(history: History, outcome: Outcome, game: CheckedGame, voice: Voice) -> History:
    telling = Telling(outcome, game, voice)
    return {reader: telling.read_on(reading, reader)[0] for reader, reading in history.items()}


def texts_for(reader: int, outcome: Outcome, game: CheckedGame, voice: Voice) -> tuple[str, ...]:
    voice = naming_bots(voice, outcome.minded)
    return tuple(text for _, e in known_to(reader, outcome) if (text := game.tell(e, voice)))


def known_to(reader: int, outcome: Outcome) -> Iterator[tuple[int, Event]]:
    """The events that this reader may know, each with its turn."""
    last: Event | None = None
    for turn, event in dated(outcome.events, outcome.turn):
        if reader == EVERYTHING:
            if last is None or not _retells(event, last):
                yield turn, event
        elif event.seen_by is None or reader in event.seen_by:
            yield turn, event
        last = event


def highlight_in(line: Line) -> Highlight | None:
    return line.detail.highlight if line.detail else None


def without_replaced_highlights(lines: Sequence[Line]) -> tuple[Line, ...]:
    kept, later = [], set()
    for line in reversed(lines):
        if line.detail and line.detail.highlight:
            if (key := (line.turn, line.detail.highlight.id)) in later:
                line = replace(line, detail=replace(line.detail, highlight=None))
            later.add(key)
        kept.append(line)
    return tuple(reversed(kept))


class Telling:
    """Puts one outcome into lines. Each event is worded once, however many read it."""

    def __init__(self, outcome: Outcome, game: CheckedGame, voice: Voice) -> None:
        self._outcome = outcome
        self._game = game
        self._voice = naming_bots(voice, outcome.minded)
        self._worded: dict[int, tuple[str, LineDetail]] = {}

    def read_on(self, reading: Reading, reader: int) -> tuple[Reading, list[Line]]:
        """The reading afterwards, and the lines that are new to it."""
        seen, lines = reading.this_turn, list[Line]()
        for turn, event in known_to(reader, self._outcome):
            seen = () if event.kind == "turn" else seen[-REMEMBERED_EVENTS:]
            if line := self._line(reading.count + len(lines) + 1, turn, event, seen):
                lines.append(line)
            seen += (event,)
        since = reading.count if reader == self._outcome.chooser else reading.since
        shown = (*reading.lines, *lines)[-SHOWN_LINES:]
        if any(map(highlight_in, lines)):
            shown = without_replaced_highlights(shown)
        return Reading(shown, seen, since), lines

    def _line(self, number: int, turn: int, event: Event, seen: Sequence[Event]) -> Line | None:
        private = event.seen_by is not None and ROOM not in event.seen_by
        if id(event) not in self._worded:
            self._worded[id(event)] = self._word(event, private)
        text, detail = self._worded[id(event)]
        if not text:
            return None
        if highlight := self._game.highlight_of(event, seen, self._voice):
            detail = replace(detail, highlight=highlight)
        return Line(number, turn, text, private, None if detail == _NO_DETAIL else detail)

    def _word(self, event: Event, private: bool) -> tuple[str, LineDetail]:
        game, voice = self._game, self._voice
        if not (text := game.tell(event, voice)):
            return "", _NO_DETAIL
        changes = game.changes_in(event, voice)
        if private:
            return text, LineDetail(changes)
        return text, LineDetail(
            changes, None, game.spoken_line(event, voice), game.light_show(event)
        )


def _retells(event: Event, secret: Event) -> bool:
    """Whether it is the room's version of what has just been whispered to others."""
    return (
        event.kind == secret.kind
        and event.seen_by is not None
        and secret.seen_by is not None
        and ROOM in event.seen_by
        and set(event.seen_by).isdisjoint(secret.seen_by)
    )
