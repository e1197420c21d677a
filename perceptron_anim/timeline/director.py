"""Chooses which steps of one or more runs to show, and turns them into beats."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import numpy as np

from ..errors import InputError, counted, notify
from ..options import PictureOptions
from ..training import Run
from .beats import Beat, Moment, Narrator, Phase, captioned
from .paces import Pace
from .ticks import FINAL_HOLD

MOST_STOPS = 60
_MOST_STEPS = MOST_STOPS - 4  # leaves stops for the start, the fast-forward and the end
_SHORTEST_GLIDE = 0.5  # so the plot changes colour at most twice a second
_TOP_SPEED = 1.45  # plot heights a second


class Director:
    def __init__(
        self,
        runs: Sequence[Run],
        options: PictureOptions,
        pace: Pace,
        travel: Callable[[Moment], float] = lambda moment: 0.5,
        in_view: Callable[[int], bool] = lambda step: True,
    ) -> None:
        """`travel` is how many plot heights a line moves; `in_view`, whether a step leaves one."""
        self.options, self.pace, self.travel, self.in_view = options, pace, travel, in_view
        self.steps = max(run.steps for run in runs)
        self.updates: list[int] = sorted({s for run in runs for s in run.record.update_steps})
        self.ordered = all(run.options.ordered for run in runs)
        split = options.motion == "split" and any(run.options.learns_bias for run in runs)
        self.moves = (Phase.SHIFT, Phase.TURN) if split else (Phase.MOVE,)

    def beats(self, seconds: float, narrator: Narrator | None = None) -> list[Beat]:
        """The fullest telling that fits."""
        for shown, glides, may_rush in self._plans(seconds):
            beats = list(self._tell(shown, glides))
            beats = captioned(beats, narrator) if narrator else beats
            if sum(beat.least if may_rush else beat.seconds for beat in beats) <= seconds:
                break
        if not self.options.show:
            return _fewer_stops(beats)
        if (needed := sum(beat.least for beat in beats)) > 1.5 * seconds:
            advice = f"--show names more steps than can be followed in {seconds:g} s"
            notify(f"{advice}: give --duration {needed:.0f}")
        return beats

    def _plans(self, seconds: float) -> Iterator[tuple[list[int], int, bool]]:
        """Steps to show, glides to fast-forward with, and whether beats may be cut short."""
        glides = max(1, int(min(seconds, 30 + seconds / 10) * 0.5))
        if self.options.show:
            chosen = self._chosen(self.options.show)
            yield from ((chosen, count, True) for count in (glides, glides // 3, 1))
            return
        if self.steps <= (self.pace.whole_steps if self.ordered else 8):
            yield list(range(1, self.steps + 1)), 0, True
        if len(self.updates) <= _MOST_STEPS - 2:
            yield self._with_first_correct(self.updates, self.steps), 0, True
        for first in range(min(24, len(self.updates) - 2, int(seconds / 3)), 0, -1):
            head = self._with_first_correct(self.updates[:first], self.updates[first])
            yield [*head, self.updates[-1]], glides, first <= self.pace.slow_updates
        for count in (glides, glides // 2):
            yield sorted({*self.updates[:1], *self.updates[-1:]}), count, True
        yield self.updates[-1:], glides // 2, True
        yield from (([], count, True) for count in (glides, 1))

    def _chosen(self, show: tuple[int, ...]) -> list[int]:
        steps = sorted({self.steps if step < 0 else step for step in show} - {0})
        ends = f"the run ends after {counted(self.steps, 'step')}"
        if steps and steps[0] > self.steps:
            raise InputError(f"--show names step {steps[0]}, but {ends}")
        if steps and steps[-1] > self.steps:
            notify(f"--show goes on to step {steps[-1]}, but {ends}")
        return [step for step in steps if step <= self.steps]

    def _with_first_correct(self, updates: list[int], before: int) -> list[int]:
        early = range(1, min(before, len(updates) + 2) + 1)
        return sorted(updates + [step for step in early if not self._is_update(step)][:2])

    def _is_update(self, step: int) -> bool:
        return bisect_left(self.updates, step) != bisect_right(self.updates, step)

    def _tell(self, shown: list[int], glides: int) -> Iterator[Beat]:
        yield Beat(Moment(Phase.START), 1.6, 0.5, stop=True)
        mistakes = [step for step in shown if self._is_update(step)]
        correct = [step for step in shown if not self._is_update(step)]
        slow = {*mistakes[: self.pace.slow_updates], *mistakes[-1:], *correct[:2]}
        skipped = len(self.updates) - len(mistakes)
        for before, step in pairwise([0, *shown, self.steps + 1]):
            inside = self.updates[
                bisect_right(self.updates, before) : bisect_left(self.updates, step)
            ]
            if inside:
                share = max(1, round(glides * len(inside) / skipped))
                yield from self._skip(before + 1, step - 1, inside, share)
            elif step > before + 1:
                yield from self._hurry(before + 1, step - 1)
            if step <= self.steps:
                yield from self._step(step, slow=step in slow or bool(self.options.show))
        yield Beat(Moment(Phase.END, self.steps, self.steps), 3.0, FINAL_HOLD, stop=True)

    def _step(self, step: int, slow: bool) -> Iterator[Beat]:
        mistake, squeeze = self._is_update(step), 0.75 if slow else 0.5
        for phase, (unhurried, brisk) in self.pace.seconds.items():
            moment, seconds = Moment(phase, step, step - 1), unhurried if slow else brisk
            if phase > Phase.VERDICT and not mistake:
                return
            if phase == Phase.MOVE:
                yield from (
                    self._glide(moment._replace(phase=move), seconds) for move in self.moves
                )
                continue
            if phase == Phase.VERDICT and not mistake:
                seconds = min(seconds, 1.2 if slow else 0.5)
            elif phase in self.pace.flowing:
                seconds *= 0.6
                yield Beat(moment, seconds, seconds * squeeze, moves=True)
            stop = phase in (Phase.VERDICT, Phase.REST) or (
                slow and Phase.PICK < phase < Phase.ERROR
            )
            yield Beat(moment, seconds, seconds * squeeze, stop=stop)

    def _glide(self, moment: Moment, seconds: float) -> Beat:
        travel = self.travel(moment)
        least = max(_SHORTEST_GLIDE, travel / _TOP_SPEED)
        return Beat(moment, max(least, seconds + 0.45 * travel), least, moves=True)

    def _hurry(self, first: int, last: int) -> Iterator[Beat]:
        steps = _spread(first - 1, last, 5)
        seconds = max(0.12, 0.3 / len(steps)) * (1 if self.pace.longest <= 30 else 1.6)
        for step in steps:
            yield Beat(Moment(Phase.HURRY, step, step, (first, last)), seconds, 0.6 * seconds)

    def _skip(self, first: int, last: int, updates: list[int], glides: int) -> Iterator[Beat]:
        steps = []
        for start, end in pairwise([0, *_spread(0, len(updates), glides)]):
            near = updates[max(start, end - 12) : end][::-1]
            steps.append(next(filter(self.in_view, near), near[0]))
        for since, step in pairwise([first - 1, *steps[:-1], last]):
            beat = self._glide(Moment(Phase.SKIP, step, since, (first, last)), 0)
            seconds = beat.least if beat.least < 1 else _SHORTEST_GLIDE  # too far: it fades
            yield beat._replace(seconds=seconds, least=seconds)
        yield Beat(beat.moment, 0.6, 0.1, stop=True)


def _spread(after: int, last: int, most: int) -> list[int]:
    """At most so many evenly spaced numbers, ending on `last`."""
    spaced = np.linspace(after, last, min(most, last - after) + 1)[1:]
    return [round(number) for number in spaced.tolist()]


def _fewer_stops(beats: list[Beat]) -> list[Beat]:
    """Past the limit, later steps keep only the stop at their end."""
    stops = [index for index, beat in enumerate(beats) if beat.stop]
    inner = [
        index
        for index, following in pairwise(stops)
        if beats[index].moment.step == beats[following].moment.step
        and Phase.START < beats[following].moment.phase <= Phase.REST
    ]
    dropped = set(inner[::-1][: max(0, len(stops) - MOST_STOPS)])
    return [beat._replace(stop=False) if k in dropped else beat for k, beat in enumerate(beats)]
