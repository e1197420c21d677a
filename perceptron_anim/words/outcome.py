"""How a run ended, and why if it did not converge."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..errors import counted, listing, quoted
from ..training import Run
from ..training.problem import Problem
from ..training.separability import separable

_MANY_UPDATES = 200
_STANDARDIZE = "try --standardize"


class Cause(NamedTuple):
    why: str
    remedy: str = ""


def heading(run: Run) -> str:
    if run.outcome == "step-limit":
        return "Step limit reached" if run.record.repeats is None else "Stuck in a cycle"
    return "Converged" if run.outcome == "converged" else "Not separable"


def divider(run: Run) -> str:
    return {1: "cut", 2: "line", 3: "plane"}.get(len(run.data.features), "hyperplane")


def cause(run: Run) -> Cause:
    """The likeliest reason that this run did not converge."""
    options = run.options
    if run.outcome == "not-separable":
        free = replace(options, no_bias=False, threshold=None, init="zeros")
        if options.learns_bias or not separable(Problem(run.data, free)):
            return Cause(f"no {divider(run)} can separate the classes")
        if options.threshold is None:
            why = f"with no bias, no {divider(run)} through the origin works"
            return Cause(why, "leave out --no-bias")
        return Cause("no weights work with this fixed threshold", "leave out --threshold")
    wrong = np.flatnonzero(run.wrong(run.exact(run.updates))) + 1
    if not isinstance(options.order, str) and (
        left := sorted({*wrong.tolist()} - {*options.order})
    ):
        rows = f"row {left[0]} is" if len(left) == 1 else f"rows {listing(left, most=3)} are"
        return Cause(f"{rows} never picked", "add every row to --order")
    if run.record.repeats is not None:
        return Cause("the weights repeat: the rate is too coarse", "try a smaller --rate")
    longer = (
        "raise --epochs"
        if options.epochs and run.steps != options.max_steps
        else "raise --max-steps"
    )
    if is_unscaled(run):
        return Cause("unscaled data learns slowly", f"{_STANDARDIZE}, or {longer}")
    history = run.record.history.astype(float)
    if run.updates > 20 and np.abs(history - history[0]).max() < np.abs(history[0]).max() / 4:
        return Cause("the rate is tiny beside the starting weights", "try a larger --rate")
    return Cause("it needs more steps", longer)


def is_unscaled(run: Run) -> bool:
    """Whether the features lie far from the origin, or differ much in size from 1."""
    if run.data.scaling:
        return False
    low, high = (np.array(bound, float) for bound in run.data.points.bounds())
    spans = (high - low)[high > low]
    far = (np.abs(high + low) > 3 * (high - low))[high > low].any()
    return bool(far or (spans > 30).any() or (spans < 0.1).any())


def explanation(run: Run) -> str:
    """One sentence for the last frame."""
    if run.outcome == "converged":
        return f"Every point is classified correctly after {counted(run.updates, 'update')}."
    why = cause(run).why
    return f"{why[0].upper()}{why[1:]}."


def summary(run: Run) -> str:
    """One line for the terminal."""
    data = run.data
    line = f"{run.outcome} after {counted(run.steps, 'step')}, {counted(run.updates, 'update')}"
    if run.outcome != "converged":
        line += f" ({': '.join(filter(None, cause(run)))})"
    elif run.updates >= _MANY_UPDATES and is_unscaled(run):
        line += f" (unscaled data learns slowly: {_STANDARDIZE})"
    features = listing(data.features, most=8)
    return f"{line}; positive class {quoted(data.classes[1])}; features {features}"
