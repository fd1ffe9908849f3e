"""The parts that only a person can vouch for: the LEDs' colours, the digits and the button."""

from engine.wording import Text
from hardware.selftest.bench import Bench, Maker
from hardware.selftest.findings import Report, known_fault

_PRIMARIES = {"red": "ff0000", "green": "00ff00", "blue": "0000ff"}
_NO_PRIMARY = {"dark": "leds-dead", "other": "leds-garbled"}
_FACES = range(1, 13)
_FACE_SECONDS = 0.5
_PRESS_SECONDS = 20.0


async def check_colours(bench: Bench, maker: Maker, report: Report) -> None:
    """Two primaries as they are seen give away the strip's colour order."""
    seen: dict[str, str] = {}
    for name in ("red", "green"):
        bench.light(dict.fromkeys(bench.layout.tiles, _PRIMARIES[name]))
        if bench.strip is None:
            return
        answers = [other for other in _PRIMARIES if other[0] not in seen.values()]
        answer = await maker.ask(
            "colour", Text("What colour are the tiles?"), (*answers, *_NO_PRIMARY)
        )
        bench.light({})
        if answer in _NO_PRIMARY:
            bench.strip = None
            report.faults.append(known_fault(_NO_PRIMARY[answer], Text("The LED strip")))
            return
        seen[name[0]] = answer[0]
    (seen["b"],) = set("rgb") - set(seen.values())
    order = "".join(seen[channel] for channel in bench.config.leds.colour_order)
    wrong = order != bench.config.leds.colour_order
    if wrong:
        report.wiring["table.leds.colour_order"] = order
    report.note(
        [known_fault("led-colours", Text("The LED strip"))] * wrong, Text("The LEDs' colours")
    )


async def check_digits(bench: Bench, maker: Maker, report: Report) -> None:
    """Lighting every segment at once would not show two that are swapped. Counting does."""
    if bench.digits is None:
        return
    answer = "again"
    while answer == "again":
        maker.tell("count", Text("Watch the die count from 1 to 12."))
        for face in _FACES:
            bench.digits.show(str(face))
            await bench.wait(_FACE_SECONDS)
        bench.digits.show("")
        question = Text("Did every number look right?")
        answer = await maker.ask("digits", question, ("yes", "no", "again"))
    report.note(
        [known_fault("digits-wrong", Text("The digits"))] * (answer == "no"), Text("The digits")
    )


async def check_button(bench: Bench, maker: Maker | None, report: Report) -> None:
    if bench.button is None:
        return
    if bench.button.is_down:
        report.faults.append(known_fault("button-stuck", Text("The die button")))
    elif maker is None:
        report.passed.append(Text("The die button is up"))
    else:
        before = bench.presses
        maker.tell("press", Text("Press the die button."))
        pressed = await bench.until(lambda: bench.presses > before, _PRESS_SECONDS)
        report.note(
            [known_fault("button-dead", Text("The die button"))] * (not pressed),
            Text("The die button"),
        )
