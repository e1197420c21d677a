"""What the page needs to know of a scene, for its points and its start to be edited by mouse."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from ... import limits
from ...canvas import Look, Scene
from ...decimals import magnitude, plain, rounded, to_float
from ...errors import counted
from ...learning import Run
from ...pictures.plane.track import Track
from ...pictures.plot.markers import marker_radius
from ...pictures.plot.view import View
from ...words import Notation
from .table import scaling_of, table_of


def handles(scene: Scene, runs: Sequence[Run], look: Look, in_a_lesson: bool) -> dict[str, Any]:
    """With no `runs`, it is an empty plot. Lengths are in the units of the look's frame."""
    tracks = [plot for plot in scene.plots if isinstance(plot, Track)]
    if refusal := _refusal(runs, tracks):
        return {"refusal": refusal}
    views = list(dict.fromkeys(track.projection.view for track in tracks))
    run, view = tracks[0].run, views[0]
    notation = Notation(run, look.options)
    places = [-magnitude(3 / abs(scale)) for scale in view.scales]  # about a pixel
    found = {
        "plots": [
            {"box": v.box, "x": [*map(to_float, v.x)], "y": [*map(to_float, v.y)]} for v in views
        ],
        "places": places,
        "radius": marker_radius(len(run.data.points), view.box),
        "names": [each.name for each in notation.classes],
        "held": {
            name: ",".join(plain(rounded(end, digits + 1)) for end in ends)
            for name, ends, digits in zip(("xlim", "ylim"), (view.x, view.y), places, strict=True)
        },
    }
    if not runs:
        return found
    found |= {"table": table_of(notation), "standardize": bool(run.data.scaling)}
    if len(runs) == 1 and not in_a_lesson:
        found["scaling"] = scaling_of(run.data)
    if in_a_lesson and run.decision.threshold:  # the lesson would drop it for other data
        found["options"] = {"threshold": plain(run.decision.threshold)}
    if all(each.is_linear for each in runs):
        starts = {each.exact(0).unscaled(each.data.scaling) for each in runs}
        if len(starts) == 1:
            ((w, b),) = starts
            found["start"] = {"weights": [*map(plain, (*w, b))]}
            if not in_a_lesson:
                found["line"] = _line(run, view)
    return found


def _line(run: Run, view: View) -> dict[str, Any]:
    """Where the start crosses the plot. One that does not is offered down the middle."""
    (a, b), c = run.exact(0).unscaled(run.data.scaling)
    chord = view.line(a, b, c - run.decision.threshold).chord()
    box, origin = view.box, (Fraction(0), Fraction(0))
    is_pinned = not run.has_bias and not run.decision.threshold
    return {
        "ends": chord or [(box.x, box.top), (box.x, box.bottom)],
        "canSwap": not run.decision.threshold,  # which decides the side that the origin is on
        "unseen": not chord,
        "pivot": view.standardized(run.data.scaling).place(origin) if is_pinned else None,
    }


def _refusal(runs: Sequence[Run], tracks: Sequence[Track]) -> str:
    """Why this picture cannot be edited, if it cannot."""
    if not runs:
        return "" if tracks else "This lesson has no points to edit."
    data = runs[0].data
    if len(data.features) != 2:
        count = counted(len(data.features), "feature")
        return f"Points are edited in a plane of two features, and this picture has {count}."
    if not tracks:
        return "This picture has no plane of points to edit."
    if len(data.points) > limits.EDITED_POINTS:
        return f"There are too many points to edit: the most is {limits.EDITED_POINTS:,}."
    for other in (run.data for run in runs[1:]):
        same_points = np.array_equal(other.original.floats, data.original.floats)
        if not (same_points and np.array_equal(other.targets, data.targets)):
            return "These runs have different points, so there is no one set to edit."
    return ""
