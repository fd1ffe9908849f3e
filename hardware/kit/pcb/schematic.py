"""A board's schematic for KiCad: a titled frame for each group, with nets joined by name."""

import json
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple
from uuid import NAMESPACE_OID, uuid5

from hardware.kit.design.board import Board, Placed, Point
from hardware.kit.design.parts import Part, Pin

LIBRARY = "kit"
_STEP = 2.54
_LABEL_ROOM = 8 * _STEP
_PAPERS = {"A3": (420, 297), "A2": (594, 420), "A1": (841, 594)}
_MARGIN, _TITLE_BLOCK = 6 * _STEP, 14 * _STEP
_COLUMN_HEIGHT = 26 * _STEP
_STROKE = "(stroke (width 0.254) (type default))"
_FLAG = "PWR_FLAG"


class _Symbol(NamedTuple):
    half_width: float
    """To the tips of its pins."""
    height: float
    pins: list[tuple[Pin, int, float]]
    """Each pin, its side as -1 or 1, and how far it is below the first."""


def identifier(*names: object) -> str:
    """The same at every run, so that a footprint stays linked to its symbol."""
    return str(uuid5(NAMESPACE_OID, "/".join(map(str, names))))


def symbol_library(board: Board) -> str:
    symbols = "\n".join(_definitions(board, ""))
    return f'(kicad_symbol_lib (version 20231120) (generator "tilekeeper")\n{symbols})\n'


def schematic(board: Board) -> str:
    groups: dict[str, list[Placed]] = {}
    for placed in board.parts:
        groups.setdefault(placed.group, []).append(placed)
    for paper, (width, height) in _PAPERS.items():  # noqa: B007
        items, bottom = _lay_out(board, groups, width)
        if bottom < height - _TITLE_BLOCK:
            break
    head = (
        f'(kicad_sch (version 20231120) (generator "tilekeeper") (uuid "{identifier(board.name)}")',
        f'(paper "{paper}") (title_block (title "Tilekeeper {board.name}") (rev "1")',
        '(comment 1 "Checked by tools, and never fabricated. Labels of one name are one net."))',
        "(lib_symbols",
        *_definitions(board, f"{LIBRARY}:"),
        ")",
    )
    return "\n".join((*head, *items, '(sheet_instances (path "/" (page "1"))))\n'))


def _lay_out(
    board: Board, groups: dict[str, list[Placed]], width: float
) -> tuple[list[str], float]:
    items: list[str] = []
    x = y = bottom = _MARGIN
    for title, members in groups.items():
        places, across, down = _arrange(members)
        across = max(across, ceil(len(title) * 1.75 / _STEP + 2) * _STEP)
        if x + across > width - _MARGIN:
            x, y = _MARGIN, bottom + 2 * _STEP
        items.append(_rectangle((x, y), (x + across, y + down), "none"))
        where = _at((x + _STEP, y + 1.5 * _STEP))
        items.append(f"(text {_quote(title)} {where} {_font('left', 2)})")
        for placed, (dx, dy) in zip(members, places, strict=True):
            items += _instance(board, placed, (x + dx, y + dy))
        x, bottom = x + across + 2 * _STEP, max(bottom, y + down)
    kinds = [(p.nets.get(pin.number), pin.kind) for p in board.parts for pin in p.part.pins]
    fed = {net for net, kind in kinds if net and kind == "power_in"}
    for n, net in enumerate(sorted(fed - {net for net, kind in kinds if kind == "power_out"})):
        items += _flag(board, net, n + 1, (_MARGIN + (2 + 12 * n) * _STEP, bottom + 4 * _STEP))
    return items, bottom


