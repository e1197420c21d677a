"""Two to four labelled planes on one clock, with the same axes."""

from ..drawing import Box, Panel
from ..panels import readouts
from ..panels.axes import axis_names, names_taken
from ..panels.data_plane import DataPlane
from ..panels.legend import Legend, class_entries
from ..panels.status import status
from ..stage import Scene
from ..timeline.paces import WATCHING
from .page import Page

_GAP = 18


def arrange(page: Page) -> Scene:
    look, first, count = page.look, page.notations[0], len(page.runs)
    alike = all(notation.classes == first.classes for notation in page.notations)
    legend = Legend(class_entries(first, look)[0 if alike else 2 :], page.body.width, look)
    area, key = page.body.rows(None, legend.height, gap=2)
    x, y = (
        " / ".join(dict.fromkeys(names))
        for names in zip(*(notation.axis_names for notation in page.notations), strict=True)
    )
    inner = names_taken(area, look, (x, y))
    grids = (inner.grid(across, -(-count // across), _GAP) for across in (count, 2, 1))
    cells = max(grids, key=lambda grid: min(grid[0].width - 30, grid[0].height - 80))[:count]
    width, height = int(cells[0].width), int(cells[0].height)  # alike, so that the axes are
    cells = [
        Box(x, y, x + width, y + height) for x, y in ((round(c.left), round(c.top)) for c in cells)
    ]
    size = look.pen.size_for(page.labels, width, 23, True)
    lines = min(2, max(len(look.pen.wrap(label, width, size, True)) for label in page.labels))
    with_equation = min(cells[0].height - 330, width - 255) > 0 and look.options.layout != "minimal"
    parts = [cell.rows(6 + 24 * lines, 26, 28 * with_equation, None) for cell in cells]
    planes = [
        DataPlane(part[3], n, look, page.runs)
        for part, n in zip(parts, page.notations, strict=True)
    ]
    beats = page.direct(WATCHING, planes)
    panels = [
        legend.panel(key),
        Panel(
            Box(0, 0, 0, 0), backdrop=axis_names(area, inner, look, (x, y), planes[0].axes.notes)
        ),
    ]
    for plane, label, (head, line, formula, _) in zip(planes, page.labels, parts, strict=True):
        name = look.pen.paragraph(label, head, size, look.theme.ink, bold=True)
        panels += [Panel(head, backdrop=name), status(line, plane), plane.panel(beats)]
        if with_equation:
            panels.append(readouts.equation(formula, plane, beats, beside=planes))
    return page.scene(panels, beats)
