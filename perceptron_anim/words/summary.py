"""One line on a run for the terminal, with what the user could try. It is always in English."""

from ..decimals import plain
from ..errors import counted, listing, quoted
from ..learning import Run, diagnosis
from ..learning.exact.trainer import most_steps
from ..options import flag
from .catalogue import english
from .outcome import explanation, has_own_ending

_MANY_UPDATES = 200


def summary(run: Run, has_limits: bool = False) -> str:
    """`has_limits` says that the user chose the view, so that it needs no advice."""
    data, remarks = run.data, _remarks(run, has_limits)
    line = f"{run.outcome} after {counted(run.steps, 'step')}, {counted(run.updates, 'update')}"
    if remarks:
        line += f" ({'; '.join(remarks)})"
    features = listing(data.features, most=8) + (", standardized" if data.scaling else "")
    return f"{line}; positive class {quoted(data.classes[1])}; features {features}"


def why(run: Run) -> str:
    """The reason that it did not converge, as a clause. Nothing if it did."""
    if run.outcome == "converged":
        return ""
    sentence = explanation(run, english())
    return sentence[0].lower() + sentence[1:-1]


def _remarks(run: Run, has_limits: bool) -> list[str]:
    remarks, can_change = [], run.learner and not run.stored
    if run.outcome != "converged":
        remedies = ", or ".join(_remedies(run)) if can_change else ""
        remarks.append(f"{why(run)}: {remedies}" if remedies else why(run))
    elif not run.learner and run.best_update < run.updates:
        first = f"after {counted(run.best_update, 'update')}" if run.best_update else "at the start"
        remarks.append(f"every point was first correct {first}")
    is_perceptron = can_change and run.options.learner == "perceptron"
    has_line = not run.diverged and run.is_linear and len(run.data.features) == 2
    if has_line and not has_limits and diagnosis.share_in_view(run) < 0.5:
        remedy = _view_remedy(run) if is_perceptron else ""
        remarks.append(f"the line is mostly out of view: {remedy or 'widen --xlim and --ylim'}")
    elif (
        is_perceptron
        and not remarks
        and run.updates >= _MANY_UPDATES
        and diagnosis.is_unscaled(run)
    ):
        remarks.append("unscaled data learns slowly: try --standardize")
    return remarks


def _remedies(run: Run) -> list[str]:
    """Only what the user can do: no flag that they did not give, and no value past a limit."""
    options = run.options
    if run.diverged:
        return ["try a smaller --rate"]
    kind = "" if has_own_ending(run) else diagnosis.cause(run).kind
    if kind in ("no_bias", "threshold"):
        pins = sorted(options.pins - {"init"})
        return [] if run.preset & {*pins} else [f"leave out {listing(map(flag, pins))}"]
    name, more = "max_steps", 1
    if options.epochs and run.epoch_length and run.steps != options.max_steps:
        name, more = "epochs", run.epoch_length
    longer = [f"raise {flag(name)}"] if run.steps + more <= most_steps(run.data) else []
    if not run.is_linear:
        return [*longer, "try another --seed or more --hidden units"]
    if options.decay and run.outcome == "step-limit":  # a wide margin is worth a mistake to it
        return ["try a smaller --decay"]
    if has_own_ending(run):
        could_help = run.learner and run.learner.seeks_separation
        return longer if run.outcome == "step-limit" and could_help else []
    return {
        "unpicked": ["add every row to --order"],
        "cycle": ["try a smaller --rate"],
        "unscaled": ["try --standardize", *longer],
        "tiny_rate": ["try a larger --rate"],
        "slow": longer,
    }.get(kind, [])


def _view_remedy(run: Run) -> str:
    changes, steps = diagnosis.changes_for_the_view(run), []
    left_out = [flag(name) for name, value in changes.items() if value is None]
    if "standardize" in changes:
        steps.append("try --standardize")
    if "rate" in changes:
        steps.append(f"use --rate {plain(changes['rate'])}")
    if left_out:
        steps.append(f"leave out {listing(left_out)}")
    return " and ".join(steps)
