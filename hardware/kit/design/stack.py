"""Heights and diameters in millimetres, from the base sheet up to a piece's magnet."""

from typing import NamedTuple


class Magnet(NamedTuple):
    """A neodymium disc, magnetised through its thickness."""

    diameter: float
    thickness: float
    grade: str

    def __str__(self) -> str:
        return f"{self.diameter:g} x {self.thickness:g} mm {self.grade}"


BASE, STANDOFF, WALL = 3.0, 30.0, 3.0
WELLS, DIFFUSER, OVERLAY, TOP = 3.0, 2.0, 0.1, 2.0
SHEET_TOLERANCE = 0.1
"""As a share of a sheet's thickness."""
RIB = 4.0
RECESS = 34.0

PIECE_DIAMETER, TAG_DIAMETER = 28.0, 25.0
PIECE_FLOOR, TAG, TAG_TO_MAGNET = 0.6, 0.3, 2.0
MAGNET = Magnet(6, 2, "N52")
"""The one that `checks/magnets.py` finds best."""

SENSING_PLANE = 0.65
"""Above the board, inside the sensor's package."""
MAGNET_IN_PIECE = PIECE_FLOOR + TAG + TAG_TO_MAGNET
MAGNET_HEIGHT = WELLS + DIFFUSER + OVERLAY + MAGNET_IN_PIECE - SENSING_PLANE
"""From the sensing plane to the magnet's lower face."""
PLAY = (RECESS - PIECE_DIAMETER) / 2
