"""Reads the text on screen back, and evaluates it."""

import re
from fractions import Fraction

import numpy as np
import pytest
from examples import long_named, or_by_hand
from reading import number, plot_of, texts, words

import perceptron_anim as pa
from perceptron_anim.decimals import plain, spell
from perceptron_anim.learning.floats import plain_float
from perceptron_anim.story.moments import Phase
from perceptron_anim.words.figures import Figures, Precision

ARITHMETIC = r"[−+×()\d. ⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+"
UGLY = r"(?<![A-Za-z])-\d|\+ −|− −|× −|−0(?![.\d])|−0\.0+(?!\d)|000000\d*[1-9]|999999"
RELATIONS = {"<": Fraction.__lt__, "≤": Fraction.__le__, ">": Fraction.__gt__, "≥": Fraction.__ge__}
DATA = {
    "ties": ([[1, -1], [-1, 1], [0, 0], [-2, -2]], [1, 0, 1, 0]),
    "long": ([[-1.23456789012, 98765.4321], [3.14159265358, -0.000123456], [-7.5, 2]], [1, 0, 0]),
}


def lines_of(stop):
    """With a line that was broken before a sign put together again."""
    return re.sub(r"\n(?=[+−=≈] \S)", " ", "\n".join(words(stop.scene, stop.moment))).splitlines()


def check(line):
    """How many claims the line makes. They must all hold."""
    claims = 0
    if match := re.match(f"({ARITHMETIC}) ([<≤>≥]) ({ARITHMETIC}), so", line):
        assert RELATIONS[match[2]](number(match[1]), number(match[3])), line
        claims += 1
    parts = re.split(" ([=≈]) ", line.rpartition(": ")[2])
    for left, sign, right in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
        if re.fullmatch(ARITHMETIC, left) and re.fullmatch(ARITHMETIC, right):
            size = max(abs(number(term)) for term in re.split(" [+−] ", left))
            assert abs(number(left) - number(right)) <= (0 if sign == "=" else size / 10), line
            claims += 1
    return claims


@pytest.mark.parametrize("extra", [{}, {"threshold": -0.25}, {"no_bias": True}])
@pytest.mark.parametrize("data", DATA)
@pytest.mark.parametrize("tie", ["positive", "negative", "mistake"])
@pytest.mark.parametrize("rule", ["binary", "sign", "sign-error"])
def test_every_equation_in_a_lecture_is_true_as_shown(rule, tie, data, extra):
    run = pa.train(
        *DATA[data], rule=rule, tie=tie, init="zeros", order="cyclic", rate=0.35, epochs=2, **extra
    )
    notation, size = ("w0", "960x720") if rule == "sign" else ("b", "1280x720")
    claims = 0
    for stop in pa.animate(run, layout="lecture", notation=notation, size=size).clip.stops:
        lines = lines_of(stop)
        claims += sum(map(check, lines + list(stop.notes.lines)))
        assert not [line for line in lines if re.search(UGLY, line) and data == "ties"]
        if stop.moment.phase == Phase.VERDICT:
            step = run[stop.moment.step - 1]
            (total,) = (line for line in lines if re.match("z [=≈] .*×", line))
            assert "≈" in total or number(total.rpartition(" = ")[2]) == step.exact_z
            code = "1" if step.prediction else "0" if rule == "binary" else "−1"
            assert any(line.endswith(f"so ŷ = {code}") for line in lines)
    assert claims > 2 * run.steps


@pytest.mark.parametrize("features", [1, 3, 8])
def test_the_neuron_layout_is_true_as_shown(features):
    stops = pa.animate(pa.train(long_named(features)), layout="neuron").clip.stops
    lines = [
        part
        for stop in stops
        for line in lines_of(stop)
        for part in re.split(r" (?=\S+ = \S+ \+)", line)
    ]
    assert sum(map(check, lines)) > 5


def test_vectors_add_up_as_shown():
    added = 0
    for stop in pa.animate(pa.train(), layout="geometry").clip.stops:
        vectors = [
            shape.text[1:-1].split(", ")
            for shape, box in texts(stop.scene, stop.moment)
            if re.fullmatch(r"\(\S+, \S+\)", shape.text) and box != plot_of(stop.scene).box
        ]
        if len(vectors) == 1:  # the weights as they stand, with nothing to add
            continue
        for old, change, new in zip(*vectors, strict=True):
            assert number(old) + number(change) == number(new)
            added += 1
    assert added >= 36


def test_the_or_lecture_shows_the_blackboards_numbers():
    stops = pa.animate(or_by_hand(), layout="lecture").clip.stops
    (third,) = (stop for stop in stops if stop.moment[:2] == (Phase.REST, 3))
    assert {
        "z = 0.1 × 1 + 0.5 × 0 = 0.1",
        "0.1 < 0.5, so ŷ = 0",
        "y − ŷ = 1 − 0 = 1",
        "w₁ = 0.1 + 0.2 × 1 × 1 = 0.3",
        "0.3 x₁ + 0.5 x₂ = 0.5",
    } <= {*lines_of(third)}


def test_the_check_rejects_a_false_line():
    for line in ("z = 0.1 × 3 = 0.4", "0.5 < 0.5, so ŷ = 0", "w₁ ≈ 1 + 2 ≈ 4"):
        with pytest.raises(AssertionError):
            check(line)


def test_numbers_are_spelled_as_people_write_them():
    assert [spell(Fraction(text)) for text in ("-0.3", "0", "1200", "2.5e-12")] == [
        "−0.3",
        "0",
        "1200",
        "2.5×10⁻¹²",
    ]
    assert Precision().about(Fraction("-0.123456")) == "≈−0.123"


@pytest.mark.parametrize("digits", [None, 0, 2, 12])
def test_a_tables_cell_is_rounded_as_a_pictures_number_is(digits):
    random, precision = np.random.default_rng(0), Precision(digits, short=3)
    for value in random.normal(size=600) * 10.0 ** random.integers(-9, 9, 600):
        for text in (plain_float(value), plain_float(round(value, 4))):
            assert text == plain(Fraction(text))
            shown = precision.about(Fraction(text))
            assert precision.cell(text) == (shown if "≈" in shown else text)


def test_a_storyboard_can_spell_floats():
    n = Figures(Precision())
    assert n.join("z", n(-0.5)) == "z = −0.5"
    assert n.join("z", n(np.float64(2 / 3))) == "z ≈ 0.667"
