"""A small SVG canvas in millimetres, for the guide's pictures."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from html import escape
from math import isclose, pi

import shapely
from shapely import LinearRing, Polygon

from hardware.kit.design.board import Box, Point

INK = "#22272e"
_WIDTH_PX = 760


def _numbers(*values: float) -> str:
    # The nudge keeps a value that lies half way from rounding differently on another machine.
    return " ".join(f"{round(value + 1e-6, 2) + 0:g}" for value in values)


class Drawing:
    """Lettering and lines come out the same size, however much the picture takes in."""

    def __init__(self, title: str, view: Box) -> None:
        self._title, self._view = title, view
        self._px = (view.right - view.left) / _WIDTH_PX
        self._items: list[str] = []

    def box(self, box: Box, fill: str, dashed: bool = False) -> None:
        self._path(_rectangle(box), fill, ' stroke-dasharray="2"' * dashed)

    def disc(self, centre: Point, diameter: float, fill: str) -> None:
        self._path(_circle(centre, diameter / 2), fill)

    def polygon(self, points: Iterable[Point], fill: str) -> None:
        self._path(f"{_through(points)}z", fill)

    def sheet(self, shape: Polygon, fill: str) -> None:
        shape = shapely.normalize(shape)
        self._path("".join(sorted(map(_ring, (shape.exterior, *shape.interiors)))), fill)

    def line(self, points: Iterable[Point], colour: str = INK, px: float = 1) -> None:
        style = f'fill="none" stroke="{colour}" stroke-width="{_numbers(px * self._px)}"'
        self._items.append(f'<path d="{_through(points)}" {style}/>')

    def text(
        self, at: Point, words: str, anchor: str = "middle", colour: str = INK, px: float = 14
    ) -> None:
        """Centred on the height of `at`."""
        size = px * self._px
        place = f'x="{_numbers(at[0])}" y="{_numbers(at[1] + 0.35 * size)}" text-anchor="{anchor}"'
        style = f'font-size="{_numbers(size)}" fill="{colour}" stroke="none"'
        self._items.append(f"<text {place} {style}>{escape(words)}</text>")

    def note(self, target: Point, at: Point, words: str) -> None:
        """Words beside `at`, with a line to what they name."""
        side = 1 if at[0] >= target[0] else -1
        self.line((target, at))
        self.disc(target, 4 * self._px, INK)
        self.text((at[0] + 4 * side * self._px, at[1]), words, "start" if side > 0 else "end")

    @contextmanager
    def transformed(self, *matrix: float) -> Iterator[None]:
        self._items.append(f'<g transform="matrix({_numbers(*matrix)})">')
        yield
        self._items.append("</g>")

    def svg(self) -> str:
        left, top, right, bottom = self._view
        head = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH_PX}" '
            f'height="{round((bottom - top) / self._px)}" '
            f'viewBox="{_numbers(left, top, right - left, bottom - top)}" font-family="sans-serif">'
        )
        style = f'stroke="{INK}" stroke-width="{_numbers(0.7 * self._px)}" fill-rule="evenodd"'
        paper = f'<path d="{_rectangle(self._view)}" fill="white"/>'
        title = f"<title>{escape(self._title)}</title>"
        return "\n".join((head, title, paper, f"<g {style}>", *self._items, "</g></svg>\n"))

    def _path(self, outline: str, fill: str, more: str = "") -> None:
        self._items.append(f'<path d="{outline}" fill="{fill}"{more}/>')


def _through(points: Iterable[Point]) -> str:
    return "M" + " ".join(_numbers(*point) for point in points)


def _rectangle(box: Box) -> str:
    left, top, right, bottom = map(_numbers, box)
    return f"M{left} {top}H{right}V{bottom}H{left}z"


def _circle(centre: Point, radius: float) -> str:
    halves = (f"a{_numbers(radius, radius, 0, 1, 0, 2 * way * radius, 0)}" for way in (1, -1))
    return f"M{_numbers(centre[0] - radius, centre[1])}{''.join(halves)}z"


def _ring(ring: LinearRing) -> str:
    """A round hole is written as a circle, which is a tenth as long."""
    box = Box(*ring.bounds)
    radius = (box.right - box.left) / 2
    if isclose(Polygon(ring).area, pi * radius**2, rel_tol=0.002):
        return _circle(box.centre, radius)
    return f"{_through(ring.coords[:-1])}z"
