"""Every check that needs no KiCad, with the figures that it finds."""

from collections.abc import Iterator
from typing import NamedTuple

from hardware.kit import plan
from hardware.kit.checks import fit, magnets, power, timing
from hardware.kit.checks.netlist import Netlist
from hardware.kit.checks.simulated import selftest_kit
from hardware.kit.design import pieces, stack
from hardware.kit.design.board import Board
from hardware.kit.design.case import Case
from hardware.kit.documents import assembly
from hardware.tiles import Size


class Check(NamedTuple):
    """It has passed if it has no problems."""

    subject: str
    problems: list[str]
    figures: str = ""

    def __str__(self) -> str:
        head = f"{'FAILED' if self.problems else 'ok':6} {self.subject}"
        lines = [f"{head}: {self.figures}" if self.figures else head, *self.problems]
        return "\n         ".join(lines)


def design_checks(hub: Board, block: Board) -> Iterator[Check]:
    for size in plan.SIZES:
        yield Check(f"{size}: no input floats", list(Netlist(hub, block, size).problems()))
        yield firmware(hub, block, size)
        yield supply(size)
        yield Check(f"{size}: the sheets fit the boards", fit.problems(Case(hub, block, size)))
        joints = assembly.hand_joints(block, size)
        too_many = ["That is too many"] * (joints > assembly.MOST_HAND_JOINTS)
        yield Check(f"{size}: hand joints", too_many, str(joints))
    yield chain_timing(hub, block)
    yield magnet(stack.MAGNET)
    files = {name: pieces.stl(solid) for name, solid in pieces.solids().items()}
    leaking = [
        f"The {name} is not" for name, data in files.items() if not pieces.is_watertight(data)
    ]
    yield Check("The pieces' meshes are watertight", leaking)


def firmware(hub: Board, block: Board, size: Size) -> Check:
    """A wiring that the self-test could correct is a failure too: the kit's settings must fit."""
    report = selftest_kit(hub, block, size)
    problems = [f"{fault.code}: {fault.part}" for fault in report.faults]
    problems += [f"The boards have another {key}" for key in report.wiring]
    problems += [f"Skipped: {what}" for what in report.skipped]
    return Check(f"{size}: the firmware passes the self-test on the netlists", problems)


def supply(size: Size) -> Check:
    white, usual = power.drop(size), power.capped(size)
    figures = (
        f"all white takes {white.amps:.2f} A and leaves the last LED {white.led_volts:.2f} V; "
        f"at the software's cap the last reader has {usual.reader_volts:.2f} V"
    )
    return Check(f"{size}: supplies", power.problems(size), figures)


def chain_timing(hub: Board, block: Board, hz: int = plan.HALL_HZ) -> Check:
    found = timing.margins(hub, block, hz)
    margins = {"hold": found.hold, "set-up": found.setup, "sampling": found.sample}
    spare = ", ".join(f"{name} {ns:.0f} ns" for name, ns in margins.items())
    late = [f"It has no margin for {name}" for name, ns in margins.items() if ns <= 0]
    figures = f"skew {found.skew:.0f} ns; margins for {spare}"
    return Check(f"The Hall chain at {hz // 1000} kHz", late, figures)


def magnet(disc: stack.Magnet) -> Check:
    found = magnets.fields(disc)
    limits = (
        (found.own >= magnets.SURE_ON_MT, "It may not switch its tile on"),
        (found.neighbours < magnets.SURE_OFF_MT, "Eight neighbours may hold a tile on"),
        (found.full_table < magnets.SURE_OFF_MT, "A full table may hold a tile on"),
    )
    figures = (
        f"{found.own:.1f} mT when {magnets.OFF_CENTRE:g} mm off-centre; "
        f"{found.neighbours:.2f} mT from eight neighbours, {found.full_table:.2f} from a full table"
    )
    subject = f"A magnet of {disc}, {stack.MAGNET_HEIGHT:.2f} mm above the sensor"
    return Check(subject, [complaint for kept, complaint in limits if not kept], figures)
