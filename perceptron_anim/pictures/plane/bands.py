"""Shading that deepens with z: a probability, a dead zone, or a hidden unit's value."""

import math
from collections.abc import Sequence
from itertools import pairwise

from ...canvas import Colour, Fill, Shape, mix
from ..plot.lines import Line

Bands = Sequence[tuple[float, float]]  # the |z| at which each starts, and its share of the shade
PROBABILITY: Bands = tuple(
    (math.log(p / (1 - p)), 0.22 + 0.24 * k) for k, p in enumerate((0.5, 0.6, 0.7, 0.8, 0.9, 0.97))
)


def level(line: Line, steepness: float, z: float) -> Line:
    """Where the sum is z, if it is 0 on this line and rises so much in a unit of the screen."""
    return line._replace(c=line.c - z / steepness)


def banded(
    line: Line, steepness: float, bands: Bands, shades: Sequence[Colour], paper: Colour
) -> list[Shape]:
    """Each band runs on a little under the next, so that no seam shows."""
    strengths = [(0, strength) for _, strength in bands][::-1] + [(1, each) for _, each in bands]
    edges = [-z for z, _ in bands[:0:-1]] + [z for z, _ in bands]
    shapes, whole = list[Shape](), line.box.corners
    for (low, high), (side, strength) in zip(
        pairwise([None, *edges, None]), strengths, strict=True
    ):
        area = whole if low is None else level(line, steepness, low).side(whole)
        if high is not None:
            area = level(line, steepness, high + 2 * steepness).side(area, positive=False)
        if area:
            shapes.append(Fill(area, mix(paper, shades[side], strength)))
    return shapes


def flat(z: float, bands: Bands, shades: Sequence[Colour], paper: Colour) -> Colour:
    """The colour of one z."""
    strength = next((each for start, each in bands[::-1] if abs(z) > start), bands[0][1])
    return mix(paper, shades[z > 0], strength)
