"""Whatever the data's units, each equation on screen is true of axes on screen."""

import re
from pathlib import Path

import numpy as np
import pytest
from examples import MARKS
from reading import last_words, levels, number, plot_of, plots_of, rgb, screen_to_data, words
from sklearn.datasets import make_classification

import perceptron_anim as pa
from perceptron_anim.canvas import Dots, Stroke, Text

NUMBER = r"[\d.]+(?:×10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?"


def measurements(seed):
    random = np.random.default_rng(seed)
    spread = 10.0 ** random.integers(-2, 4, 2)
    X = random.normal(size=(30, 2))
    y = X @ random.normal(size=2) > 0.1
    X = (X + random.choice([0, 5, 300], 2)) * spread
    return {"height": X[:, 0].round(seed % 3 * 6 + 3), "mass": X[:, 1].round(3)}, y


def coefficients(text, first, second):
    """Of the equation in these two variables, or None."""
    term = f"[+−]? ?{NUMBER}"
    match = re.search(f"({term}) {first} ({term}) {second}( {term})? = 0", text)
    return match and [float(number(each or "0")) for each in match.groups()]


def assert_on_the_line(plot, moment, line, second):
    drawn = [s for s in plot.draw(plot.state(moment)) if isinstance(s, Stroke)]
    to_x, to_y = screen_to_data(plot, second)
    a, b, c = line
    for stroke in (s for s in drawn if s.width > 3.3 and not s.dashed):
        for x, y in stroke.points:
            away = (a * to_x(x) + b * to_y(y) + c) / np.hypot(a * to_x[1], b * to_y[1])
            assert abs(away) < 5, line


@pytest.mark.parametrize("seed", range(18))
def test_equations_and_scalings_read_off_the_frame(seed):
    layout = ["plane", "lecture", "minimal", "geometry"][seed % 4]
    pinned = {"init": "random"} if seed % 8 < 2 and seed > 7 else {"standardize": True}
    run = pa.train(*measurements(seed), max_steps=300, **pinned)
    stops, checked = pa.animate(run, layout=layout).clip.stops, 0
    plot = plot_of(stops[0].scene)
    for stop in stops:
        said = " ".join(words(stop.scene, stop.moment))
        for names, second in ((("x₁", "x₂"), bool(run.data.scaling)), (("height", "mass"), False)):
            if line := coefficients(said, *names):
                assert_on_the_line(plot, stop.moment, line, second)
                checked += 1
    assert checked
    if run.data.scaling:
        assert coefficients(said, "height", "mass")
        first, second = screen_to_data(plot), screen_to_data(plot, second=True)
        header = next(text for text in words(stop.scene, stop.moment) if "Trained" in text)
        formulas = re.fullmatch(r"Trained on x₁ = (.*) and x₂ = (.*)", header).groups()
        for formula, raw, scaled in zip(formulas, first, second, strict=True):
            for at in (200, 500):
                value = eval(formula.replace("−", "-"), dict.fromkeys(["height", "mass"], raw(at)))
                assert value == pytest.approx(scaled(at), abs=1e-6)


def test_each_run_side_by_side_has_its_own_scales():
    stop = pa.animate(
        [pa.train(MARKS, standardize=k, max_steps=40) for k in (True, False)]
    ).clip.stops[0]
    scaled, raw = plots_of(stop.scene)
    assert screen_to_data(scaled, second=True)[0](scaled.box.x) == pytest.approx(-0.15, abs=0.01)
    assert not [s for s in raw.backdrop if isinstance(s, Text) and s.text == "x₁"]
    assert "standardize = yes: x₁ = (cgpa − 7) / 2" in " ".join(words(stop.scene, stop.moment))


@pytest.mark.parametrize("layout", ["plane", "minimal", "lecture", "neuron", "geometry"])
def test_every_layout_states_the_scaling(layout):
    said = last_words(pa.animate(pa.train(MARKS), layout=layout))
    assert "Trained on x₁ = (cgpa − 7) / 2 and x₂ = (iq − 120) / 20" in said
    assert "0.2675 cgpa + 0.0105 iq − 3.0425 = 0" in said


