"""The counts of long runs on many points, against taking every sum."""

import numpy as np
import pytest

import perceptron_anim as pa
from perceptron_anim.learning.recount import wrong_counts


def grid(size, features=2):
    """Whole numbers in a small range, so that many points lie exactly on a line."""
    random = np.random.default_rng(3)
    X = random.integers(-4, 5, (size, features))
    return X, (X.sum(axis=1) + random.normal(0, 3, size) > 0).astype(int)


@pytest.mark.parametrize(
    ("features", "options"),
    [
        (1, {}),
        (2, {"tie": "negative"}),
        (2, {"tie": "mistake", "no_bias": True}),
        (3, {"threshold": 2}),
        (12, {}),
    ],
)
def test_exact_counts(features, options):
    X, y = grid(3000, features)
    run = pa.train(X, y, init="zeros", rate=1, max_steps=9000, standardize=False, **options)
    weights = np.array([run.floats(update) for update in range(run.updates + 1)])
    z = weights[:, :-1] @ X.T + weights[:, -1:] - options.get("threshold", 0)
    at_a_tie = {"positive": 1, "negative": 0, "mistake": 1 - y}[options.get("tie", "positive")]
    assert run.updates > 1000
    assert (run.misclassified == (np.where(z == 0, at_a_tie, z > 0) != y).sum(axis=1)).all()


@pytest.mark.parametrize("scale", [1, 2.0**-1000, 2.0**1000])
def test_recorded_counts(scale):
    X, y = grid(3000)
    weights = np.random.default_rng(0).integers(-5, 6, (1000, 3))
    run = pa.record(X, y, weights=weights * scale)
    kept = weights[np.r_[True, np.diff(weights, axis=0).any(axis=1)]]
    z = kept[:, :2] @ X.T + kept[:, 2:]
    assert (run.misclassified == ((z >= 0) != y).sum(axis=1)).all()


def test_few_of_the_sums_are_taken():
    random, taken = np.random.default_rng(0), []
    models, rows = random.normal(size=(2, 20_000, 3))

    def count(group, among):
        taken.append(len(group) * len(rows[among]))
        return (models[group] @ rows[among].T < 0).sum(axis=1)

    counts = wrong_counts(models, rows, count)
    assert (counts[::100] == (models[::100] @ rows.T < 0).sum(axis=1)).all()
    assert sum(taken) < 20_000**2 / 4
