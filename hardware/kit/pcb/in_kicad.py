"""Makes a .kicad_pcb from a job in JSON, and reports its pads and pours.

KiCad's library loads only in the Python that it was built for, so `kicad.py` runs this file there,
as `python3 in_kicad.py JOB RESULT`. It imports nothing of ours.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pcbnew

Job = dict[str, Any]
Box = tuple[float, float, float, float]

_ORIGIN = 30.0  # Keeps the board inside the drawing's frame.
_COPPER = (pcbnew.F_Cu, pcbnew.B_Cu)
_SILK = (pcbnew.F_SilkS, pcbnew.B_SilkS)
_CHAMFER = 1.5


def _vector(x: float, y: float) -> Any:
    return pcbnew.VECTOR2I(round((x + _ORIGIN) * 1e6), round((y + _ORIGIN) * 1e6))


def _point(vector: Any) -> tuple[float, float]:
    return round(vector.x / 1e6 - _ORIGIN, 5), round(vector.y / 1e6 - _ORIGIN, 5)


def _ring(chain: Any) -> list[tuple[float, float]]:
    return [_point(chain.CPoint(n)) for n in range(chain.PointCount())]


def _box(item: Any) -> Box:
    box = item.GetBoundingBox()
    return (*_point(box.GetOrigin()), *_point(box.GetEnd()))


def _place(board: Any, job: Job, part: Job, nets: dict[str, Any]) -> Any:
    footprint = pcbnew.FootprintLoad(job["library"], part["footprint"])
    footprint.SetFPID(pcbnew.LIB_ID("kit", part["footprint"]))
    footprint.SetReference(part["ref"])
    footprint.SetValue(part["value"])
    board.Add(footprint)
    if part["symbol"]:
        footprint.SetPath(pcbnew.KIID_PATH("/" + part["symbol"]))
    else:
        footprint.SetBoardOnly(True)
    if part["under"]:
        footprint.Flip(footprint.GetPosition(), pcbnew.FLIP_DIRECTION_LEFT_RIGHT)
    footprint.Rotate(footprint.GetPosition(), pcbnew.EDA_ANGLE(part["turn"], pcbnew.DEGREES_T))
    xs, ys = zip(*((pad.GetX(), pad.GetY()) for pad in footprint.Pads()), strict=True)
    middle = pcbnew.VECTOR2I((min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2)
    footprint.Move(_vector(*part["at"]) - middle)
    for pad in footprint.Pads():
        if net := part["nets"].get(pad.GetNumber()):
            pad.SetNet(nets[net])
    return footprint


def _draw(board: Any, layer: int, corners: list[tuple[float, float]]) -> None:
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        line = pcbnew.PCB_SHAPE(board, pcbnew.SHAPE_T_SEGMENT)
        line.SetStart(_vector(*start))
        line.SetEnd(_vector(*end))
        line.SetLayer(layer)
        line.SetWidth(pcbnew.FromMM(0.15))
        board.Add(line)


def _corners(left: float, top: float, right: float, bottom: float) -> list[tuple[float, float]]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _style(text: Any, size: float, turn: float) -> None:
    text.SetTextSize(pcbnew.VECTOR2I_MM(size, size))
    text.SetTextThickness(pcbnew.FromMM(max(0.15, size / 7)))
    text.SetTextAngleDegrees(turn)


def _write(board: Any, label: Job) -> Any:
    text = pcbnew.PCB_TEXT(board)
    text.SetText(label["text"])
    text.SetLayer(_SILK[label["under"]])
    text.SetMirrored(label["under"])
    text.SetPosition(_vector(*label["at"]))
    _style(text, label["size"], label["turn"])
    board.Add(text)
    return text


def _extent(footprint: Any) -> Box:
    box = footprint.GetBoundingBox(False)
    return (*_point(box.GetOrigin()), *_point(box.GetEnd()))


def _letter_references(board: Any, job: Job, footprints: list[Any], texts: list[Any]) -> None:
    """Each goes in the first free place beside its part. With none, the assembly drawing has it."""
    taken: list[list[Box]] = [[], [tuple(box) for box in job["outlines"]]]
    for text in texts:
        taken[text.IsMirrored()].append(_box(text))
    for footprint in footprints:
        taken[footprint.IsFlipped()].append(_extent(footprint))
        taken[not footprint.IsFlipped()] += [_box(p) for p in footprint.Pads() if p.HasHole()]
    for footprint in footprints:
        text, others = footprint.Reference(), taken[footprint.IsFlipped()]
        text.SetVisible(False)
        for at, turn in [] if footprint.IsBoardOnly() else _beside(footprint):
            _style(text, 1.0, turn)
            text.SetPosition(_vector(*at))
            left, top, right, bottom = box = _box(text)
            inside = min(left, top, job["width"] - right, job["depth"] - bottom) > 0.6
            if inside and not any(
                left < o[2] and o[0] < right and top < o[3] and o[1] < bottom for o in others
            ):
                text.SetVisible(True)
                others.append(box)
                break


def _beside(footprint: Any) -> Iterator[tuple[tuple[float, float], int]]:
    left, top, right, bottom = _extent(footprint)
    x, y = (left + right) / 2, (top + bottom) / 2
    reach = 0.55 * len(footprint.GetReference()) + 0.3
    yield from (((x, top - 1), 0), ((left - reach, y), 0), ((right + reach, y), 0))
    yield from (((x, bottom + 1), 0), ((left - 1, y), 90), ((right + 1, y), 90))
    yield from (((x, top - reach), 90), ((x, bottom + reach), 90))


def _lay_copper(board: Any, job: Job, nets: dict[str, Any]) -> None:
    for laid in job["tracks"]:
        track = pcbnew.PCB_TRACK(board)
        track.SetStart(_vector(*laid["start"]))
        track.SetEnd(_vector(*laid["end"]))
        track.SetWidth(pcbnew.FromMM(laid["width"]))
        track.SetLayer(_COPPER[laid["under"]])
        track.SetNet(nets[laid["net"]])
        board.Add(track)
    for laid in job["vias"]:
        via = pcbnew.PCB_VIA(board)
        via.SetPosition(_vector(*laid["at"]))
        via.SetWidth(pcbnew.F_Cu, pcbnew.FromMM(job["via_diameter"]))
        via.SetDrill(pcbnew.FromMM(job["via_drill"]))
        via.SetNet(nets[laid["net"]])
        board.Add(via)
    for layer in _COPPER:
        pour = _zone(board, layer, (0, 0, job["width"], job["depth"]))
        pour.SetNet(nets["GND"])
        pour.SetLocalClearance(pcbnew.FromMM(0.25))
        pour.SetMinThickness(pcbnew.FromMM(0.25))
        pour.SetThermalReliefGap(pcbnew.FromMM(0.3))
        pour.SetThermalReliefSpokeWidth(pcbnew.FromMM(0.5))
        pour.SetIslandRemovalMode(pcbnew.ISLAND_REMOVAL_MODE_ALWAYS)
        for box in job["no_pour"]:
            rule = _zone(board, layer, box)
            rule.SetIsRuleArea(True)
            rule.SetDoNotAllowCopperPour(True)
            for allow in "Tracks", "Vias", "Pads", "Footprints":
                getattr(rule, f"SetDoNotAllow{allow}")(False)


def _zone(board: Any, layer: int, box: Box) -> Any:
    zone = pcbnew.ZONE(board)
    zone.SetLayer(layer)
    zone.Outline().NewOutline()
    for corner in _corners(*box):
        zone.Outline().Append(_vector(*corner))
    board.Add(zone)
    return zone


def _fill(path: str) -> Any:
    """Loading the board brings in its project's rules, which the filler needs."""
    board = pcbnew.LoadBoard(path)
    pcbnew.ZONE_FILLER(board).Fill(board.Zones())
    pcbnew.SaveBoard(path, board, True)
    return board


