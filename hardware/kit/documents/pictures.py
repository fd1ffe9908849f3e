"""A picture for each step of docs/building.md, drawn from the design."""

from collections.abc import Callable

from hardware.kit import plan
from hardware.kit.design import block as blocks
from hardware.kit.design import case as cases
from hardware.kit.design import hub as hubs
from hardware.kit.design import parts, pieces, stack
from hardware.kit.design.board import SCREW_HOLE, THICKNESS, Board, Box, Point
from hardware.kit.design.case import Case
from hardware.kit.documents.drawing import INK, Drawing

_BOARD, _MODULE, _PART, _METAL, _RED = "#bfe0c4", "#a9c8f0", "#555c66", "#d9b44a", "#d1342b"
_RIBBON, _NYLON, _PLASTIC, _TAG, _LIGHT = "#b9bec6", "#f4f1e6", "#f5a94e", "#3d7be0", "#fff3a8"
_SHEETS = {"base": "#e6cfa3", "wells": "#f7f7f7", "diffuser": "#e4e9f0", "top": "#d5eef7"}
_ROWS = (_RED, _TAG, _PLASTIC, _RIBBON)

Place = Callable[[Point], Point]


def pictures(hub: Board, block: Board) -> dict[str, str]:
    case = Case(hub, block, plan.STANDARD)
    drawn = {
        "boards": _boards(hub, block),
        "reader": _reader(block),
        "piece": _piece(),
        "trial": _trial(hub, block),
        "stack": _stack(block),
        "base": _base(case),
        "ribbons": _ribbons(case),
        "layers": _layers(case),
        "tiles": _tiles(case, hub),
    }
    return {name: drawing.svg() for name, drawing in drawn.items()}


def _placed(box: Box, place: Place) -> Box:
    (x1, y1), (x2, y2) = place((box.left, box.top)), place((box.right, box.bottom))
    return Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))


def _board(drawing: Drawing, board: Board, at: Point, under: bool = False) -> Place:
    """One side of a board. Returns where a point of the board falls in the picture."""

    def place(point: Point) -> Point:
        return at[0] + (board.width - point[0] if under else point[0]), at[1] + point[1]

    drawing.box(Box(0, 0, board.width, board.depth).moved(at), _BOARD)
    for hole in board.holes:
        drawing.disc(place(hole), SCREW_HOLE, "white")
    for placed in board.parts:
        if placed.under == under:
            drawing.box(_placed(placed.box, place), _LIGHT if placed.part is parts.LED else _PART)
    return place


def _boards(hub: Board, block: Board) -> Drawing:
    drawing = Drawing("The block and the hub from above", Box(-86, -16, 292, 156))
    for board, x in (block, 0.0), (hub, 112.0):
        words = f"The {board.name}, {board.width:g} x {board.depth:g} mm"
        drawing.text((x + board.width / 2, -7), words)
    _board(drawing, block, (0, 0))
    assert block.coil
    drawing.box(block.coil.area, "none", dashed=True)
    drawing.note((block.coil.area.left, 10), (-6, 10), "No pour over the coil")
    for role, words in (
        ("sensor a1", "Hall sensor"),
        ("led a1", "LED"),
        ("register", "Shift register"),
    ):
        x, y = block.find(role).at
        drawing.note((x, y), (-6, y + 8 * (role == "register")), words)
    place = _board(drawing, hub, (112, 0))
    drawing.note(place(hub.find("units").at), (216, 132), "The die's digits")
    drawing.note(place(hub.find("button").at), (216, 115), "The die's button")
    drawing.note(place(hub.find("fuse 1").at), (216, 14), "A fuse for each row")
    drawing.text((49, 112), "The plugs of both are underneath.")
    return drawing


def _reader(block: Board) -> Drawing:
    drawing = Drawing("A block from below, with its reader", Box(-45, -12, 170, 104))
    drawing.text((block.width / 2, -6), "A block from below")
    place = _board(drawing, block, (0, 0), under=True)
    module = _placed(blocks.reader_outline(block), place)
    drawing.box(module, _MODULE)
    assert block.coil
    drawing.box(_placed(block.coil.area.grown(-3), place), "none", dashed=True)
    drawing.box(Box.around((module.centre[0], module.bottom - 12), 5, 5), _PART)
    drawing.note((module.centre[0] + 2, module.bottom - 12), (104, 44), "Its parts face you")
    drawing.note((module.right - 8, 20), (104, 20), "RC522, level with the block")
    pins = parts.READER_PINS.pins
    for pin in pins:
        x, y = place(blocks.reader_pin(block, pin.number))
        drawing.disc((x, y), 1.9, _METAL)
        with drawing.transformed(0, 1, -1, 0, x, y + 3):
            drawing.text((0, 0), pin.name, "start", px=9)
    x, y = place(blocks.reader_pin(block, len(pins)))
    drawing.note((x + 2, y), (104, y), f"Solder these {len(pins)} pins")
    for role in "in", "out":
        x, y = place(block.find(role).at)
        drawing.text((x, y - 24), role.upper())
    return drawing


