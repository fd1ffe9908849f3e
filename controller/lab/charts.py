"""Small SVG charts. Positions are percentages, so they stretch to fit and their text does not."""

from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from math import ceil, floor, log10

from controller.lab.estimates import Estimate

_BAR_SPACING = 20
_PLOT_HEIGHT = 170
_MOST_BINS = 30


class Scale:
    """Round limits that hold zero and all of `values`."""

    def __init__(self, values: Iterable[float], unit: str = "", ticks: int = 4) -> None:
        """With the unit `%`, values are shares of 1."""
        spread = [0.0, *values]
        self._unit = unit
        self._step = _round_step((max(spread) - min(spread) or 1) / ticks)
        self._first = floor(min(spread) / self._step)
        self._last = max(ceil(max(spread) / self._step), self._first + 1)

    def share(self, value: float) -> float:
        return (value / self._step - self._first) / (self._last - self._first)

    def x(self, value: float) -> str:
        return f"{self.share(value):.2%}"

    def ticks(self) -> list[tuple[float, str]]:
        values = (index * self._step for index in range(self._first, self._last + 1))
        factor = 100 if self._unit == "%" else 1
        return [(value, f"{value * factor:g}{self._unit}") for value in values]


def axis(scale: Scale) -> str:
    labels = (f'<text x="{scale.x(at)}" y="13">{text}</text>' for at, text in scale.ticks())
    return f'<svg class="axis" height="18" aria-hidden="true">{"".join(labels)}</svg>'


def bars(scale: Scale, values: Sequence[Estimate | float | None], mark: float | None = None) -> str:
    """A bar for each run, with whiskers where there is an interval, and a line at `mark`."""
    shapes = [_vertical_line(scale.x(at), "grid" if at else "zero") for at, _ in scale.ticks()]
    for side, figure in enumerate(values):
        if figure is None:
            continue
        value = figure.value if isinstance(figure, Estimate) else figure
        y = side * _BAR_SPACING + 14
        left, right = sorted((scale.share(0), scale.share(value)))
        shapes.append(
            f'<rect class="side{side}" x="{left:.2%}" y="{y - 7}" '
            f'width="{right - left:.2%}" height="14" rx="2"/>'
        )
        if isinstance(figure, Estimate):
            low, high = scale.x(figure.low), scale.x(figure.high)
            shapes += [
                f'<line class="whisker" x1="{x1}" x2="{x2}" y1="{y - cap}" y2="{y + cap}"/>'
                for x1, x2, cap in ((low, high, 0), (low, low, 4), (high, high, 4))
            ]
    if mark is not None:
        shapes.append(_vertical_line(scale.x(mark), "mark"))
    return (
        f'<svg height="{len(values) * _BAR_SPACING + 8}" aria-hidden="true">{"".join(shapes)}</svg>'
    )


def histogram(runs: Sequence[dict[int, int]], description: str) -> str:
    """The share of each run's games that fall in each span of turns."""
    least, most = min(min(run) for run in runs), max(max(run) for run in runs)
    span = max(1, ceil(_round_step((most - least + 1) / _MOST_BINS)))
    first, bins = least // span, most // span - least // span + 1
    shares: Counter[tuple[int, int]] = Counter()
    for side, run in enumerate(runs):
        for turns, games in run.items():
            shares[side, turns // span - first] += games
    totals = [sum(run.values()) for run in runs]
    scale = Scale((games / totals[side] for (side, _), games in shares.items()), "%")
    shapes = []
    for at, text in scale.ticks():
        y = f"{_PLOT_HEIGHT * (1 - scale.share(at)):.1f}"
        shapes.append(f'<line class="grid" x2="100%" y1="{y}" y2="{y}"/>')
        shapes.append(f'<text class="level" x="-8" y="{y}">{text}</text>')
    width = 0.86 / bins / len(runs)
    for (side, at), games in sorted(shares.items()):
        height, start = _PLOT_HEIGHT * scale.share(games / totals[side]), (first + at) * span
        turns_text = f"{start} to {start + span - 1}" if span > 1 else str(start)
        shapes.append(
            f'<rect class="side{side}" x="{(at + 0.07) / bins + side * width:.2%}" '
            f'y="{_PLOT_HEIGHT - height:.1f}" width="{width:.2%}" height="{height:.1f}" rx="1">'
            f"<title>{turns_text} turns: {games:,} games</title></rect>"
        )
    every = max(1, ceil(_round_step(bins / 8)))
    shapes += [
        f'<text x="{(at + 0.5 * (span == 1)) / bins:.2%}" y="{_PLOT_HEIGHT + 18}">'
        f"{(first + at) * span}</text>"
        for at in range(-first % every, bins, every)
    ]
    return (
        f'<svg class="histogram" height="{_PLOT_HEIGHT + 24}" role="img" '
        f'aria-label="{escape(description)}">{"".join(shapes)}</svg>'
    )


def _vertical_line(x: str, kind: str) -> str:
    return f'<line class="{kind}" x1="{x}" x2="{x}" y2="100%"/>'


def _round_step(least: float) -> float:
    """The smallest of 1, 2 and 5 times a power of ten that is at least `least`."""
    power = 10.0 ** floor(log10(least))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= least)
