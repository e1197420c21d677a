"""Curves that grow with a run: the count of mistakes, and a recorded loss."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...canvas import CENTRE, RIGHT, SMALLEST, Box, Colour, Dots, Look, Panel, Shape, Stroke
from ...decimals import magnitude, spell
from ...learning import Run
from ...story.keyframes import Playhead
from ...story.moments import Beat, Moment
from ...words.figures import Precision

Values = NDArray[Any]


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
        heights = (values / 2 - low / 2) / (high / 2 - low / 2)  # halves cannot overflow
        self._points = np.column_stack(
            [plot.left + places * plot.width, plot.bottom - heights * plot.height]
        )
        self._ink, corners = theme.ink, plot.corners
        self.backdrop: list[Shape] = [
            Stroke([corners[0], corners[3], corners[2]], theme.hairline, 1.5),
            pen.at(end_texts[1], left - 11, plot.top, SMALLEST, theme.muted, RIGHT),
            pen.at(end_texts[0], left - 11, plot.bottom, SMALLEST, theme.muted, RIGHT),
            pen.at(axis_name, plot.x, box.bottom - 11, SMALLEST, theme.muted, CENTRE),
        ]

    def first(self, count: int, tip: Colour) -> list[Shape]:
        so_far, width = self._points[:count], 2.8 if len(self._points) < 60 else 1.6
        return [Stroke(so_far, self._ink, width), Dots(so_far[-1], 6, tip)] if count else []


def mistakes_curve(box: Box, playhead: Playhead, beats: Sequence[Beat], look: Look) -> Panel:
    """The count after each update so far."""
    run, theme = playhead.run, look.theme
    updates = _thinned(run.misclassified, (int(each.updates) for each in playhead.keyframes(beats)))
    counts = run.misclassified[updates]
    top, name = max(1, int(counts.max())), look.say("readout.updates")
    if not run.learner and run.updates == run.steps:
        name = look.say("readout.steps")
    ends, places = (Fraction(0), Fraction(top)), updates / max(1, run.updates)
    curve = _Curve(box, places, counts, ends, ["0", look.say.number(top)], name, look)

    def draw(update: int) -> list[Shape]:
        count = int(np.searchsorted(updates, update, "right"))
        return curve.first(count, theme.accent if counts[count - 1] else theme.good)

    return Panel(box, lambda m: int(playhead.transition(m).start.updates), draw, curve.backdrop)


def loss_curve(box: Box, run: Run, beats: Sequence[Beat], look: Look) -> Panel:
    """The latest loss, above those so far."""
    pen, theme = look.pen, look.theme
    steps, losses = np.array(list(run.losses)), np.array(list(run.losses.values()))
    shown = [step for beat in beats for step in (beat.moment.since, beat.moment.step)]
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
