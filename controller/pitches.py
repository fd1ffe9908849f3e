"""Sizes of a printed square, in millimetres.

They lie outside `printing`, so that the service can read them without loading a PDF library.
"""

LEAST_PITCH, MOST_PITCH = 30, 200
PHONE_WIDTH = 80
"""From this pitch on, a square holds a phone from side to side."""
RECOMMENDED_PITCH = 150
"""A square holds most phones from end to end, and six rows fit a dining table 900 mm wide."""
