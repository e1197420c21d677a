"""With no options, raw data gives a run worth watching, and nothing is rounded on the way."""

import json
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from examples import MARKS, real_sets
from reading import last_words, plot_of, screen_to_data, text_faults

import perceptron_anim as pa
from perceptron_anim import limits

REAL = real_sets()


def in_view(run):
    """After each update, whether the line crosses the plot, whose edges are read off its ticks."""
    plot = plot_of(pa.animate(run).clip.stops[0].scene)
    to_x, to_y = screen_to_data(plot)
    corners = np.array([(to_x(x), to_y(y)) for x, y in plot.box.corners])
    sums = np.array([corners @ step.weights + step.bias for step in run if step.mistake])
    sums -= float(run.decision.threshold)
    return (sums.min(axis=1) < 0) & (sums.max(axis=1) > 0)


@pytest.mark.parametrize("name", REAL)
def test_real_data_in_raw_units(name):
    runs = [pa.train(*REAL[name], seed=seed) for seed in range(5)]
    assert np.concatenate([in_view(run) for run in runs]).mean() >= 0.95
    for run in runs:
        assert 0.2 <= run.misclassified[0] / len(run.data.points) <= 0.7
        if name.startswith("iris ("):  # setosa stands well apart
            assert (run.outcome, run.updates < 60) == ("converged", True)


def test_marks():
    run = pa.train(MARKS)
    assert (run.outcome, run.updates < 30, in_view(run).all()) == ("converged", True, True)
    pa.animate(run).save("t.json", "t.csv", "t.md")
    trace = json.loads(Path("t.json").read_text())
    assert trace["scaling"] == {"centre": [7, 120], "scale": [2, 20]}
    assert (trace["unscaled_points"][0], trace["points"][0]) == ([4.5, 137], [-1.25, 0.85])
    assert "x₁ = (cgpa − 7) / 2; x₂ = (iq − 120) / 20" in Path("t.md").read_text(encoding="utf-8")
    head, start = Path("t.csv").read_text().splitlines()[:2]
    assert head.endswith("x1_centre,x1_scale,x2_centre,x2_scale")
    assert start.endswith("7,2,120,20")


@pytest.mark.parametrize(
    ("options", "standardized"),
    [
        ({}, True),
        ({"init": "auto", "rate": 1, "order": "cyclic"}, True),
        ({"standardize": False}, False),
        ({"init": "random"}, False),
        ({"init": "1,0,-7"}, False),
        ({"threshold": 5}, False),
        ({"no_bias": True}, False),
        ({"init": "zeros", "standardize": True}, True),
    ],
)
def test_a_worked_examples_numbers_are_never_touched(options, standardized):
    assert bool(pa.train(MARKS, max_steps=0, **options).data.scaling) == standardized


@pytest.mark.parametrize("name", ["blobs", "overlap", "narrow", "offset", "and", "xor"])
def test_data_that_is_already_in_range_is_left_alone(name):
    assert not any(pa.train(name, seed=seed, max_steps=0).data.scaling for seed in range(10))


def test_init_random_gives_the_runs_of_the_first_release():
    run = pa.train(init="random")
    assert run.misclassified.tolist() == [52, 44, 45, 38, 34, 20, 7, 4, 3, 0]
    assert (pa.train("iris", init="random").steps, run.steps) == (20, 93)


def awkward(seed):
    """A few points on a small grid, so that many are collinear, in any units."""
    random = np.random.default_rng(seed)
    size, width = random.integers(3, 7), random.integers(1, 4)
    units = [Fraction(10) ** int(k) * int(j) for k, j in random.integers([-6, 1], 7, (width, 2))]
    offsets = random.choice([0, 3, 2024], width).tolist()
    rows = random.integers(0, 4, (size, width)).tolist()
    X = [[(v + o) * u for v, o, u in zip(row, offsets, units, strict=True)] for row in rows]
    return X, np.arange(size) % 2


@pytest.mark.parametrize("seed", range(60))
def test_standardizing_is_exact_and_keeps_the_verdict(seed):
    X, y = awkward(seed)
    raw, scaled = (pa.train(X, y, standardize=k, init="zeros", max_steps=0) for k in (False, True))
    assert raw.outcome == scaled.outcome
    centres, scales = scaled.data.scaling.centres, scaled.data.scaling.scales
    for row, point in enumerate(X):
        expected = [(v - c) / s for v, c, s in zip(point, centres, scales, strict=True)]
        assert list(scaled.data.points[row]) == expected
    for column, centre, scale in zip(np.array(X, float).T, centres, scales, strict=True):
        if np.ptp(column):
            assert 0.6 < column.std() / scale < 1.6
            assert abs(column.mean() - centre) <= 0.26 * scale


def test_rounding_would_have_flipped_these():
    thin = [[4, 2, 1], [27, 28, 1], [12, 11, 0], [38, 32, 0]]
    midpoint = [[1, 4, 1], [2, 3, 0], [3, 2, 1], [3, 6, 1]]
    assert pa.train(thin, standardize=True).outcome == "converged"
    assert pa.train(midpoint, standardize=True).outcome == "not-separable"