def _arrange(members: list[Placed]) -> tuple[list[Point], float, float]:
    """In columns. Returns where each one's first pins are, and the size of the frame."""
    places: list[Point] = []
    symbols = [_symbol(placed.part) for placed in members]
    tallest = max(_COLUMN_HEIGHT, *(symbol.height + 4 * _STEP for symbol in symbols))
    columns: list[list[_Symbol]] = [[]]
    for symbol in symbols:
        if sum(_room(each) for each in (*columns[-1], symbol)) > tallest:
            columns.append([])
        columns[-1].append(symbol)
    left = down = 0.0
    for column in columns:
        half, y = max(symbol.half_width for symbol in column) + _LABEL_ROOM, 3 * _STEP
        for symbol in column:
            places.append((left + half, y + _room(symbol) - symbol.height - _STEP))
            y += _room(symbol)
        left, down = left + 2 * half, max(down, y + _STEP)
    return places, left, down


def _room(symbol: _Symbol) -> float:
    return symbol.height + (4 if symbol.height else 3) * _STEP


def _symbol(part: Part) -> _Symbol:
    pins = part.pins
    if len(pins) == 2 and part.prefix != "J":
        return _Symbol(2 * _STEP, 0, [(pins[0], -1, 0), (pins[1], 1, 0)])
    if "2x" in part.value:
        left, right = list(pins[::2]), list(pins[1::2])
    else:
        by_name = sorted(pins, key=lambda pin: (len(pin.name) > 1, pin.name))
        ordered = list(pins) if part.prefix == "J" else by_name
        driving = ("output", "tri_state", "power_out")
        right = [pin for pin in ordered if pin.kind in driving or pin.name in ("S", "K")]
        supply = [pin for pin in ordered if pin.kind == "power_in"]
        left = [pin for pin in supply if pin.name not in ("GND", "VSS")]
        left += [pin for pin in ordered if pin not in right + supply]
        left += [pin for pin in supply if pin not in left]
    rows = [
        (pin, side, n * _STEP)
        for side, row in ((-1, left), (1, right))
        for n, pin in enumerate(row)
    ]
    half = (5 if max(len(pin.name) for pin in pins) > 4 else 4) * _STEP
    return _Symbol(half, max(_STEP, *(down for _, _, down in rows)), rows)


def _name(part: Part) -> str:
    return f"{part.prefix}_{part.value}".replace(" ", "_")


def _definitions(board: Board, prefix: str) -> Iterator[str]:
    for name, part in {_name(placed.part): placed.part for placed in board.parts}.items():
        symbol = _symbol(part)
        if symbol.height:
            edge = symbol.half_width - _STEP
            body = [_rectangle((-edge, _STEP), (edge, -symbol.height - _STEP), "background")]
            numbered = all(pin.name.isdigit() for pin in part.pins)
            options = f"(pin_names (offset 0.762){' hide' * numbered})"
        else:
            body, options = _two_pin_drawing(part), "(pin_numbers hide) (pin_names hide)"
        body += [
            _pin(pin, (side * symbol.half_width, -down), 0 if side < 0 else 180, _STEP)
            for pin, side, down in symbol.pins
        ]
        yield _definition(prefix, name, part.prefix, options, body)
    flag = [_line((0, 0), (0, 1.27), (-1, 1.9), (0, 2.54), (1, 1.9), (0, 1.27))]
    flag.append(_pin(Pin(1, "~", "power_out"), (0, 0), 90, 0))
    yield _definition(prefix, _FLAG, "#FLG", "(power) (pin_numbers hide) (pin_names hide)", flag)


def _definition(prefix: str, name: str, reference: str, options: str, body: list[str]) -> str:
    fields = _field("Reference", reference, (0, 0)) + _field("Value", name, (0, 0))
    return (
        f'(symbol "{prefix}{name}" {options} (in_bom yes) (on_board yes) {fields}\n'
        f'(symbol "{name}_1_1" {" ".join(body)}))'
    )


def _two_pin_drawing(part: Part) -> list[str]:
    end = _STEP
    if part.prefix == "C":
        plates = [_line((x, -1.3), (x, 1.3)) for x in (-0.5, 0.5)]
        plus = [_line((-2, 1), (-1.2, 1)), _line((-1.6, 0.6), (-1.6, 1.4))]
        leads = [_line((-end, 0), (-0.5, 0)), _line((0.5, 0), (end, 0))]
        return plates + leads + (plus if part.pins[0].name == "PLUS" else [])
    if part.prefix == "D":
        arrow = _line((-1, 0), (1, 1.1), (1, -1.1), (-1, 0))
        return [arrow, _line((-1, -1.1), (-1, 1.1)), _line((-end, 0), (end, 0))]
    if part.prefix == "SW":
        return [_line((-end, 0), (1.8, 1.3))]
    body = [_rectangle((-end, 0.9), (end, -0.9), "none")]
    return body + [_line((-end, 0), (end, 0))] * (part.prefix == "F")


