"""Runs on one plot, beside each line's margin."""

from ...canvas import Scene
from ...story.paces import GLIDING
from ..plane.reference import Reference
from ..plane.shared import SharedPlane
from ..plot.legend import Legend, class_entries
from ..readouts.margins import Rival, margins
from .page import RunPage

__all__ = ["arrange"]


def arrange(page: RunPage, reference: str | None = None) -> Scene:
    """The user's --reference comes before this one."""
    look, body, first = page.look, page.body, page.notations[0]
    *classes, hollow = class_entries(first, look)
    entries = [*classes, hollow._replace(text=look.say("legend.wrong_for_some"))]
    asked = look.options.reference or reference
    count = len(page.runs) + bool(asked)
    if body.width >= 860:
        plot, side = body.columns(None, min(400, 0.36 * body.width), gap=28)
        legend = Legend(entries, side.width, look)
        table, key = side.rows(None, legend.height, gap=6)
    else:
        legend = Legend(entries, body.width, look)
        plot, table, key = body.rows(None, 28 * count, legend.height, gap=6)
    plane = SharedPlane(
        plot, page.notations, look, Reference.of(first.run, asked) if asked else None
    )
    named = zip(plane.tracks, page.run_names, look.theme.lines, "1234", strict=False)
    rivals = [Rival.of_a_run(track, name, ink, look, mark) for track, name, ink, mark in named]
    if plane.reference:
        rivals.append(Rival.of_a_reference(plane.reference, first.run.data, look))
    beats = page.direct(GLIDING, plane.tracks)
    rows = margins(table, rivals, first.run.data, beats, look)
    return page.scene([plane.panel(rivals), *rows, legend.panel(key)], beats)
