"""The plane of a run: its data, and its boundary at each moment."""

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from types import MappingProxyType

import numpy as np

from ...canvas import Box, Dots, Layer, Look, Panel, faded
from ...learning import Run
from ...learning.recorded.surface import Grid
from ...story.keyframes import KeptPlayhead, Keyframe
from ...story.moments import Beat, Moment, Part, Phase
from ...words import Notation
from ..plot.axes import Axes
from ..plot.view import View, with_line, with_origin
from ..run_picture import RunPicture
from .corner_sums import Places, corner_sums, places
from .guides import bands_of, guides
from .plane import Best, Plane, PlaneState, PlaneWords
from .projection import Projection
from .reference import Reference
from .straight import Straight
from .track import Track


class RunPlane(RunPicture, Track):
    projection: Projection
    kept: Track | None = None
    reference: Reference | None = None
    _sums: Places = MappingProxyType({})

    def __init__(
        self, box: Box, notation: Notation, look: Look, beside: Sequence[Run] = ()
    ) -> None:
        """Planes `beside` other runs share its axes, and leave naming them to the layout."""
        super().__init__(notation, look)
        self.softness: Callable[[Moment], float] = lambda _: 1.0  # a lesson may sharpen its bands
        self._lay_out(box, beside)

    def _lay_out(self, box: Box, beside: Sequence[Run]) -> None:
        notation, look, runs = self.notation, self.look, beside or [self.run]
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
        self.projection, self.axis_notes = Projection(self.axes.view, self.run), self.axes.notes
        if self.run.kept:
            self.kept = Track(Projection(self.axes.view, self.run), KeptPlayhead(self.run))
        asked = look.options.reference
        self.reference = Reference.of(self.run, asked) if asked else None

    def panel(self, beats: Sequence[Beat], beneath: Layer | None = None) -> Panel:
        keyframes, theme = self.playhead.keyframes(beats), self.look.theme
        # Among curves or other lines, ghosts would only clutter.
        is_alone = self.run.is_linear and not (self.run.descends or self.kept or self.reference)
        words, bands = self._words(keyframes), bands_of(self.notation)
        plane = Plane(
            self.axes, self.projection, keyframes, words, self._avoid, 3 if is_alone else 0, bands
        )
        panel = plane.panel(self._state, Layer.stack(beneath or Layer(), *self._other_lines()))
        if not _is_pinned(self.run):
            return panel
        origin = self._pin()
        pin = [Dots(origin, 6.5, theme.ink, theme.paper, 2), Dots(origin, 2, theme.paper)]
        return panel.with_overlay(Layer(draw=lambda _: pin))

    def panel_with_sums(self, beats: Sequence[Beat]) -> Panel:
        """For work by hand: a few points each carry their z."""
        self._sums = boxes = places(self, self.playhead.keyframes(beats))
        panel = self.panel(beats)
        return (
            panel.with_overlay(corner_sums(self, boxes, self.notation, self.look))
            if boxes
            else panel
        )

    def _avoid(self, keyframe: Keyframe) -> Sequence[Box]:
        """Parts of the plot that labels keep out of."""
        return self._sums.get(keyframe, ())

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

    @property
    def _arrow(self) -> str:
        return "w" if self.axes.is_equal else "+"

    def _pin(self) -> tuple[float, float]:
        return self.axes.origin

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

    def _words(self, keyframes: Sequence[Keyframe]) -> PlaneWords:
        run, unseen = self.run, self._unseen()
        remarks = {keyframe: self._no_boundary(keyframe) or unseen for keyframe in keyframes}
        unnamed = [
            each for each in keyframes if run.decision.tie == "mistake" and self._all_tie(each)
        ]
        remarks = {keyframe: text for keyframe, text in remarks.items() if text}
        return PlaneWords(
            self._region_words(),
            self._arrow if run.is_linear else "",
            remarks,
            self._best(),
            unnamed,
        )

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
            return self._no_weights(keyframe)
        turns = math.atan2(-line.b * line.c, -line.a * line.c) / math.tau
        return say(
            "plane.out_of_view", shape=self.notation.shape, arrow="→↘↓↙←↖↑↗"[round(8 * turns) % 8]
        )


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
