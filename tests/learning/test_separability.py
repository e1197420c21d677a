"""Verdicts on wide data, against sets whose answer is known from how they were made."""

import subprocess
import sys
import time

import numpy as np
import pytest
from scipy.optimize import linprog

import perceptron_anim as pa
from perceptron_anim.learning.exact import simplex
from perceptron_anim.learning.exact.mixes import confirmed_mix


def verdict(X, y, **options):
    return pa.train(X, y, max_steps=0, init="zeros", standardize=False, **options).history.separable


def has_a_plane(X, y):
    signed = np.column_stack([X, np.ones(len(X))]) * (2 * y - 1)[:, None]
    return linprog(
        np.zeros(signed.shape[1]), -signed, -np.ones(len(X)), bounds=(None, None)
    ).success


@pytest.fixture
def random():
    return np.random.default_rng(7)


@pytest.mark.parametrize(("rows", "features"), [(400, 100), (400, 300), (80, 40), (79, 40)])
def test_random_floats_agree_with_a_linear_program(random, rows, features):
    X, y = random.normal(size=(rows, features)), random.integers(0, 2, rows)
    start = time.process_time()
    found = verdict(X, y)
    assert time.process_time() - start < 30  # the exact simplex takes minutes
    assert found == has_a_plane(X, y)


def test_sparse_counts_agree_with_a_linear_program(random):
    """Their mixes have few rows, to which rounding adds others."""
    for rows in [100, 200, 400] * 15:
        X, y = (random.random((rows, 100)) < 0.02).astype(int), random.integers(0, 2, rows)
        assert verdict(X, y) == has_a_plane(X, y)


# None of these changes whether a plane can part the classes.
DISGUISES = {
    "repeated features": lambda X: np.c_[X, X[:, :5]],
    "collinear features": lambda X: np.c_[X, X[:, :5] + 3 * X[:, 5:10]],
    "constant features": lambda X: np.c_[X, np.zeros(len(X)), np.ones(len(X))],
    "huge and tiny": lambda X: [
        [f"{value}e{(-1) ** k * 5 * k}" for k, value in enumerate(row)] for row in X
    ],
    "far from zero": lambda X: X + 10**18,
    "nearly one feature": lambda X: X + 10**11 * X[:, :1],
}


@pytest.mark.parametrize("disguise", DISGUISES)
@pytest.mark.parametrize("rows", [60, 200])
def test_a_disguise_changes_no_verdict(random, disguise, rows):
    X, y = random.integers(-(10**6), 10**6, (rows, 50)), random.integers(0, 2, rows)
    twice = np.r_[X, X]
    assert verdict(DISGUISES[disguise](twice), np.r_[y, y]) == has_a_plane(X / 10**6, y)


@pytest.mark.parametrize("scale", [10**3, 10**9, 10**15, 10**30])
@pytest.mark.parametrize("gap", [1, 0, -1])
def test_classes_that_nearly_touch_get_no_false_verdict(random, scale, gap):
    """Two copies of a cloud lie `gap` apart, with a far point beyond each."""
    cloud = random.integers(-999, 999, (60, 40)).astype(object) * scale
    across = np.array([0] * 60 + [-scale] + [gap] * 60 + [scale], object)
    along = np.vstack([cloud, cloud[:1]] * 2)
    X, y = np.column_stack([along, across + along.sum(axis=1)]), np.repeat([0, 1], 61)
    found = verdict(X, y)
    assert found == (gap > 0) or (found is None and scale > 10**3)


def test_one_clash_among_many_rows_is_found(random):
    X = random.integers(1, 10**6, (9000, 20))
    y = np.arange(9000) % 2
    X[:, 0] *= 2 * y - 1
    assert verdict(X, y) is True
    X[1] = X[2]
    assert verdict(X, y) is False


@pytest.mark.parametrize(("tie", "expected"), [("positive", True), ("negative", False)])
def test_a_tie_decides_for_a_point_at_the_origin(random, tie, expected):
    X, y = random.normal(size=(20, 25)), np.arange(20) % 2
    X[1] = 0
    assert verdict(X, y, no_bias=True, tie=tie) is expected


@pytest.mark.parametrize("seed", range(60))
def test_a_mix_is_confirmed_only_if_the_exact_simplex_finds_one(seed):
    """The last row's share is a hair above 0, or 0, or a hair below."""
    random, hair = np.random.default_rng(seed), seed % 3 - 1
    rows = random.integers(-99, 99, (7, 6)).astype(object) * 10 ** int(random.integers(0, 25))
    rows[-1] = random.integers(1, 9, 6)
    rows[0] = -rows[1:-1].sum(axis=0) - hair * rows[-1]
    rows = np.column_stack([rows, np.ones(7, int)])
    assert (confirmed_mix(rows) is not None) == (hair >= 0) == simplex.mix_exists(rows)


def test_a_classroom_set_does_not_import_scipy():
    program = (
        "import sys, numpy as np, perceptron_anim as pa;"
        "X = np.random.default_rng(0).normal(size=(180, 13)).round(2);"
        "runs = pa.train('xor'), pa.train(X, np.arange(180) % 2);"
        "print(*{run.outcome for run in runs}, 'scipy' in sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert said.split() == ["not-separable", "False"]
