"""A curved boundary: where levels on a grid pass through 0. Its shading deepens away from it."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from contourpy import ContourGenerator, contour_generator

from ...canvas import Box, Colour, Fill, Shape, Theme, mix
from ...learning.model import Floats
from .bands import Bands

_BANDS = ((0, 0.4), (0.09, 0.6), (0.22, 0.8), (0.42, 1), (0.75, 1.18))
_PROBES = np.array([(x, y) for x in np.linspace(-0.5, 0.5, 7) for y in (-0.5, 0, 0.5)]).T
_LIFT = np.full((1, 2), np.nan)
_FAR = 200  # an estimate of a distance means nothing past this


class Curved:
    bands: Bands = _BANDS

    def __init__(self, levels: Floats, grid: Box, plot: Box) -> None:
        """`levels` runs in rows from the top left of the `grid`. Nothing is known outside it."""
        self.levels, self._grid, self._plot = levels, grid, plot

    @cached_property
    def in_view(self) -> bool:
        xs, ys, plot = *self._nodes, self._plot
        seen = self.levels[(plot.top <= ys) & (ys <= plot.bottom)]
        seen = seen[:, (plot.left <= xs) & (xs <= plot.right)]
        return bool((seen > 0).any() and (seen < 0).any())

    def distance(self, x: Any, y: Any) -> Any:
        """To first order: the level over its slope."""
        xs, ys = self._nodes
        column, row = np.interp(x, xs, np.arange(len(xs))), np.interp(y, ys, np.arange(len(ys)))
        left, top = (
            np.minimum(column, len(xs) - 2).astype(int),
            np.minimum(row, len(ys) - 2).astype(int),
        )
        across, down = column - left, row - top
        a, b, c, d = (self.levels[top + i, left + j] for i in (0, 1) for j in (0, 1))
        upper, lower = a + (b - a) * across, c + (d - c) * across
        slope = np.hypot(
            ((b - a) * (1 - down) + (d - c) * down) / (xs[1] - xs[0]),
            (lower - upper) / (ys[1] - ys[0]),
        )
        return np.clip((upper + (lower - upper) * down) / (slope + 1e-12), -_FAR, _FAR)

    def clearance(self, side: int, x: Any, y: Any, width: Any, height: Any) -> Any:
        x, y, width, height = np.broadcast_arrays(x, y, width, height)
        across, down = np.multiply.outer(_PROBES[0], width), np.multiply.outer(_PROBES[1], height)
        distances = self.distance(x + across, y + down)
        return (distances if side else -distances).min(axis=0)

    def outline(self) -> Floats | None:
        lines = [_smoothed(line) for line in self._contours.lines(0)]
        return joined(lines) if lines else None

    def regions(self, shades: Sequence[Colour], theme: Theme) -> list[Shape]:
        shapes: list[Shape] = [Fill(self._plot.inset(-2, -2).corners, theme.paper)]
        # Each band runs on under the next, so that no seam shows.
        limits = [*(level for level, _ in self.bands[2:]), np.inf, np.inf]
        for side, shade in enumerate(shades):
            for (level, strength), limit in zip(self.bands, limits, strict=False):
                ends = (level, limit) if side else (-limit, -level)
                if (area := self.area(*ends)) is not None:
                    shapes.append(Fill(area, mix(theme.paper, shade, strength)))
        return shapes

    def area(self, low: float, high: float) -> Floats | None:
        """The outlines of where the level lies between these."""
        filled: Any = self._contours.filled(low, high)
        (points,), (offsets,) = filled
        if points is None:
            return None
        return joined([points[start:end] for start, end in pairwise(offsets.tolist())])

    def towards(self, end: "Curved") -> "Morph":
        return Morph(self, end)

    def mixed(self, end: "Curved", share: float) -> "Curved":
        return Curved(self.levels + (end.levels - self.levels) * share, self._grid, self._plot)

    @cached_property
    def _nodes(self) -> tuple[Floats, Floats]:
        (rows, columns), grid = self.levels.shape, self._grid
        return np.linspace(grid.left, grid.right, columns), np.linspace(grid.top, grid.bottom, rows)

    @cached_property
    def _contours(self) -> ContourGenerator:
        kinds: dict[str, Any] = {"line_type": "Separate", "fill_type": "ChunkCombinedOffset"}
        return contour_generator(*self._nodes, self.levels, **kinds)


def _smoothed(line: Any) -> Floats:
    """With its corners cut (Chaikin), which moves it by less than its own width."""
    start, end = line[:-1], line[1:]
    cuts = np.stack([0.75 * start + 0.25 * end, 0.25 * start + 0.75 * end], axis=1).reshape(-1, 2)
    is_closed = np.array_equal(line[0], line[-1])
    return np.vstack([cuts, cuts[:1]] if is_closed else [line[:1], cuts, line[-1:]])


def joined(lines: Sequence[Floats]) -> Floats:
    return np.concatenate([part for line in lines for part in (line, _LIFT)])


class Morph:
    """Passes through the mixes of the two grids."""

    def __init__(self, start: Curved, end: Curved) -> None:
        self._start, self._end = start, end
        self.travel = float(np.mean((start.levels > 0) != (end.levels > 0)))

    def at(self, progress: float, seconds: float) -> Curved:
        return self._start.mixed(self._end, progress)
