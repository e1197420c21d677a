"""Where a run's weights are at each moment."""

from collections.abc import Iterable
from functools import cache

from ..learning import Run, Snapshot, Weights
from ..pictures.plane.projection import Keyframe, Transition
from .moments import MOVES, Beat, Moment, Phase


class Playhead:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.keyframe = cache(self._keyframe)

    def after(self, step: int) -> Keyframe:
        return self.keyframe(self.run.updates_by(step))

    def transition(self, moment: Moment) -> Transition:
        start, end = self.ends(moment)
        return Transition.of(start, end, moment.progress, moment.seconds)

    def ends(self, moment: Moment) -> tuple[Keyframe, Keyframe]:
        """Where the moment's movement starts and ends."""
        start, end = self.after(moment.since), self.after(moment.step)
        if moment.phase <= Phase.VERDICT:
            return start, start
        if moment.phase in (Phase.SHIFT, Phase.TURN) and start is not end:
            halfway = self.keyframe(end.order - 0.5)
            return (start, halfway) if moment.phase == Phase.SHIFT else (halfway, end)
        return (start, end) if moment.phase in (*MOVES, Phase.SKIP) else (end, end)

    def keyframes(self, beats: Iterable[Beat]) -> list[Keyframe]:
        return sorted({keyframe for beat in beats for keyframe in self.ends(beat.moment)})

    def snapshot(self, moment: Moment) -> Snapshot | None:
        """The step whose point is picked, if there is one."""
        picked = Phase.PICK <= moment.phase <= Phase.HURRY and moment.step <= self.run.steps
        return self.run.snapshot(moment.step) if picked else None

    def is_over(self, moment: Moment) -> bool:
        """A short run ends while others beside it go on."""
        passed = moment.since if moment.phase == Phase.SKIP else moment.step - 1
        return moment.phase == Phase.END or passed >= self.run.steps

    def _keyframe(self, order: float) -> Keyframe:
        """After so many updates. Half an update has changed the bias alone."""
        before = self.run.exact(int(order))
        if order == int(order):
            return Keyframe(order, before)
        return Keyframe(order, Weights(before.w, self.run.exact(int(order) + 1).b))
