"""The kit's magnet, pieces and sheets."""

from itertools import combinations, pairwise
from math import hypot

import pytest
from manifold3d import Manifold

from hardware.kit import plan
from hardware.kit.checks import fit, magnets, suite
from hardware.kit.design import parts, pieces, stack
from hardware.kit.design.case import Case
from hardware.kit.design.stack import Magnet
from hardware.selftest.reach import LEAST_MAGNET_MM


def test_the_field_on_the_axis_is_the_textbook_s():
    radius, thickness, gap = 3, 2, 7
    far = gap + thickness
    expected = 1000 * 1.4 / 2 * (far / hypot(radius, far) - gap / hypot(radius, gap))
    assert magnets.millitesla(Magnet(6, 2, "N52"), 1.4, gap, [0]) == pytest.approx(expected)


def test_the_kit_s_magnet_has_the_widest_margin():
    assert magnets.best() == stack.MAGNET


@pytest.mark.parametrize(
    ("disc", "problem"),
    [
        (Magnet(10, 3, "N35"), "Eight neighbours may hold a tile on"),
        (Magnet(4, 2, "N35"), "It may not switch its tile on"),
    ],
)
def test_a_larger_or_smaller_magnet_fails(disc, problem):
    assert suite.magnet(disc).problems[0] == problem


def test_the_dullest_sensor_passes_the_trial_s_reach():
    raised = stack.MAGNET_HEIGHT + LEAST_MAGNET_MM
    assert magnets.millitesla(stack.MAGNET, 1.42, raised, [stack.PLAY]) > magnets.SURE_ON_MT


def test_a_piece_holds_its_tag_and_magnet_where_the_fields_were_worked_out():
    solids, (diameter, thickness, _) = pieces.solids(), stack.MAGNET

    def disc(across, height, level):
        return Manifold.cylinder(height, across / 2).translate((0, 0, level))

    together = [
        solids["cup"],
        disc(stack.TAG_DIAMETER, stack.TAG, stack.PIECE_FLOOR),
        solids["carrier"].translate((0, 0, pieces.CARRIER_AT)),
        disc(diameter, thickness, stack.MAGNET_IN_PIECE),
        solids["lid-pawn"].translate((0, 0, pieces.CARRIER_AT + pieces.CARRIER_HEIGHT)),
    ]
    assert all((a ^ b).volume() < 0.001 for a, b in combinations(together, 2))
    for below, above in pairwise(together[:4]):
        assert (below ^ above.translate((0, 0, -0.02))).volume() > 0.1
    over = pieces.CARRIER_AT + pieces.CARRIER_HEIGHT
    upside_down = solids["carrier"].rotate((180, 0, 0)).translate((0, 0, over))
    assert (solids["cup"] ^ upside_down).volume() > 10


def test_a_mesh_with_a_face_missing_is_not_watertight():
    whole = pieces.stl(pieces.solids()["cup"])
    assert pieces.is_watertight(whole) and not pieces.is_watertight(whole[:-50])


@pytest.mark.parametrize(
    ("role", "at", "problem"),
    [
        ("register", (49, 74), "U5 of the block meets the wells"),
        ("sensor b1", (76, 24), "U2 is not under the middle of a recess"),
        ("out", (90, 75), "J2 of the block meets a standoff"),
        ("in", (59.7, 85), "A ribbon meets a standoff"),
    ],
)
def test_a_part_out_of_place_does_not_fit(hub, block, role, at, problem):
    block.find(role).at = at
    assert problem in fit.problems(Case(hub, block, plan.STANDARD))


def test_a_tall_part_and_a_short_ribbon_do_not_fit(hub, block, monkeypatch):
    block.add(parts.RESERVOIR, (74, 12), {})
    monkeypatch.setattr(plan, "FIRST_RIBBON_M", 0.3)
    assert set(fit.problems(Case(hub, block, plan.STANDARD))) >= {
        "C14 of the block meets the diffuser",
        "A ribbon of 300 mm is too short",
    }
