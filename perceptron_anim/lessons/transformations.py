"""What A, B and C each do to the line Ax + By + C = 0; then one mistake changes all three."""

from fractions import Fraction

from ..decimals import plain
from ..drawing import Box, Dots, Look, Shape
from ..layouts.page import Page
from ..layouts.story import Story
from ..panels.plane import markers
from ..stage import Scene
from ..table import Column, Table
from ..training import Run, Weights
from ..words.figures import Figures
from ..words.notation import stated
from .kit.brief import Brief, one_step
from .kit.cues import Cue, cued_scene
from .kit.line import Spot, equation, line_of, near, unit, value
from .kit.phrases import number
from .pictures.line_board import LineBoard, Row

Shot = tuple[Cue, Weights, Spot | None]  # with the line it ends on, and the point it rings


def storyboard(brief: Brief) -> Story:
    a, b, c = brief.value("line", "2, 3, 5")
    line, size, zero = line_of(a, b, c), max(abs(a), abs(b)), Fraction(0)
    shots: list[Shot] = [
        (
            Cue(
                "A line",
                "The line is where z is 0. It has three numbers, A, B and C. Change one at a time.",
            ),
            line,
            None,
        )
    ]

    def vary(index: int, change: Fraction, effect: str, pivot: Spot | None) -> None:
        name, terms = "ABC"[index], [a, b, c]
        for share, lead in ((1, "Raise"), (-1, "Lower")):
            terms[index] = (a, b, c)[index] + share * change
            if not any(terms[:2]):  # no line would be left
                terms[index] -= share * change / 2
            caption = f"{lead} {name} to {number(terms[index])}: the line {effect}."
            shots.append((Cue(f"{lead} {name}", caption, 1.6), line_of(*terms), pivot))
        shots.append((Cue(f"{name} again", f"Put {name} back.", 1.1), line, pivot))

    vary(2, 2 * size * unit(line), "shifts, and stays parallel", None)
    for index, (axis, own, other) in enumerate([("y", a, b), ("x", b, a)]):
        if other:
            intercept = (zero, -c / b) if axis == "y" else (-c / a, zero)
            vary(index, size, f"turns about its {axis}-intercept", intercept)
        else:
            effect = "shifts" if c else "stays where it is"
            vary(index, abs(own), f"is parallel to the {axis}-axis, so it only {effect}", None)

    places = (near(line, along, 1) for along in (3, -3, 2, -2))
    point = next((p for p in places if all(p) and value(line, p) > 0), near(line, 3, 2))
    run = _mistake(brief, line, point)
    still = (
        "It is still wrong, but less so."
        if run.wrong(run.exact(1))[0]
        else "Now it is on its own side."
    )
    shots += [
        (
            Cue(
                "A mistake",
                f"The point {Figures(6).vector(point)} should be negative, "
                "but it lies in the positive region.",
            ),
            line,
            point,
        ),
        (
            Cue(
                "All three",
                f"Subtract {number(run.options.rate)} × (x, y, 1) from (A, B, C): "
                f"all three change. {still}",
                2,
            ),
            run.exact(1),
            point,
        ),
    ]
    cues, lines, rings = zip(*shots, strict=True)

    def scenes(look: Look, title: str, _: float) -> list[Scene]:
        page, theme = Page(look, title), look.theme
        board = LineBoard(page.body, lines, look)

        def marks(state: tuple[int, bool]) -> list[Shape]:
            cue, wrong = state
            if not (ring := rings[cue]):
                return []
            spot = board.view.place(ring)
            dot = (
                markers(spot, 0, wrong, 9, theme)
                if cue >= len(cues) - 2
                else Dots(spot, 6, theme.accent)
            )
            return [dot, Dots(spot, 20, None, theme.accent, 3.4)]

        def rows(cue: int) -> list[Row]:
            old, new = ((*each.w, each.b) for each in (lines[max(0, cue - 1)], lines[cue]))
            found = [
                Row(["z = Ax + By + C"], theme.muted),
                Row(list(equation(lines[cue])), theme.ink, True),
            ]
            for name, before, now in zip("ABC", old, new, strict=True):
                was = f"   (was {number(before)})" * (before != now)
                said = [stated(name, now, digits) + was for digits in (8, 4, 2)]
                found.append(Row(said, theme.accent if was else theme.ink))
            return found

        avoid = [Box.around(*board.view.place(ring), 50, 50) for ring in set(rings) if ring]
        plane = board.plane(lambda _: 1, avoid).under(
            lambda m: (m.step, board.is_positive(m, point)), marks
        )
        return [cued_scene(page, cues, [plane, board.text(rows, 5)])]

    cells = [list(map(plain, (*each.w, each.b))) for each in dict.fromkeys(lines)]
    columns = [Column(name, name, given=True) for name in "ABC"]
    table = Table("The lines Ax + By + C = 0", columns, lambda: cells)
    return Story("Shifting and turning a line", scenes, tables=[table])


def _mistake(brief: Brief, line: Weights, point: Spot) -> Run:
    """One update, at the lecturer's rate or else the smallest round one that mends the point."""
    needed = value(line, point) / (point[0] ** 2 + point[1] ** 2 + 1)
    rates = (k * Fraction(10) ** power for power in range(-30, 30) for k in (1, 2, 5))
    rate = brief.value("rate", next((rate for rate in rates if rate > needed * 5 / 4), 1))
    return one_step(point, False, init=(*line.w, line.b), rate=rate)
