"""The plane of a run: its data, and its boundary at each moment."""

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache

import numpy as np

from ...canvas import Box, Dots, Layer, Look, Panel, faded
from ...learning import Run, Weights
from ...learning.recorded.surface import Grid
from ...story.keyframes import KeptPlayhead, Keyframe, Playhead
from ...story.moments import Beat, Moment, Part, Phase
from ...words import Figures, Notation
from ..plot.axes import Axes
from ..plot.view import View, with_line, with_origin
from .guides import bands_of, guides
from .plane import Best, Plane, PlaneState, PlaneWords
from .reference import Reference
from .ring import Ring
from .straight import Straight
from .tags import RegionWords
from .track import Track


class RunPlane(Track):
    def __init__(
        self, box: Box, notation: Notation, look: Look, beside: Sequence[Run] = ()
    ) -> None:
        """Planes `beside` other runs share its axes, and leave naming them to the layout."""
        self.notation, self.look, self.run = notation, look, notation.run
        runs = beside or [self.run]
        self.axes = Axes(
            box,
            look,
            lambda plot: view_of(runs, plot, look),
            ("", "") if beside else notation.axis_names,
            whole=not any(run.data.original.places for run in runs),
            scaling=self.run.data.scaling,
            room_for=[run.data.scaling for run in runs if run.data.scaling],
            symbols=notation.inputs,
        )
        self._coordinates = lru_cache(1)(self._coordinates_of)
        super().__init__(self.axes.view, self.run, Playhead(self.run))
        has_answer = self.run.descends or self.run.kept  # which is not the best line met
        self._has_best = self.run.outcome != "converged" and not has_answer
        self.kept = (
            Track(self.axes.view, self.run, KeptPlayhead(self.run)) if self.run.kept else None
        )
        self.softness: Callable[[Moment], float] = lambda moment: (
            1.0
        )  # a lesson may sharpen its bands
        asked = look.options.reference
        self.reference = Reference.of(self.run, asked) if asked else None

    def panel(self, beats: Sequence[Beat], beneath: Layer | None = None) -> Panel:
        keyframes, theme = self.playhead.keyframes(beats), self.look.theme
        # Among curves or other lines, ghosts would only clutter.
        is_alone = self.run.is_linear and not (self.run.descends or self.kept or self.reference)
        words, bands = self._words(keyframes), bands_of(self.notation)
        plane = Plane(self.axes, self.projection, keyframes, words, (), 3 if is_alone else 0, bands)
        panel = plane.panel(self._state, Layer.stack(beneath or Layer(), *self._other_lines()))
        if not _is_pinned(self.run):
            return panel
        origin = self.axes.origin
        pin = [Dots(origin, 6.5, theme.ink, theme.paper, 2), Dots(origin, 2, theme.paper)]
        return panel.with_overlay(Layer(draw=lambda _: pin))

    def _other_lines(self) -> Iterator[Layer]:
        yield guides(self, self.look)
        if kept := self.kept:  # wide, so that it shows where the two are one
            green = faded(self.look.theme.good, 0.75)
            yield Layer(kept.playhead.transition, lambda now: kept.strokes(now, green, 9))
        if self.reference:
            shapes = self.reference.shapes(self.projection, self.look)
            yield Layer(draw=lambda _: shapes)

    @property
    def shows_coordinates(self) -> bool:
        return self.axes.view.box.width > 380

    def _state(self, moment: Moment) -> PlaneState:
        return PlaneState(
            self.playhead.transition(moment),
            self._ring(moment),
            ending=moment.entrance if moment.phase == Phase.END and self._has_best else 0,
            paint=moment.built(Part.REGIONS),
            drawn=moment.built(Part.LINE),
            softness=self.softness(moment),
            swept=self._swept(moment),
        )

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
        return Figures(self.notation.data_precision).point(self.run.data.original[row])

    def _swept(self, moment: Moment) -> tuple[Keyframe, float] | None:
        """From the start of an update until the next beat opens."""
        if moment.in_step and moment.is_applied:
            return self.playhead.after(moment.since), 1.0
        if moment.before and moment.before.phase == Phase.REST and moment.progress == 1:
            return self.playhead.after(moment.before.since), 1 - moment.entrance
        return None

    def _words(self, keyframes: Sequence[Keyframe]) -> PlaneWords:
        run, notation, say = self.run, self.notation, self.look.say
        regions = [
            RegionWords(
                notation.condition(side) if run.is_linear else "",
                say("plane.predict", name=kind.predicted),
                kind.predicted,
            )
            for side, kind in enumerate(notation.classes)
        ]
        is_w = self.axes.view.standardized(run.data.scaling).is_equal
        arrow = ("w" if is_w else "+") if run.is_linear else ""
        unseen = self._unseen()
        remarks = {keyframe: self._no_boundary(keyframe) or unseen for keyframe in keyframes}
        unnamed = [
            each for each in keyframes if run.decision.tie == "mistake" and self._all_tie(each)
        ]
        remarks = {keyframe: text for keyframe, text in remarks.items() if text}
        return PlaneWords(regions, arrow, remarks, self._best(), unnamed)

    def _best(self) -> Best | None:
        run = self.run
        if not self._has_best:
            return None
        count = int(run.misclassified[run.best_update])
        if count == run.misclassified[-1] and not run.learner:
            return None
        boundary = self.projection.boundary(self.playhead.keyframe(run.best_update))
        if count < run.misclassified[-1] and boundary.in_view:
            return Best(
                self.look.say("plane.best", count=count, shape=self.notation.shape), boundary
            )
        key = "plane.best_is_last" if count == run.misclassified[-1] else "plane.best_unseen"
        return Best(self.look.say(key, count=count, shape=self.notation.shape))

    def _unseen(self) -> str:
        plot = self.axes.view.box
        offsets = np.abs(self.projection.points - (plot.x, plot.y))
        count = int((offsets > (plot.width / 2 + 1, plot.height / 2 + 1)).any(axis=1).sum())
        return self.look.say("plane.unseen", count=count) if count else ""

    def _no_boundary(self, keyframe: Keyframe) -> str:
        """Why there is none to see, if there is none."""
        line, say = self.projection.boundary(keyframe), self.look.say
        if line.in_view:
            return ""
        if not isinstance(line, Straight):
            return say("plane.no_boundary")
        if not line.exists:
            return say("plane.all_tie" if self._all_tie(keyframe) else "plane.no_line")
        turns = math.atan2(-line.b * line.c, -line.a * line.c) / math.tau
        return say("plane.out_of_view", arrow="→↘↓↙←↖↑↗"[round(8 * turns) % 8])

    def _all_tie(self, keyframe: Keyframe) -> bool:
        model, decision = keyframe.model, self.run.decision
        if not isinstance(model, Weights) or any(model.w):
            return False
        return model.b == decision.threshold or decision.is_undecided(model.b)


