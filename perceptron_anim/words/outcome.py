"""How a run ended, and why if it did not converge."""

from ..learning import Run, diagnosis
from .catalogue import Words
from .notation import shape_of

_HEADINGS = {
    "cycle": "cycle",
    "unscaled": "step_limit",
    "tiny_rate": "step_limit",
    "slow": "step_limit",
}


def heading(run: Run, say: Words) -> str:
    if run.outcome == "converged":
        return say("heading.converged")
    if run.outcome == "not-separable":
        return say("heading.not_separable")
    return say("heading." + _HEADINGS.get(diagnosis.cause(run).kind, "not_converged"))


def explanation(run: Run, say: Words) -> str:
    """One sentence for the last frame."""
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
