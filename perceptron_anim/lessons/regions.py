"""The two sides of a line, found by putting points into its equation."""

from ..decimals import about, plain
from ..drawing import Look, Shape
from ..layouts.page import Page
from ..layouts.story import Story
from ..panels.plane import markers
from ..panels.tags import Tag
from ..stage import Scene
from ..table import Column, Table
from ..timeline.beats import Moment
from ..words.figures import Figures
from .kit.brief import Brief
from .kit.cues import Cue, cued_scene
from .kit.line import equation, line_of, near, substitution, value
from .kit.phrases import number
from .pictures.line_board import LineBoard, Row

PAINTED = 5  # the cue


def storyboard(brief: Brief) -> Story:
    a, b, c = brief.value("line", "2, 3, 5")
    line, negated = line_of(a, b, c), line_of(-a, -b, -c)
    probes = [near(line, *place) for place in ((-1.5, 2.6), (-2, -1.8), (2.2, 1.6), (1.6, -2.2))]
    cues = [
        Cue(
            "A line",
            "Call the left side of the equation z. On the line, z is 0. What is it elsewhere?",
        )
    ]
    for probe, lead in zip(probes, ("Try", "Across the line, try", "Now try", "And"), strict=True):
        place, z = Figures(6).vector(probe), value(line, probe)
        sign = "positive" if z > 0 else "negative"
        cues.append(
            Cue(f"The point {place}", f"{lead} {place}: z is {number(z)}, which is {sign}.")
        )
    cues += [
        Cue(
            "Two regions",
            "The sign never changes within a side. It paints a positive and a negative region.",
            1.5,
        ),
        Cue(
            "Negated",
            "Negate the whole equation. The line stays where it is, but the two regions swap.",
            1.5,
        ),
    ]
    lines = [line] * (len(cues) - 1) + [negated]

    def scenes(look: Look, title: str, _: float) -> list[Scene]:
        page, theme = Page(look, title), look.theme
        board = LineBoard(page.body, lines, look)
        spots = [board.view.place(probe) for probe in probes]

        def tag(cue: int, probe: int) -> tuple[Tag, tuple[float, float]]:
            z, (x, y) = value(lines[cue], probes[probe]), spots[probe]
            label = Tag.of(
                [("+" * (z > 0) + about(z, 3)).replace("+≈", "≈+")],
                19,
                look,
                theme.class_inks[z > 0],
                theme.paper,
            )
            upwards = (b >= 0) == (value(line, probes[probe]) > 0)  # away from the line
            return label, (x, y - 26 if upwards else y + 26)

        def marks(cue: int) -> list[Shape]:
            shapes: list[Shape] = []
            for k, probe in enumerate(probes[:cue]):
                label, centre = tag(cue, k)
                shapes.append(markers(spots[k], int(value(lines[cue], probe) > 0), False, 9, theme))
                shapes += (
                    label.draw(centre, look)
                    if label.box(centre).depth_in(board.view.box) > 0
                    else []
                )
            return shapes

        def rows(cue: int) -> list[Row]:
            found = [Row(list(equation(lines[cue])), theme.ink, bold=True)]
            for probe in probes[:cue]:
                sums = [
                    f"{Figures(6).vector(probe)}:  {form}"
                    for form in substitution(lines[cue], probe)
                ]
                found.append(Row(sums, theme.class_inks[value(lines[cue], probe) > 0]))
            return found

        def paint(moment: Moment) -> float:
            return moment.progress if moment.step == PAINTED else float(moment.step > PAINTED)

        avoid = [
            label.box(centre).inset(-6, -24) for label, centre in (tag(0, k) for k in range(4))
        ]
        plane = board.plane(paint, avoid).under(
            lambda m: m.step if m.progress > 0.5 else m.since, marks
        )
        return [cued_scene(page, cues, [plane, board.text(rows, 5)])]

    columns = [Column("x", "x", given=True), Column("y", "y", given=True), Column("z", "z")]
    cells = [[*map(plain, probe), plain(value(line, probe))] for probe in probes]
    facts = [f"z is the left side of {next(equation(line))}. Its sign gives the region."]
    return Story(
        "Positive and negative regions",
        scenes,
        tables=[Table("Regions", columns, lambda: cells, facts)],
    )