def _whole(profile: pieces.Profile, x: float, floor: float) -> list[Point]:
    """A turned part, cut through its middle."""
    right = [(x + radius, floor - height) for radius, height in profile]
    return right + [(2 * x - px, py) for px, py in reversed(right)]


def _piece_parts(
    drawing: Drawing, x: float, floor: float, apart: float, lid: pieces.Profile
) -> list[float]:
    """Returns the level of the underside of each: cup, tag, carrier, magnet and lid."""
    heights = (0, stack.PIECE_FLOOR, pieces.CARRIER_AT, stack.MAGNET_IN_PIECE)
    heights_and_lid = (*heights, pieces.CARRIER_AT + pieces.CARRIER_HEIGHT)
    levels = [floor - height - apart * n for n, height in enumerate(heights_and_lid)]
    for profile, level in zip((pieces.CUP, pieces.CARRIER, lid), levels[::2], strict=True):
        drawing.polygon(_whole(profile, x, level), _PLASTIC)
    drawing.box(Box.around((x, levels[1] - stack.TAG / 2), stack.TAG_DIAMETER, stack.TAG), _TAG)
    diameter, thickness, _ = stack.MAGNET
    drawing.box(Box.around((x, levels[3] - thickness / 2), diameter, thickness), _RED)
    return levels


def _piece() -> Drawing:
    drawing = Drawing("A piece, cut through the middle", Box(-22, -42, 98, 5))
    levels = _piece_parts(drawing, 0, 0, 6, pieces.FLAT_LID)
    names = ("1. Cup", "2. Tag, stuck in the cup", "3. Carrier, wide side up")
    names_too = (*names, f"4. Magnet, {stack.MAGNET}", "5. Lid, flat or pawn")
    for n, (level, name) in enumerate(zip(levels, names_too, strict=True)):
        drawing.note((2 if n == 3 else 11, level - 0.2), (18, level - 0.2), name)
    _piece_parts(drawing, 78, 0, 0, pieces.PAWN_LID)
    return drawing


def _ribbon(drawing: Drawing, points: list[Point], px: float = 9, colour: str = _RIBBON) -> None:
    drawing.line(points, INK, px + 1.5)
    drawing.line(points, colour, px)


def _trial(hub: Board, block: Board) -> Drawing:
    drawing = Drawing("The trial's cables, from below", Box(-8, -18, 328, 224))
    drawing.text((160, -10), "Both boards from below")
    on_block = _board(drawing, block, (0, 0), under=True)
    drawing.box(_placed(blocks.reader_outline(block), on_block), _MODULE)
    drawing.text(on_block(blocks.tile_centre(plan.READER_TILE)), "RC522")
    on_hub = _board(drawing, hub, (130, 0), under=True)
    start, end = on_hub(hub.find("row 1").at), on_block(block.find("in").at)
    _ribbon(drawing, [(start[0] - 4.6, start[1]), (114, start[1]), (114, 80), (end[0], 80)])
    drawing.text((end[0], end[1] - 25), "IN")
    drawing.text((on_block(block.find("out").at)[0], end[1] - 25), "OUT")
    for row in range(1, plan.ROWS_OF_BLOCKS + 1):
        x, y = on_hub(hub.find(f"row {row}").at)
        with drawing.transformed(0, 1, -1, 0, x, y):
            drawing.text((0, 0), f"ROW {row}", colour="white")
    drawing.note((106, 80), (96, 112), f"{1000 * plan.FIRST_RIBBON_M:g} mm ribbon, ROW 1 to IN")
    pico = _placed(hubs.PICO, on_hub)
    drawing.box(pico, _MODULE)
    drawing.text(pico.centre, "Pico")
    usb = (pico.centre[0], pico.bottom)
    drawing.box(Box.around(usb, 8, 6), _METAL)
    pi = Box(130, 162, 215, 218)
    drawing.box(pi, _MODULE)
    drawing.text(pi.centre, "The Pi, from above")
    gpio = Box(pi.left + 7, pi.top + 1, pi.left + 58, pi.top + 6)
    drawing.box(gpio, _PART)
    _ribbon(drawing, [(gpio.centre[0], on_hub(hub.find("pi").at)[1]), gpio.centre], 22)
    drawing.disc((gpio.left + 1.3, gpio.bottom - 1.3), 3.5, _RED)
    drawing.note((gpio.left - 1, gpio.bottom), (122, 176), "The ribbon's red wire at pin 1,")
    drawing.text((120, 184), "the end by the card slot", "end")
    drawing.line([usb, (usb[0], 122), (240, 122), (240, 200), (pi.right, 200)], INK, 3)
    drawing.note((240, 160), (248, 160), "USB, Pico to Pi")
    x, y = on_hub(hub.find("jack").at)
    drawing.line([(x, y), (244, y)], INK, 5)
    drawing.text((248, y), "5 V supply for the LEDs", "start")
    return drawing


