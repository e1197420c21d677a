"""What a layout may need of a run. Each check refuses a run that lacks it."""

import shlex
from collections.abc import Sequence

import numpy as np

from ...errors import InputError, counted, listing, quoted
from ...learning import Run
from ...options import PictureOptions


def two_features(run: Run, layout: str, others: list[str]) -> None:
    """`others` are the layouts that could show this run."""
    features, (low, high) = run.data.features, run.data.points.bounds()
    if len(features) == 2:
        return
    constant = [name for name, a, b in zip(features, low, high, strict=True) if a == b]
    varying = [name for name in features if name not in constant]
    can_choose = run.learner and not run.stored
    if constant and len(varying) == 2 and can_choose:
        raise InputError(
            f"the plane needs two features, and {listing(map(quoted, constant))} never changes. "
            f"The bias needs no column of its own: add --features {shlex.quote(','.join(varying))}"
            ", and --notation w0 to write it as w₀"
        )
    ways = ["choose two with --features"] if len(features) > 2 and can_choose else []
    raise InputError(
        f"the plane needs two features, but there {'is' if len(features) == 1 else 'are'} "
        f"{counted(len(features), 'column')}, {listing(map(quoted, features))}: "
        f"{_ways(others, ways)}"
    )


def arithmetic(run: Run, layout: str, others: list[str]) -> None:
    if not run.learner:
        raise InputError(
            f"--layout {layout} shows each step's arithmetic, which a recording does not hold: "
            f"{_ways(others, [])}"
        )


def weights(run: Run, layout: str, others: list[str]) -> None:
    if run.learner and not run.is_linear:
        raise InputError(f"--layout {layout} shows one unit's weights: {_ways(others, [])}")
    if not run.is_linear:
        raise InputError(
            f"--layout {layout} shows the weights, and only this model's scores were recorded: "
            f"{_ways(others, [])}"
        )


def comparison(runs: Sequence[Run], picture: PictureOptions) -> None:
    """For --overlay and --reference."""
    first = runs[0].data
    if picture.overlay and len(runs) == 1 and not picture.reference:
        raise InputError("--overlay needs two to four runs: add --vary, such as --vary seed=1,2,3")
    for data in (run.data for run in runs) if picture.overlay else ():
        if len(data.features) != 2:
            raise InputError("--overlay needs two features: choose them with --features")
        same_points = np.array_equal(data.original.floats, first.original.floats)
        if not (same_points and np.array_equal(data.targets, first.targets)):
            hint = "; --data-seed keeps a generated set the same" if data.name else ""
            raise InputError(f"--overlay needs runs on the same points, and these differ{hint}")
    if picture.reference:
        from ..plane.reference import Reference

        if picture.layout == "neuron":
            raise InputError("--layout neuron has no plot for --reference: leave one of them out")
        for run in runs:
            Reference.of(run, picture.reference)


def _ways(layouts: list[str], first: list[str]) -> str:
    ways = [*first, f"use --layout {listing(layouts, 'or')}"] if layouts else first
    return ", or ".join(ways) or "save a table, such as a .csv"