@pytest.mark.parametrize("seed", range(20))
def test_weights_are_in_the_users_units(seed):
    random = np.random.default_rng(seed)
    width = 1 + seed % 3
    spread, middle = 10.0 ** random.integers(-4, 5, (2, width))
    X, new = random.normal(middle, spread, (2, 40, width))
    run = pa.train(X, np.arange(40) % 2, max_steps=50)
    assert ((new @ run.weights + run.bias >= 0) == run.predict(new)).all()
    for before, step in pairwise(run):
        assert X[step.point - 1] @ before.weights + before.bias == pytest.approx(step.z, abs=1e-6)


@pytest.mark.parametrize("options", [{}, {"init": "ones"}])
@pytest.mark.parametrize("odd", [np.exp(-110), 1e-200, 5e-324, 1e200, -1.7976931348623157e308])
def test_any_finite_float_is_accepted(odd, options):
    X, y = np.array([[odd, 1], [0.5, 2.5], [1.5, -1], [0, -2]]), [1, 1, 0, 0]
    run = pa.train(X, y, max_steps=200, **options)
    assert run.data.original[0][0] == Fraction(repr(float(odd)))
    w, b = run.exact(run.updates).unscaled(run.data.scaling)
    fires = [
        sum(a * Fraction(repr(v)) for a, v in zip(w, x, strict=True)) + b >= 0 for x in X.tolist()
    ]
    assert run.predict(X).tolist() == fires
    assert run.misclassified[-1] == sum(np.not_equal(fires, y))
    for layout in ("plane", "lecture", "geometry"):
        animation = pa.animate(run, layout=layout)
        assert text_faults(animation.clip, 3) == []
    animation.save("a.png", "a.json", "a.md")


def test_the_tiniest_float_still_decides():
    assert pa.train([[0.0], [5e-324]], [0, 1]).outcome == "converged"
    assert pa.train([[0.0], [5e-324], [1e-323], [1]], [0, 1, 0, 0]).outcome == "not-separable"


@pytest.mark.parametrize(
    ("data", "options", "advice", "followed"),
    [
        (MARKS, {"init": "1,1,1", "max_steps": 50}, "try --standardize", {"standardize": True}),
        (
            MARKS,
            {"standardize": False, "max_steps": 50},
            "try --standardize",
            {"standardize": True},
        ),
        ("blobs", {"init": "0.1,0.1,90", "max_steps": 40}, "leave out --init", {"init": None}),
        ("blobs", {"threshold": 90, "max_steps": 99}, "leave out --threshold", {"threshold": None}),
    ],
)
def test_the_summary_says_what_would_bring_the_line_into_view(data, options, advice, followed):
    run = pa.train(data, **options)
    assert f"mostly out of view: {advice}" in repr(run)
    better = pa.train(data, **options | followed)
    assert in_view(run).mean() < 0.5 < in_view(better).mean()
    assert "out of view" not in repr(better)


def test_advice_never_goes_past_a_limit(monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 120)
    slow = {"rate": 0.001, "init": "-0.1,-0.1,0"}
    assert "raise --max-steps" in repr(pa.train("narrow", max_steps=119, **slow))
    assert "raise --epochs" in repr(pa.train("narrow", order="cyclic", epochs=1, **slow))
    assert "raise" not in repr(pa.train("narrow", max_steps=120, **slow))
    assert "raise" not in repr(pa.train("narrow", order="cyclic", epochs=2, **slow))


def test_advice_names_only_flags_that_were_given(cli):
    assert "leave out --no-bias and --threshold" in repr(
        pa.train("nand", no_bias=True, threshold=1)
    )
    assert "leave out" not in pa.lesson("bias").summary
    assert "leave out" not in cli("render", "offset", "--vary", "no_bias=yes,no", "-o", "t.md")[1]


def test_a_point_in_both_classes_is_named_by_its_rows():
    Path("clash.csv").write_text("a,b,y\n1,1,0\n1,1,1\n2,2,1\n0,0,0\n2,2,1\n")
    run = pa.train("clash.csv")
    assert "rows 2 and 3 are the same point" in repr(run)
    assert "rows 2 and 3" in last_words(pa.animate(run))
    assert "rows" not in repr(pa.train([[0, 0, 0], [0, 0, 1], [1, 1, 0], [2, 2, 1], [3, 3, 0]]))


def test_a_note_says_which_number_became_w0(cli):
    arguments = "render", "and", "--notation", "w0", "-o", "t.md"
    assert "last number, -0.5, is w₀" in cli(*arguments, "--init", "1,2,-0.5")[2]
    assert cli(*arguments)[2] == cli("lesson", "gates", *arguments[2:])[2] == ""


def test_a_constant_column_is_named_with_the_way_out(cli):
    Path("a.csv").write_text("x0,x1,x2,y\n1,1,2,0\n1,2,1,0\n1,4,5,1\n1,5,4,1\n")
    status, _, errors = cli("render", "a.csv", "-o", "a.png")
    assert (status, "'x0' never changes" in errors, "--features x1,x2" in errors) == (0, True, True)
    assert cli("render", "a.csv", "--features", "x1,x2", "--notation", "w0", "-o", "a.png")[0] == 0