def _stack(block: Board) -> Drawing:
    """Down the middle of the reader's tile. The board's top is at 0, and up is negative."""
    drawing = Drawing("The reader's tile, cut from back to front", Box(-6, -19, 142, 39))
    edge, middle, end = blocks.GAP / 2, plan.PITCH / 2, 1.6 * plan.PITCH
    notes: list[tuple[Point, str]] = []

    def layer(top: float, thick: float, fill: str, words: str, *spans: Point) -> None:
        for left, right in spans:
            drawing.box(Box(left, top, right, top + thick), fill)
        notes.append(((spans[-1][1] - 1, top + thick / 2), words))

    paper = -stack.WELLS - stack.DIFFUSER - stack.OVERLAY
    reach, rib = stack.RECESS / 2, stack.RIB / 2
    top = (0, middle - reach), (middle + reach, 3 * middle - reach)
    layer(paper - stack.TOP, stack.TOP, _SHEETS["top"], f"Top, {stack.TOP:g} mm, clear", *top)
    layer(paper, stack.OVERLAY, _RED, "The game's overlay", (0, end))
    words = f"Diffuser, {stack.DIFFUSER:g} mm, opal"
    layer(paper + stack.OVERLAY, stack.DIFFUSER, _SHEETS["diffuser"], words, (0, end))
    ribs = (0, rib), (plan.PITCH - rib, plan.PITCH + rib)
    layer(-stack.WELLS, stack.WELLS, _SHEETS["wells"], f"Wells, {stack.WELLS:g} mm, white", *ribs)
    layer(0, THICKNESS, _BOARD, "Block", (edge, end))
    module, below = blocks.reader_outline(block), THICKNESS + blocks.READER_GAP
    pins = edge + block.find("reader").at[1]
    drawing.box(Box(pins - 1.3, THICKNESS, pins + 1.3, below), _PART)
    layer(
        below, blocks.READER_THICKNESS, _MODULE, "RC522", (edge + module.top, edge + module.bottom)
    )
    words = f"Standoff, {stack.STANDOFF:g} mm, nylon"
    layer(THICKNESS, stack.STANDOFF, _NYLON, words, (end - 7, end - 1.5))
    layer(cases.WALL_HEIGHT, stack.BASE, _SHEETS["base"], f"Base, {stack.BASE:g} mm", (0, end))
    for role, fill, words in ("sensor", _PART, "Sensor"), ("led", _LIGHT, "LED"):
        placed = block.find(f"{role} {plan.READER_TILE}")
        _, depth, height = placed.part.size
        x = edge + placed.at[1]
        drawing.box(Box(x - depth / 2, -height, x + depth / 2, 0), fill)
        drawing.note((x, -height / 2), (x + 1, 12), words)
    _piece_parts(drawing, middle, paper, 0, pieces.FLAT_LID)
    words = f"Magnet, {stack.MAGNET_HEIGHT:.2f} mm above the sensor"
    drawing.note((middle, paper - stack.MAGNET_IN_PIECE - 1), (middle + 3, -16), words)
    for (target, words), y in zip(notes, (-12, -8, -4, 0, 4, 9, 18, 33), strict=True):
        drawing.note(target, (end + 14, y), words)
    return drawing


def _on_base(case: Case, title: str) -> Drawing:
    left, top, right, bottom = case.outline
    drawing = Drawing(title, Box(left - 8, top - 8, right + 8, bottom + 26))
    drawing.sheet(case.sheets()["base"].shape, _SHEETS["base"])
    drawing.box(cases.PI, _MODULE)
    drawing.text((cases.PI.left + 24, cases.PI.centre[1]), "Pi")
    return drawing


