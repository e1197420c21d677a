"""The models that a picture rests on, and where between two of them each moment is."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ..learning import Model, Run, Snapshot, Weights
from .moments import Beat, Moment, Phase


class Keyframe(NamedTuple):
    updates: float  # before it; half an update has changed the bias alone
    model: Model

    def __hash__(self) -> int:
        return hash(self.updates)  # far quicker than hashing fractions

    @property
    def weights(self) -> Weights:
        assert isinstance(self.model, Weights)
        return self.model


class Transition(NamedTuple):
    """Part of the way between two keyframes. At rest, both are the same."""

    start: Keyframe
    end: Keyframe
    progress: float = 1.0
    seconds: float = 0.0

    @classmethod
    def at(cls, moment: Moment, start: Keyframe, end: Keyframe) -> "Transition":
        if moment.progress >= 1 or start.model == end.model:
            return cls(end, end)
        return cls(start, end, moment.progress, moment.seconds)

    @property
    def moving(self) -> bool:
        return self.progress < 1

    @property
    def nearer(self) -> Keyframe:
        return self.end if self.progress >= 0.5 else self.start


class Playhead:
    """Where a run is at each moment."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.keyframe = cache(self._keyframe)

    def after(self, step: int) -> Keyframe:
        return self.keyframe(self.run.updates_by(step))

    def transition(self, moment: Moment) -> Transition:
        return Transition.at(moment, *self.ends(moment))

    def ends(self, moment: Moment) -> tuple[Keyframe, Keyframe]:
        """Where the moment's movement starts and ends."""
        start, end = self.after(moment.since), self.after(moment.step)
        if not moment.is_applied:
            return start, start
        if moment.phase in (Phase.SHIFT, Phase.TURN) and start is not end:
            halfway = self.keyframe(end.updates - 0.5)
            return (start, halfway) if moment.phase == Phase.SHIFT else (halfway, end)
        return (start, end) if moment.phase in (Phase.MOVE, Phase.SKIP) else (end, end)

    def keyframes(self, beats: Iterable[Beat]) -> list[Keyframe]:
        found = {keyframe for beat in beats for keyframe in self.ends(beat.moment)}
        return sorted(found, key=lambda keyframe: keyframe.updates)

    def pick(self, moment: Moment) -> Snapshot | None:
        """The step whose point is picked, if there is one."""
        if not (moment.in_step or moment.phase == Phase.HURRY) or moment.step > self.run.steps:
            return None
        step = self.run.snapshot(moment.step)
        return step if step.point else None

    def is_over(self, moment: Moment) -> bool:
        """A short run ends while others beside it go on."""
        passed = moment.since if moment.phase == Phase.SKIP else moment.step - 1
        return moment.phase == Phase.END or passed >= self.run.steps

    def _keyframe(self, updates: float) -> Keyframe:
        whole = int(updates)
        if updates == whole:
            return Keyframe(updates, self.run.history[whole])
        return Keyframe(updates, self.run.exact(whole)._replace(b=self.run.exact(whole + 1).b))


class KeptPlayhead(Playhead):
    """Where the pocket's weights or the mean are. Its keyframes count steps."""

    def after(self, step: int) -> Keyframe:
        return self.keyframe(min(step, self.run.steps))

    def transition(self, moment: Moment) -> Transition:
        start, end = self.ends(moment)
        if moment.before and not moment.seconds:  # a mean also moves after a correct pick
            return Transition.at(
                moment._replace(progress=moment.entrance), self.ends(moment.before)[1], end
            )
        return Transition.at(moment, start, end)

    def ends(self, moment: Moment) -> tuple[Keyframe, Keyframe]:
        start, end = self.after(moment.since), self.after(moment.step)
        if not moment.is_applied or moment.phase == Phase.SHIFT:
            return start, start
        return (end, end) if moment.phase in (Phase.REST, Phase.END) else (start, end)

    def _keyframe(self, step: float) -> Keyframe:
        assert self.run.kept
        return Keyframe(step, self.run.kept(int(step)))
