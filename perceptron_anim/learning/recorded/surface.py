"""A recorded model that is not linear: its scores at the points, and on a grid around them."""

from array import array
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ...data.dataset import Dataset, Points
from ...errors import InputError
from ..floats import plain_float, signs_of
from ..model import Floats, Mask, Signs

Scorer = Callable[[Floats], Floats]
Range = tuple[Fraction, Fraction]
ROWS, COLUMNS = 60, 80  # of the grid: a cell is about ten pixels wide at 720p
_TINY = 2.0**-24  # the least that a float16 holds
_SURE = 1e-12  # a probability nearer than this to 0 or 1 counts as this near


class Grid(NamedTuple):
    x: Range
    y: Range

    @classmethod
    def around(cls, points: Points) -> "Grid":
        """With a margin for the regions' names."""
        share = Fraction(1, 3) if len(points) <= 12 else Fraction(1, 8)
        ranges = []
        for low, high in zip(*points.bounds(), strict=True):
            margin = (high - low) * share or Fraction(1)
            ranges.append((low - margin, high + margin))
        return cls(*ranges)

    def nodes(self) -> Floats:
        """Row by row, from the top left."""
        across = np.linspace(float(self.x[0]), float(self.x[1]), COLUMNS)
        down = np.linspace(float(self.y[1]), float(self.y[0]), ROWS)
        return np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2)


@dataclass(eq=False)
class Surface:
    points: Points
    positive: bytes  # a bit for each point
    grid: Grid | None  # only with two features
    levels: NDArray[np.float16]  # on the grid: above 0 where positive, and mostly within ±1
    scorer: Scorer | None = None  # the user's own, which may have changed since

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"scorer": None}  # a closure cannot be pickled

    @property
    def predictions(self) -> Mask:
        bits = np.unpackbits(np.frombuffer(self.positive, np.uint8), count=len(self.points))
        return bits.astype(bool)

    def signs(self, points: Points, threshold: Fraction) -> Signs:
        if points is self.points:
            return np.where(self.predictions, 1, -1).astype(np.int8)
        if self.scorer:
            now = signs_of(self.scorer(self.points.floats), threshold)
            if ((now == 0) | ((now > 0) == self.predictions)).all():
                return signs_of(self.scorer(points.floats), threshold)
        raise InputError(
            "the model as it was last added is no longer at hand, and only its scores were "
            "recorded: ask your own model to predict"
        )


def levels_of(scores: Floats, threshold: float, positive: Mask) -> NDArray[np.float16]:
    """Scores as they are shaded. Only their shape counts, so two bytes each will do."""
    if 0 < threshold < 1 and scores.min() >= 0 and scores.max() <= 1:
        # Probabilities jump between two nodes where their log-odds rise evenly.
        scores, threshold = log_odds(scores), float(log_odds(np.array(threshold)))
    sizes = np.abs(scores - threshold)
    typical = np.partition(sizes, len(sizes) * 3 // 4)[len(sizes) * 3 // 4] or sizes.max() or 1
    sizes = np.clip(sizes / typical, _TINY, 1000)
    return np.where(positive, sizes, -sizes).astype(np.float16).reshape(ROWS, COLUMNS)


def log_odds(probabilities: Floats) -> Floats:
    clipped = np.clip(probabilities, _SURE, 1 - _SURE)
    return np.asarray(np.log(clipped / (1 - clipped)))


class SurfaceHistory:
    places = (17, 17)
    separable = None

    def __init__(self, data: Dataset) -> None:
        self._targets = data.targets
        self._surfaces: list[Surface] = []
        self._counts = array("q")
        self.scores: dict[tuple[int, int], float] = {}  # by update and row, for the rows picked

    def add(self, surface: Surface) -> bool:
        """Whether it differs from the last, and so was kept."""
        if self._surfaces:
            last = self._surfaces[-1]
            if last.positive == surface.positive and np.array_equal(last.levels, surface.levels):
                last.scorer = surface.scorer
                return False
            last.scorer = None  # or every copy of the user's model would be kept alive
        self._surfaces.append(surface)
        self._counts.append(int(np.count_nonzero(surface.predictions != self._targets)))
        return True

    def frozen(self) -> Self:
        frozen = copy(self)
        frozen._surfaces, frozen._counts = self._surfaces[:], self._counts[:]
        return frozen

    def __getitem__(self, update: int) -> Surface:
        return self._surfaces[update]

    @property
    def misclassified(self) -> NDArray[np.int64]:
        return np.frombuffer(self._counts[:], np.int64)

    def judge(self, update: int, row: int) -> tuple[str, int]:
        return plain_float(self.scores[update, row]), int(self[update].predictions[row])

    def plain(self, update: int) -> list[str]:
        return []

    def plain_change(self, update: int) -> list[str]:
        return []
