"""The weights that a run starts from: given, or drawn at random."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from random import Random

import numpy as np

from ..data.dataset import Dataset, Points, shrunk
from ..errors import InputError, counted, listing
from ..options import TrainingOptions
from .model import Decision, Weights

_DRAWS = 1_000
_JUDGED_POINTS = 2_000
_FEWEST_WRONG, _MOST_WRONG = 0.3, 0.65
_LEAST_ON_A_SIDE = 0.1
_BACKWARDS = -0.25  # the cosine of the angle between w and the way that it should face


def starting_weights(data: Dataset, options: TrainingOptions, decision: Decision) -> Weights:
    size, init = len(data.features), options.init
    if not isinstance(init, str):
        return _given(init, data, options)
    if init == "auto":
        return _worth_watching(data, options, decision)
    if init == "random":
        return next(_draws(size, options))
    value = Fraction(1 if init == "ones" else 0)
    return Weights((value,) * size, value if options.learns_bias else Fraction(0))


def _given(init: tuple[Fraction, ...], data: Dataset, options: TrainingOptions) -> Weights:
    size = len(data.features)
    if len(init) not in (size, size + 1):
        raise InputError(
            f"--init has {counted(len(init), 'number')}, but needs {size} "
            f"(for {listing(data.features, most=6)}), or {size + 1} with the bias last"
        )
    if any(init[size:]) and not options.learns_bias:
        reason = "--no-bias" if options.no_bias else "--threshold"
        raise InputError(f"--init gives a bias, but with {reason} there is none: leave it out")
    return Weights(init[:size], init[size] if init[size:] else Fraction(0))


def _draws(size: int, options: TrainingOptions) -> Iterator[Weights]:
    """Within ±1, with two decimals."""
    draw = Random(f"start {options.seed}").random
    while True:
        *w, b = (Fraction(int(draw() * 201) - 100, 100) for _ in range(size + 1))
        yield Weights(tuple(w), b if options.learns_bias else Fraction(0))


def _worth_watching(data: Dataset, options: TrainingOptions, decision: Decision) -> Weights:
    """The first draw with no flaw, or else the one whose flaws matter least."""
    rows = _judged_rows(len(data.points))
    points, targets = Points(data.points.units[rows], data.points.places), data.targets[rows]
    # From the middle of the negative class towards the middle of the positive one.
    shares = np.where(targets, (~targets).sum(), -targets.sum()).astype(object)
    forwards = shrunk(shares @ points.units.astype(object))[0]
    forwards /= np.linalg.norm(forwards) or 1

    def flaws(draw: Weights) -> tuple[bool, bool, float, bool, float]:
        positive, w = decision.predict(draw, points), np.array(draw.w, float)
        wrong, smaller_side = (positive != targets).mean(), min(positive.mean(), (~positive).mean())
        # Then w has to shrink through 0, and the line flies off on the way.
        faces_backwards = bool(forwards @ w < _BACKWARDS * np.linalg.norm(w))
        return (
            wrong == 0,  # nothing to watch
            smaller_side == 0,
            max(0, _FEWEST_WRONG - wrong, wrong - _MOST_WRONG),
            faces_backwards,
            max(0, _LEAST_ON_A_SIDE - smaller_side),
        )

    judged = []
    for draw in islice(_draws(len(data.features), options), _DRAWS):
        judged.append((flaws(draw), draw))
        if not any(judged[-1][0]):
            break
    return min(judged, key=lambda each: each[0])[1]


def _judged_rows(size: int) -> list[int]:
    if size <= _JUDGED_POINTS:
        return list(range(size))
    draw = Random("judged").random  # every nth row could miss a class that alternates
    return [int(draw() * size) for _ in range(_JUDGED_POINTS)]
