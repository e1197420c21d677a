"""Two to four labelled planes on one clock, with the same axes."""

from collections.abc import Sequence

from ...canvas import Box, Panel, Scene
from ...story.paces import WATCHING
from ...words.notation import Notation
from ..plane.run_plane import RunPlane
from ..plot.axes import axis_names, names_taken
from ..plot.legend import Legend, class_entries
from ..readouts import readouts
from ..readouts.status import status
from .page import Page

_STATUS = 270  # the width of a status beside its label


def arrange(page: Page) -> Scene:
    look, pen, first = page.look, page.look.pen, page.notations[0]
    alike = all(notation.classes == first.classes for notation in page.notations)
    legend = Legend(class_entries(first, look)[0 if alike else 2 :], page.body.width, look)
    area, key = page.body.rows(None, legend.height, gap=2)
    x, y = (_shared_name(page.notations, axis) for axis in (0, 1))
    inner = names_taken(area, look, (x, y))
    parts = [_parts(cell, page) for cell in _cells(inner, len(page.runs))]
    plots = zip(parts, page.notations, strict=True)
    planes = [RunPlane(part[-1], notation, look, page.runs) for part, notation in plots]
    beats = page.direct(WATCHING, planes)
    names = axis_names(area, inner, look, (x, y), planes[0].axes.notes)
    panels = [legend.panel(key), Panel(Box(0, 0, 0, 0), backdrop=names)]
    size = pen.size_for(page.labels, parts[0][0].width, 23, True)
    for plane, label, (head, line, formula, _) in zip(planes, page.labels, parts, strict=True):
        name = pen.paragraph(label, head, size, look.theme.ink, bold=True)
        panels += [Panel(head, backdrop=name), status(line, plane), plane.panel(beats)]
        if formula.height:
            panels.append(readouts.equation(formula, plane, beats, 0.5, planes))
    return page.scene(panels, beats)


def _shared_name(notations: Sequence[Notation], axis: int) -> str:
    """Beside a standardized run, x₁ and x₂ do not belong to the shared axes."""
    if any(notation.run.data.scaling for notation in notations):
        return " / ".join(dict.fromkeys(notation.feature_names[axis] for notation in notations))
    return " / ".join(dict.fromkeys(notation.axis_names[axis] for notation in notations))


def _cells(box: Box, count: int) -> list[Box]:
    """In the grid that leaves the largest plots. All are exactly alike, so that their axes are."""
    grids = (box.grid(across, -(-count // across), 18) for across in (count, 2, 1))
    cells = max(grids, key=lambda grid: min(grid[0].width - 30, grid[0].height - 80))[:count]
    width, height = int(cells[0].width), int(cells[0].height)
    corners = ((round(cell.left), round(cell.top)) for cell in cells)
    return [Box(x, y, x + width, y + height) for x, y in corners]


def _parts(cell: Box, page: Page) -> list[Box]:
    """For the label, the status, the equation if there is room, and the plot."""
    pen, indent = page.look.pen, 24 * (cell.width > 260)  # to stand over the plot, past its ticks
    width = cell.width - indent
    one_row = pen.widest(page.labels, 23, True) + _STATUS < width
    lines = min(2, max(len(pen.wrap(label, width, 18, True)) for label in page.labels))
    roomy = cell.height > 330 and cell.width > 255 and page.look.options.layout != "minimal"
    head, line, formula, plot = cell.rows(8 + 24 * lines, 26 * (not one_row), 30 * roomy, None)
    if one_row:
        head, line = head.columns(None, _STATUS)
    return [
        head._replace(left=head.left + indent),
        line._replace(left=line.left + indent * (not one_row)),
        formula,
        plot,
    ]
