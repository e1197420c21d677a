"""Captions that follow a run: a new one every few updates, true for as long as it stays."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from ..learning import Run
from ..story import Moment, Phase
from ..words import Words

_SLOW, _BRISK = 2, 4  # the updates under one caption: at first, and later
_SKIPPED, _MOST_PARTS = 8, 3  # the same in a fast-forward, and the most captions that one has


class Stretch(NamedTuple):
    order: int | None  # counted from 0; one in a fast-forward has none
    since: int  # the step before its first
    last: int


class Stretches:
    """Of runs on one clock. A stretch ends with an update, or with the runs."""

    def __init__(self, runs: Sequence[Run]) -> None:
        self._updates = sorted({step for run in runs for step in run.update_steps})
        early, later = self._updates[: 2 * _SLOW], self._updates[2 * _SLOW :]
        ends = {*early[_SLOW - 1 :: _SLOW], *later[_BRISK - 1 :: _BRISK]}
        self._ends = [0, *sorted({*ends, max(run.steps for run in runs)})]

    def at(self, moment: Moment) -> Stretch:
        if moment.phase == Phase.SKIP:
            return self._skipped(moment.step, *moment.span)
        k = bisect_left(self._ends, moment.step)
        return Stretch(k - 1, self._ends[k - 1], self._ends[k])

    def _skipped(self, step: int, first: int, last: int) -> Stretch:
        low, high = bisect_left(self._updates, first), bisect_right(self._updates, last)
        parts = min(_MOST_PARTS, 1 + (high - low - 1) // _SKIPPED)
        cuts = (self._updates[low + (high - low) * k // parts - 1] for k in range(1, parts))
        ends = [first - 1, *cuts, last]
        k = bisect_left(ends, step)
        return Stretch(None, ends[k - 1], ends[k])


def so_far(run: Run, step: int, say: Words, name: str = "") -> str:
    """How a run stands after this step, or after its last."""
    step = min(step, run.steps)
    updates = run.updates_by(step)
    return say(
        "lesson.so_far_named" if name else "lesson.so_far",
        name=name,
        step=step,
        count=updates,
        wrong=int(run.misclassified[updates]),
        total=len(run.data.points),
    )


def news(runs: Sequence[Run], names: Sequence[str], stretch: Stretch, say: Words) -> str:
    """How the run that is busiest in this stretch stood as it began: the frame has shown that."""

    def updates(named: tuple[Run, str]) -> int:
        return named[0].updates_by(stretch.last) - named[0].updates_by(stretch.since)

    run, name = max(zip(runs, names, strict=True), key=updates)
    return so_far(run, stretch.since, say, name)
