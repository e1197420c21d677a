"""A third feature, made from two."""

import json
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from reading import last_words, text_faults

import perceptron_anim as pa
from perceptron_anim.api import compose
from perceptron_anim.errors import InputError

LIFTS = {"product": lambda a, b: a * b, "squares": lambda a, b: a**2 + b**2}
lifts = pytest.mark.parametrize("lift", LIFTS)


def far_rings():
    data = pa.train("circles", max_steps=0).data
    return (data.points.floats * (2, 20) + (7, 120)).round(2), data.targets.astype(int)


@lifts
def test_it_is_exact_and_trains_as_a_given_column_would(lift):
    X = [["0.1", "12345678901.234567"], ["-0.3", "0.7"], ["1e-9", "-2"]]
    run = pa.train(X, [1, 0, 0], lift=lift, standardize=False, max_steps=50)
    for row, (a, b) in enumerate(X):
        assert run.data.points[row][2] == LIFTS[lift](Fraction(a), Fraction(b))
    lifted = pa.train("moons", lift=lift, max_steps=300)
    given = pa.train(
        lifted.data.points.floats, lifted.data.targets, standardize=False, max_steps=300
    )
    assert lifted.exact(lifted.updates) == given.exact(given.updates)


@lifts
def test_it_is_made_from_the_standardized_features(lift):
    X, y = far_rings()
    run = pa.train(X, y, lift=lift)
    centres, scales = (
        np.array(each[:2], float) for each in (run.data.scaling.centres, run.data.scaling.scales)
    )
    new = np.random.default_rng(0).normal((7, 120), (3, 30), (300, 2))
    z = np.c_[new, LIFTS[lift](*((new - centres) / scales).T)] @ run.weights + run.bias
    assert 0 < (z >= 0).sum() < len(z)
    assert run.predict(new).tolist() == (z >= 0).astype(int).tolist()
    assert (run.outcome == "converged") == (lift == "squares")


@pytest.mark.parametrize("standardize", [False, True])
def test_frames_and_tables_say_what_it_is_and_a_trace_keeps_that(standardize):
    animation = pa.animate(pa.train("circles", lift="squares", standardize=standardize))
    animation.save("a.json", "a.md", "a.png")
    assert "x₃ = x₁² + x₂²" in last_words(animation)
    assert "x₃ = x₁² + x₂²" in Path("a.md").read_text(encoding="utf-8")
    again = pa.animate("a.json")
    again.save("b.json")
    assert Path("b.json").read_bytes() == Path("a.json").read_bytes()
    assert last_words(again) == last_words(animation)
    assert again.runs[0].predict([[0, 0], [3, 3]]).tolist() == [0, 1]


def test_a_trace_whose_third_feature_is_not_its_lift_is_refused():
    pa.animate(pa.train("xor", lift="product")).save("a.json")
    trace = json.loads(Path("a.json").read_text()) | {"lift": "squares"}
    Path("a.json").write_text(json.dumps(trace))
    with pytest.raises(InputError, match="not the lift 'squares'"):
        pa.animate("a.json")


def test_it_can_be_varied():
    animation = compose("circles", None, {"vary": "lift=none,product,squares"})
    assert [run.outcome for run in animation.runs] == [*["not-separable"] * 2, "converged"]
    assert "lift = squares" in last_words(animation)
    assert text_faults(animation.clip, 20) == []


@pytest.mark.parametrize("features", ["1", "1,2,3"])
def test_it_needs_two_features(features):
    with pytest.raises(InputError, match="makes a third feature from two, but the data has"):
        pa.train("iris", features=features, lift="product")
