"""Points put into a line's equation, one for each cue; then the regions are painted."""

from collections.abc import Sequence

from ...canvas import Box, Layer, Look, Panel, Shape
from ...learning import Weights
from ...story.moments import Moment
from ...words.figures import SETTINGS, Figures, Precision
from ..plane.tags import Placed, Tag
from ..plot.markers import markers
from .board import LineBoard, Row
from .line import Spot, equation, substitution


def probing(box: Box, lines: Sequence[Weights], probes: Sequence[Spot], look: Look) -> list[Panel]:
    theme, board, painted = look.theme, LineBoard(box, lines, look), len(probes) + 1
    precision = Precision(look.options.digits)

    def label(cue: int, probe: Spot) -> Placed:
        z, (x, y) = lines[cue].z(probe), board.view.place(probe)
        n = Figures(precision.at_most(3))
        signed = f"+{n(z)}" if z > 0 else n(z)
        text = signed if n.exact else f"≈{signed}"
        upwards = (lines[0].w[1] >= 0) == (lines[0].z(probe) > 0)  # away from the line
        tag = Tag.of([text], 19, look, theme.class_inks[z > 0], theme.paper)
        return Placed(tag, (x, y - 26 if upwards else y + 26))

    def marks(cue: int) -> list[Shape]:
        shapes: list[Shape] = []
        for probe in probes[:cue]:
            side, placed = int(lines[cue].z(probe) > 0), label(cue, probe)
            shapes.append(markers(board.view.place(probe), side, False, 9, theme))
            if placed.box.depth_in(board.view.box) > 0:
                shapes += placed.tag.draw(placed.centre, look)
        return shapes

    def rows(cue: int) -> list[Row]:
        line = lines[cue]
        found = [Row([*equation(line, precision)], theme.ink, bold=True)]
        for probe in probes[:cue]:
            sums = [
                f"{Figures(SETTINGS).vector(probe)}:  {form}"
                for form in substitution(line, probe, precision)
            ]
            found.append(Row(sums, theme.class_inks[line.z(probe) > 0]))
        return found

    def tried(moment: Moment) -> int:
        return moment.cue if moment.progress > 0.5 else moment.cue - 1

    avoid = [label(0, probe).box.inset(-6, -24) for probe in probes]
    plane = board.plane(lambda moment: moment.through(painted), avoid)
    return [plane.with_overlay(Layer(tried, marks)), board.text(rows, 5)]