@pytest.mark.parametrize("layout", ["plane", "lecture", "neuron", "geometry"])
@pytest.mark.parametrize(("digits", "most"), [(None, 4), (1, 1), (6, 6)])
def test_long_numbers_get_few_digits(layout, digits, most):
    X, y = make_classification(n_features=2, n_redundant=0, class_sep=1.5, random_state=4)
    animation = pa.animate(pa.train(X, y, max_steps=40), layout=layout, digits=digits)
    animation.save("t.md", "t.tex", "t.csv")
    shown = "\n".join(w for stop in animation.clip.stops for w in words(stop.scene, stop.moment))
    tables = [
        Path(name).read_text(encoding="utf-8").partition("Step 0")[2] for name in ("t.md", "t.tex")
    ]
    for text in (shown, tables[0], tables[1].replace("1.25", "")):
        assert most - 1 <= max(map(len, re.findall(r"\d\.(\d+)", text))) <= most + (digits is None)
    assert not re.search(r"x₂.*≈ 0$", shown, re.M)
    assert repr(float(X[animation.runs[0][0].point - 1, 0])) in Path("t.csv").read_text()


def test_classes_go_by_what_the_data_calls_them():
    def names(heading, values):
        run = pa.train({"a": [0, 1], "b": [0, 1], heading: values})
        stop = pa.animate(run).clip.stops[0]
        return set(words(stop.scene, stop.moment))

    assert {"placed", "not placed"} <= names("placed", ["no", "yes"]) & names("placed", [0, 1])
    assert {"Outcome = 0", "Outcome = 1"} <= names("Outcome", [0, 1])
    assert {"smoker = yes"} <= names("smoker", ["no", "yes"])
    assert {"class 1"} <= names("y", [0, 1])


def test_columns_keep_their_subscripts():
    run = pa.train([[1, 2, 3, 0], [2, 1, 5, 1]], features="x1,x3", init="ones")
    assert re.search(r"x₁ .* x₃ .* = 0", last_words(pa.animate(run)))
    assert "x₂" not in last_words(pa.animate(run, layout="lecture"))


def test_tall_data_fills_half_of_each_axis():
    run = pa.train(
        [[-2, 1, 0], [0, 3, 0], [2, -1, 0], [-2, 9, 1], [0, 8, 1], [2, 11, 1]], init="ones"
    )
    stop = pa.animate(run).clip.stops[0]
    plot = plot_of(stop.scene)
    dots = np.vstack([s.points for s in plot.draw(plot.state(stop.moment)) if isinstance(s, Dots)])
    assert (np.ptp(dots, axis=0) >= (plot.box.width / 2, plot.box.height / 2)).all()


def test_a_point_in_both_classes_shows_both_markers():
    clip = pa.animate(pa.train([[1, 1, 0], [1, 1, 1], [2, 2, 1], [0, 0, 0]], init="ones")).clip
    for stop, pixels in zip(clip.stops, clip.stills(clip.stops), strict=True):
        x, y = int(plot_of(stop.scene).box.x), int(plot_of(stop.scene).box.y)
        around = rgb(pixels)[y - 18 : y + 18, x - 18 : x + 18]
        for colour in clip.look.theme.classes:
            assert (around == levels(colour)).all(axis=2).sum() > 40


def test_the_error_curve_keeps_its_lowest_and_highest_values():
    run = pa.train("overlap", max_steps=20_000)
    stop = pa.animate(run).clip.stops[-1]
    (panel,) = (
        p for p in stop.scene.panels if "updates" in [getattr(s, "text", "") for s in p.backdrop]
    )
    top, zero = (s for s in panel.backdrop if isinstance(s, Text) and s.text.isdecimal())
    heights = panel.draw(panel.state(stop.moment))[0].points[:, 1]
    counts = (zero.box.y - heights) / (zero.box.y - top.box.y) * int(top.text)
    assert len(counts) < 200 < run.updates
    assert (counts.min(), counts.max()) == pytest.approx(
        (run.misclassified.min(), run.misclassified.max())
    )
