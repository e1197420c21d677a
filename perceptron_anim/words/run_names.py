"""What to call runs that stand side by side: whatever sets them apart."""

from collections.abc import Sequence
from fractions import Fraction

from ..decimals import spell
from ..learning import Run
from ..options import TrainingOptions


def labels_of(runs: Sequence[Run]) -> list[str]:
    facts = [
        {"": run.data.name, "standardize": bool(run.data.scaling)}
        | {name: getattr(run.options, name) for name in TrainingOptions.names()}
        for run in runs
    ]
    differing = [name for name in facts[0] if any(each[name] != facts[0][name] for each in facts)]
    labels = [", ".join(label(name, each[name]) for name in differing) for each in facts]
    distinct = len(set(labels)) == len(labels) and all(labels)
    return labels if distinct else [f"Run {number}" for number in range(1, len(runs) + 1)]


def label(name: str, value: object) -> str:
    """Such as 'rate = 0.1'. A value with no name stands alone."""
    return f"{name.replace('_', ' ')} = {_spelled(value)}" if name else _spelled(value)


def _spelled(value: object) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(_spelled, value))
    if isinstance(value, bool) or value is None:
        return {True: "yes", False: "no", None: "none"}[value]
    return spell(value) if isinstance(value, Fraction) else str(value)