def _report(board: Any) -> Job:
    pads = [
        {
            "ref": footprint.GetReference(),
            "number": pad.GetNumber(),
            "at": _point(pad.GetPosition()),
            "outline": _ring(pad.GetEffectivePolygon(pcbnew.F_Cu).Outline(0)),
            "layers": [
                n for n, layer in enumerate(_COPPER) if pad.IsOnLayer(layer) or pad.HasHole()
            ],
            "drilled": pad.HasHole(),
        }
        for footprint in board.GetFootprints()
        for pad in footprint.Pads()
    ]
    pours = []
    for zone in board.Zones():
        if not zone.GetIsRuleArea():
            fill = pcbnew.SHAPE_POLY_SET(zone.GetFilledPolysList(zone.GetFirstLayer()))
            fill.Unfracture()
            pours += [
                {
                    "layer": _COPPER.index(zone.GetFirstLayer()),
                    "outline": _ring(fill.Outline(n)),
                    "holes": [_ring(fill.Hole(n, hole)) for hole in range(fill.HoleCount(n))],
                }
                for n in range(fill.OutlineCount())
            ]
    pads.sort(key=lambda pad: (pad["ref"], pad["number"], pad["at"]))
    return {"pads": pads, "pours": pours}


def main(job: Job) -> Job:
    board = pcbnew.CreateEmptyBoard()
    width, depth, cut = job["width"], job["depth"], _CHAMFER
    board.GetDesignSettings().SetAuxOrigin(_vector(0, depth))
    nets = {}
    for name in sorted({net for part in job["parts"] for net in part["nets"].values()}):
        nets[name] = pcbnew.NETINFO_ITEM(board, name)
        board.Add(nets[name])
    footprints = [_place(board, job, part, nets) for part in job["parts"]]
    if not job["path"]:
        return _report(board)
    edge = [(cut, 0), (width - cut, 0), (width, cut), (width, depth - cut)]
    edge += [(width - cut, depth), (cut, depth), (0, depth - cut), (0, cut)]
    _draw(board, pcbnew.Edge_Cuts, edge)
    for outline in job["outlines"]:
        _draw(board, pcbnew.B_SilkS, _corners(*outline))
    _letter_references(board, job, footprints, [_write(board, label) for label in job["labels"]])
    _lay_copper(board, job, nets)
    pcbnew.SaveBoard(job["path"], board, True)
    return _report(_fill(job["path"]))


if __name__ == "__main__":
    Path(sys.argv[2]).write_text(json.dumps(main(json.loads(Path(sys.argv[1]).read_text()))))
