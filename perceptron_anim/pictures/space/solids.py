"""The walls, a plane and the points, as shapes for one view."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from ...canvas import Colour, Fill, Shape, Stroke, Theme, faded, mix
from ...learning.model import Floats, Mask
from ..hyperplanes import Hyperplane
from ..plot.lines import cut
from ..plot.markers import Rows, both_classes, markers
from .camera import Lens
from .cuboid import Polygon

_LIFT = (np.nan,) * 3
_SORTED = 120  # more points than this are painted in slabs
_SLABS = 5
_VEIL = 0.42


def part(polygons: Sequence[Polygon], plane: Hyperplane, side: int) -> list[Polygon]:
    """What lies on one side, 0 or 1."""
    sign = 1 if side else -1
    parts = (cut(each, (sign * plane.distances(each)).tolist()) for each in polygons)
    return [each for each in parts if each]


def filled(polygons: Sequence[Polygon], colour: Colour, lens: Lens) -> list[Shape]:
    return [Fill(lens.place(polygon), colour) for polygon in polygons]


def outlined(
    polygons: Sequence[Polygon], colour: Colour, width: float, lens: Lens, dashed: bool = False
) -> list[Shape]:
    points = [point for each in polygons if each for point in (*each, each[0], _LIFT)]
    return [Stroke(lens.place(points), colour, width, dashed)] if points else []


def ruled(
    polygon: Polygon, grid: Sequence[Sequence[float]], colour: Colour, lens: Lens
) -> list[Shape]:
    """Lines across a convex polygon, where each coordinate has the values of the grid."""
    points = []
    for axis, values in enumerate(grid):
        for value in values:
            ends = [
                [
                    a + (b - a) * (value - start[axis]) / (end[axis] - start[axis])
                    for a, b in zip(start, end, strict=True)
                ]
                for start, end in zip(polygon, polygon[1:] + polygon[:1], strict=True)
                if (start[axis] < value) != (end[axis] < value)
            ]
            points += [*ends, list(_LIFT)] if ends else []
    return [Stroke(lens.place(points), colour, 1.2)] if points else []


def sheet(polygon: Polygon, glass: Colour, width: float, lens: Lens, theme: Theme) -> list[Shape]:
    """A plane, which veils what lies behind it."""
    if not polygon:
        return []
    thirds = [(-reach / 3, reach / 3) for reach in lens.cuboid.reach[:2].tolist()]
    return [
        *filled([polygon], faded(glass, _VEIL), lens),
        *ruled(polygon, thirds, mix(glass, theme.ink, 0.2), lens),
        *outlined([polygon], theme.ink, width, lens),
    ]


def in_depth(
    rows: Rows, places: Floats, sizes: Floats, targets: Mask, wrong: Mask, theme: Theme
) -> list[Shape]:
    """The rows run from the furthest to the nearest."""
    if len(places) > _SORTED:
        slabs = (slab for slab in np.array_split(rows, _SLABS) if len(slab))
        return [
            dots
            for slab in slabs
            for dots in both_classes(
                places[slab], targets[slab], wrong[slab], sizes.item(slab[len(slab) // 2]), theme
            )
        ]
    kinds = list(zip(targets.tolist(), wrong.tolist(), sizes.tolist(), strict=True))
    return [
        markers(places[list(alike)], side, hollow, radius, theme)
        for (side, hollow, radius), alike in groupby(rows.tolist(), kinds.__getitem__)
    ]
