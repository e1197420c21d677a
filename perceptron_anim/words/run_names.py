"""What to call runs that stand side by side: whatever sets them apart."""

from collections.abc import Sequence
from fractions import Fraction

from ..decimals import spell
from ..learning import Run
from ..options import TrainingOptions
from .catalogue import Words

_CHOICES = (
    "init",
    "order",
    "tie",
    "rule",
    "stop",
    "decimal",
    "lift",
)  # options whose values are our words


def run_names(runs: Sequence[Run], say: Words) -> list[str]:
    numbered = [say("title.run", number=number) for number in range(1, len(runs) + 1)]
    if not all(run.learner for run in runs):
        return numbered
    learners = [run.options.learner for run in runs]
    if len(set(learners)) == len(runs) > 1:  # their other options differ by default
        return [setting("learner", name, say) for name in learners]
    facts = [
        {"": run.data.name, "standardize": bool(run.data.scaling)}
        | {"lift": run.data.lift or "none"}
        | {name: getattr(run.options, name) for name in TrainingOptions.names()}
        for run in runs
    ]
    differing = [name for name in facts[0] if any(each[name] != facts[0][name] for each in facts)]
    names = [", ".join(setting(name, each[name], say) for name in differing) for each in facts]
    return names if len(set(names)) == len(names) and all(names) else numbered


def setting(name: str, value: object, say: Words) -> str:
    """Such as 'rate = 0.1'. A value with no name stands alone."""
    if not name:
        return data_name(str(value), say)
    if name == "learner":
        return say(f"learner.{value}")
    is_choice = name in _CHOICES and isinstance(value, str)
    text = say(f"choice.{value}") if is_choice else _spelled(value, say)
    return say("title.setting", name=say(f"option.{name}"), value=text)


def data_name(name: str, say: Words) -> str:
    """A built-in set has a name in each language."""
    return say(f"data.{name}") if f"data.{name}" in say else name


def _spelled(value: object, say: Words) -> str:
    if isinstance(value, tuple):
        return ", ".join(_spelled(each, say) for each in value)
    if isinstance(value, bool) or value is None:
        return say({True: "title.yes", False: "title.no", None: "title.none"}[value])
    return spell(value) if isinstance(value, Fraction) else str(value)
