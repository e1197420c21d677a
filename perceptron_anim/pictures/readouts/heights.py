"""How the third feature of a few lifted points is worked out."""

import numpy as np

from ...canvas import RIGHT, Box, Layer, Look, Shape, Stroke, fade, stage
from ...story.moments import Moment, Part, Shot
from ...words import Notation
from ..plot.markers import markers


def lift_table(box: Box, notation: Notation, look: Look) -> Layer:
    """The lowest point, a middling one and the highest, until the plane comes in."""
    pen, theme, data = look.pen, look.theme, notation.run.data
    order = np.argsort(data.points.floats[:, 2], kind="stable").tolist()
    rows = dict.fromkeys([order[0], order[len(order) // 2], order[-1]])
    head, *lines = box.rows(None, None, None, None)
    given: list[Shape] = [Stroke([head.corners[3], head.corners[2]], theme.hairline, 1.5)]
    third: list[Shape] = []

    def write(texts: list[str], line: Box) -> None:
        cells = line.columns(30, None, None, 160, gap=6)[1:]
        for text, cell, shapes in zip(texts, cells, (given, given, third), strict=True):
            shapes.append(pen.line(text, cell, 22, theme.ink, RIGHT, bold=shapes is third))

    write([*notation.inputs[:2], notation.lift], head)
    for row, line in zip(rows, lines, strict=False):
        write(list(map(notation.precision.at_most(5).about, data.points[row])), line)
        given.append(markers((line.left + 14, line.y), int(data.targets[row]), False, 8.5, theme))

    def state(moment: Moment) -> tuple[float, float]:
        risen = moment.progress if moment.shot == Shot.RISE else float(moment.shot > Shot.RISE)
        return 1 - moment.built(Part.LINE), stage(risen, 0, 0.4)

    return Layer(state, lambda shares: fade(given + fade(third, shares[1]), shares[0]))
