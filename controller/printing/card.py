"""The page with the join card and the steps for making the board. Lengths are in millimetres."""

from itertools import groupby

import segno

from controller.printing.job import Job
from controller.printing.page import Page
from controller.printing.tiling import MARGIN, Tiling
from engine.wording import Text, said

CARD_WIDTH, CARD_HEIGHT, CODE_SIDE = 105.0, 148.0, 66.0
_KEY_TILE = 6.0
"""In the small picture of where each sheet goes, if there is room."""

_PHONE_HINTS = (Text("The page will not open? Switch off mobile data."),)
_HINTS = (
    *_PHONE_HINTS,
    Text("Not let in? Hold the die button for 3 seconds."),
    Text("The die spells the address, and the table opens to you."),
)
_ACTUAL_SIZE = Text(
    "Print at actual size, never “fit to page”. The bar on each sheet must measure 100 mm."
)
_THIN_PAPER = Text(
    "Use thin or tracing paper, so that the lights shine through. It goes under a clear top sheet."
)
_JOINING = (
    Text(
        "Cut each sheet along its crop marks. An edge where another sheet follows keeps a spare "
        "strip."
    ),
    Text(
        "Lay each sheet on the strips of those before it, so that the half targets meet, and tape "
        "it."
    ),
)
_CUTTING_OFF = (Text("Cut this part off the poster, and cut out the card."),)
_ON_SENSORS = Text(
    "Lay the board on the table with each dot over a sensor. A ringed dot marks a tag reader."
)
_FOR_SLIDING = Text("Tape the seams down flat from above, so that a phone slides over them.")


def join_card(page: Page, job: Job) -> None:
    room = CARD_WIDTH - 12
    page.box((page.width - CARD_WIDTH) / 2, MARGIN, CARD_WIDTH, CARD_HEIGHT)
    page.centre(MARGIN + 17, job.about.title, 7, room, bold=True)
    page.centre(MARGIN + 26, Text("Join the table's Wi-Fi, then scan to take a seat."), 4, room)
    qr_code(page, job.link, MARGIN + 38)
    page.centre(MARGIN + 117, job.link.partition("#")[0], 4.5, room, bold=True)
    for number, hint in enumerate(_PHONE_HINTS if job.for_phones else _HINTS):
        page.centre(MARGIN + 125 + 5 * number, hint, 3.5, room)
    page.centre(MARGIN + 143, job.about.credit, 2.5, room)


def qr_code(page: Page, text: str, top: float) -> None:
    matrix = segno.make(text, error="m", micro=False).matrix
    left, dot = (page.width - CODE_SIDE) / 2, CODE_SIDE / len(matrix)
    for row, modules in enumerate(matrix):
        column = 0
        for dark, run in groupby(modules):
            length = len(list(run))
            if dark:
                page.box(left + column * dot, top + row * dot, length * dot, dot, solid=True)
            column += length


def assembly(page: Page, job: Job) -> None:
    top, tiling = MARGIN + CARD_HEIGHT + 14, job.tiling
    width, height = (int(side) if side % 1 == 0 else round(side, 2) for side in job.size)
    title = Text("Making the board ({width} × {height} mm)", width=width, height=height)
    page.write(MARGIN, top, title, 4.5, bold=True)
    making = _JOINING if tiling else _CUTTING_OFF
    if job.for_phones:
        steps = [_ACTUAL_SIZE, *making, *[_FOR_SLIDING] * bool(tiling)]
    else:
        steps = [_ACTUAL_SIZE, _THIN_PAPER, *making, _ON_SENSORS]
    for number, step in enumerate(steps, 1):
        page.write(MARGIN, top + 2 + 5.5 * number, f"{number}. {said(step)}", 3.4)
    if tiling:
        _key(page, tiling, top + 36)


def _key(page: Page, tiling: Tiling, top: float) -> None:
    """Where each sheet goes."""
    across, down = tiling.extent
    room = min((page.width - 2 * MARGIN) / across, (page.height - top - 8) / down)
    step = min(_KEY_TILE / tiling.steps**0.5, room)
    size = min(3, step * len(tiling.columns[0]) / 2)
    for number, (columns, rows) in enumerate(tiling.sheets(), 1):
        x, y = MARGIN + columns.start * step, top + rows.start * step
        page.box(x, y, len(columns) * step, len(rows) * step)
        page.write(x + 0.4 * size, y + size * 4 / 3, str(number), size)
