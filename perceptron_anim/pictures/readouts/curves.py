"""Curves that grow with a run: the count of mistakes, and a recorded loss."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...canvas import CENTRE, RIGHT, SMALLEST, Box, Colour, Dots, Look, Panel, Point, Shape, Stroke
from ...decimals import magnitude, spell
from ...learning import Run
from ...story.moments import Beat, Moment
from ...words.figures import Precision
from ..run_picture import RunPicture
from .counters import counts_updates

Values = NDArray[Any]
_MOST_SUMS = 5_000_000  # past so many, a learner's loss is worked out only for some steps


class _Curve:
    def __init__(
        self,
        box: Box,
        places: Values,
        values: Values,
        ends: tuple[Fraction, Fraction],
        end_texts: Sequence[str],
        axis_name: str,
        look: Look,
    ) -> None:
        """`places` run from 0 to 1 along the axis."""
        pen, theme, (low, high) = look.pen, look.theme, map(float, ends)
        left = box.left + pen.widest(end_texts, SMALLEST) + 12
        plot = Box(left, box.top + 11, box.right - 8, box.bottom - 28)
        self._plot, self._ends = plot, (low, high)
        self._points = np.column_stack(self.place(places, values))
        self._ink, corners = theme.ink, plot.corners
        self.backdrop: list[Shape] = [
            Stroke([corners[0], corners[3], corners[2]], theme.hairline, 1.5),
            pen.at(end_texts[1], left - 11, plot.top, SMALLEST, theme.muted, RIGHT),
            pen.at(end_texts[0], left - 11, plot.bottom, SMALLEST, theme.muted, RIGHT),
            pen.at(axis_name, plot.x, box.bottom - 11, SMALLEST, theme.muted, CENTRE),
        ]

    def place(self, places: Any, values: Any) -> tuple[Any, Any]:
        plot, (low, high) = self._plot, self._ends
        # Halves cannot overflow.
        heights = np.clip((values / 2 - low / 2) / (high / 2 - low / 2), 0, 1)
        return plot.left + places * plot.width, plot.bottom - heights * plot.height

    def first(self, count: int, colour: Colour, tip: Point | None = None) -> list[Shape]:
        """So many points, and then on to the `tip`."""
        so_far = np.vstack([self._points[:count], tip]) if tip else self._points[:count]
        width = 2.8 if len(self._points) < 60 else 1.8
        return [Stroke(so_far, self._ink, width), Dots(so_far[-1], 6, colour)]


def mistakes_curve(box: Box, plane: RunPicture, beats: Sequence[Beat]) -> Panel:
    """The count after each update so far. Its tip is the count on screen."""
    run, playhead, look = plane.run, plane.playhead, plane.look
    updates = _thinned(run.misclassified, (int(each.updates) for each in playhead.keyframes(beats)))
    counts, last = run.misclassified[updates], max(1, run.updates)
    top = max(1, int(counts.max()))
    name = look.say("readout.updates" if counts_updates(run) else "readout.steps")
    ends = Fraction(0), Fraction(top)
    curve = _Curve(box, updates / last, counts, ends, ["0", look.say.number(top)], name, look)

    def state(moment: Moment) -> tuple[float, int]:
        start, end, progress, _ = playhead.transition(moment)
        reached = start.updates + (end.updates - start.updates) * progress
        return reached, plane.count_wrong(moment)

    def draw(state: tuple[float, int]) -> list[Shape]:
        reached, wrong = state
        colour = look.theme.accent if wrong else look.theme.good
        passed = int(np.searchsorted(updates, reached))
        tip = curve.place(reached / last, wrong)
        return [
            *record(int(np.searchsorted(updates, reached, "right"))),
            *curve.first(passed, colour, tip),
        ]

    def record(passed: int) -> list[Shape]:
        """The count in the pocket."""
        if not (passed and run.kept and run.kept.is_best):
            return []
        places = np.repeat(updates[:passed] / last, 2)[1:]
        fewest = np.repeat(np.minimum.accumulate(counts[:passed]), 2)[:-1]
        return [Stroke(np.column_stack(curve.place(places, fewest)), look.theme.good, 4)]

    return Panel(box, state, draw, curve.backdrop)


def loss_curve(box: Box, run: Run, beats: Sequence[Beat], look: Look) -> Panel:
    """The latest loss, above those so far."""
    pen, theme = look.pen, look.theme
    shown = [step for beat in beats for step in (beat.moment.since, beat.moment.step)]
    known = list(run.losses)
    if run.descends and run.steps * len(run.data.points) > _MOST_SUMS:
        known = sorted({*known[:: len(known) // 100 + 1], *(min(k, run.steps) for k in shown)})
    steps, losses = np.array(known), np.array([run.losses[step] for step in known])
    kept = _thinned(losses, (k - 1 for k in np.searchsorted(steps, shown, "right").tolist() if k))
    steps, losses = steps[kept], losses[kept]
    ends = _round_ends(Fraction(min(0, losses.min())), Fraction(max(0, losses.max())))
    heading, rest = box.rows(26, None, gap=4)
    places, name = steps / max(1, run.steps), look.say("readout.steps")
    curve = _Curve(rest, places, losses, ends, list(map(spell, ends)), name, look)
    title = pen.at(look.say("readout.loss"), box.left, heading.y, 19, theme.muted)

    def draw(count: int) -> list[Shape]:
        if not count:
            return []
        value, room = (
            Fraction(repr(losses.item(count - 1))),
            heading._replace(left=title.box.right + 10),
        )
        text = Precision(look.options.digits, short=3).about(value)
        return [pen.line(text, room, 21, theme.ink, bold=True), *curve.first(count, theme.accent)]

    def state(moment: Moment) -> int:
        return int(np.searchsorted(steps, moment.steps_done, "right"))

    return Panel(box, state, draw, [title, *curve.backdrop])


def _round_ends(low: Fraction, high: Fraction) -> tuple[Fraction, Fraction]:
    """Of two figures, and just outside these."""
    places = 1 - magnitude(high - low or Fraction(1))
    step = Fraction(10) ** -places
    return low // step * step, -(-high // step) * step if high - low else Fraction(1)


def _thinned(values: Values, kept: Iterable[int]) -> NDArray[np.intp]:
    """Indices for a curve: those kept, and the lowest and highest value of each stretch."""
    chosen = {0, len(values) - 1, *kept}
    for stretch in np.array_split(np.arange(len(values)), min(50, len(values))):
        chosen |= {stretch[values[stretch].argmin()], stretch[values[stretch].argmax()]}
    return np.array(sorted(chosen))