def _base(case: Case) -> Drawing:
    drawing = _on_base(case, "The base from above, with its standoffs and the Pi")
    for at in case.standoffs:
        drawing.disc(at, 6.4, "white")
    for at in case.posts:
        drawing.disc(at, 6.4, _RED)
    drawing.text((cases.PI.centre[0], cases.PI.bottom + 9), "USB sockets")
    words = (
        f"You are here. White: {len(case.standoffs)} standoffs for boards. "
        f"Red: {len(case.posts)} for the rim."
    )
    drawing.text((case.outline.centre[0], case.outline.bottom + 13), words)
    return drawing


def _ribbons(case: Case) -> Drawing:
    drawing = _on_base(case, "The boards from above, and the ribbons beneath them")
    for board, (x, y) in case.boards:
        drawing.box(Box(x, y, x + board.width, y + board.depth), _BOARD)
        if board.coil:
            drawing.box(blocks.reader_outline(board).moved((x, y)), "none", dashed=True)
        else:
            drawing.text((x + 25, y + 75), "Hub")
    # The rows share one lane, and are drawn side by side in it.
    for n, (points, _) in enumerate(case.ribbons()):
        row = n // (case.size.columns // 2)
        way = [(x + 5 * (1.7 - row) * (x == cases.LANE_X), y) for x, y in points]
        _ribbon(drawing, way, 5, _ROWS[row])
        if len(points) > 2:
            drawing.text((points[-1][0] - 32, points[-1][1] + 10), f"ROW {row + 1}")
    for board, at in case.boards:
        for placed in board.parts:
            if placed.part is parts.RIBBON_HEADER:
                box = placed.box.moved(at)
                drawing.box(box, _PART)
                with drawing.transformed(0, 1, -1, 0, *box.centre):
                    drawing.text((0, 0), placed.role.upper(), colour="white", px=11)
    words = (
        "Plugs, ribbons and readers (dashed) are under the boards. Each row's last OUT is empty."
    )
    drawing.text((case.outline.centre[0], case.outline.bottom + 13), words)
    return drawing


def _layers(case: Case) -> Drawing:
    drawing = Drawing("The table's layers, lifted apart", Box(-250, -690, 610, 150))
    sheets, outline = case.sheets(), case.outline
    slant, squash, step = -0.36, 0.36, 134

    def label(level: int, words: str) -> None:
        x, y = outline.right - 8, 150
        drawing.note(
            (x + slant * y, squash * y - step * level), (410, squash * y - step * level), words
        )

    for level, name in enumerate(("base", "", "wells", "diffuser", "overlay", "top")):
        with drawing.transformed(1, 0, slant, squash, 0, -step * level):
            if name in sheets:
                drawing.sheet(sheets[name].shape, _SHEETS[name])
            elif name:
                drawing.box(Box(0, 0, case.inside.right, case.inside.bottom), _LIGHT)
            else:
                for board, at in case.boards:
                    _board(drawing, board, at)
        if name == "base":
            for wall in case.walls:
                along = (1, 0) if wall.across else (slant, squash)
                x, y = wall.start
                if wall.name in ("back", "left"):
                    start = (x + slant * y, squash * y - cases.WALL_HEIGHT)
                    with drawing.transformed(*along, 0, 1, *start):
                        drawing.sheet(sheets[f"wall-{wall.name}"].shape, "#cfae74")
        label(level, {"": "Boards", "base": "Base, and 2 of 4 walls"}.get(name, name.title()))
    return drawing


def _tiles(case: Case, hub: Board) -> Drawing:
    left, top, right, bottom = case.outline
    drawing = Drawing("The finished table", Box(left - 8, top - 8, right + 8, bottom + 26))
    drawing.box(case.outline.grown(-2), "white")
    drawing.sheet(case.sheets()["top"].shape, _SHEETS["top"])
    config = plan.kit_config(case.size)
    leds = [(x, y + blocks.LED_BELOW_SENSOR) for x, y in case.tiles.values()]
    for at in leds:
        drawing.box(Box.around(at, 5, 5), _LIGHT)
    for tile, centre in case.tiles.items():
        if tile in config.readers.tiles:
            drawing.disc(centre, stack.RECESS, _MODULE)
        drawing.text(centre, tile)
    for role, words in ("tens", "1"), ("units", "2"), ("button", ""):
        box = hub.find(role).box.moved(cases.HUB_AT)
        drawing.box(box, _PART if words else _RED)
        drawing.text(box.centre, words, colour="white", px=20)
    words = "Blue tiles have a tag reader. Each tile's LED is on your side of its recess."
    drawing.text((case.outline.centre[0], bottom + 13), words)
    return drawing
