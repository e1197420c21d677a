"""The surface that lifted points lie on, and the curve in which a plane cuts it."""

import numpy as np

from ...canvas import Box, Fill, Shape, Theme
from ...data.lift import LIFTS
from ...learning.model import Floats
from ..hyperplanes import Hyperplane
from ..plane.curved import Curved, joined
from .camera import Lens
from .cuboid import Cuboid

_NODES = 121
_ALONG = np.linspace(-1, 1, 41)


class Surface:
    def __init__(self, lift: str, cuboid: Cuboid, last: Hyperplane) -> None:
        self._lift, self._cuboid = LIFTS[lift].of, cuboid
        self._centre, self._units = (
            np.array(each, float) for each in (cuboid.centre, cuboid.units)
        )
        x, y, _ = cuboid.reach.tolist()
        nodes = np.meshgrid(np.linspace(-x, x, _NODES), np.linspace(-y, y, _NODES))
        levels = last.distances(self.over(np.stack(nodes, axis=-1)))
        self._curved = Curved(levels, Box(-x, -y, x, y), Box(-x, -y, x, y))
        outline = self._curved.outline()
        self.curve = None if outline is None else self.over(outline)
        self.mesh = self.over(self._rings() if lift == "squares" else self._lattice())
        self.mesh[~cuboid.holds(self.mesh)] = np.nan

    def over(self, floor: Floats) -> Floats:
        """The points of the surface that have these first two coordinates."""
        x, y = np.moveaxis(floor[..., :2] * self._units[:2] + self._centre[:2], -1, 0)
        heights = (self._lift(x, y) - self._centre[2]) / self._units[2]
        return np.concatenate([floor[..., :2], heights[..., None]], axis=-1)

    def regions(self, lens: Lens, theme: Theme) -> list[Shape]:
        """The two sides of the curve, on the floor."""
        floor, shapes = -self._cuboid.reach[2], list[Shape]()
        for shade, ends in zip(theme.shades, ((-np.inf, 0), (0, np.inf)), strict=True):
            if (area := self._curved.area(*ends)) is not None:
                shapes.append(Fill(lens.place(np.insert(area, 2, floor, axis=1)), shade))
        return shapes

    def _lattice(self) -> Floats:
        lines = [np.column_stack([0 * _ALONG + at, _ALONG]) for at in np.linspace(-1, 1, 7)]
        return joined([*lines, *(line[:, ::-1] for line in lines)]) * self._cuboid.reach[:2]

    def _rings(self) -> Floats:
        """And spokes, about the bowl's lowest point."""
        rim, angles = np.sqrt(max(0, float(self._cuboid.trained[2][1])) * 0.999), np.pi * _ALONG
        fine = np.linspace(-np.pi, np.pi, 81)
        rings = [np.column_stack([np.cos(fine), np.sin(fine)]) * k / 4 for k in range(1, 5)]
        spokes = [np.outer(_ALONG, (np.cos(angle), np.sin(angle))) for angle in angles[:20:5]]
        return np.asarray((joined(rings + spokes) * rim - self._centre[:2]) / self._units[:2])
