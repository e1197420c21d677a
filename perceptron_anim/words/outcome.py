"""How a run ended, why if it did not converge, and what the user could try."""

from ..decimals import plain
from ..errors import counted, listing, quoted
from ..learning import Run, diagnosis
from ..learning.exact.trainer import most_steps
from ..options import flag

_MANY_UPDATES = 200


def heading(run: Run) -> str:
    if run.outcome != "step-limit":
        return "Converged" if run.outcome == "converged" else "Not separable"
    kind = diagnosis.cause(run).kind
    return {"unpicked": "Not converged", "cycle": "Stuck in a cycle"}.get(
        kind, "Step limit reached"
    )


def divider(run: Run) -> str:
    return {1: "cut", 2: "line", 3: "plane"}.get(len(run.data.features), "hyperplane")


def origin(run: Run) -> str:
    return "centre" if run.data.scaling else "origin"


def why(run: Run) -> str:
    """The likeliest reason that this run did not converge."""
    kind, rows = diagnosis.cause(run)
    named = f"row {rows[0]} is" if len(rows) == 1 else f"rows {listing(rows, most=3)} are"
    return {
        "clash": f"no {divider(run)} can separate the classes: {named} the same point",
        "no-line": f"no {divider(run)} can separate the classes",
        "no-bias": f"with no bias, no {divider(run)} through the {origin(run)} works",
        "threshold": "no weights work with this fixed threshold",
        "unpicked": f"{named} never picked",
        "cycle": "the weights repeat: the rate is too coarse",
        "unscaled": "unscaled data learns slowly",
        "tiny-rate": "the rate is tiny beside the starting weights",
        "slow": "it needs more steps",
    }[kind]


def explanation(run: Run) -> str:
    """One sentence for the last frame."""
    if run.outcome == "converged":
        return f"Every point is classified correctly after {counted(run.updates, 'update')}."
    reason = why(run)
    return f"{reason[0].upper()}{reason[1:]}."


def summary(run: Run) -> str:
    """One line for the terminal."""
    data = run.data
    line = f"{run.outcome} after {counted(run.steps, 'step')}, {counted(run.updates, 'update')}"
    if remarks := _remarks(run):
        line += f" ({'; '.join(remarks)})"
    features = listing(data.features, most=8) + (", standardized" if data.scaling else "")
    return f"{line}; positive class {quoted(data.classes[1])}; features {features}"


def _remarks(run: Run) -> list[str]:
    remarks = []
    if run.outcome != "converged":
        remedies = ", or ".join(_remedies(run))
        remarks.append(f"{why(run)}: {remedies}" if remedies else why(run))
    if len(run.data.features) == 2 and diagnosis.share_in_view(run) < 0.5:
        remarks.append("the line is mostly out of view" + _view_remedy(run))
    elif not remarks and run.updates >= _MANY_UPDATES and diagnosis.is_unscaled(run):
        remarks.append("unscaled data learns slowly: try --standardize")
    return remarks


def _remedies(run: Run) -> list[str]:
    """Only what the user can do: no flag that they did not give, and no value past a limit."""
    kind, options = diagnosis.cause(run).kind, run.options
    if kind in ("no-bias", "threshold"):
        pins = sorted(options.pins - {"init"})
        return [] if run.preset & {*pins} else [f"leave out {listing(map(flag, pins))}"]
    longer = []
    by_epochs = options.epochs and run.steps != options.max_steps
    if run.steps + (run.epoch_length or 1 if by_epochs else 1) <= most_steps(run.data):
        longer = ["raise --epochs" if by_epochs else "raise --max-steps"]
    return {
        "unpicked": ["add every row to --order"],
        "cycle": ["try a smaller --rate"],
        "unscaled": ["try --standardize", *longer],
        "tiny-rate": ["try a larger --rate"],
        "slow": longer,
    }.get(kind, [])


def _view_remedy(run: Run) -> str:
    changes, steps = diagnosis.changes_for_the_view(run), []
    if "standardize" in changes:
        steps.append("try --standardize")
    if "rate" in changes:
        steps.append(f"use --rate {plain(changes['rate'])}")
    if left_out := [flag(name) for name, value in changes.items() if value is None]:
        steps.append(f"leave out {listing(left_out)}")
    return f": {' and '.join(steps) or 'widen --xlim and --ylim'}"
