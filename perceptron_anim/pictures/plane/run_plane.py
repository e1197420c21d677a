"""The plane of a run: its data, and its line at each moment."""

import math
from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from ...canvas import Box, Colour, Dots, Look, Panel
from ...errors import counted
from ...learning import Run
from ...story.keyframes import Playhead
from ...story.moments import Beat, Moment, Phase
from ...words.notation import Notation
from ..plot.axes import Axes
from ..plot.lines import Line
from ..plot.view import View, with_origin
from .plane import Plane, PlaneState, PlaneWords
from .projection import Keyframe, Projection, ranges_of


class RunPlane:
    def __init__(
        self, box: Box, notation: Notation, look: Look, beside: Sequence[Run] = ()
    ) -> None:
        """Planes `beside` other runs share its axes, and leave naming them to the layout."""
        self.notation, self.look, self.run = notation, look, notation.run
        sets = [other.data for other in beside or [self.run]]
        ranges, most = ranges_of(*sets), max(len(data.points) for data in sets)
        scalings = [data.scaling for data in sets if data.scaling]
        for other in beside or [self.run]:
            if other.options.no_bias and not other.data.scaling:
                ranges = with_origin(ranges)
        units = scalings[0].scales if scalings else (Fraction(1), Fraction(1))

        def view_in(plot: Box) -> View:
            share = 0.2 if most <= 4 else 0.13 if most <= 12 else 0.05
            margin = share * min(plot.width, plot.height)
            margins = max(margin, 20), max(margin, min(46, plot.height / 8))
            limits = look.options.xlim, look.options.ylim
            return View.around(plot, ranges, limits, margins, units=units)

        names = ("", "") if beside else notation.axis_names
        whole = not any(data.original.places for data in sets)
        self.axes = Axes(
            box, look, view_in, names, whole, self.run.data.scaling, scalings, notation.inputs
        )
        self.projection, self.playhead = (
            Projection.of_run(self.axes.view, self.run),
            Playhead(self.run),
        )
        plot = self.axes.view.box
        outside = (
            abs(self.projection.points - (plot.x, plot.y))
            > (plot.width / 2 + 1, plot.height / 2 + 1)
        ).any(axis=1)
        self._unseen = f"{counted(int(outside.sum()), 'point')} out of view" * bool(outside.any())

    def travel(self, moment: Moment) -> float:
        start, end = self.playhead.ends(moment)
        return 0.0 if start.weights == end.weights else self.projection.glide(start, end).travel

    def in_view(self, step: int) -> bool:
        return self.projection.line(self.playhead.after(step)).in_view

    def count_wrong(self, moment: Moment) -> int:
        """The hollow points on screen."""
        return int(np.count_nonzero(self.projection.wrong(self.playhead.transition(moment))))

    def panel(self, beats: Sequence[Beat]) -> Panel:
        notation, keyframes = self.notation, self.playhead.keyframes(beats)
        remarks = {each: text for each in keyframes if (text := self._remark(each))}
        is_w = self.axes.view.standardized(self.run.data.scaling).is_equal
        rules = [notation.condition(side) for side in (0, 1)]
        names = [
            f"predict {notation.class_name(side) if notation.is_named(side) else name}"
            for side, name in enumerate(notation.classes)
        ]
        unruled = [
            each for each in keyframes if self._all_tie(each) and self.run.options.tie == "mistake"
        ]
        wording = PlaneWords(rules, names, "w" if is_w else "+", remarks, self._best(), unruled)
        panel = Plane(self.axes, self.projection, keyframes, wording).panel(self.pose)
        if not self.run.options.no_bias:
            return panel
        theme, pin = self.look.theme, self.axes.origin
        return panel.with_overlay(
            lambda _: None,
            lambda _: [Dots(pin, 6.5, theme.ink, theme.paper, 2), Dots(pin, 2, theme.paper)],
        )

    def pose(self, moment: Moment) -> PlaneState:
        return PlaneState(
            self.playhead.transition(moment), self._ring(moment), moment.phase == Phase.END
        )

    def _best(self) -> tuple[Line | None, str] | None:
        """For a run that did not converge: the best line it met, unless that is the last."""
        run = self.run
        if run.outcome == "converged":
            return None
        wrong, line = (
            run.misclassified[run.best_update],
            self.projection.line(self.playhead.keyframe(run.best_update)),
        )
        if wrong == run.misclassified[-1]:
            return None, f"no line met did better: {wrong:,} wrong"
        if not line.in_view:
            return None, f"best weights met: {wrong:,} wrong (no line in view)"
        return line, f"– – best line met: {wrong:,} wrong"

    def _ring(self, moment: Moment) -> tuple[int, Colour] | None:
        theme = self.look.theme
        if not (snapshot := self.playhead.snapshot(moment)):
            return None
        verdict = theme.accent if snapshot.mistake else theme.good
        return snapshot.point - 1, theme.ink if moment.phase < Phase.ERROR else verdict

    def _remark(self, keyframe: Keyframe) -> str:
        line = self.projection.line(keyframe)
        if line.exists:
            way = math.atan2(-line.b * line.c, -line.a * line.c) / math.tau
            return (
                self._unseen
                if line.in_view
                else f"The line is out of view {'→↘↓↙←↖↑↗'[round(8 * way) % 8]}"
            )
        return "w = 0: no line, and all points tie" if self._all_tie(keyframe) else "w = 0: no line"

    def _all_tie(self, keyframe: Keyframe) -> bool:
        return not any(keyframe.weights.w) and keyframe.weights.b == self.run.threshold
