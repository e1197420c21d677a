"""What A, B and C each do to the line Ax + By + C = 0; then one mistake changes all three."""

from collections.abc import Iterator
from fractions import Fraction

from ..learning import Weights, one_step
from ..pictures.line_board import Shot, Spot, coefficients, line_of, near, unit
from ..words import SETTINGS, Figures, Table
from . import Brief, Cue, Story, cue_story, number

Shots = Iterator[tuple[Cue, Shot]]


def storyboard(brief: Brief) -> Story:
    say, line = brief.say, line_of(*brief.value("line", "2, 3, 5"))
    opening = brief.cue("transformations.opening"), Shot(line)
    cues, shots = zip(opening, *one_at_a_time(line, brief), *all_three(line, brief), strict=True)
    rows = dict.fromkeys((*shot.line.w, shot.line.b) for shot in shots)
    table = Table.of_numbers(say("transformations.table"), ["A", "B", "C"], [], rows)
    return cue_story(
        say("transformations.title"),
        cues,
        lambda box, look: coefficients(box, shots, look),
        [table],
    )


def one_at_a_time(line: Weights, brief: Brief) -> Shots:
    (a, b), c, size = line.w, line.b, max(map(abs, line.w))

    def vary(
        name: str, change: Fraction, effect: str, axis: str = "", pivot: Spot | None = None
    ) -> Shots:
        said = brief.say(f"transformations.effect.{effect}", axis=axis)
        for step, verb in ((change, "raise"), (-change, "lower")):
            terms = {"A": a, "B": b, "C": c}
            terms[name] += step
            value = number(terms[name], brief.precision, brief.say)
            cue = brief.cue(f"transformations.{verb}", 1.6, name=name, value=value, effect=said)
            yield cue, Shot(line_of(*terms.values()), pivot)
        yield brief.cue("transformations.back", 1.1, name=name), Shot(line, pivot)

    yield from vary("C", 2 * size * unit(line), "shifts")
    for name, axis, other in (("A", "y", b), ("B", "x", a)):
        if other:
            intercept = (Fraction(0), -c / b) if axis == "y" else (-c / a, Fraction(0))
            yield from vary(name, size, "turns", axis, intercept)
        else:
            yield from vary(name, size / 2, "only_shifts" if c else "stays", axis)


def all_three(line: Weights, brief: Brief) -> Shots:
    """One update, at the lecturer's rate or else the smallest round one that mends the point."""
    places = (near(line, along, 1) for along in (3, -3, 2, -2))
    point = next((p for p in places if all(p) and line.z(p) > 0), near(line, 3, 2))
    needed = line.z(point) / (point[0] ** 2 + point[1] ** 2 + 1)
    rates = (k * Fraction(10) ** power for power in range(-30, 30) for k in (1, 2, 5))
    rate = brief.value("rate", next((rate for rate in rates if rate > needed * 5 / 4), 1))
    step = one_step(point, False, init=(*line.w, line.b), rate=rate)[0]
    mistake = brief.cue("transformations.mistake", point=Figures(SETTINGS).vector(point))
    yield mistake, Shot(line, point=point)
    result = "transformations.improved" if step.misclassified else "transformations.mended"
    yield (
        brief.cue(result, 2, rate=number(rate, SETTINGS, brief.say)),
        Shot(step.after, point=point),
    )
