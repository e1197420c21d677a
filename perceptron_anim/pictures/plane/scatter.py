"""The points of a plane: hollow where they are misclassified."""

import numpy as np
from numpy.typing import NDArray

from ...canvas import Shape, Theme
from ...learning.model import Mask
from ..plot.markers import marker_radius, markers
from .projection import Projection

Rows = NDArray[np.intp]


class Scatter:
    def __init__(self, projection: Projection, theme: Theme) -> None:
        self._points, self._targets, self._theme = projection.points, projection.targets, theme
        self.radius = marker_radius(len(self._points), projection.view.box)
        drawn = self._distinct_on_screen(projection)
        stacked = self._stacked(drawn)
        # Where the classes coincide, a small circle stands in a large square.
        self._apart = [rows[~mask] for rows, mask in zip(drawn, stacked, strict=True)]
        self._together = [rows[mask] for rows, mask in zip(drawn, stacked, strict=True)]

    def draw(self, wrong: Mask) -> list[Shape]:
        groups = [
            (side, self._apart[side], hollow, 1.0) for hollow in (False, True) for side in (0, 1)
        ]
        for side, size in enumerate((1.3, 0.72)):
            if len(self._together[side]):
                groups += [(side, self._together[side], hollow, size) for hollow in (False, True)]
        shapes: list[Shape] = []
        for side, rows, hollow, size in groups:
            points = self._points[rows[wrong[rows] == hollow]]
            if len(points):
                shapes.append(markers(points, side, hollow, self.radius * size, self._theme))
        return shapes

    def _distinct_on_screen(self, projection: Projection) -> list[Rows]:
        """Each class's rows, less those out of view or, in a crowd, all but hidden by another."""
        box = projection.view.box.inset(-self.radius, -self.radius)
        seen = (np.abs(self._points - (box.x, box.y)) < (box.width / 2, box.height / 2)).all(axis=1)
        classes = [np.flatnonzero(seen & (self._targets == side)) for side in (False, True)]
        if seen.sum() <= 5000:
            return classes
        cells = ((self._points[rows] // self.radius) @ (1, 1e6) for rows in classes)
        firsts = (np.sort(np.unique(each, return_index=True)[1]) for each in cells)
        return [rows[first] for rows, first in zip(classes, firsts, strict=True)]

    def _stacked(self, drawn: list[Rows]) -> list[Mask]:
        """Which of each class would hide one of the other, or be hidden by one."""
        if sum(map(len, drawn)) > 1000:  # in such a crowd, markers overlap everywhere
            return [np.zeros(len(rows), bool) for rows in drawn]
        negative, positive = (self._points[rows] for rows in drawn)
        close = np.abs(negative[:, None] - positive[None]).max(axis=2) < 3
        return [close.any(axis=1), close.any(axis=0)]