def _is_pinned(run: Run) -> bool:
    """Whether its line must pass through the origin."""
    return run.is_linear and not run.has_bias and not run.decision.threshold


def view_of(runs: Sequence[Run], plot: Box, look: Look) -> View:
    """One that shows all their points."""
    limits, sets = (look.options.xlim, look.options.ylim), [run.data for run in runs]
    if not all(run.is_linear or run.learner for run in runs):  # a surface is known only on its grid
        grids = [Grid.around(data.original) for data in sets]
        x, y = ((min(map(min, each)), max(map(max, each))) for each in zip(*grids, strict=True))
        return View.around(plot, [x, y], limits, margins=(0, 0), equal=False)
    bounds = [bound for data in sets for bound in data.original.bounds()]
    ranges = [(min(values), max(values)) for values in zip(*bounds, strict=True)]
    if any(_is_pinned(run) and not run.data.scaling for run in runs):
        ranges = with_origin(ranges)
    most = max(len(data.points) for data in sets)
    margin = (0.2 if most <= 4 else 0.13 if most <= 12 else 0.05) * min(plot.width, plot.height)
    margins = max(margin, 20), max(margin, min(46, plot.height / 8))
    units = next((data.scaling.scales for data in sets if data.scaling), (Fraction(1), Fraction(1)))
    is_square = most <= 4 and ranges[0] == ranges[1]  # a truth table's must look like one
    is_gate = is_square and ranges[0] == (0, 1) and not sets[0].scaling
    if is_gate and len(runs) == 1 and runs[0].is_linear:
        start = runs[0].exact(0)
        ranges = with_line(ranges, start.w, start.b - runs[0].decision.threshold)
    return View.around(plot, ranges, limits, margins, is_square or None, units)
