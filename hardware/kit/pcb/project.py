"""Turns a board into a KiCad project, has KiCad check it, and exports what a board house takes."""

import json
import shutil
import tempfile
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from hardware.kit.design.board import Board, Box
from hardware.kit.pcb import copper
from hardware.kit.pcb.copper import Copper
from hardware.kit.pcb.kicad import KiCad
from hardware.kit.pcb.router import route
from hardware.kit.pcb.schematic import LIBRARY, identifier, schematic, symbol_library

_HOLE = "MountingHole:MountingHole_3.2mm_M3"
_GERBER_LAYERS = "F.Cu,B.Cu,F.Paste,F.SilkS,B.SilkS,F.Mask,B.Mask,Edge.Cuts"
_RULES = {
    "min_clearance": copper.LEAST_CLEARANCE,
    "min_track_width": copper.LEAST_TRACK,
    "min_copper_edge_clearance": copper.EDGE_CLEARANCE,
    "min_via_diameter": copper.VIA_DIAMETER,
    "min_through_hole_diameter": copper.VIA_DRILL,
    "min_via_annular_width": 0.15,
    "min_hole_to_hole": 0.5,
    "min_hole_clearance": 0.28,
    "min_text_height": 0.8,
    "min_text_thickness": 0.12,
    # Every ground pad also has a track of its own, so the pour's spokes are a bonus.
    "min_resolved_spokes": 0,
}