def _instance(board: Board, placed: Placed, at: Point) -> Iterator[str]:
    part, (x, y) = placed.part, at
    symbol = _symbol(part)
    above = y - (1.8 if symbol.height else 1.0) * _STEP
    fields = (
        _field("Reference", placed.ref, (x - 0.8, above), "right"),
        _field("Value", part.value, (x + 0.8, above), "left"),
        _field("Footprint", f"{LIBRARY}:{part.footprint.partition(':')[2]}", at, hidden=True),
        _field("MPN", part.number, at, hidden=True),
    )
    yield _use(board, _name(part), placed.ref, at, "".join(fields))
    for pin, side, down in symbol.pins:
        tip = (x + side * symbol.half_width, y + down)
        if net := placed.nets.get(pin.number):
            yield from _labelled(net, tip, side)
        else:
            yield f"(no_connect (at {tip[0]:.2f} {tip[1]:.2f}))"


def _flag(board: Board, net: str, number: int, at: Point) -> Iterator[str]:
    """Tells the rule check that a supply comes from off the board."""
    ref = f"#FLG{number}"
    fields = _field("Reference", ref, at, hidden=True) + _field("Value", _FLAG, (at[0], at[1] - 4))
    yield _use(board, _FLAG, ref, at, fields)
    yield from _labelled(net, at, 1)


def _use(board: Board, name: str, ref: str, at: Point, fields: str) -> str:
    path = f'(path "/{identifier(board.name)}" (reference "{ref}") (unit 1))'
    return (
        f'(symbol (lib_id "{LIBRARY}:{name}") {_at(at)} (unit 1) (in_bom yes) (on_board yes) '
        f'(uuid "{identifier(board.name, ref)}") {fields} '
        f'(instances (project "{board.name}" {path})))'
    )


def _labelled(net: str, tip: Point, side: int) -> Iterator[str]:
    end = (tip[0] + side * _STEP, tip[1])
    yield f"(wire {_points(tip, end)})"
    where, justify = (_at(end, 180), "right") if side < 0 else (_at(end), "left")
    yield f"(global_label {_quote(net)} (shape passive) {where} {_font(justify)})"


def _pin(pin: Pin, at: Point, turn: int, length: float) -> str:
    return (
        f"(pin {pin.kind} line {_at(at, turn)} (length {length}) "
        f'(name {_quote(pin.name)} {_font()}) (number "{pin.number}" {_font()}))'
    )


def _field(name: str, value: str, at: Point, justify: str = "", hidden: bool = False) -> str:
    return f'(property "{name}" {_quote(value)} {_at(at)} {_font(justify, hidden=hidden)})'


def _font(justify: str = "", size: float = 1.27, hidden: bool = False) -> str:
    more = f" (justify {justify})" * bool(justify) + " (hide yes)" * hidden
    return f"(effects (font (size {size} {size})){more})"


def _rectangle(start: Point, end: Point, fill: str) -> str:
    corners = f"(start {start[0]:.2f} {start[1]:.2f}) (end {end[0]:.2f} {end[1]:.2f})"
    return f"(rectangle {corners} {_STROKE} (fill (type {fill})))"


def _line(*points: Point) -> str:
    return f"(polyline {_points(*points)} {_STROKE} (fill (type none)))"


def _points(*points: Point) -> str:
    return f"(pts {' '.join(f'(xy {x:.2f} {y:.2f})' for x, y in points)})"


def _at(point: Point, turn: int = 0) -> str:
    return f"(at {point[0]:.2f} {point[1]:.2f} {turn})"


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
