"""Two to four named planes on one clock, with the same axes if their features are the same."""

from collections.abc import Sequence
from typing import NamedTuple

from ...canvas import CENTRE, LEFT, RIGHT, Box, Panel, Scene
from ...story.paces import WATCHING
from ...words import Notation
from ..choice import picture_of
from ..plane.guides import further_entries
from ..plane.run_plane import RunPlane
from ..plot.axes import axis_names, names_taken
from ..plot.legend import Legend, class_entries
from ..readouts.curves import loss_curve
from ..readouts.equation import equation
from ..readouts.status import status
from ..strips import TALLY, Strip
from .page import RunPage

__all__ = ["RunPage", "arrange"]

_STATUS = 220  # the width of a status beside its run's name


class _Cell(NamedTuple):
    name: Box
    status: Box
    equation: Box  # of no height where there is no room
    loss: Box
    strip: Box
    plot: Box


def arrange(page: RunPage, strip: Strip = TALLY) -> Scene:
    """Each plot has the `strip` over it, if it can spare the height."""
    look, pen, first = page.look, page.look.pen, page.notations[0]
    *classes, hollow = class_entries(first, look)
    alike = all(notation.classes == first.classes for notation in page.notations)
    entries = [*classes, hollow] if alike else [hollow]
    entries += further_entries(page.notations, look, page.body.width >= 860)
    legend = Legend(entries, page.body.width, look)
    area, key = page.body.rows(None, legend.height, gap=2)
    shared = len({(*notation.feature_names, notation.lift) for notation in page.notations}) == 1
    x, y = (
        _shared_name(page.notations, axis) if shared and len(first.inputs) == 2 else ""
        for axis in (0, 1)
    )
    if x and legend.height <= 25 and 2 * legend.width + pen.width(x, 20) + 40 < page.body.width:
        area = page.body  # the legend then shares a row with the axis's name
    inner = names_taken(area, look, (x, y))
    cells = [_divided(box, page, strip) for box in _grid(inner, len(page.runs))]
    plots = zip(cells, page.notations, strict=True)
    beside = page.runs if shared else ()
    planes = [picture_of(cell.plot, notation, look, beside) for cell, notation in plots]
    beats = page.direct(WATCHING, planes)
    names = axis_names(area, inner, look, (x, y), planes[0].axis_notes)
    strip_key = Legend(strip.key(look) if cells[0].strip.height else [], page.body.width, look)
    corner = key._replace(left=page.body.right - strip_key.width, right=page.body.right)
    key = key._replace(right=key.left + legend.width)
    is_free = corner.left > max(key.right, inner.x + pen.width(x, 20) / 2) + 16
    panels = [
        legend.panel(key),
        *([strip_key.panel(corner)] if is_free else []),
        Panel(Box(0, 0, 0, 0), backdrop=names),
    ]
    flat = [plane for plane in planes if isinstance(plane, RunPlane)]
    size = pen.size_for(page.run_names, cells[0].name.width, 23, True)
    for plane, name, cell in zip(planes, page.run_names, cells, strict=True):
        heading = pen.paragraph(name, cell.name, size, look.theme.ink, bold=True)
        panels += [
            Panel(cell.name, backdrop=heading),
            status(cell.status, plane, RIGHT if cell.status.y == cell.name.y else LEFT),
            plane.panel(beats),
        ]
        if cell.equation.height and plane.run.is_linear:
            panels.append(
                equation(cell.equation, plane, beats, CENTRE, planes if shared else [plane])
            )
        if cell.loss.height and plane.run.losses:
            panels.append(loss_curve(cell.loss, plane.run, beats, look))
        if cell.strip.height and isinstance(plane, RunPlane):
            over = cell.strip._replace(left=plane.axes.view.box.left)
            panels.append(strip.panel(over, plane, flat, beats))
    return page.scene(panels, beats)


def _shared_name(notations: Sequence[Notation], axis: int) -> str:
    """Beside a standardized run, x₁ and x₂ do not belong to the shared axes."""
    if any(notation.run.data.scaling for notation in notations):
        return notations[0].feature_names[axis]
    linear = [notation for notation in notations if notation.run.is_linear] or notations
    return " / ".join(dict.fromkeys(notation.axis_names[axis] for notation in linear))


def _grid(box: Box, count: int) -> list[Box]:
    """The one that leaves the largest plots. All are exactly alike, so that their axes are."""
    grids = (box.grid(across, -(-count // across), 18) for across in (count, 2, 1))
    cells = max(grids, key=lambda grid: min(grid[0].width - 30, grid[0].height - 80))[:count]
    width, height = int(cells[0].width), int(cells[0].height)
    corners = ((round(cell.left), round(cell.top)) for cell in cells)
    return [Box(x, y, x + width, y + height) for x, y in corners]


def _divided(box: Box, page: RunPage, strip: Strip) -> _Cell:
    pen, names = page.look.pen, page.run_names
    indent = 24 if box.width > 260 else 0  # to stand over the plot, past its ticks
    width = box.width - indent
    one_row = pen.widest(names, 23, True) + _STATUS < width
    lines = min(2, max(len(pen.wrap(name, width, 18, True)) for name in names))
    roomy = box.height > 300 and box.width > 255 and page.look.options.layout != "minimal"
    has_loss = roomy and any(run.losses for run in page.runs)
    formula_height = 32 if roomy and any(run.is_linear for run in page.runs) else 0
    name, line, loss, rest = box.rows(
        8 + 24 * lines, 0 if one_row else 26, 104 if has_loss else 0, None
    )
    plot_height = rest.height - formula_height - strip.height - 27  # less its ticks
    has_strip = roomy and not has_loss and plot_height >= strip.shape * width
    over, formula, plot = rest.rows(strip.height if has_strip else 0, formula_height, None)
    name, line, loss = (each._replace(left=each.left + indent) for each in (name, line, loss))
    if one_row:
        name, line = name.columns(None, _STATUS)
    return _Cell(name, line, formula, loss, over, plot)
