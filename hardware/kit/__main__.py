"""`make kit`: checks the design, and writes the files to order."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from hardware.kit import plan
from hardware.kit.checks import layout, pins
from hardware.kit.checks.suite import Check, design_checks
from hardware.kit.design import pieces
from hardware.kit.design.block import make_block
from hardware.kit.design.board import Board
from hardware.kit.design.case import Case, dxf_path, write_dxf
from hardware.kit.design.hub import make_hub
from hardware.kit.documents import assembly
from hardware.kit.documents.pictures import pictures
from hardware.kit.documents.shopping import shopping_list
from hardware.kit.pcb.kicad import KiCad, KiCadError
from hardware.kit.pcb.project import Project
from hardware.kit.pcb.router import Unroutable


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m hardware.kit", description=__doc__)
    add = parser.add_argument
    add("--out", type=Path, default=Path("build/kit"), help="default: %(default)s")
    add("--kicad", type=Path, default=Path(".tools/kicad"), help="where get-kicad.sh put KiCad")
    add("--pictures", type=Path, metavar="FOLDER", help="only draw the guide's pictures, there")
    args = parser.parse_args(arguments)
    hub, block = make_hub(), make_block()
    try:
        if args.pictures:
            _write_pictures(hub, block, args.pictures)
            return 0
        return _make(hub, block, args.kicad, args.out)
    except (KiCadError, Unroutable, OSError) as error:
        print(error, file=sys.stderr)
        return 1


def _make(hub: Board, block: Board, tools: Path, out: Path) -> int:
    """Gerbers are left only by a run in which every check passed."""
    checks: list[Check] = []

    def passes(more: Iterator[Check]) -> bool:
        for check in more:
            print(check, flush=True)
            checks.append(check)
        _write(out / "checks.txt", "".join(f"{check}\n" for check in checks))
        return not any(check.problems for check in checks)

    def withdraw() -> None:
        for stale in out.glob("boards/*/*-gerbers.zip"):
            stale.unlink()

    withdraw()
    passed = False
    try:
        passed = passes(design_checks(hub, block)) and passes(_boards(hub, block, tools, out))
    finally:
        if not passed:
            withdraw()
    if not passed:
        print("A check failed, so there is nothing to order.", file=sys.stderr)
        return 1
    write_the_rest(hub, block, out)
    print(f"The kit is in {out}. Start with shopping-list.md, and follow docs/building.md.")
    return 0


def _boards(hub: Board, block: Board, tools: Path, out: Path) -> Iterator[Check]:
    kicad = KiCad(tools)
    for board in block, hub:
        name, folder = f"The {board.name}", out / "boards" / board.name
        print(f"Routing the {board.name}, which takes a minute or two.", flush=True)
        project = Project(kicad, board, folder / "kicad")
        copper = project.make()
        yield Check(f"{name}: KiCad's ERC and DRC report nothing", project.problems())
        misfits = [
            *pins.name_problems(kicad, board),
            *layout.part_problems(board, copper),
        ]
        if board.coil:
            misfits += pins.reader_problems(board, copper)
            share = f"its tile's tracks span {layout.coil_share(board, copper):.0%} of it"
            problems = list(layout.coil_problems(board, copper))
            yield Check(f"{name}: no pour or loop over the coil", problems, share)
        else:
            misfits += pins.socket_problems(kicad, board, copper)
        yield Check(f"{name}: pins and footprints", misfits)
        ohms = layout.supply_ohms(board, copper)
        figures = ", ".join(f"{path} {1000 * value:.0f}" for path, value in ohms.items())
        yield Check(f"{name}: milliohms of copper", layout.supply_problems(ohms), figures)
        archive = project.export(folder)
        drills = layout.drill_problems(board, copper, archive)
        yield Check(f"{name}: the drill files have every hole", drills)


def write_the_rest(hub: Board, block: Board, out: Path) -> None:
    """All that needs no KiCad."""
    for board in block, hub:
        folder = out / "boards" / board.name
        _write(folder / f"{board.name}-parts.csv", assembly.parts_csv(board))
        _write(folder / f"{board.name}-placement.csv", assembly.placement_csv(board))
    for size in plan.SIZES:
        for sheet in Case(hub, block, size).sheets().values():
            write_dxf(sheet, out / dxf_path(size, sheet))
    for name, solid in pieces.solids().items():
        _write(out / "pieces" / f"{name}.stl", pieces.stl(solid))
    _write(out / "shopping-list.md", shopping_list(hub, block))
    _write_pictures(hub, block, out / "pictures")


def _write_pictures(hub: Board, block: Board, folder: Path) -> None:
    for name, svg in pictures(hub, block).items():
        _write(folder / f"kit-{name}.svg", svg)


def _write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


if __name__ == "__main__":
    sys.exit(main())
