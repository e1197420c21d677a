"""The parts of a frame that differ from the frame before."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ...canvas import Area

Pixels = NDArray[np.uint32]
_BAND = 24  # rows: a slanting line then needs little of the plot
_GAP = 64  # columns with no change, which are worth starting another patch for


def changed(before: Pixels, after: Pixels) -> Iterator[Area]:
    for top in range(0, len(after), _BAND):
        bottom = min(top + _BAND, len(after))
        columns = np.flatnonzero((before[top:bottom] != after[top:bottom]).any(axis=0))
        if len(columns):
            gaps = np.flatnonzero(columns[1:] - columns[:-1] > _GAP)
            firsts, lasts = [columns[0], *columns[gaps + 1]], [*columns[gaps], columns[-1]]
            for first, last in zip(firsts, lasts, strict=True):
                yield Area(int(first), top, int(last) + 1, bottom)
