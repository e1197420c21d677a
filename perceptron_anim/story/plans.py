"""Which steps of a run to show: the candidates, from the fullest telling to the barest."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..errors import InputError, counted, notify
from ..learning import Run
from .paces import Pace

MOST_STOPS = 60
_MOST_UPDATES = MOST_STOPS - 6  # leaves stops for the start, two correct picks and the end
_FEW_UPDATES = 20  # so few can each be shown


class Plan(NamedTuple):
    shown: Sequence[int]
    glides: int = 0  # to fast-forward with
    worked: int = 1_000  # after so many steps, each one's lines appear all at once
    may_rush: bool = True  # whether its beats may be cut short to fit


def is_gradual(run: Run) -> bool:
    """Whether it changes a little at most steps, as gradient descent does."""
    return (run.descends or not run.learner) and run.updates > max(_FEW_UPDATES, 0.8 * run.steps)


class Clock:
    """The steps of runs side by side. A step is an update if it is one in any of them."""

    def __init__(self, runs: Sequence[Run], slow_until: int = 0) -> None:
        self.slow_until = slow_until  # the step that a fast-forward should wait for
        self.steps = max(run.steps for run in runs)
        self.updates = sorted({step for run in runs for step in run.update_steps})
        self.ordered = all(run.epoch_length for run in runs)
        self.gradual = any(map(is_gradual, runs))
        # Of a gradual run. Our own lines settle soon.
        self.most_glides = max(
            78 if not run.learner else 20 if run.is_linear else 40 for run in runs
        )
        self.drifts = any(run.kept and not run.kept.is_best for run in runs)
        own = (run.options.picks or () for run in runs if run.learner)
        self.chosen = sorted({step for picks in own for step, _ in picks if step <= self.steps})
        self._runs = runs

    def updates_in(self, first: int, last: int) -> list[int]:
        return self.updates[
            bisect_right(self.updates, first - 1) : bisect_right(self.updates, last)
        ]

    def has_pick(self, step: int) -> bool:
        """Whether there is anything to work before the boundary moves."""
        runs = (run for run in self._runs if step <= run.steps)
        return any(run.learner or run.snapshot(step).point for run in runs)

    def is_update(self, step: int) -> bool:
        return bool(self.updates_in(step, step))


def plans(clock: Clock, pace: Pace, seconds: float, show: Sequence[int] | None) -> Iterator[Plan]:
    glides, updates = max(1, int(min(seconds, 30 + seconds / 10) * 0.5)), clock.updates
    if show:
        chosen = _chosen(clock, show)
        yield from (Plan(chosen, count) for count in (glides, glides // 3, 1))
        return
    if clock.gradual:  # no single step matters, so the clip is one long movement
        most = min(int(1.3 * seconds), clock.most_glides)
        for worked in range(pace.gradual_steps, 0, -1):
            first_steps = _with_first_correct(clock, updates[:worked], updates[worked - 1])
            opening = list(filter(clock.has_pick, first_steps))
            yield from (Plan(opening, count) for count in range(most, most // 2, -2))
        yield from (Plan([], count) for count in range(most, 0, -2))
        yield Plan([], 1)
        return
    if clock.steps <= (pace.whole_steps if clock.ordered else 8):
        every = range(1, clock.steps + 1)
        yield from (Plan(every, worked=count) for count in (clock.steps, 12, 8, 4, 2))
    early = clock.updates_in(1, clock.slow_until)
    if 0 < len(early) <= _FEW_UPDATES and len(early) + 2 < len(updates):
        yield Plan([*early, updates[-1]], glides)
    if len(updates) <= _MOST_UPDATES:
        yield Plan(_with_first_correct(clock, updates, clock.steps))
    for first in range(min(24, len(updates) - 2, int(seconds / 3)), 0, -1):
        head = _with_first_correct(clock, updates[:first], updates[first])
        yield Plan([*head, updates[-1]], glides, may_rush=first <= pace.slow_updates)
    yield from (
        Plan(sorted({*updates[:1], *updates[-1:]}), count) for count in (glides, glides // 2)
    )
    yield Plan(updates[:1], glides // 2)
    yield from (Plan([], count) for count in (glides, 1))


def _chosen(clock: Clock, show: Sequence[int]) -> list[int]:
    steps = sorted({clock.steps if step < 0 else step for step in show} - {0})
    ends = f"the run ends after {counted(clock.steps, 'step')}"
    if steps and steps[0] > clock.steps:
        raise InputError(f"--show names step {steps[0]}, but {ends}")
    if steps and steps[-1] > clock.steps:
        notify(f"--show goes on to step {steps[-1]}, but {ends}")
    return [step for step in steps if step <= clock.steps]


def _with_first_correct(clock: Clock, updates: list[int], last: int) -> list[int]:
    early = range(1, min(last, len(updates) + 2) + 1)
    return sorted(updates + [step for step in early if not clock.is_update(step)][:2])
