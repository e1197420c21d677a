"""Points of the two classes, which differ in shape as well as in colour."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ...canvas import Box, Dots, Theme

Rows = NDArray[np.intp]
_THRONG = 5000  # of more points than this, many are hidden by others


def markers(points: ArrayLike, side: int, hollow: bool, radius: float, theme: Theme) -> Dots:
    """Circles for the positive class and squares for the negative."""
    colour, places = theme.classes[side], np.asarray(points)
    if hollow:
        return Dots(places, radius * 0.88, theme.paper, colour, min(3, radius * 0.33), not side)
    return Dots(places, radius, colour, theme.paper, min(1.2, radius * 0.14), not side)


def marker_radius(count: int, plot: Box) -> float:
    radius = np.interp(np.log10(max(count, 1)), [0.7, 1.5, 2, 3, 4], [13, 8.5, 7.5, 4.5, 2.6])
    return float(radius * np.clip(min(plot.width, plot.height) / 450, 0.6, 1))


def few_rows(count: int) -> Rows:
    """Evenly spread, and no more than can stand along a line without becoming a smear."""
    return np.unique(np.linspace(0, count - 1, min(count, 150)).astype(np.intp))


def both_classes(
    points: NDArray[np.float64],
    targets: NDArray[np.bool_],
    wrong: NDArray[np.bool_],
    radius: float,
    theme: Theme,
) -> list[Dots]:
    """With the hollow ones on top."""
    kinds = [(side, hollow) for hollow in (False, True) for side in (0, 1)]
    groups = (
        (points[(targets == side) & (wrong == hollow)], side, hollow) for side, hollow in kinds
    )
    return [markers(*group, radius, theme) for group in groups if len(group[0])]


def unhidden(rows: Rows, points: NDArray[np.float64], kinds: ArrayLike, radius: float) -> Rows:
    """The rows, less those of a throng that a later one of their kind would all but hide."""
    if len(rows) <= _THRONG:
        return rows
    cells = (points[rows] / radius).astype(np.intp)
    cells -= cells.min(axis=0)
    latest = np.full((4, *(cells.max(axis=0) + 1)), -1)
    latest[np.asarray(kinds, np.intp)[rows], cells[:, 0], cells[:, 1]] = np.arange(len(rows))
    return np.asarray(rows[np.sort(latest[latest >= 0])])
