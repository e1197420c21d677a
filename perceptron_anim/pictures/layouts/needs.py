"""What a layout may need of a run. Each check refuses a run that lacks it."""

import shlex

from ...errors import InputError, counted, listing, quoted
from ...learning import Run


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
    if not run.is_linear:
        raise InputError(
            f"--layout {layout} shows the weights, and only this model's scores were recorded: "
            f"{_ways(others, [])}"
        )


def _ways(layouts: list[str], first: list[str]) -> str:
    ways = [*first, f"use --layout {listing(layouts, 'or')}"] if layouts else first
    return ", or ".join(ways) or "save a table, such as a .csv"
