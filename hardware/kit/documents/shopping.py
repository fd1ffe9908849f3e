"""The shopping list, counted from the design. Every price is an estimate, in US dollars."""

from typing import NamedTuple

from hardware.kit import plan
from hardware.kit.design import case as cases
from hardware.kit.design import parts, stack
from hardware.kit.design.board import THICKNESS, Board
from hardware.kit.design.case import Case, Sheet
from hardware.tiles import Size

_PAWNS, _DRAUGHTS = 4, 24
_BARE_BOARD_PER_CM2, _SMALL_JOINT, _THROUGH_JOINT, _ORDER = 0.015, 0.003, 0.02, 55.0
_SHEET_PER_M2, _SHEET_CUTTING = 130.0, 1.5


class Item(NamedTuple):
    """A line of the list."""

    what: str
    dollars: float


Order = dict[Item, int]


def orders(hub: Board, block: Board) -> dict[Size, Order]:
    """The trial's order, and for each whole table what must be added to it."""
    trial = _needs(hub, block, plan.TRIAL)
    return {plan.TRIAL: trial} | {
        size: {
            item: count - trial.get(item, 0)
            for item, count in _needs(hub, block, size).items()
            if count > trial.get(item, 0)
        }
        for size in (plan.STANDARD, plan.LARGEST)
    }


def cost(order: Order) -> int:
    """To the nearest ten."""
    return 10 * round(sum(item.dollars * count for item, count in order.items()) / 10)


def shopping_list(hub: Board, block: Board) -> str:
    every = orders(hub, block)
    items = dict.fromkeys(item for order in every.values() for item in order)
    rows = [
        ("What", "First: one block", f"Then {plan.STANDARD}", f"Or {plan.LARGEST}", "Each, about"),
        ("---",) * 5,
        *(
            (item.what, *(str(o.get(item, "")) for o in every.values()), f"${item.dollars:.2f}")
            for item in items
        ),
        ("**Estimated cost**", *(f"**${cost(order)}**" for order in every.values()), ""),
    ]
    return (
        "# Shopping list\n\n"
        "Buy the first column, and run the one-block trial. Then add one of the other two.\n"
        "**Every price is an estimate** in US dollars, before tax: no supplier has quoted for\n"
        "this kit. A board house may assemble no fewer than two of a board.\n\n"
        + "".join(f"| {' | '.join(row)} |\n" for row in rows)
        + "\nYou also need a soldering iron, side cutters, a screwdriver and glue for plastic.\n"
    )


def _needs(hub: Board, block: Board, size: Size) -> Order:
    case, blocks, rows = Case(hub, block, size), len(plan.blocks(size)), size.rows // 2
    # In the trial, the hub stands beside the sheets on standoffs of its own.
    standoffs, posts = blocks * len(block.holes) + len(hub.holes), len(case.posts)
    pawns = _PAWNS if case.closed else 1
    draughts = _DRAUGHTS * (size == plan.LARGEST)
    pieces, wires = pawns + draughts, len(plan.RIBBON)
    ribbon = f"Ribbon cable, {wires}-way, a keyed 2.54 mm IDC socket at each end, wired 1 to 1"
    lines = [
        ("Block, assembled: `boards/block`", _assembled(block), blocks),
        ("Hub, assembled: `boards/hub`", _assembled(hub), 1),
        ("Set-up and carriage of an order of boards", _ORDER, 2 + case.closed),
        ("RC522 reader module, 40 x 60 mm, its 8 pins **not** soldered on", 2, blocks),
        ("Raspberry Pi Pico H, or Pico 2 with headers", 6, 1),
        ("Raspberry Pi 3, 4 or 5, with its supply and a card", 65, 1),
        ("USB data cable, A to micro-B, 0.5 m", 3, 1),
        (f"Supply, 5 V {parts.MAIN_FUSE_AMPS:g} A, 5.5 x 2.1 mm plug, centre positive", 15, 1),
        ("Ribbon cable, 40-way, a keyed socket at each end, 200 mm", 3, 1),
        (f"{ribbon}, {1000 * plan.FIRST_RIBBON_M:g} mm", 3, rows),
        (f"{ribbon}, {1000 * plan.NEXT_RIBBON_M:g} mm", 1.5, blocks - rows),
        ("Cap for the button, 12 x 12 mm: Omron B32-1380", 0.3, 1),
        (
            f"Nylon standoff, M3 x {stack.STANDOFF:g} mm, female at both ends",
            0.15,
            standoffs + posts,
        ),
        ("Nylon pan-head screw, M3 x 8 mm", 0.04, 2 * standoffs + posts),
        ("Nylon pan-head screw, M3 x 12 mm", 0.04, posts),
        (f"Nylon washer, M3, {THICKNESS / 2:g} mm thick", 0.02, 2 * posts),
        (
            f"Standoff for the Pi, M2.5 x {cases.PI_STANDOFF:g} mm, with its screws",
            0.3,
            len(cases.PI_HOLES) * case.closed,
        ),
        ("Stick-on rubber foot, 5 mm or higher", 0.2, 9 if case.closed else 4),
        (f"Neodymium disc magnet, {stack.MAGNET}, magnetised through its thickness", 0.2, pieces),
        (f"NTAG213 sticker, {stack.TAG_DIAMETER:g} mm round, not the on-metal kind", 0.3, pieces),
        ("Printed `pieces/cup.stl`", 0.3, pieces),
        ("Printed `pieces/carrier.stl`", 0.3, pieces),
        ("Printed `pieces/lid-pawn.stl`: orange, blue, pink and yellow", 0.6, pawns),
        ("Printed `pieces/lid-flat.stl` for draughts, half of each colour", 0.2, draughts),
        *(_cut(size, sheet) for sheet in case.sheets().values()),
    ]
    return {Item(what, dollars): count for what, dollars, count in lines if count}


def _assembled(board: Board) -> float:
    fitted = sum(
        part.dollars + len(part.pins) * (_THROUGH_JOINT if part.through_hole else _SMALL_JOINT)
        for part in (placed.part for placed in board.parts)
    )
    return round(fitted + board.width * board.depth / 100 * _BARE_BOARD_PER_CM2)


def _cut(size: Size, sheet: Sheet) -> tuple[str, float, int]:
    left, top, right, bottom = sheet.shape.bounds
    width, depth = right - left, bottom - top
    what = (
        f"Cut `{cases.dxf_path(size, sheet)}`: {sheet.thickness:g} mm {sheet.material}, "
        f"{width:.0f} x {depth:.0f} mm"
    )
    price = _SHEET_CUTTING / sheet.copies + width * depth / 1e6 * _SHEET_PER_M2
    return what, round(price, 1), sheet.copies
