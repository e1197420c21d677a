"""Runs from what the user gave, in a form that can show itself in a notebook."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from . import learning
from .data import lifted, load, needs_standardizing, standardized
from .errors import Unused, listing
from .learning.recorded import recording
from .options import DataOptions, TrainingOptions, flag, split
from .words.summary import summary


class Run(learning.Run):
    """A sequence of snapshots, one for each step."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {summary(self)}>"

    def _repr_html_(self) -> str:
        from .words.notebook import as_html

        return as_html(self)

    @classmethod
    def of(cls, run: learning.Run, **changes: Any) -> "Run":
        return Run(**{each.name: getattr(run, each.name) for each in fields(run)} | changes)


class Recording(recording.Recording, Run):
    """A run that grows as your own loop adds to it."""

    def __repr__(self) -> str:
        return super().__repr__() if self.started else "<Recording: nothing added yet>"

    def _repr_html_(self) -> str:
        return super()._repr_html_() if self.started else "Nothing has been added yet."


def trained(
    source: Any,
    y: Any,
    options: Mapping[str, Any],
    preset: frozenset[str] = frozenset(),
    pinned: bool | None = None,
    only_check: bool = False,
) -> Run:
    """`pinned` says whether the numbers must stay as they are, where the options cannot tell."""
    own, theirs = split(options, DataOptions, TrainingOptions)
    reading, training = DataOptions.of(own), TrainingOptions.of(theirs)
    data, standardize = load(source, y, reading, training.seed), reading.standardize
    if standardize is None:
        pinned = bool(training.pins) if pinned is None else pinned
        standardize = not pinned and needs_standardizing(data.points)
    data = lifted(standardized(data) if standardize else data, reading.lift)
    learner = learning.learner_for(data, theirs, among_others="learner" in preset)
    return Run.of(learner.replay([]) if only_check else learner.train(), preset=preset)


def recorded(source: Any, y: Any, options: Mapping[str, Any], history: str | None) -> Recording:
    """Empty, unless there is a file of weights."""
    own, theirs = split(options, DataOptions, TrainingOptions)
    unused = [name for name in theirs if name not in ("threshold", "tie", "seed")]
    reading = DataOptions.of(own)
    training = TrainingOptions.of({k: theirs[k] for k in theirs.keys() - unused})
    refuse_unused([*unused, "standardize"] if reading.standardize else unused, "a recording")
    data = lifted(load(source, y, reading, training.seed), reading.lift)
    tie = training.tie if theirs.get("tie") else None
    found = Recording(data, training.threshold, tie, data.table_indices)
    if history:
        from .learning.recorded.history_file import add_file

        add_file(found, history, reading)
    return found


def refuse_unused(names: list[str], what: str) -> None:
    if names:
        flags = listing(map(flag, names))
        raise Unused(f"{what} is drawn as it was recorded: leave out {flags}", names)
