"""How a run ended, and why if it did not converge."""

from ..learning import Run, diagnosis
from ..learning.floats import as_written
from .catalogue import Words
from .figures import Figures, Precision
from .notation import shape_of

_HEADINGS = {
    "cycle": "cycle",
    "unscaled": "step_limit",
    "tiny_rate": "step_limit",
    "slow": "step_limit",
}


def heading(run: Run, say: Words) -> str:
    if run.diverged:
        return say("heading.diverged")
    if run.outcome == "converged" and has_own_ending(run):
        return say("heading.all_correct")
    if run.outcome == "step-limit" and has_own_ending(run):
        return say("heading.not_learned" if has_failed(run) else "heading.step_limit")
    if run.outcome == "converged":
        return say("heading.converged")
    if run.outcome == "not-separable":
        return say("heading.not_separable")
    return say("heading." + _HEADINGS.get(diagnosis.cause(run).kind, "not_converged"))


def explanation(run: Run, say: Words) -> str:
    """One sentence for the last frame."""
    if run.diverged:
        return say("cause.rate_too_large")
    if has_own_ending(run):
        return _result(run, say)
    if run.outcome == "converged":
        return say("verdict.converged", count=run.updates)
    kind, rows = diagnosis.cause(run)
    if kind == "stored" and say.language != "en":  # the trace has only its English
        return say("lesson.not_converged")
    if kind == "stored":
        return f"{run.stored_cause[0].upper()}{run.stored_cause[1:]}."
    if kind == "no_bias" and run.data.scaling:
        kind = "no_bias_scaled"
    if not run.learner and not rows:
        start, end = run.misclassified[[0, -1]].tolist()
        return say(f"cause.{kind}", shape=shape_of(run), count=end, start=start)
    return say(
        f"cause.{kind}", shape=shape_of(run), count=len(rows), rows=say.listing(rows, most=3)
    )


def has_own_ending(run: Run) -> bool:
    """Whether its learner is made for runs that do not stop at a line that works."""
    if run.kept and run.kept.is_best:
        return run.outcome != "converged"
    return run.descends or bool(run.kept)


def has_failed(run: Run) -> bool:
    """A few wrong points are no failure for a learner that has its own ending."""
    if run.diverged or not has_own_ending(run):
        return run.outcome != "converged"
    return not run.is_linear and bool(run.wrong(run.model).mean() > 0.2)


def _result(run: Run, say: Words) -> str:
    wrong = int(run.wrong(run.model).sum())
    if run.kept:
        return say(
            f"result.{run.options.learner}" if wrong else "result.averaged_right", count=wrong
        )
    first, last = run.losses[0], run.losses[run.steps]
    start, end = (Figures(Precision(short=0).at_most(2))(as_written(k)) for k in (first, last))
    change = "stays" if start == end else "fell" if last < first else "rose"
    return say(f"result.{change}" + ("_wrong" if wrong else ""), start=start, end=end, count=wrong)
