"""Our pin tables against KiCad's library, which others drew from the same datasheets."""

import re
from collections.abc import Iterator
from math import dist
from pathlib import Path

from hardware.kit.design import hub as hubs
from hardware.kit.design import parts
from hardware.kit.design.board import Board
from hardware.kit.pcb.copper import Copper
from hardware.kit.pcb.kicad import KiCad
from hardware.kit.pcb.project import footprint_job

_PICO = "Module:RaspberryPi_Pico_Common_THT"
_PIN = re.compile(r'\(pin (\w+) (\w+).*?\(name "(.*?)".*?\(number "(\d+)"', re.DOTALL)


def name_problems(kicad: KiCad, board: Board) -> Iterator[str]:
    for part in {placed.part.value: placed.part for placed in board.parts}.values():
        if part.library_symbol:
            symbol, _, skipped = part.library_symbol.partition("+")
            theirs = library_pins(kicad.libraries / "symbols", symbol)
            for pin in part.pins:
                name = theirs.get(pin.number + int(skipped or 0))
                if name != part.library_names.get(pin.name, pin.name):
                    yield f"Pin {pin.number} of the {part.value} is {pin.name}, but {name} in KiCad"


def library_pins(folder: Path, symbol: str) -> dict[int, str]:
    library, _, name = symbol.partition(":")
    text = (folder / f"{library}.kicad_sym").read_text(encoding="utf-8")
    while True:
        body = text.partition(f'\n\t(symbol "{name}"')[2].partition("\n\t)")[0]
        if not (parent := re.search(r'\(extends "(.*?)"', body)):
            break
        name = parent[1]
    pins = {}
    for unit, drawing in re.findall(r'(?s)\n\t\t\(symbol "[^"]*_(\d+)_\d+"(.*?)\n\t\t\)', body):
        for kind, style, name, number in _PIN.findall(drawing):
            if name == "~":  # A gate's pins have no names, only shapes.
                name = unit + ("Y" if kind == "tri_state" else "OE" if style == "inverted" else "A")
            elif gpio := re.search(r"GPIO(\d+)", name):
                name = f"GP{int(gpio[1])}"
            pins[int(number)] = re.sub(r"~\{(.*)\}", r"/\1", name)
    return pins


def socket_problems(kicad: KiCad, hub: Board, copper: Copper) -> Iterator[str]:
    """Hangs the library's Pico under the hub, its USB socket to the front, and compares holes."""
    job = {
        "path": "",
        "library": str(kicad.footprint(_PICO).parent),
        "width": hub.width,
        "depth": hub.depth,
        "parts": [footprint_job("A1", _PICO, hubs.PICO_AT, turn=180, under=True)],
    }
    pico = {pad.number: pad.at for pad in kicad.make_board(job).pads}
    for n, socket in enumerate(parts.PICO_SOCKETS):
        ref = next(placed.ref for placed in hub.parts if placed.part is socket)
        for pad in copper.pads:
            if pad.ref == ref and dist(pad.at, pico[str(int(pad.number) + 20 * n)]) > 0.05:
                yield f"Pad {pad.number} of {ref} does not meet its pin of the Pico"


def reader_problems(block: Board, copper: Copper) -> Iterator[str]:
    """The silkscreen names the module's pins, for a maker to check a clone by."""
    pins = block.find("reader")
    labels = {label.text: label.at[0] for label in block.labels}
    for pin in pins.part.pins:
        pad = next(p for p in copper.pads if (p.ref, p.number) == (pins.ref, str(pin.number)))
        if abs(pad.at[0] - labels[pin.name]) > 0.05:
            yield f"The reader's {pin.name} is not beside its label"
