"""Pieces of captions that follow what a run really does."""

from fractions import Fraction

from ..errors import counted
from ..learning import Run
from . import outcome
from .figures import Figures, Precision
from .notation import Notation


def number(value: Fraction, precision: Precision) -> str:
    n = Figures(precision)
    text = n(value)
    return text if n.exact else f"about {text}"


def ending(run: Run) -> str:
    """Such as 'converged after 9 updates'."""
    if run.outcome == "converged":
        return f"converged after {counted(run.updates, 'update')}"
    return f"did not converge, as {outcome.why(run)}"


def first_update(run: Run, target: int | None = None) -> int | None:
    """The step of the first mistake, of either class or of one."""
    steps = run.record.update_steps[:50]
    return next((s for s in steps if target in (None, run.snapshot(s).target)), None)


def first_correct(run: Run) -> int | None:
    return next((s.step for s in run[:50] if not s.mistake), None)


def shows_points(notation: Notation) -> bool:
    """Whether the layout has a plot of the data."""
    return len(notation.inputs) == 2 and notation.picture.layout != "neuron"
