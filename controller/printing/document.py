"""The pages: a sheet for each part of the board or one poster, and what goes with the board.

Lengths are in millimetres.
"""

from collections.abc import Callable
from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from controller.printing.board import board_drawing
from controller.printing.card import assembly, join_card
from controller.printing.job import PANEL_HEIGHT, PANEL_WIDTH, POSTER_MARGIN, Job
from controller.printing.page import Form, Page
from controller.printing.paper_ships import paper_ships
from controller.printing.tiling import MARGIN, PAPERS, Sheet, Tiling
from engine.wording import Text, said
from hardware import tile_name

OVERLAP = 6.0
CROP_MARK = 5.0
TARGET_RADIUS = 1.8
RULER = 100


def pdf_of(job: Job) -> bytes:
    tiling, file = job.tiling, BytesIO()
    canvas = Canvas(file, invariant=True)
    title = Text("{game}: chart for phones") if job.for_phones else Text("{game}: table overlay")
    canvas.setTitle(said(title.fill(game=job.about.title)))
    canvas.setCreator("Tilekeeper")
    canvas.setViewerPreference("PrintScaling", "None")
    board = Form(canvas, "board", board_drawing(job))
    if tiling is None:
        _poster(Page(canvas, *job.poster_size), job, board)
    else:
        _sheets(canvas, job, tiling, board)
    canvas.save()
    return file.getvalue()


def _extras(job: Job) -> list[Callable[[Page, Job], None]]:
    return [paper_ships, _card_page] if job.for_phones else [_card_page]


def _card_page(page: Page, job: Job) -> None:
    join_card(page, job)
    assembly(page, job)
    if job.tiling is None:
        _foot(page, Text("{game}: poster", game=job.about.title))


def _poster(page: Page, job: Job, board: Form) -> None:
    width, stacked = job.size[0], int(page.height // PANEL_HEIGHT)
    page.stamp(board, POSTER_MARGIN, POSTER_MARGIN, width)
    left = width + 2 * POSTER_MARGIN
    page.line(left, 0, 0, page.height)
    for number, extra in enumerate(_extras(job)):
        column, row = divmod(number, stacked)
        corner = left + column * PANEL_WIDTH, row * PANEL_HEIGHT
        with page.panel(*corner, PANEL_WIDTH, PANEL_HEIGHT) as panel:
            extra(panel, job)


def _sheets(canvas: Canvas, job: Job, tiling: Tiling, board: Form) -> None:
    sheets = tiling.sheets()
    for number, sheet in enumerate(sheets, 1):
        page = Page(canvas, tiling.width, tiling.height)
        _part_of_board(page, board, tiling, sheet)
        first, last = (tile_name(*(part[end] // tiling.steps for part in sheet)) for end in (0, -1))
        if first == last:
            caption = Text("{game}: sheet {number} of {total}, tile {first}")
        else:
            caption = Text("{game}: sheet {number} of {total}, tiles {first} to {last}")
        game, total = job.about.title, len(sheets)
        _foot(page, caption.fill(game=game, number=number, total=total, first=first, last=last))
        canvas.showPage()
    for extra in _extras(job):
        extra(Page(canvas, *PAPERS[job.paper]), job)
        canvas.showPage()


def _part_of_board(page: Page, board: Form, tiling: Tiling, sheet: Sheet) -> None:
    (columns, rows), (across, down), step = sheet, tiling.extent, tiling.pitch / tiling.steps
    width, height = len(columns) * step, len(rows) * step
    left, top = MARGIN - columns.start * step, MARGIN - rows.start * step
    strip_right, strip_below = OVERLAP * (columns.stop < across), OVERLAP * (rows.stop < down)
    with page.only_within(MARGIN, MARGIN, width + strip_right, height + strip_below):
        page.stamp(board, left, top, across * step)
    # A target wherever a seam meets the corner of a step, the board's own edge included.
    for column in range(columns.start, columns.stop + 1):
        for row in range(rows.start, rows.stop + 1):
            upright = column in {columns.start, columns.stop} - {0, across}
            level = row in {rows.start, rows.stop} - {0, down}
            if upright or level:
                page.target(left + column * step, top + row * step, TARGET_RADIUS)
    gap = OVERLAP + 1
    for x in MARGIN, MARGIN + width + strip_right:
        page.line(x, MARGIN - gap, 0, -CROP_MARK)
        page.line(x, MARGIN + height + gap, 0, CROP_MARK)
    for y in MARGIN, MARGIN + height + strip_below:
        page.line(MARGIN - gap, y, -CROP_MARK, 0)
        page.line(MARGIN + width + gap, y, CROP_MARK, 0)


def _foot(page: Page, caption: str) -> None:
    y = page.height - 12
    page.write(MARGIN, y - 4, caption, bold=True)
    page.box(MARGIN, y - 1, RULER, 2, solid=True)
    for along in range(0, RULER + 1, 10):
        page.line(MARGIN + along, y + 1, 0, 1.5)
    check = Text("This bar must measure {length} mm (3 15/16 in).", length=RULER)
    page.write(MARGIN + RULER + 4, y + 1, check)
