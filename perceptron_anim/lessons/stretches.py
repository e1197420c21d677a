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
        shown = moment.span[1] if moment.in_step else 0  # a fast-forward has told of these
        return Stretch(k - 1, max(shown, self._ends[k - 1]), self._ends[k])

    def _skipped(self, step: int, first: int, last: int) -> Stretch:
        low, high = bisect_left(self._updates, first), bisect_right(self._updates, last)
        parts = min(_MOST_PARTS, 1 + (high - low - 1) // _SKIPPED)
        cuts = (self._updates[low + (high - low) * k // parts - 1] for k in range(1, parts))
        ends = [first - 1, *cuts, last]
        k = bisect_left(ends, step)
        return Stretch(None, ends[k - 1], ends[k])


def outlook(run: Run, stretch: Stretch, say: Words) -> str:
    """What a run's updates in this stretch will do, which stays true while they are shown."""
    first, last = (run.updates_by(min(step, run.steps)) for step in (stretch.since, stretch.last))
    old, new = int(run.misclassified[first]), int(run.misclassified[last])
    if first == last:
        return say("lesson.outlook.none")
    if old == new:
        trend = "stays"
    elif new == 0:
        trend = "ends"
    else:
        trend = "falls" if new < old else "rises"
    return say(f"lesson.outlook.{trend}", count=last - first, old=old, new=new)


def news(runs: Sequence[Run], names: Sequence[str], stretch: Stretch, say: Words) -> str:
    """Where to look: of the runs that end this stretch, at one that finishes, or the busiest."""

    def interest(named: tuple[Run, str]) -> tuple[bool, bool, int]:
        run = named[0]
        first, last = run.updates_by(stretch.since), run.updates_by(stretch.last)
        is_last_to_move = last > run.updates_by(stretch.last - 1)  # or the caption would go stale
        return is_last_to_move, first < last and not run.misclassified[last], last - first

    run, name = max(zip(runs, names, strict=True), key=interest)
    return say.sentences(say("lesson.watch", name=name), outlook(run, stretch, say))
