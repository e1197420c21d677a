"""A network on other than two features: each point at its z, so points cross a fixed line."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from ...canvas import Box, Fill, Look, Panel, Shape, Stroke, fade
from ...data.dataset import Points
from ...learning import Network
from ...learning.model import Floats
from ...story.keyframes import Keyframe, Transition
from ...story.moments import Beat, Moment
from ...words import Notation
from ..plane.bands import PROBABILITY, banded
from ..plane.ring import Ring
from ..plane.tags import region_tags
from ..plot.axes import Axes
from ..plot.markers import both_classes, marker_radius, unhidden
from ..plot.view import View
from ..run_picture import RunPicture, sampled_updates
from ..tracking import Tracking

_HEADROOM = 52  # for the regions' names


class _Sums(NamedTuple):
    """A network as a boundary, from which a point's distance is its z."""

    network: Network
    points: Floats
    in_view: bool = True

    def distance(self, *features: Floats) -> Floats:
        return self.network.scores(np.column_stack(features))

    def towards(self, end: "_Sums") -> "_Blend":
        return _Blend(self, end)


class _Blend(NamedTuple):
    start: _Sums
    end: _Sums

    @property
    def travel(self) -> float:
        old, new = (np.tanh(each.network.scores(each.points) / 4) for each in self)
        return float(np.abs(new - old).mean())

    def at(self, progress: float, seconds: float) -> _Sums:
        return self.start._replace(network=self.start.network.mixed(self.end.network, progress))


class _Networks(Tracking[_Sums]):
    def _boundary(self, keyframe: Keyframe) -> _Sums:
        assert isinstance(keyframe.model, Network)
        return _Sums(keyframe.model, self.points)


class RunSums(RunPicture):
    """A point's height is its first feature."""

    projection: _Networks
    shows_coordinates = False

    def __init__(self, box: Box, notation: Notation, look: Look) -> None:
        super().__init__(notation, look)
        data, options = self.run.data, look.options
        self.projection = _Networks(self.run, data.points.floats)
        sums = (self._sums(Transition(each, each)) for each in self._sampled_keyframes())
        reach = Fraction(max(4, *(np.abs(z).max() for z in sums)))
        ranges = [(-reach, reach), (data.original.bounds()[0][0], data.original.bounds()[1][0])]
        self._axes = Axes(
            box,
            look,
            lambda plot: View.around(
                plot, ranges, (options.xlim, options.ylim), (16, _HEADROOM), equal=False
            ),
            (options.xlabel or "z", options.ylabel or notation.feature_names[0]),
        )

    def panel(self, beats: Sequence[Beat]) -> Panel:
        view, look, targets = self._axes.view, self.look, self.run.data.targets
        plot, scale, line = view.box, float(view.scales[0]), view.line(*map(Fraction, (1, 0, 0)))
        given = self.run.data.original
        heights = view.place_all(Points(given.units[:, [0, 0]], given.places))[:, 1]
        middle, radius = plot.x - line.c, marker_radius(len(targets), plot)
        ground = [
            Fill(plot.corners, look.theme.paper),
            *banded(line, 1 / scale, PROBABILITY, look.theme.shades, look.theme.paper),
            *self._axes.grid(look.theme.paper),
            Stroke(line.chord() or [], look.theme.ink, 4.2),
            *self._names(middle),
        ]

        def state(moment: Moment) -> tuple[Transition, Ring | None]:
            return self.playhead.transition(moment), self._ring(moment)

        def draw(state: tuple[Transition, Ring | None]) -> list[Shape]:
            transition, ring = state
            across = np.clip(
                middle + scale * self._sums(transition), plot.left - 50, plot.right + 50
            )
            places, wrong = np.column_stack([across, heights]), self.projection.wrong(transition)
            rows = unhidden(np.arange(len(targets)), places, targets, radius)
            shapes = list[Shape](
                both_classes(places[rows], targets[rows], wrong[rows], radius, look.theme)
            )
            if ring:
                side = int(targets[ring.row])
                around = ring.around(places[ring.row], side, wrong[ring.row], radius, look.theme)
                shapes += fade(around, ring.entrance)
            return shapes

        return Panel(plot, state, draw, [*self._axes.backdrop, *ground])

    def _sampled_keyframes(self) -> list[Keyframe]:
        return list(map(self.playhead.keyframe, sampled_updates(self.run)))

    def _sums(self, transition: Transition) -> Floats:
        (shown,) = self.projection.boundaries(transition)
        return shown.network.scores(shown.points)

    def _names(self, middle: float) -> list[Shape]:
        """The fullest that fit in the top corners."""
        plot, shapes = self._axes.view.box, list[Shape]()
        for side, words in enumerate(self._region_words()):
            room = plot.right - middle if side else middle - plot.left
            tags = region_tags(words, side, plot, self.look)
            if tag := next((each for each in tags if each.width < room - 12), None):
                x = plot.right - 5 - tag.width / 2 if side else plot.left + 5 + tag.width / 2
                shapes += tag.draw((x, plot.top + 5 + tag.height / 2), self.look)
        return shapes
