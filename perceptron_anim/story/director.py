"""Turns the fullest plan that fits into beats."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import numpy as np

from ..errors import notify
from ..learning import Run
from ..options import PictureOptions
from .moments import Beat, Moment, Narrator, Part, Phase, captioned
from .paces import Pace
from .plans import MOST_STOPS, Clock, Plan, plans
from .ticks import FINAL_HOLD

_SHORTEST_GLIDE = 0.5  # so the plot changes colour at most twice a second
_FLOW_AND_REST = {Phase.SUM: (0.85, 0.35)}  # shares of its time; its terms travel one by one
_TOP_SPEED = 1.45  # plot heights a second
_EVEN_OPENING, _EVEN_GLIDE = 0.5, 0.6  # seconds
_GLIDES_A_STOP = 5  # in one long movement
_GLIDES_A_PART = 13  # time enough to read a caption
_SAMPLES = 200  # of its steps, to find where it moves


class Director:
    def __init__(
        self,
        runs: Sequence[Run],
        options: PictureOptions,
        pace: Pace,
        travel: Callable[[Moment], float],
        in_view: Callable[[int], bool],
        slow_until: int = 0,
    ) -> None:
        """`travel` is how many plot heights a line moves; `in_view`, whether a step leaves one."""
        self.clock, self.show, self.pace = Clock(runs, slow_until), options.show, pace
        self.travel, self.in_view, self.options = travel, in_view, options
        split = options.motion == "split" and any(run.has_bias for run in runs)
        split = split and all(run.is_linear for run in runs)
        self.moves = (Phase.SHIFT, Phase.TURN) if split else (Phase.MOVE,)

    def beats(
        self, seconds: float, narrator: Narrator | None = None, builds: bool = False
    ) -> list[Beat]:
        """`builds` brings in the points, the line and the regions one after another."""
        if self.options.is_even:
            beats = list(self._evenly(seconds))
            return captioned(beats, narrator, held=False) if narrator else beats
        for plan in plans(self.clock, self.pace, seconds, self.show):
            plan = plan._replace(shown=sorted({*plan.shown, *self.clock.chosen}))
            beats = [*_opening(builds and bool(plan.shown)), *self._tell(plan)]
            if narrator and plan.shown:
                beats = captioned(beats, narrator)
            elif narrator:  # too short to read in any case: better hurried than with no step
                return captioned(self.beats(max(3, seconds * 0.7)), narrator)
            if sum(beat.least if plan.may_rush else beat.seconds for beat in beats) <= seconds:
                break
        if not self.show:
            return _fewer_stops(beats)
        if (needed := sum(beat.least for beat in beats)) > 1.5 * seconds:
            notify(f"the steps of --show need --duration {needed:.0f} to be followed")
        return beats

    def _evenly(self, seconds: float) -> Iterator[Beat]:
        """Each update gets the same time. Of too many, evenly spaced ones are shown."""
        updates, room = self.clock.updates, seconds - _EVEN_OPENING - FINAL_HOLD
        sampled = pairwise([0, *updates[:50]])
        swings = any(self.travel(Moment(Phase.MOVE, step, since)) > 1 for since, step in sampled)
        most = max(1, int(room / (_SHORTEST_GLIDE if swings else _SHORTEST_GLIDE / 2)))
        steps = [updates[count - 1] for count in _spread(0, len(updates), most)]
        each = room / max(1, len(steps))
        each = each if self.options.duration else min(each, _EVEN_GLIDE)
        yield Beat(Moment(Phase.START), _EVEN_OPENING, _EVEN_OPENING, stop=True)
        for count, (since, step) in enumerate(pairwise([0, *steps]), 1):
            moment = Moment(Phase.MOVE, step, step - 1)
            if len(steps) < len(updates):
                moment = Moment(Phase.SKIP, step, since, (1, updates[-1]))
            stop = count % (len(steps) // (MOST_STOPS - 2) + 1) == 0
            yield Beat(moment, each, each, moves=True, stop=stop)
        end = Moment(Phase.END, self.clock.steps, self.clock.steps)
        yield Beat(end, FINAL_HOLD, FINAL_HOLD, stop=True)

    def _tell(self, plan: Plan) -> Iterator[Beat]:
        clock = self.clock
        updates = [step for step in plan.shown if clock.is_update(step)]
        others = [step for step in plan.shown if not clock.is_update(step)]
        slow = {*updates[: self.pace.slow_updates], *updates[-1:], *others[:2], *clock.chosen[-2:]}
        for count, (before, step) in enumerate(pairwise([0, *plan.shown, clock.steps + 1])):
            inside = clock.updates_in(before + 1, step - 1)
            if inside:
                glides = round(plan.glides * len(inside) / (len(clock.updates) - len(updates)))
                yield from self._skip(before + 1, step - 1, inside, max(1, glides))
            elif step > before + 1:
                yield from self._hurry(before + 1, step - 1)
            if step <= clock.steps:
                is_slow = step in slow or bool(self.show)
                skipped = (before + 1, step - 1) if inside else (0, 0)
                yield from self._step(step, is_slow, is_slow or count < plan.worked, skipped)
        yield Beat(Moment(Phase.END, clock.steps, clock.steps), 3.0, FINAL_HOLD, stop=True)

    def _step(
        self, step: int, slow: bool, worked: bool, skipped: tuple[int, int]
    ) -> Iterator[Beat]:
        is_update, squeeze = self.clock.is_update(step), 0.75 if slow else 0.5
        first = Phase.PICK if worked else Phase.VERDICT
        if is_update and not self.clock.has_pick(step):
            first = Phase.MOVE
        last = Phase.REST if is_update else Phase.VERDICT
        for phase, (unhurried, brisk) in self.pace.seconds.items():
            moment, seconds = Moment(phase, step, step - 1, skipped), unhurried if slow else brisk
            if not first <= phase <= last:
                continue
            if phase == Phase.MOVE:
                yield from (self._glide(moment._replace(phase=k), seconds) for k in self.moves)
                continue
            if phase == Phase.VERDICT and not is_update:
                seconds = min(seconds, 1.2 if slow or not worked else 0.5)
            elif phase in self.pace.flowing:
                flow, seconds = (seconds * share for share in _FLOW_AND_REST.get(phase, (0.6, 0.6)))
                yield Beat(moment, flow, flow * squeeze, moves=True)
            stop = phase >= Phase.VERDICT or (slow and phase in (Phase.SUM, Phase.PREDICT))
            yield Beat(moment, seconds, seconds * squeeze, stop=stop)

    def _glide(self, moment: Moment, seconds: float) -> Beat:
        travel = self.travel(moment)
        least = max(_SHORTEST_GLIDE, travel / _TOP_SPEED)
        return Beat(moment, max(least, seconds + 0.45 * travel), least, moves=True)

    def _hurry(self, first: int, last: int) -> Iterator[Beat]:
        steps = _spread(first - 1, last, 5)
        seconds = max(self.pace.hurried, 0.3 / len(steps))
        if self.clock.drifts:  # a mean moves on while the weights stand still
            seconds = max(seconds, min(0.5, (last - first) / 200))
        for since, step in pairwise([first - 1, *steps]):
            moment = Moment(Phase.HURRY, step, since if self.clock.drifts else step, (first, last))
            yield Beat(moment, seconds, 0.6 * seconds, moves=self.clock.drifts, eased=False)

    def _skip(self, first: int, last: int, updates: list[int], glides: int) -> Iterator[Beat]:
        """Through real snapshots, preferring those whose line can be seen."""
        gradual, steps = self.clock.gradual, []
        ends = (
            self._evenly_moving(first - 1, updates, glides)
            if gradual and glides > 1
            else _spread(0, len(updates), glides)
        )
        for start, end in pairwise([0, *ends]):
            near = updates[max(start, end - 12) : end][::-1]
            steps.append(next(filter(self.in_view, near), near[0]))
        parts = -(-len(steps) // _GLIDES_A_PART)
        for count, (since, step) in enumerate(pairwise([first - 1, *steps[:-1], last]), 1):
            part = (count - 1) * parts // len(steps)
            beat = self._glide(Moment(Phase.SKIP, step, since, (first, last), cue=part), 0)
            seconds = beat.least if beat.least < 1 else _SHORTEST_GLIDE  # too far: it fades
            stop = gradual and count % _GLIDES_A_STOP == 0 and step < last
            yield beat._replace(seconds=seconds, least=seconds, stop=stop, eased=not gradual)
        yield Beat(beat.moment, 0.6, 0.1, stop=True)

    def _evenly_moving(self, since: int, updates: list[int], glides: int) -> list[int]:
        """Counts of updates, between which the boundary moves about equally far."""
        # Gradient descent moves most at first, so the samples are closest there.
        samples = np.unique(
            np.ceil(len(updates) * np.linspace(0, 1, _SAMPLES)[1:] ** 2.5).astype(int)
        )
        steps = [since, *(updates[count - 1] for count in samples)]
        moves = np.cumsum(
            [self.travel(Moment(Phase.SKIP, b, a)) + 1e-9 for a, b in pairwise(steps)]
        )
        # Some of the time goes to the steps themselves, or a quiet ending would be one leap.
        shares = 0.75 * moves / moves[-1] + 0.25 * samples / len(updates)
        chosen = np.searchsorted(shares, np.linspace(0, 1, glides + 1)[1:-1])
        return sorted({*samples[chosen].tolist(), len(updates)})


def _opening(builds: bool) -> Iterator[Beat]:
    for part in Part if builds else ():
        if part != Part.POINTS:
            yield Beat(Moment(Phase.START, cue=part), 0.9, 0.7, moves=True)
        yield Beat(Moment(Phase.START, cue=part), 1.6, 0.5, stop=True)
    if not builds:
        yield Beat(Moment(Phase.START), 1.6, 0.5, stop=True)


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
        and beats[following].moment.phase <= Phase.REST
    ]
    dropped = set(inner[::-1][: max(0, len(stops) - MOST_STOPS)])
    return [beat._replace(stop=False) if k in dropped else beat for k, beat in enumerate(beats)]
