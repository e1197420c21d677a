"""The trainer against a plain recount in fractions."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

import perceptron_anim as pa
from perceptron_anim.learning.exact.margin import mistake_bound

numbers = st.one_of(
    st.integers(-3, 3).map(Fraction),
    st.integers(-300, 300).map(lambda k: Fraction(k, 100)),
    st.integers(-(10**22), 10**22).map(lambda k: Fraction(k, 10**12)),
)
seeded = settings(max_examples=120, derandomize=True, deadline=None, database=None)


@st.composite
def problems(draw):
    width, size = draw(st.integers(1, 3)), draw(st.integers(2, 6))
    X = draw(
        st.lists(st.lists(numbers, min_size=width, max_size=width), min_size=size, max_size=size)
    )
    y = [0, 1, *draw(st.lists(st.integers(0, 1), min_size=size - 2, max_size=size - 2))]
    options = {
        "rate": draw(st.sampled_from(["0.1", "1", "0.003"])),
        "rule": draw(st.sampled_from(["binary", "sign", "sign-error"])),
        "tie": draw(st.sampled_from(["positive", "negative", "mistake"])),
        "order": draw(st.sampled_from(["random", "cyclic", "shuffled", "mistakes", "2,1,1"])),
        "init": draw(st.sampled_from(["random", "zeros", "ones"])),
        "seed": draw(st.integers(0, 9)),
        **draw(st.sampled_from([{}, {"no_bias": True}, {"threshold": "0.5"}])),
    }
    return X, y, options


def predicted(w, b, x, y, options):
    z = (
        sum(wi * xi for wi, xi in zip(w, x, strict=True))
        + b
        - Fraction(options.get("threshold", 0))
    )
    return (
        {"positive": 1, "negative": 0, "mistake": 1 - y}[options["tie"]] if z == 0 else int(z > 0)
    )


@seeded
@given(problems())
def test_each_snapshot_follows_from_the_one_before(problem):
    X, y, options = problem
    run = pa.train(X, y, max_steps=30, **options)

    def wrong(w, b):
        return sum(predicted(w, b, x, t, options) != t for x, t in zip(X, y, strict=True))

    w, b = run.exact(0)
    for step in run:
        assert wrong(w, b), "it should have stopped"
        x, target = X[step.point - 1], y[step.point - 1]
        error = target - predicted(w, b, x, target, options)
        assert step.exact_z == sum(wi * xi for wi, xi in zip(w, x, strict=True)) + b
        change = Fraction(options["rate"]) * error * (2 if options["rule"] == "sign-error" else 1)
        w = tuple(wi + change * xi for wi, xi in zip(w, x, strict=True))
        b += 0 if {"no_bias", "threshold"} & {*options} else change
        assert (step.after, step.mistake, step.misclassified) == ((w, b), error != 0, wrong(w, b))
        assert step.mistake or options["order"] != "mistakes"
    assert (run.outcome == "converged") == (wrong(w, b) == 0)


@pytest.mark.parametrize("seed", range(40))
def test_not_separable_agrees_with_a_linear_program(seed):
    random = np.random.default_rng(seed)
    width = [1, 2, 3, 14][seed % 4]
    X, y = random.integers(-2, 3, (2 * width + 2, width)), np.arange(2 * width + 2) % 2
    signed = np.column_stack([X, np.ones(len(X))]) * (2 * y - 1)[:, None]
    solvable = linprog(np.zeros(width + 1), -signed, -np.ones(len(X)), bounds=(None, None)).success
    assert (pa.train(X, y, max_steps=0, init="zeros").outcome != "not-separable") == solvable


def test_separability_is_feasibility_and_exact():
    assert pa.train("nor", no_bias=True, tie="positive").outcome == "converged"
    assert pa.train("nor", no_bias=True, tie="negative").outcome == "not-separable"
    ends = [["0", "0"], ["2", "2"]]
    assert pa.train([*ends, ["1", "1"]], [0, 0, 1], max_steps=9).outcome == "not-separable"
    assert (
        pa.train([*ends, ["1", "1." + "0" * 25 + "1"]], [0, 0, 1], max_steps=9).outcome
        == "step-limit"
    )


@pytest.mark.parametrize("seed", range(20))
def test_updates_stay_within_the_theorem(seed):
    random = np.random.default_rng(seed)
    X, best = random.integers(-9, 10, (40, 2)), np.append(random.normal(size=2), 0.2)
    extended = np.column_stack([X, np.ones(len(X))])
    clearance = extended @ best / np.linalg.norm(best)
    kept = abs(clearance) > 0.3
    run = pa.train(X[kept], clearance[kept] > 0, init="zeros", seed=seed, tie="mistake")
    planted = (extended[kept] ** 2).sum(axis=1).max() / abs(clearance[kept]).min() ** 2
    assert run.outcome == "converged"
    assert run.updates <= mistake_bound(run).updates <= planted


def test_data_start_and_picks_draw_on_separate_streams():
    first, other_start = pa.train(seed=3, stop="never"), pa.train(seed=3, init="ones", stop="never")
    other_data = pa.train(seed=3, data_seed=4, stop="never")
    assert first.picked == other_start.picked == other_data.picked
    assert first.exact(0) == other_data.exact(0) != pa.train(seed=4).exact(0)
    assert first.data.points[0] == other_start.data.points[0] != other_data.data.points[0]


@pytest.mark.parametrize("seed", range(8))
def test_generated_sets_keep_their_promises(seed):
    def outcome(name, **options):
        return pa.train(
            name, seed=seed, points=4 + 30 * seed, max_steps=0, init="zeros", **options
        ).outcome

    assert outcome("blobs") == outcome("narrow") == outcome("offset") == "step-limit"
    assert outcome("overlap") == outcome("offset", no_bias=True) == "not-separable"
