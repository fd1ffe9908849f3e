"""The lobby's words, the rules to look up, and tips."""

from collections.abc import Iterable

from msgspec.structs import asdict

from engine import HouseRule, Panel, Reference, Role, Text, Tip, guide_items, tips_on
from engine.games.draughts.rules.squares import FULL_ROWS, SHORT_ROWS
from engine.games.draughts.rules.state import Draws

COLOURS = (
    Role("black", Text("Black"), Text("Moves first.")),
    Role("white", Text("White"), Text("Moves second.")),
)
PIECES = {"man": Text("man"), "king": Text("king")}
ROWS = HouseRule(
    "rows",
    Text("Rows"),
    Text("Full is 8 rows and 12 men each. Short is 6 rows and 8 men, and fits a table of 8 x 6."),
    default=FULL_ROWS,
    low=SHORT_ROWS,
    high=FULL_ROWS,
    step=FULL_ROWS - SHORT_ROWS,
    presets=((SHORT_ROWS, Text("Short")), (FULL_ROWS, Text("Full"))),
    minutes=((SHORT_ROWS, 10), (FULL_ROWS, 20)),
)

_RULES: dict[str, str] = {
    Text("The aim"): Text(
        "Leave the other player with no move, by capturing all of their pieces or blocking them."
    ),
    Text("Moving"): Text(
        "Black begins. On your turn, move one piece one square diagonally, to an empty dark "
        "square. A man moves only forwards."
    ),
    Text("Capturing"): Text(
        "Jump diagonally over an opposing piece that is next to yours, to the empty square just "
        "beyond, and take it off the board. A man captures only forwards, and may capture a king."
    ),
    Text("You must capture"): Text(
        "If you can capture, you must. Where there are several captures, choose any: it need not "
        "be the longest."
    ),
    Text("Jumping on"): Text(
        "If the piece that has jumped can jump again, it must, until it can jump no more. It may "
        "turn between jumps."
    ),
    Text("Kings"): Text(
        "A man that reaches the far row is crowned, and that ends the move. A king moves and "
        "captures backwards as well as forwards, still one square at a time."
    ),
    Text("Draws"): Text(
        "The game is drawn when the same position comes up {repetitions} times with the same "
        "player to move, or when each player has made {quiet_moves} moves in a row with no capture "
        "and no move of a man. The table declares it: nobody has to claim."
    ),
}
_AT_THE_TABLE: dict[str, str] = {
    Text("Making a move"): Text(
        "Move the piece on the board or, on a phone, tap it and then the square. Take a captured "
        "piece off before or after the jump. Make a multiple jump hop by hop, or all at once on "
        "the board."
    ),
    Text("Crowning"): Text(
        "The table remembers which pieces are kings, and the screens show them with a crown."
    ),
    Text("The score"): Text("It counts captures, to show who is ahead. It never decides the game."),
}
_ADVICE: dict[str, str] = {
    Text("Keep your men together"): Text(
        "A man cannot be jumped while the square behind it is filled."
    ),
    Text("Guard your back row"): Text("No opposing man can be crowned on a square that you hold."),
    Text("Give one to take two"): Text(
        "Captures are compulsory, so an offered man can draw a piece to where you can jump several."
    ),
    Text("Trade when ahead"): Text(
        "One piece more matters little at 12 to 11, and wins at 2 to 1."
    ),
}
_TIPS: dict[str, tuple[str, str]] = {
    "moving": (
        Text("How to move"),
        Text("Move a man one square diagonally forwards. Capture or block every piece to win."),
    ),
    "capturing": (
        Text("You must capture"),
        Text(
            "Jump over the opposing piece to the empty square beyond, and take it off. A man "
            "captures only forwards."
        ),
    ),
    "jumping-on": (
        Text("Jump again"),
        Text("A piece that has captured must go on for as long as it can capture."),
    ),
    "kings": (Text("You have a king"), Text("It moves and captures backwards too.")),
    "draws": (
        Text("Kings can draw"),
        Text("After {quiet_moves} moves each with no capture and no man moved, it is a draw."),
    ),
}


def reference(draws: Draws) -> Reference:
    numbers = asdict(draws)
    sections = (
        ("rules", Text("Rules"), _RULES),
        ("table", Text("At this table"), _AT_THE_TABLE),
        ("advice", Text("Advice"), _ADVICE),
    )
    return Reference(
        tuple(
            Panel(name, title, tuple(guide_items(texts, numbers)))
            for name, title, texts in sections
        )
    )


def tips(topics: Iterable[str], draws: Draws) -> tuple[Tip, ...]:
    return tips_on(topics, _TIPS, asdict(draws))
