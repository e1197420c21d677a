"""What A, B and C each do to the line Ax + By + C = 0; then one mistake changes all three."""

from collections.abc import Iterator
from fractions import Fraction

from ..learning import Weights
from ..pictures.line_board import (
    Shot,
    Spot,
    check_drawable,
    coefficients,
    line_of,
    mending_rate,
    near,
    unit,
)
from ..words import SETTINGS, Figures, Table
from . import PORTRAIT, Brief, Cue, Story, cue_story, number

Shots = Iterator[tuple[Cue, Shot]]


def storyboard(brief: Brief) -> Story:
    say, line = brief.say, line_of(*brief.value("line", "2, 3, 5"))
    chosen = brief.value("point", None)
    check_drawable(line, chosen)
    point = chosen or positive_point(line)
    rate = brief.value("rate", None) or mending_rate(line, point)
    if line.z(point) >= 0:  # any point is a mistake, if its class is that of the other side
        rate = -rate
    cues, shots = zip(
        (brief.cue("transformations.opening"), Shot(line)),
        *one_at_a_time(line, unit(line, chosen), brief),
        *all_three(line, point, rate, brief),
        strict=True,
    )
    rows = dict.fromkeys((*shot.line.w, shot.line.b) for shot in shots)
    return cue_story(
        say("transformations.title"),
        cues,
        lambda box, look: coefficients(box, shots, point, rate, look),
        [Table.of_numbers(say("transformations.table"), ["A", "B", "C"], [], rows)],
        PORTRAIT,
    )


def positive_point(line: Weights) -> Spot:
    """Off the axes if it can be, so that it changes all three numbers."""
    places = (near(line, along, 1) for along in (3, -3, 2, -2))
    return next((p for p in places if all(p) and line.z(p) > 0), near(line, 3, 2))


def one_at_a_time(line: Weights, length: Fraction, brief: Brief) -> Shots:
    (a, b), c, size = line.w, line.b, max(map(abs, line.w))

    def vary(
        name: str, change: Fraction, effect: str, axis: str = "", pivot: Spot | None = None
    ) -> Shots:
        said = brief.say(f"transformations.effect.{effect}", axis=axis)
        for step, verb, seconds in ((change, "raise", 1.8), (-change, "lower", 2.4)):
            terms = {"A": a, "B": b, "C": c}
            terms[name] += step
            value = number(terms[name], brief.precision, brief.say)
            cue = brief.cue(f"transformations.{verb}", seconds, name=name, value=value, effect=said)
            yield cue, Shot(line_of(*terms.values()), pivot)
        yield brief.cue("transformations.back", 1.4, name=name), Shot(line, pivot)

    yield from vary("C", 2 * size * length, "shifts")
    for name, axis, other in (("A", "y", b), ("B", "x", a)):
        if other:
            intercept = (Fraction(0), -c / b) if axis == "y" else (-c / a, Fraction(0))
            change = size if 2 * abs(other) >= size else size / 2  # or it would leave the view
            yield from vary(name, change, "turns", axis, intercept)
        else:
            yield from vary(name, size / 2, "only_shifts" if c else "stays", axis)


def all_three(line: Weights, point: Spot, rate: Fraction, brief: Brief) -> Shots:
    """One update, which adds the point at this rate."""
    say, (a, b), (x, y) = brief.say, line.w, point
    after = line_of(a + rate * x, b + rate * y, line.b + rate)
    wanted, verb = ("positive", "add") if rate > 0 else ("negative", "subtract")
    before, now = (number(each.z(point), brief.precision, say) for each in (line, after))
    where = Figures(SETTINGS).vector(point)
    yield brief.cue(f"transformations.{wanted}", 0.6, point=where, z=before), Shot(line)
    outcome = "mended" if after.z(point) * rate > 0 else "improved"
    result, size = say(f"transformations.{outcome}", z=now), number(abs(rate), SETTINGS, say)
    yield brief.cue(f"transformations.{verb}", 2.6, rate=size, result=result), Shot(after)
