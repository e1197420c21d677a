"""The two sides of a line, found by putting points into its equation."""

from ..canvas import Look, Scene
from ..decimals import plain
from ..pictures.layouts.page import Page
from ..pictures.layouts.story import Story
from ..pictures.line_board.line import equation, line_of, near, value
from ..pictures.line_board.probes import probing
from ..story.cues import Cue, cued_scene
from ..words.figures import SETTINGS, Figures
from ..words.phrases import number
from ..words.table import Column, Table
from .brief import Brief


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
        place, z = Figures(SETTINGS).vector(probe), value(line, probe)
        sign = "positive" if z > 0 else "negative"
        cues.append(
            Cue(
                f"The point {place}",
                f"{lead} {place}: z is {number(z, brief.precision)}, which is {sign}.",
            )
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
        page = Page(look, title)
        return [cued_scene(page, cues, probing(page.body, lines, probes, look))]

    columns = [Column("x", "x", given=True), Column("y", "y", given=True), Column("z", "z")]
    cells = [[*map(plain, probe), plain(value(line, probe))] for probe in probes]
    facts = [f"z is the left side of {next(equation(line, SETTINGS))}. Its sign gives the region."]
    return Story(
        "Positive and negative regions",
        scenes,
        tables=[Table("Regions", columns, lambda: cells, facts)],
    )
