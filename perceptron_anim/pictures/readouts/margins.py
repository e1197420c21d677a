"""Lines that share a plot: each one's name, how it stands, and a bar for its margin."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ...canvas import (
    CENTRE,
    RIGHT,
    SMALLEST,
    Box,
    Card,
    Colour,
    Dots,
    Look,
    Panel,
    Point,
    Shape,
    Stroke,
)
from ...data import Dataset
from ...learning import Decision, Weights
from ...learning.margins import margin
from ...story.moments import Beat, Moment
from ...words import outcome
from ...words.figures import spelled_margin
from ..plane.reference import Reference
from ..plane.track import Track


class Standing(NamedTuple):
    weights: Weights | None  # in the user's units; a curve has none
    wrong: int
    remarks: tuple[str, ...]  # forms of one


class Rival(NamedTuple):
    name: str
    colour: Colour
    standing: Callable[[Moment], Standing]
    mark: str = ""  # on its line, for those who cannot tell the colours apart
    dashed: bool = False

    @classmethod
    def of_a_run(
        cls, track: Track, name: str, colour: Colour, look: Look, mark: str = ""
    ) -> "Rival":
        run, say = track.run, look.say

        def standing(moment: Moment) -> Standing:
            weights, step = None, min(moment.steps_done, run.steps)
            if run.is_linear:
                w, b = track.weights(moment).unscaled(run.data.scaling)
                weights = Weights(w, b - run.decision.threshold)
            remarks: tuple[str, ...] = (say("margins.updates", count=run.updates_by(step)),)
            if track.playhead.is_over(moment) and outcome.has_own_ending(run):
                remarks = (outcome.explanation(run, say), *remarks)
            elif track.playhead.is_over(moment) and run.outcome != "converged":
                remarks = (outcome.heading(run, say), *remarks)
            elif track.playhead.is_over(moment):
                remarks = (say("margins.stopped", count=run.updates), *remarks)
            return Standing(weights, track.count_wrong(moment), remarks)

        return cls(name, colour, standing, mark)

    @classmethod
    def of_a_reference(cls, reference: Reference, data: Dataset, look: Look) -> "Rival":
        say = look.say
        predictions = Decision(tie="mistake").predict(
            reference.weights, data.original, data.targets
        )
        remark = say("margins.nearest") if reference.nearest else say("margins.fixed")
        fixed = Standing(reference.weights, int(np.sum(predictions != data.targets)), (remark,))
        name = say("margins.widest" if reference.nearest else "margins.reference")
        return cls(name, look.theme.good, lambda _: fixed, dashed=True)


def margins(
    box: Box, rivals: Sequence[Rival], data: Dataset, beats: Sequence[Beat], look: Look
) -> list[Panel]:
    """Margins are in the units that `data` was trained in."""

    def width_of(standing: Standing) -> float | None:
        if standing.wrong or standing.weights is None:
            return None
        return max(0.0, margin(standing.weights.scaled(data.scaling), data))

    widths = (width_of(rival.standing(beat.moment)) for rival in rivals for beat in beats)
    longest = max((each for each in widths if each), default=0.0)
    pitch = min(170, box.height / len(rivals))
    rows = box.rows(*[pitch] * len(rivals))
    return [
        _row(row, rival, width_of, longest, look) for row, rival in zip(rows, rivals, strict=True)
    ]


def badge(rival: Rival, centre: Point, look: Look) -> list[Shape]:
    mark = look.pen.at(rival.mark, *centre, SMALLEST, look.theme.paper, CENTRE, True)
    return [Dots(centre, 13, rival.colour), mark] if rival.mark else []


def _row(
    box: Box, rival: Rival, width_of: Callable[[Standing], float | None], longest: float, look: Look
) -> Panel:
    pen, theme, say = look.pen, look.theme, look.say
    has_remark, has_bar = box.height >= 92, box.height >= 56
    heights = (32, 26 if has_remark else 0, 28) if has_bar else (box.height, 0, 0)
    heading, said, meter = box.rows(*heights, gap=2 if box.height > 100 else 0)

    def figure(width: float) -> str:
        return say("margins.margin", width=spelled_margin(width, longest))

    room = pen.widest([figure(longest), say("working.wrong_count", count=9999)], 20) + 12
    bar, number = (meter if has_bar else heading).columns(None, room)
    sample, name = (heading if has_bar else bar).columns(56, None)
    ends = (sample.left + 2, sample.y), (sample.right - 10, sample.y)
    backdrop: list[Shape] = [
        Stroke(ends, rival.colour, 3.6, rival.dashed),
        *badge(rival, (sample.x - 4, sample.y), look),
        pen.line(rival.name, name, 25 if has_bar else 19, rival.colour, bold=True),
    ]
    bar = bar.inset(0, bar.height / 2 - 8)
    if has_bar and longest:  # or else no line ever has a margin
        backdrop.append(Card(bar, theme.tint(theme.muted)))

    def draw(standing: Standing) -> list[Shape]:
        width = width_of(standing)
        text = say("working.wrong_count", count=standing.wrong) if width is None else figure(width)
        shapes: list[Shape] = [pen.line(text, number, 20, theme.ink, RIGHT)]
        if has_bar and width:
            reach = bar.left + bar.width * min(1, width / longest)
            shapes.append(Card(bar._replace(right=reach), rival.colour))
        if has_remark:
            shapes.append(pen.line(standing.remarks, said, 20, theme.muted))
        return shapes

    return Panel(box, rival.standing, draw, backdrop)
