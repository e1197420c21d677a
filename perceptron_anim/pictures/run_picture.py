"""What layouts and readouts know of a picture of a run's data, however many features it has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ..canvas import Look, Panel
from ..learning import Run, Weights
from ..story.keyframes import Keyframe, Playhead
from ..story.moments import Beat, Moment, Phase
from ..words import Figures, Notation
from .plane.ring import Ring
from .plane.tags import RegionWords
from .tracking import Timeline


class RunPicture(Timeline, ABC):
    kept: Timeline | None = None  # the pocket's weights, or the mean
    axis_notes = "", ""  # to follow the names of its axes, where a layout writes those

    def __init__(self, notation: Notation, look: Look) -> None:
        self.notation, self.look, self.run = notation, look, notation.run
        self.playhead = Playhead(self.run)
        self._coordinates = lru_cache(1)(self._coordinates_of)
        has_answer = self.run.descends or self.run.kept  # which is not the best line met
        self._has_best = self.run.outcome != "converged" and not has_answer

    @abstractmethod
    def panel(self, beats: Sequence[Beat]) -> Panel: ...

    @property
    @abstractmethod
    def shows_coordinates(self) -> bool:
        """Whether they stand beside the picked point."""

    def _ring(self, moment: Moment) -> Ring | None:
        theme, step = self.look.theme, self.playhead.pick(moment)
        if not step:
            return None
        verdict = theme.accent if step.mistake else theme.good
        ring = Ring(step.row, verdict if moment.is_judged else theme.ink)
        if not moment.in_step:
            return ring
        if moment.before and moment.before.step != moment.step:
            ring = ring._replace(entrance=moment.entrance)
        if not self.shows_coordinates or self.look.options.is_even:
            return ring
        keyframes = self.playhead.after(moment.since), self.playhead.after(moment.step)
        return ring._replace(text=self._coordinates(step.row), keyframes=keyframes)

    def _coordinates_of(self, row: int) -> str:
        values, precision = self.run.data.original[row], self.notation.data_precision
        return Figures(precision).point(values, 4) if values[1:] else precision.about(values[0])

    def _swept(self, moment: Moment) -> tuple[Keyframe, float] | None:
        """From the start of an update until the next beat opens."""
        if moment.in_step and moment.is_applied:
            return self.playhead.after(moment.since), 1.0
        if moment.before and moment.before.phase == Phase.REST and moment.progress == 1:
            return self.playhead.after(moment.before.since), 1 - moment.entrance
        return None

    def _region_words(self) -> list[RegionWords]:
        run, notation, say = self.run, self.notation, self.look.say
        return [
            RegionWords(
                notation.condition(side) if run.is_linear else "",
                say("plane.predict", name=kind.predicted),
                kind.predicted,
            )
            for side, kind in enumerate(notation.classes)
        ]

    def _all_tie(self, keyframe: Keyframe) -> bool:
        model, decision = keyframe.model, self.run.decision
        if not isinstance(model, Weights) or any(model.w):
            return False
        return model.b == decision.threshold or decision.is_undecided(model.b)

    def _no_weights(self, keyframe: Keyframe) -> str:
        key = "plane.all_tie" if self._all_tie(keyframe) else "plane.no_line"
        return self.look.say(key, shape=self.notation.shape)

    def _best_count(self) -> str:
        """How well the best weights did, for a picture that does not draw them."""
        if not self._has_best:
            return ""
        count, last = self.run.misclassified[[self.run.best_update, -1]].tolist()
        if count == last and not self.run.learner:
            return ""
        return self.look.say(
            "plane.best_is_last" if count == last else "plane.best_count", count=count
        )


def sampled_updates(run: Run) -> list[int]:
    """Enough of them to plan a view by: the first few, and then evenly spaced ones."""
    spaced = np.linspace(0, run.updates, 24).round().astype(int).tolist()
    return sorted({*range(min(run.updates, 12)), *spaced})
