"""A plot with too few classes to train on: only its axes and points, where they will stay."""

from fractions import Fraction
from typing import Any

from ...api import compose
from ...canvas import Clip, Fill, Notes, Page, Panel, Scene
from ...options import PictureOptions
from ...pictures.plane.run_plane import RunPlane
from ...pictures.plot.markers import marker_radius, markers
from ...story.moments import Beat, Moment, Phase
from .table import Table

_LEFT_OUT = ("overlay", "reference", "show", "labels", "duration")


def empty_plot(table: Table, options: dict[str, Any]) -> Clip:
    given = table.held | options
    picture = {k: given[k] for k in PictureOptions.names() if k in given and k not in _LEFT_OUT}
    # Two stand-in points, which are not drawn, let the real layout place the plot.
    pair = table._replace(rows=[("-2.5", "-2.5", False), ("2.5", "2.5", True)])
    picture |= pair.reading | {"standardize": False, "max_steps": 0}
    clip = compose(pair.file, None, picture).clip
    if not clip.stops[0].scene.plots:
        clip = compose(pair.file, None, picture | {"layout": "plane"}).clip
    plane, look = clip.stops[0].scene.plots[0], clip.look
    assert isinstance(plane, RunPlane)
    view, theme = plane.axes.view, look.theme
    shapes = [Fill(view.box.corners, theme.tint(theme.muted)), *plane.axes.grid(theme.paper)]
    if table.rows:
        points = [view.place((Fraction(x), Fraction(y))) for x, y, _ in table.rows]
        radius = marker_radius(len(points), view.box)
        shapes.append(markers(points, table.rows[0][2], False, radius, theme))
    plot = Panel(view.box, draw=lambda _: shapes, backdrop=plane.axes.backdrop)
    panels = [*Page(look, clip.title, has_captions=False).panels, plot]
    beat = Beat(Moment(Phase.START), 2, 2, stop=True)
    scene = Scene(panels, [beat], lambda *_: Notes(clip.title, [table.lack]), plots=[plane])
    return Clip(clip.title, [scene], look, 2)
