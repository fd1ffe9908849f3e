"""What an event means: its line, gains, picture, remark and lights, and its weight in the game."""

from collections.abc import Iterator

from engine import Change, Event, Highlight, Plural, Show, Swing, Text, Voice
from engine.games.draughts.rules.state import Draws
from engine.games.draughts.words.guide import PIECES

_MOVED = {
    "man": Text("{name} moves from {start} to {end}."),
    "king": Text("{name} moves a king from {start} to {end}."),
}
_JUMPED = {
    "man": Text("{name} jumps from {start} to {end} and captures the man on {over}."),
    "king": Text("{name} jumps from {start} to {end} and captures the king on {over}."),
}
CAPTURED = {"man": Text("Men captured"), "king": Text("Kings captured")}
_JUMPED_ALOUD = {"man": Text("{name} captures a piece."), "king": Text("{name} captures a king.")}
_ENDINGS = {
    "captured": Text("{other} has no pieces left, so {name} wins."),
    "blocked": Text("{other} cannot move, so {name} wins."),
    "repetition": Text("The same position has come up {repetitions} times, so it is a draw."),
    "quiet": Text("After {moves} moves each with no capture and no man moved, it is a draw."),
}
# The table names the winner itself, straight afterwards.
_VERDICTS = {
    "captured": Text("{other} has no pieces left."),
    "blocked": Text("{other} cannot move."),
    "repetition": Text("The same position has come up {repetitions} times."),
    "quiet": Text("For {moves} moves, nothing was captured and no man moved."),
}


def ending(how: str, winner: int, draws: Draws, voice: Voice) -> str:
    return _about_ending(_ENDINGS[how], winner, draws, voice)


def _about_ending(sentence: Text, winner: int, draws: Draws, voice: Voice) -> str:
    return sentence.fill(
        name=voice.names[winner],
        other=voice.names[1 - winner],
        repetitions=draws.repetitions,
        moves=draws.quiet_moves,
    )


def tell(event: Event, draws: Draws, voice: Voice) -> str:
    data, name = event.data, voice.names[event.data["seat"]]
    match event.kind:
        case "moved":
            return _MOVED[data["piece"]].fill(name=name, start=data["start"], end=data["end"])
        case "jumped":
            tiles = {key: data[key] for key in ("start", "over", "end")}
            return _JUMPED[data["victim"]].fill(name=name, **tiles)
        case "multiple-jump":
            return _captured_at_once(event, name)
        case "crowned":
            return Text("{name}'s man on {tile} is crowned.", name=name, tile=data["tile"])
        case "ended":
            return ending(data["how"], data["seat"], draws, voice)
    return ""


def _captured_at_once(event: Event, name: str) -> str:
    return Plural(
        "{name} has captured {count} piece in one move.",
        "{name} has captured {count} pieces in one move.",
        name=name,
        count=len(event.data["path"]) - 1,
    )


def changes(event: Event) -> Iterator[Change]:
    data, seat = event.data, event.data["seat"]
    if event.kind == "jumped":
        yield Change(seat, 1, Text("capture"), CAPTURED[data["victim"]], scored=True)
        yield Change(1 - seat, -1, Text("piece"), Text("Jumped on {over}", over=data["over"]))
    elif event.kind == "crowned":
        yield Change(seat, 1, PIECES["king"], Text("Crowned on {tile}", tile=data["tile"]))


def highlight(event: Event, voice: Voice) -> Highlight | None:
    """Few and short, since each takes room from the board, which shows the move itself."""
    data, name = event.data, voice.names[event.data["seat"]]
    match event.kind:
        case "multiple-jump":
            title = Text("Double jump") if len(data["path"]) == 3 else Text("Multiple jump")
            return Highlight("jump", "capture", title, verdict=_captured_at_once(event, name))
        case "crowned":
            return Highlight(
                "crown",
                "crowning",
                Text("Crowned"),
                verdict=Text("{name} has a new king.", name=name),
                results=(Text("The piece on {tile} can now go backwards too.", tile=data["tile"]),),
            )
    return None


def swing(event: Event) -> Swing | None:
    """Both outweigh a single capture, even one that takes the lead and so counts double."""
    match event.kind:
        case "multiple-jump":
            return Swing(event.data["seat"], len(event.data["path"]))
        case "crowned":
            return Swing(event.data["seat"], 3)
    return None


def spoken(event: Event, draws: Draws, voice: Voice) -> str:
    data = event.data
    match event.kind:
        case "moved":
            # In capitals, or a voice reads the a of a3 as an article.
            return Text("{start} to {end}.", start=data["start"].upper(), end=data["end"].upper())
        case "jumped":
            return _JUMPED_ALOUD[data["victim"]].fill(name=voice.names[data["seat"]])
        case "ended":
            return _about_ending(_VERDICTS[data["how"]], data["seat"], draws, voice)
    return ""


def show(event: Event) -> Show | None:
    data, seats = event.data, (event.data["seat"],)
    match event.kind:
        case "moved":
            return Show("path", (data["start"], data["end"]), seats)
        case "jumped":
            return Show("path", (data["start"], data["over"], data["end"]), seats)
        case "multiple-jump":
            return Show("path", tuple(data["path"]), seats)
        case "crowned":
            return Show("score", (data["tile"],), seats)
    return None
