"""A piece, in parts that print without supports: the tag's cup, the magnet's carrier, a lid."""

import struct
from collections import Counter
from itertools import pairwise

import numpy as np
from manifold3d import CrossSection, Manifold

from hardware.kit.design import stack

Profile = list[tuple[float, float]]
"""Radius and height, anticlockwise."""

_SIDES = 96
_FIT = 0.15
"""Left on each side of something that drops into a printed hole."""
_OUTER, _BORE = stack.PIECE_DIAMETER / 2, stack.TAG_DIAMETER / 2 + 0.4
_POCKET = stack.MAGNET.diameter / 2 + _FIT
_LID = 1.0

CARRIER_HEIGHT = stack.TAG_TO_MAGNET + stack.MAGNET.thickness + 0.2
CARRIER_AT = stack.PIECE_FLOOR + stack.TAG
_FLARE_AT = CARRIER_HEIGHT - (_OUTER - _BORE + _FIT) - 0.4
_RIM = CARRIER_AT + _FLARE_AT - 0.2

CUP: Profile = [
    *((0, 0), (_OUTER - 0.4, 0), (_OUTER, 0.4), (_OUTER, _RIM), (_BORE, _RIM)),
    *((_BORE, stack.PIECE_FLOOR), (0, stack.PIECE_FLOOR)),
]
# It flares at the top, so it cannot go in upside down, which would put the magnet on the tag.
CARRIER: Profile = [
    *((0, 0), (_BORE - _FIT, 0), (_BORE - _FIT, _FLARE_AT), (_OUTER, CARRIER_HEIGHT - 0.4)),
    *((_OUTER, CARRIER_HEIGHT), (_POCKET, CARRIER_HEIGHT)),
    *((_POCKET, stack.TAG_TO_MAGNET), (0, stack.TAG_TO_MAGNET)),
]
FLAT_LID: Profile = [(0, 0), (_OUTER, 0), (_OUTER, _LID), (0, _LID)]
PAWN_LID: Profile = [
    *((0, 0), (_OUTER, 0), (_OUTER, _LID), (9, 3), (6, 8), (4, 18), (4, 20)),
    *((6.5, 23), (7, 25.5), (6.5, 28), (5, 30.3), (2.7, 31.7), (0, 32.2)),
]


def solids() -> dict[str, Manifold]:
    return {
        "cup": _turned(CUP),
        "carrier": _turned(CARRIER) - _letter_n().translate((0, 7.5, CARRIER_HEIGHT - 0.6)),
        "lid-flat": _turned(FLAT_LID),
        "lid-pawn": _turned(PAWN_LID),
    }


def _turned(profile: Profile) -> Manifold:
    return Manifold.revolve(CrossSection([profile]), _SIDES)


def _letter_n() -> Manifold:
    """Says which pole goes up."""
    half = [(-2.0, -2.5), (-1.0, -2.5), (-1.0, 0.8), (1.0, -2.5), (2.0, -2.5)]
    return Manifold.extrude(CrossSection([half + [(-x, -y) for x, y in half]]), 1)


def stl(solid: Manifold) -> bytes:
    mesh = solid.to_mesh()
    corners = np.asarray(mesh.vert_properties)[:, :3][np.asarray(mesh.tri_verts)]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    normals /= np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-12)
    faces = (struct.pack("<12f2x", *n, *c.ravel()) for n, c in zip(normals, corners, strict=True))
    return b"Tilekeeper piece, in mm".ljust(80) + struct.pack("<I", len(corners)) + b"".join(faces)


def is_watertight(data: bytes) -> bool:
    """Of a binary STL file: whether each edge is met once each way, and by no other face."""
    edges = Counter[tuple[tuple[float, ...], tuple[float, ...]]]()
    for face in struct.iter_unpack("<12f2x", data[84:]):
        edges.update(pairwise((face[3:6], face[6:9], face[9:12], face[3:6])))
    return bool(edges) and all(n == 1 and edges.get((b, a)) == 1 for (a, b), n in edges.items())
