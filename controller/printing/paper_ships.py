"""The page that goes with a chart for phones: ships to fold, and marks to match a screen to.

Lengths are in millimetres.
"""

from io import BytesIO

from svglib.svglib import svg2rlg

from controller.printing.job import Job
from controller.printing.page import Page
from controller.printing.tiling import MARGIN
from engine.wording import Text
from hardware import PIECE_COLOURS

MARK_TILES = 0.4
"""The mark's length. A phone that matches it knows a tile's size, even if the print has shrunk."""
_MARK_STRIPES, _MARK_HEIGHT = 4, 9.0
_SHIP_WIDTH, _SIDE, _FOOT = 42.0, 50.0, 16.0
_INK, _PAPER = "#24333d", "#fbf3dc"
_EMBLEMS = (
    "M0-5a5 5 0 1 0 .01 0z",
    "M-4.5-4.5h9v9h-9z",
    "M0-6l6 6-6 6-6-6z",
    "M0-5.5l4.8 2.75v5.5L0 5.5l-4.8-2.75v-5.5z",
)
"""As on the phones: each seat has a shape beside its colour and its number."""


def paper_ships(page: Page, job: Job) -> None:
    page.write(MARGIN, MARGIN, Text("Paper ships"), 4.5, bold=True)
    lines = (
        Text("For bots, and for players who share a phone. The phones say where to move them."),
        Text(
            "Cut one out and fold it on the dashed lines, into a tent. Overlap its feet and glue "
            "them."
        ),
    )
    _explain(page, MARGIN, lines)
    seats = min(job.about.max_seats, len(PIECE_COLOURS))
    for seat in range(seats):
        drawing = svg2rlg(BytesIO(_figure(seat).encode()))
        assert drawing is not None
        page.place(drawing, MARGIN + seat * (_SHIP_WIDTH + 2), MARGIN + 16, _SHIP_WIDTH)

    top = MARGIN + 2 * (_SIDE + _FOOT) + 32
    page.write(MARGIN, top, Text("Marks for sizing a phone"), 4.5, bold=True)
    lines = (
        Text("Cut out a mark for each player. The first time, a phone shows a striped bar."),
        Text("Lay the mark beside it, and stretch the bar until the two are the same length."),
    )
    _explain(page, top, lines)
    length = MARK_TILES * job.pitch
    for seat in range(seats):
        row, column = divmod(seat, 2)
        _mark(page, MARGIN + column * (length + 10), top + 18 + row * (_MARK_HEIGHT + 10), length)


def _explain(page: Page, top: float, lines: tuple[str, ...]) -> None:
    for number, line in enumerate(lines, 1):
        page.write(MARGIN, top + 1 + 5 * number, line, 3.4)


def _mark(page: Page, x: float, y: float, length: float) -> None:
    page.box(x, y, length, _MARK_HEIGHT)
    stripe, half = length / _MARK_STRIPES, _MARK_HEIGHT / 2
    for number in range(_MARK_STRIPES):
        page.box(x + number * stripe, y + half * (number % 2), stripe, half, solid=True)


def _figure(seat: int) -> str:
    """Two sides that meet at the masthead, each with a foot."""
    colour, middle = f"#{PIECE_COLOURS[seat]}", _SIDE + _FOOT
    side = (
        f'<rect width="42" height="{middle:g}" fill="#e3f1ee" stroke="none"/>'
        '<path d="M21 36V3M9 35V15M33 34V14M37 35l4.5-4" fill="none" stroke-width=".8"/>'
        f'<path d="M21 3l8 1.8-8 2z" fill="{_INK}"/>'
        f'<path d="M4 17h9q1.5 7 0 14H3q2.5-7 1-14zM33 14q7 8 7 17h-7z" fill="{_PAPER}"/>'
        f'<path d="M12 9h18q4 11 1 23-10-2.5-20 0 3-12 1-23z" fill="{colour}"/>'
        f'<path transform="translate(22 20)" d="{_EMBLEMS[seat]}" fill="{_PAPER}"/>'
        f'<text x="22" y="22.5" font-size="7" font-weight="bold" text-anchor="middle" '
        f'fill="{_INK}" stroke="none">{seat + 1}</text>'
        '<path d="M2 32.5h8l1 3h20l1-1.5h6.5Q37 44 31 47H9Q3 43 2 32.5z" fill="#8a5a34"/>'
        f'<path d="M4.5 39.5h31.5" stroke="{colour}" stroke-width="2.4"/>'
        '<path d="M12 39.5h1.6m4.4 0h1.6m4.4 0h1.6m4.4 0h1.6" stroke-width="1.5"/>'
        '<path d="M0 45q3.5 2 5.25-1 1.75 3 5.25 1 3.5 2 5.25-1 1.75 3 5.25 1 3.5 2 '
        f'5.25-1 1.75 3 5.25 1 3.5 2 5.25-1 1.75 3 5.25 1V{middle:g}H0z" fill="#6db5c4"/>'
        f'<path d="M0 {_SIDE:g}H42" stroke-dasharray="1.5 1.5" stroke-width=".25"/>'
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 42 {2 * middle:g}" '
        f'font-family="Helvetica" stroke="{_INK}" stroke-width=".4" stroke-linejoin="round">'
        f'<g transform="translate(0 {middle:g})">{side}</g>'
        f'<g transform="translate(42 {middle:g}) rotate(180)">{side}</g>'
        f'<path d="M0 {middle:g}H42" stroke-dasharray="1.5 1.5" stroke-width=".25"/>'
        f'<rect width="42" height="{2 * middle:g}" fill="none"/></svg>'
    )
