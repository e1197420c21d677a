"""Points of the two classes, which differ in shape as well as in colour."""

import numpy as np
from numpy.typing import ArrayLike

from ...canvas import Box, Dots, Theme


def markers(points: ArrayLike, side: int, hollow: bool, radius: float, theme: Theme) -> Dots:
    """Circles for the positive class and squares for the negative."""
    colour, places = theme.classes[side], np.asarray(points)
    if hollow:
        return Dots(places, radius * 0.88, theme.paper, colour, min(3, radius * 0.33), not side)
    return Dots(places, radius, colour, theme.paper, min(1.2, radius * 0.14), not side)


def marker_radius(count: int, plot: Box) -> float:
    radius = np.interp(np.log10(max(count, 1)), [0.7, 1.5, 2, 3, 4], [13, 8.5, 7.5, 4.5, 2.6])
    return float(radius * np.clip(min(plot.width, plot.height) / 450, 0.6, 1))
