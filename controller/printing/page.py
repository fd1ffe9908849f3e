"""A page to draw on in millimetres, measured from its top left corner."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any, Self

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfdoc import PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas

from controller.printing.lettering import BOLD, PLAIN, font_for
from engine.wording import said

HAIRLINE = 0.15
_EDGE = 7.0
"""Few printers reach nearer to the edge of the paper."""


class Form:
    """A drawing that is stored in the file once, however many pages show it."""

    def __init__(self, canvas: Canvas, name: str, drawing: Drawing) -> None:
        self.name, self.drawing = name, drawing
        canvas.beginForm(name, 0, 0, drawing.width, drawing.height)
        renderPDF.draw(drawing, canvas, 0, 0)
        canvas.endForm(Resources=_resources(canvas))


def _resources(canvas: Any) -> Any:
    """ReportLab lists opacities and gradients for a page, but leaves them out for a form."""
    resources: Any = PDFResourceDictionary()
    resources.basicFonts()
    resources.allProcs()
    resources.ExtGState = canvas._extgstate.getState() or {}
    resources.setShading(canvas._shadingUsed)
    if canvas._formsinuse:
        resources.XObject = canvas._doc.xobjDict(canvas._formsinuse)
    return resources


class Page:
    """Draws on a canvas with y running down, where ReportLab has points and y running up."""

    def __init__(self, canvas: Canvas, width: float, height: float) -> None:
        self._canvas, self.width, self.height = canvas, width, height
        canvas.setPageSize((width * mm, height * mm))
        canvas.translate(0, height * mm)
        canvas.scale(mm, mm)
        canvas.setLineWidth(HAIRLINE)

    def line(self, x: float, y: float, right: float, down: float) -> None:
        self._canvas.line(x, -y, x + right, -y - down)

    def box(self, x: float, y: float, width: float, height: float, *, solid: bool = False) -> None:
        self._canvas.rect(x, -y, width, -height, stroke=int(not solid), fill=int(solid))

    def target(self, x: float, y: float, radius: float) -> None:
        """A cross in a white disc."""
        self._canvas.setFillGray(1)
        self._canvas.circle(x, -y, radius, fill=1)
        self._canvas.setFillGray(0)
        self.line(x - radius, y, 2 * radius, 0)
        self.line(x, y - radius, 0, 2 * radius)

    def write(self, x: float, y: float, text: str, size: float = 3, *, bold: bool = False) -> None:
        """A line that is made smaller if it would run off the page."""
        self._canvas.drawString(x, -y, self._set(text, size, self.width - x - _EDGE, bold))

    def centre(self, y: float, text: str, size: float, room: float, *, bold: bool = False) -> None:
        """A line in the middle of the page, made smaller if it is wider than `room`."""
        self._canvas.drawCentredString(self.width / 2, -y, self._set(text, size, room, bold))

    def _set(self, text: str, size: float, room: float, bold: bool) -> str:
        """Picks the font and its size. Returns the words, in the language of the print."""
        # French groups digits with a narrow space, which Helvetica lacks.
        words = said(text).replace("\u202f", "\u00a0")
        font = font_for(words, BOLD if bold else PLAIN)
        size *= room / max(room, self._canvas.stringWidth(words, font, size))
        self._canvas.setFont(font, size)
        return words

    def stamp(self, form: Form, x: float, y: float, width: float) -> None:
        """Like `place`, for a drawing that the file holds only once."""
        with self._fitted(form.drawing, x, y, width):
            self._canvas.doForm(form.name)

    def place(self, drawing: Drawing, x: float, y: float, width: float) -> None:
        with self._fitted(drawing, x, y, width):
            renderPDF.draw(drawing, self._canvas, 0, 0)

    @contextmanager
    def _fitted(self, drawing: Drawing, x: float, y: float, width: float) -> Iterator[None]:
        scale = width / drawing.width
        self._canvas.saveState()
        self._canvas.translate(x, -y - drawing.height * scale)
        self._canvas.scale(scale, scale)
        yield
        self._canvas.restoreState()

    @contextmanager
    def panel(self, x: float, y: float, width: float, height: float) -> Iterator[Self]:
        """A part of this page, to be drawn on as if it were a page."""
        part = copy(self)
        part.width, part.height = width, height
        self._canvas.saveState()
        self._canvas.translate(x, -y)
        yield part
        self._canvas.restoreState()

    @contextmanager
    def only_within(self, x: float, y: float, width: float, height: float) -> Iterator[None]:
        self._canvas.saveState()
        outline = self._canvas.beginPath()
        outline.rect(x, -y, width, -height)
        self._canvas.clipPath(outline, stroke=0)
        yield
        self._canvas.restoreState()