class Project:
    """Everything that it needs is in its folder: symbols, footprints and rules."""

    def __init__(self, kicad: KiCad, board: Board, folder: Path) -> None:
        self._kicad, self.board, self._folder = kicad, board, folder
        self._pcb = folder / f"{board.name}.kicad_pcb"
        self._schematic = folder / f"{board.name}.kicad_sch"
        self._library = folder / f"{LIBRARY}.pretty"
        self._netlist: dict[str, set[tuple[str, int]]] = {}

    def make(self) -> Copper:
        self._write_sources()
        self._netlist = self._read_netlist()
        routed = route(self.board, self._kicad.make_board(self._job(None)).pads)
        while True:
            routed.pours = self._kicad.make_board(self._job(routed)).pours
            if not (loose := routed.loose_stitches(self.board)):
                return routed
            routed.vias = [via for via in routed.vias if via not in loose]

    def problems(self) -> list[str]:
        """All that ERC and DRC say, warnings too, and any net that the schematic has otherwise."""
        erc, drc = self._folder / "erc.json", self._folder / "drc.json"
        report = ("--format", "json", "--severity-all", "--output")
        self._kicad.cli("sch", "erc", *report, erc, self._schematic)
        self._kicad.cli("pcb", "drc", "--schematic-parity", *report, drc, self._pcb)
        found = [each for s in json.loads(erc.read_text())["sheets"] for each in s["violations"]]
        layout = json.loads(drc.read_text())
        found += layout["violations"] + layout["unconnected_items"] + layout["schematic_parity"]
        lines = [
            f"{each['description']}: "
            + "; ".join(
                f"{i['description']} at {i['pos']['x']}, {i['pos']['y']}" for i in each["items"]
            )
            for each in found
        ]
        return lines + [
            f"The schematic has {net} otherwise than the design"
            for net, pins in self.board.nets().items()
            if self._netlist.get(net) != pins
        ]

    def export(self, to: Path) -> Path:
        """Returns the zip of Gerbers and drill files."""
        zipped = to / f"{self.board.name}-gerbers.zip"
        cli, name = self._kicad.cli, self.board.name
        with tempfile.TemporaryDirectory() as folder:
            out = ("--output", f"{folder}/", self._pcb)
            plot = ("--layers", _GERBER_LAYERS, "--use-drill-file-origin", "--subtract-soldermask")
            cli("pcb", "export", "gerbers", *plot, "--no-x2", "--no-netlist", *out)
            cli("pcb", "export", "drill", "--drill-origin", "plot", "--excellon-separate-th", *out)
            with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
                for path in sorted(Path(folder).iterdir()):
                    archive.write(path, path.name)
        cli("sch", "export", "pdf", "--output", to / f"{name}-schematic.pdf", self._schematic)
        for side, layer, more in ("top", "F", ()), ("bottom", "B", ("--mirror",)):
            layers = ("--layers", f"{layer}.Fab,Edge.Cuts", "--sketch-pads-on-fab-layers", *more)
            drawing = ("--black-and-white", "--output", to / f"{name}-assembly-{side}.pdf")
            cli("pcb", "export", "pdf", "--mode-single", *layers, *drawing, self._pcb)
            picture = ("--side", side, "--width", 1200, "--height", 1200, "--background", "opaque")
            cli("pcb", "render", *picture, "--output", to / f"{name}-{side}.png", self._pcb)
        return zipped

    def _write_sources(self) -> None:
        board, folder = self.board, self._folder
        self._library.mkdir(parents=True, exist_ok=True)
        for name in {_HOLE, *(placed.part.footprint for placed in board.parts)}:
            shutil.copy(self._kicad.footprint(name), self._library)
        (folder / f"{LIBRARY}.kicad_sym").write_text(symbol_library(board), encoding="utf-8")
        self._schematic.write_text(schematic(board), encoding="utf-8")
        for kind, suffix in ("sym", "kicad_sym"), ("fp", "pretty"):
            uri = f'(uri "${{KIPRJMOD}}/{LIBRARY}.{suffix}")'
            entry = f'(lib (name "{LIBRARY}") (type "KiCad") {uri} (options "") (descr ""))'
            (folder / f"{kind}-lib-table").write_text(f"({kind}_lib_table (version 7) {entry})\n")
        settings = {
            "meta": {"filename": f"{board.name}.kicad_pro", "version": 3},
            "board": {"design_settings": {"meta": {"version": 2}, "rules": _RULES}},
        }
        (folder / f"{board.name}.kicad_pro").write_text(json.dumps(settings, indent=2))

    def _read_netlist(self) -> dict[str, set[tuple[str, int]]]:
        path = self._folder / f"{self.board.name}.xml"
        words = ("--format", "kicadxml", "--output", path, self._schematic)
        self._kicad.cli("sch", "export", "netlist", *words)
        return {
            net.attrib["name"]: {(pin.attrib["ref"], int(pin.attrib["pin"])) for pin in net}
            for net in ElementTree.parse(path).iter("net")
        }

    def _job(self, routed: Copper | None) -> dict[str, object]:
        """The board's nets come from the schematic, as KiCad itself read it."""
        board = self.board
        nets: dict[str, dict[str, str]] = {}
        for net, pins in self._netlist.items():
            for ref, number in pins:
                nets.setdefault(ref, {})[str(number)] = net
        parts = [
            footprint_job(p.ref, p.part.footprint, p.at, p.turn, p.under)
            | {"value": p.part.value, "nets": nets[p.ref], "symbol": identifier(board.name, p.ref)}
            for p in board.parts
        ]
        parts += [footprint_job(f"H{n}", _HOLE, at) for n, at in enumerate(board.holes, 1)]
        no_pour = [Box.around(hole, 6.4, 6.4) for hole in board.holes]
        return {
            "path": str(self._pcb.resolve()) if routed else "",
            "library": str(self._library.resolve()),
            "width": board.width,
            "depth": board.depth,
            "parts": parts,
            "labels": board.labels,
            "outlines": board.outlines,
            "no_pour": no_pour + ([board.coil.clear] if board.coil else []),
            "tracks": routed.tracks if routed else [],
            "vias": routed.vias if routed else [],
            "via_diameter": copper.VIA_DIAMETER,
            "via_drill": copper.VIA_DRILL,
        }


def footprint_job(
    ref: str, footprint: str, at: tuple[float, float], turn: int = 0, under: bool = False
) -> dict[str, object]:
    """A footprint with no symbol or nets, as `in_kicad.py` takes it."""
    name = footprint.partition(":")[2]
    placing = {"at": at, "turn": turn, "under": under}
    return {"ref": ref, "footprint": name, "value": "", "nets": {}, "symbol": "", **placing}
