"""Where a run's weights are at each moment."""

from collections.abc import Iterable
from functools import cache

from ..timeline.beats import MOVES, Beat, Moment, Phase
from ..training import Run, Snapshot, Weights
from .field import Leg, Station


class Course:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.station = cache(self._station)

    def after(self, step: int) -> Station:
        return self.station(self.run.updates_by(step))

    def leg(self, moment: Moment) -> Leg:
        start, end = self.ends(moment)
        return Leg.of(start, end, moment.progress, moment.seconds)

    def ends(self, moment: Moment) -> tuple[Station, Station]:
        """Where the moment's movement starts and ends."""
        start, end = self.after(moment.since), self.after(moment.step)
        if moment.phase <= Phase.VERDICT:
            return start, start
        if moment.phase in (Phase.SHIFT, Phase.TURN) and start is not end:
            halfway = self.station(end.order - 0.5)
            return (start, halfway) if moment.phase == Phase.SHIFT else (halfway, end)
        return (start, end) if moment.phase in (*MOVES, Phase.SKIP) else (end, end)

    def stations(self, beats: Iterable[Beat]) -> list[Station]:
        return sorted({station for beat in beats for station in self.ends(beat.moment)})

    def snapshot(self, moment: Moment) -> Snapshot | None:
        """The step whose point is picked, if there is one."""
        picked = Phase.PICK <= moment.phase <= Phase.HURRY and moment.step <= self.run.steps
        return self.run.snapshot(moment.step) if picked else None

    def is_over(self, moment: Moment) -> bool:
        """A short run ends while others beside it go on."""
        passed = moment.since if moment.phase == Phase.SKIP else moment.step - 1
        return moment.phase == Phase.END or passed >= self.run.steps

    def _station(self, order: float) -> Station:
        """After so many updates. Half an update has changed the bias alone."""
        before = self.run.exact(int(order))
        if order == int(order):
            return Station(order, before)
        return Station(order, Weights(before.w, self.run.exact(int(order) + 1).b))
