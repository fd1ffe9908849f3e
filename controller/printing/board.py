"""The whole board as one drawing: the game's art under marks for the sensors."""

from collections.abc import Iterator
from html import escape
from io import BytesIO

from reportlab.graphics.shapes import Circle, Drawing, Group, String
from reportlab.lib.colors import black, white
from svglib.svglib import svg2rlg

from controller.errors import UserError
from controller.printing.job import Job
from controller.printing.lettering import font_for
from engine import Board
from engine.wording import said
from hardware import tile_name

_DOT = 0.022
_READER_RING = 0.07
"""Radii, in tiles. A wider ring would strike through the names on the art."""


def board_drawing(job: Job) -> Drawing:
    columns, rows = job.board.columns, job.board.rows
    drawing = svg2rlg(BytesIO((job.board.art or _plain_grid(job.board)).encode()))
    if drawing is None or not drawing.width or drawing.width * rows != drawing.height * columns:
        box = f"{100 * columns} by {100 * rows}"
        raise UserError(f"The art of {job.game} is not an SVG with a viewBox of {box}.")
    _choose_fonts(drawing)
    if not job.for_phones:
        _mark_sensors(drawing, job)
    return drawing


def _tiles(board: Board) -> Iterator[tuple[str, int, int]]:
    for row in range(board.rows):
        for column in range(board.columns):
            yield tile_name(column, row), column, row


def _mark_sensors(drawing: Drawing, job: Job) -> None:
    side = drawing.width / job.board.columns
    for tile, column, row in _tiles(job.board):
        x, y = (column + 0.5) * side, (job.board.rows - row - 0.5) * side
        # Black on white, so that the marks show on any art.
        drawing.add(Circle(x, y, _DOT * side, fillColor=black, strokeColor=white, strokeWidth=0.6))
        if tile in job.readers:
            for colour, width in (white, 2.2), (black, 1):
                ring = Circle(x, y, _READER_RING * side, fillColor=None, strokeColor=colour)
                ring.strokeWidth = width
                drawing.add(ring)


def _choose_fonts(group: Group) -> None:
    for shape in group.contents:
        if isinstance(shape, Group):
            _choose_fonts(shape)
        elif isinstance(shape, String):
            shape.fontName = font_for(shape.text, shape.fontName)


def _plain_grid(board: Board) -> str:
    titles = {tile: said(place.title) for place in board.places.values() for tile in place.tiles}
    squares = []
    for tile, column, row in _tiles(board):
        title = titles.get(tile, "")
        squares.append(
            f'<g transform="translate({100 * column} {100 * row})">'
            '<rect width="100" height="100" fill="none" stroke="#555"/>'
            f'<text x="6" y="14" font-size="9">{tile}</text>'
            f'<text x="50" y="90" font-size="{min(11, 160 / (len(title) or 1)):.3g}" '
            f'text-anchor="middle">{escape(title)}</text></g>'
        )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" font-family="Helvetica" '
        f'viewBox="0 0 {100 * board.columns} {100 * board.rows}">{"".join(squares)}</svg>'
    )
