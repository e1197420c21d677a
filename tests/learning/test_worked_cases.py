import numpy as np
import pytest
from examples import WORKED, far_and, worked_run
from sklearn.linear_model import Perceptron

import perceptron_anim as pa
from perceptron_anim.words.summary import summary


@pytest.mark.parametrize("case", WORKED, ids=lambda case: case["name"])
def test_every_step_matches_the_worked_table(case):
    run = worked_run(case)
    assert [[*step.weights, step.bias] for step in run] == case["w1_w2_b_after_each_step"]
    assert run.outcome == "converged"


@pytest.mark.parametrize("seed", range(12))
def test_scikit_learn_agrees_on_integer_data(seed):
    random = np.random.default_rng(seed)
    X, y = random.integers(-9, 10, (25, 1 + seed % 4)), np.arange(25) % 2
    theirs = Perceptron(shuffle=False, tol=None, max_iter=1 + seed).fit(X, y)
    ours = pa.train(X, y, init="zeros", rate=1, order="cyclic", tie="mistake", epochs=1 + seed)
    assert (ours.weights.tolist(), ours.bias) == (theirs.coef_[0].tolist(), theirs.intercept_[0])
    assert (ours.predict(X) == theirs.predict(X)).all()


def test_and_far_from_the_origin_takes_3630_updates():
    assert (far_and().outcome, far_and().updates) == ("converged", 3630)
    assert "--standardize" in summary(far_and())
    assert far_and(max_steps=100).outcome == "step-limit"
    assert far_and(standardize=True).updates < 10


def test_the_demo_starts_wrong_and_takes_8_to_15_updates():
    run = pa.train()
    assert run.misclassified[0] > len(run.data.points) / 2
    assert run.outcome == "converged"
    assert 8 <= run.updates <= 15


def test_a_solvable_run_that_cycles_ends_at_the_repeat():
    options = {"threshold": 0.5, "rate": 0.5, "init": "zeros", "order": "cyclic"}
    run = pa.train("and", **options)
    assert (run.outcome, run.steps) == ("step-limit", 8)
    assert "--rate" in summary(run)
    assert pa.train("and", **options, epochs=10).steps == 40


def test_stopping_rules():
    by_hand = {"init": [0.1, 0.3], "threshold": 0.5, "rate": 0.2, "order": "cyclic"}
    assert pa.train("or", **by_hand).steps == 7
    assert pa.train("or", **by_hand, stop="clean-epoch").steps == 12
    assert pa.train("or", **by_hand, stop="never").steps == 1000
    assert pa.train("or", init=[1, 1, -0.5]).steps == 0
    assert pa.train("xor").steps == 1000


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        ("xor", {}, "no line can separate"),
        ("offset", {"no_bias": True}, "through the origin"),
        ("nand", {"threshold": 1}, "fixed threshold"),
        ("and", {"order": "1,2", "init": "zeros"}, "rows 3 and 4 are never picked|row 4 is never"),
        ("blobs", {"rate": 1e-6, "max_steps": 500}, "rate is tiny"),
    ],
)
def test_a_run_that_fails_names_the_cause(data, options, cause):
    assert any(part in repr(pa.train(data, **options)) for part in cause.split("|"))


def test_predict_answers_in_the_labels_and_units_given():
    X = [[100, 0.001], [300, 0.004], [120, 0.002], [320, 0.005]]
    run = pa.train(X, ["low", "high", "low", "high"], standardize=True)
    assert run.predict([*X, [1000, 0.02]]).tolist() == ["low", "high", "low", "high", "high"]
