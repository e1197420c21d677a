"""What A, B and C each do to the line Ax + By + C = 0; then one mistake changes all three."""

from collections.abc import Iterator
from fractions import Fraction

from ..canvas import Look, Scene
from ..decimals import plain
from ..learning import Weights
from ..pictures.layouts.page import Page
from ..pictures.layouts.story import Story
from ..pictures.line_board.coefficients import Shot, coefficients
from ..pictures.line_board.line import Spot, line_of, near, unit, value
from ..story.cues import Cue, cued_scene
from ..words.figures import SETTINGS, Figures, Precision
from ..words.phrases import number
from ..words.table import Column, Table
from .brief import Brief, one_step

Board = Iterator[tuple[Cue, Shot]]


def storyboard(brief: Brief) -> Story:
    line = line_of(*brief.value("line", "2, 3, 5"))
    opening = "The line is where z is 0. It has three numbers, A, B and C. Change one at a time."
    board = [
        (Cue("A line", opening), Shot(line)),
        *one_at_a_time(line, brief.precision),
        *all_three(line, brief),
    ]
    cues, shots = zip(*board, strict=True)

    def scenes(look: Look, title: str, _: float) -> list[Scene]:
        page = Page(look, title)
        return [cued_scene(page, cues, coefficients(page.body, shots, look))]

    cells = [[*map(plain, each.w), plain(each.b)] for each in dict.fromkeys(s.line for s in shots)]
    columns = [Column(name, name, given=True) for name in "ABC"]
    table = Table("The lines Ax + By + C = 0", columns, lambda: cells)
    return Story("Shifting and turning a line", scenes, tables=[table])


def one_at_a_time(line: Weights, precision: Precision) -> Board:
    (a, b), c, size = line.w, line.b, max(map(abs, line.w))
    yield from vary(line, precision, "C", 2 * size * unit(line), "shifts, and stays parallel")
    for name, axis, other in (("A", "y", b), ("B", "x", a)):
        if other:
            intercept = (Fraction(0), -c / b) if axis == "y" else (-c / a, Fraction(0))
            yield from vary(
                line, precision, name, size, f"turns about its {axis}-intercept", intercept
            )
        else:
            effect = "shifts" if c else "stays where it is"
            yield from vary(
                line,
                precision,
                name,
                size / 2,
                f"is parallel to the {axis}-axis, so it only {effect}",
            )


def vary(
    line: Weights,
    precision: Precision,
    name: str,
    change: Fraction,
    effect: str,
    pivot: Spot | None = None,
) -> Board:
    for step, verb in ((change, "Raise"), (-change, "Lower")):
        terms = dict(zip("ABC", (*line.w, line.b), strict=True))
        terms[name] += step
        caption = f"{verb} {name} to {number(terms[name], precision)}: the line {effect}."
        yield Cue(f"{verb} {name}", caption, 1.6), Shot(line_of(*terms.values()), pivot)
    yield Cue(f"{name} again", f"Put {name} back.", 1.1), Shot(line, pivot)


def all_three(line: Weights, brief: Brief) -> Board:
    """One update, at the lecturer's rate or else the smallest round one that mends the point."""
    places = (near(line, along, 1) for along in (3, -3, 2, -2))
    point = next((p for p in places if all(p) and value(line, p) > 0), near(line, 3, 2))
    changed = "all three change" if all(point) else "C changes, and so does the line"
    needed = value(line, point) / (point[0] ** 2 + point[1] ** 2 + 1)
    rates = (k * Fraction(10) ** power for power in range(-30, 30) for k in (1, 2, 5))
    rate = brief.value("rate", next((rate for rate in rates if rate > needed * 5 / 4), 1))
    step = one_step(point, False, init=(*line.w, line.b), rate=rate)[0]
    wrong = (
        f"The point {Figures(SETTINGS).vector(point)} should be negative, but its z is positive."
    )
    yield Cue("A mistake", wrong), Shot(line, point=point)
    result = (
        "It is still wrong, but less so." if step.misclassified else "Now it is on its own side."
    )
    update = f"Subtract {number(rate, SETTINGS)} × (x, y, 1) from (A, B, C): {changed}. {result}"
    yield Cue("All three", update, 2), Shot(step.after, point=point)
