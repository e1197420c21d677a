"""What a layout may need of a run. Each check refuses a run that lacks it."""

import shlex
from collections.abc import Sequence

import numpy as np

from ...errors import InputError, counted, listing, notify, quoted
from ...learning import Run
from ...options import PictureOptions


def a_picture(run: Run, layout: str, others: list[str]) -> None:
    """`others` are the layouts that could show this run."""
    if not run.is_linear and not run.learner:
        _features(run, 2, "a curved boundary needs two features", others)


def two_features(run: Run, layout: str, others: list[str]) -> None:
    _features(run, 2, "this lesson is about a line, and needs two features", [])


def three_features(run: Run, layout: str, others: list[str]) -> None:
    _features(run, 3, f"--layout {layout} needs three features", others)
    weights(run, layout, others)


def note_a_constant(run: Run) -> None:
    """A column of ones turns a plane's picture into another, which the user may not expect."""
    features, (low, high) = run.data.features, run.data.points.bounds()
    constant = [name for name, a, b in zip(features, low, high, strict=True) if a == b]
    varying = [name for name in features if name not in constant]
    if constant and len(varying) == 2 and run.learner and not run.stored and not run.data.lift:
        notify(
            f"{listing(map(quoted, constant))} never changes. The bias needs no column of its own: "
            f"for the plane, add --features {shlex.quote(','.join(varying))}"
            ", and --notation w0 to write it as w₀"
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


def _features(run: Run, count: int, need: str, others: list[str]) -> None:
    features, ways = run.data.features, []
    if len(features) == count:
        return
    if run.learner and not run.stored and len(features) > count:
        ways.append(f"choose {'two' if count == 2 else 'three'} with --features")
    elif run.learner and not run.stored and len(features) == 2:
        ways.append("add a third with --lift")
    raise InputError(
        f"{need}, but there {'is' if len(features) == 1 else 'are'} "
        f"{counted(len(features), 'column')}, {listing(map(quoted, features))}: "
        f"{_ways(others, ways)}"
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
