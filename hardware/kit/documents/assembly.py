"""What an assembly service is sent, in the columns that JLCPCB takes, and what it leaves to do."""

import csv
import io
from collections.abc import Iterable

from hardware.kit import plan
from hardware.kit.design import parts
from hardware.kit.design.board import Board, Placed
from hardware.tiles import Size

MOST_HAND_JOINTS = 149


def parts_csv(board: Board) -> str:
    alike: dict[str, list[Placed]] = {}
    for placed in board.parts:
        alike.setdefault(placed.part.number, []).append(placed)
    head = ("Comment", "Designator", "Footprint", "Quantity", "Manufacturer", "MPN", "LCSC Part #")
    rows = []
    for same in alike.values():
        part, refs = same[0].part, ",".join(placed.ref for placed in same)
        footprint = part.footprint.partition(":")[2]
        rows.append(
            (part.value, refs, footprint, len(same), part.maker, part.number, part.stock_code)
        )
    return _csv([head, *rows])


def placement_csv(board: Board) -> str:
    """From the bottom left corner, as the Gerbers are. A turn is as seen from the part's side."""
    rows = [
        (
            placed.ref,
            f"{placed.at[0]:.3f}mm",
            f"{board.depth - placed.at[1]:.3f}mm",
            "Bottom" if placed.under else "Top",
            ((-placed.turn if placed.under else placed.turn) + placed.part.reel_turn) % 360,
        )
        for placed in board.parts
    ]
    return _csv([("Designator", "Mid X", "Mid Y", "Layer", "Rotation"), *rows])


def hand_joints(block: Board, size: Size) -> int:
    """The service fits every part of both boards. Each RC522 is then soldered to its pins."""
    headers = [placed.part for placed in block.parts if placed.part is parts.READER_PINS]
    return len(plan.blocks(size)) * sum(len(header.pins) for header in headers)


def _csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
