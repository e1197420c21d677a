"""A run's number line, under the graph of z. The boundary is where that meets the threshold."""

from collections.abc import Sequence
from fractions import Fraction

from ...canvas import CENTRE, Box, Dots, Fill, Layer, Panel, Shape, Stroke, arrow, fade
from ...data.dataset import Scaling
from ...learning import Run
from ...story.keyframes import KeptPlayhead, Keyframe, Transition
from ...story.moments import Beat, Part
from ..plane.run_plane import RunPlane
from ..plane.straight import Straight
from ..plane.track import Track
from ..plot.axes import Axes
from ..plot.lines import cut
from ..plot.view import Range, View
from ..run_picture import sampled_updates
from .stacks import Stacks

_GRAPH = Fraction(2, 5)  # its share of the plot's height
_ROOM_FOR_A_GRAPH = 330


class RunLine(RunPlane):
    """A plane whose boundary is always upright."""

    def _lay_out(self, box: Box, beside: Sequence[Run]) -> None:
        notation, look = self.notation, self.look
        runs, threshold = beside or [self.run], self.run.decision.threshold
        self._has_graph = box.height > _ROOM_FOR_A_GRAPH
        ends = look.options.xlim or _range_of(runs)
        reach = max(_reach_of_z(run, ends) for run in runs) or Fraction(1)
        heights = threshold + reach - 2 * reach / _GRAPH, threshold + reach
        self.axes = Axes(
            box,
            look,
            lambda plot: View(plot, (ends[0], ends[1]), heights),
            (notation.axis_names[0], ""),
            scaling=_with_z(self.run.data.scaling),
            room_for=[scaling for run in runs if (scaling := _with_z(run.data.scaling))],
            symbols=notation.inputs,
            ticked=lambda z: self._has_graph and abs(z - threshold) < reach * Fraction(9, 10),
        )
        plot = self.axes.view.box
        self._graph = plot._replace(bottom=plot.top + float(_GRAPH) * plot.height)
        self._floor = plot.bottom - min(34, plot.height / 7)
        top = self._graph.bottom if self._has_graph else plot.top
        tallest = max(self._floor - top - 96, (self._floor - top) / 3)  # labels go above
        self.projection = Stacks(self.axes.view, self.run, self._floor, tallest)
        if self.run.kept:
            self.kept = Track(
                Stacks(self.axes.view, self.run, self._floor, tallest), KeptPlayhead(self.run)
            )

    def panel(self, beats: Sequence[Beat], beneath: Layer | None = None) -> Panel:
        plot, theme = self.axes.view.box, self.look.theme
        line = arrow((plot.left, self._floor), (plot.right - 1, self._floor), theme.muted, 2.6)
        graph = Layer(
            lambda moment: (self.playhead.transition(moment), moment.built(Part.LINE)),
            lambda state: [*line, *self._graph_of(*state)],
        )
        return super().panel(beats, graph).with_overlay(Layer(graph.state, self._cut))

    @property
    def _arrow(self) -> str:
        return "w"

    def _avoid(self, keyframe: Keyframe) -> Sequence[Box]:
        return [self._graph] if self._has_graph else []

    def _pin(self) -> tuple[float, float]:
        return self.axes.origin[0], self._floor

    def _graph_of(self, transition: Transition, built: float) -> list[Shape]:
        if not self._has_graph:
            return []
        view, box, theme = self.axes.view, self._graph, self.look.theme
        weights = self.projection.weights(transition).unscaled(self.run.data.scaling)
        ends = [view.place((x, weights.z([x]))) for x in view.x]
        inside = cut(ends, [box.bottom - y for _, y in ends])
        name = self.look.pen.at("z", box.left + 14, box.top + 16, 22, theme.ink, CENTRE)
        is_fading = len(self.projection.boundaries(transition)) > 1
        opacity = built * (abs(2 * transition.progress - 1) if is_fading else 1)
        return [
            Fill(box._replace(top=box.bottom, bottom=box.bottom + 6).corners, theme.paper),
            Stroke([(box.left, box.y), (box.right, box.y)], theme.muted, 1.5),
            *fade([Stroke(inside, theme.ink, 2.4)], opacity),
            name,
        ]

    def _cut(self, state: tuple[Transition, float]) -> list[Shape]:
        """The boundary itself is a point of the number line."""
        (transition, built), theme, shapes = state, self.look.theme, list[Shape]()
        for line, opacity in self.projection.with_opacities(transition):
            if isinstance(line, Straight) and (chord := line.chord()):
                x, y = chord[0][0], self._floor
                diamond = [(x - 11, y), (x, y - 11), (x + 11, y), (x, y + 11)]
                marks: list[Shape] = [Fill(diamond, theme.ink)]
                if self._has_graph:
                    marks.append(Dots((x, self._graph.y), 6, theme.paper, theme.ink, 2.5))
                shapes += fade(marks, opacity * built)
        return shapes


def _range_of(runs: Sequence[Run]) -> Range:
    values = [bound[0] for run in runs for bound in run.data.original.bounds()]
    low, high = min(values), max(values)
    margin = (high - low) / (5 if len(runs[0].data.points) <= 12 else 12) or Fraction(1)
    return low - margin, high + margin


def _reach_of_z(run: Run, ends: Sequence[Fraction]) -> Fraction:
    lines = (run.exact(update).unscaled(run.data.scaling) for update in sampled_updates(run))
    return max(abs(line.z([x]) - run.decision.threshold) for line in lines for x in ends)


def _with_z(scaling: Scaling | None) -> Scaling | None:
    return scaling and Scaling((*scaling.centres, Fraction(0)), (*scaling.scales, Fraction(1)))
