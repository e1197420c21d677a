"""XOR's crossing diagonals; then three perceptrons that solve it, one for each cue."""

from ...canvas import Box, Look, Panel
from .network import network
from .plane import plane
from .table import table
from .units import truth_table

__all__ = ["three_perceptrons", "truth_table"]


def three_perceptrons(box: Box, look: Look) -> list[Panel]:
    if box.width > 860:
        plot, side = box.columns(None, None, gap=40)
        rows, diagram = side.rows(210, None, gap=16)
    elif box.width > 560:
        top, diagram = box.rows(None, 200, gap=6)
        plot, rows = top.columns(None, 290, gap=20)
        rows = rows._replace(bottom=rows.bottom - 50)  # level with the plot, above its ticks
    else:
        plot, rows, diagram = box.rows(None, 116, 176, gap=4)
    return [plane(plot, look), table(rows, look), network(diagram, look)]
