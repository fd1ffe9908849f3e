"""Chooses the magnet: strong enough for its own sensor, and too weak for its neighbours'."""

from math import hypot
from typing import NamedTuple

import magpylib

from hardware.kit import plan
from hardware.kit.design import stack
from hardware.kit.design.stack import Magnet

SURE_ON_MT, SURE_OFF_MT = 4.8, 0.5
"""The DRV5032FA's highest operating point, and its lowest release point."""
OFF_CENTRE = stack.PLAY + 1.0
"""Against the side of its recess, with the sheets a millimetre out as well."""
CANDIDATES = tuple(
    Magnet(*size, grade)
    for size in ((4, 2), (4, 3), (5, 2), (5, 3), (6, 2), (6, 3), (8, 2), (8, 3), (10, 3))
    for grade in ("N35", "N52")
)
"""Sizes and grades that are sold everywhere."""

_REMANENCE = {"N35": (1.17, 1.22), "N52": (1.42, 1.48)}
_SIZE_TOLERANCE, _PRINT_TOLERANCE = 0.05, 0.2


class Fields(NamedTuple):
    """Millitesla at a sensor, each in its worst case."""

    own: float
    """From a weak magnet, high and off-centre, less what eight neighbours take away."""
    neighbours: float
    """From eight strong ones, each as near as its recess lets it be."""
    full_table: float
    """From a strong one on every other tile of 8 x 8, centred."""

    @property
    def margin(self) -> float:
        """Above 1 if the tile is sure to switch on, and sure to let go."""
        return min(self.own / SURE_ON_MT, SURE_OFF_MT / self.neighbours)


def millitesla(magnet: Magnet, tesla: float, height: float, distances: list[float]) -> float:
    """The upright field of magnets at these distances, with their lower faces at `height`."""
    size = (magnet.diameter / 1000, magnet.thickness / 1000)
    disc = magpylib.magnet.Cylinder(polarization=(0, 0, tesla), dimension=size)
    below = -(height + magnet.thickness / 2) / 1000
    field = disc.getB([(distance / 1000, 0, below) for distance in distances])
    return 1000 * float(field.reshape(-1, 3)[:, 2].sum())


def fields(magnet: Magnet, height: float = stack.MAGNET_HEIGHT) -> Fields:
    weak, strong = _REMANENCE[magnet.grade]
    small, large = (
        Magnet(magnet.diameter + error, magnet.thickness + error, magnet.grade)
        for error in (-_SIZE_TOLERANCE, _SIZE_TOLERANCE)
    )
    error = (stack.WELLS + stack.DIFFUSER) * stack.SHEET_TOLERANCE + _PRINT_TOLERANCE

    def around(steps: range, nearer: float) -> float:
        away = [plan.PITCH * hypot(x, y) - nearer for x in steps for y in steps if x or y]
        return abs(millitesla(large, strong, height - error, away))

    neighbours = around(range(-1, 2), stack.PLAY)
    own = millitesla(small, weak, height + error, [OFF_CENTRE]) - neighbours
    return Fields(own, neighbours, around(range(-3, 5), 0))


def best() -> Magnet:
    return max(CANDIDATES, key=lambda magnet: fields(magnet).margin)
