"""One set of checks on every learner, and each against something independent."""

import csv
import json
import runpy
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from examples import MARKS
from sklearn.datasets import load_breast_cancer, load_wine
from sklearn.linear_model import SGDClassifier
from sklearn.metrics import hinge_loss, log_loss

import perceptron_anim as pa
from perceptron_anim.learning.learners import LEARNERS
from perceptron_anim.options import groups

every = pytest.mark.parametrize("learner", LEARNERS)
linear = pytest.mark.parametrize("learner", [name for name in LEARNERS if name != "network"])


def cloud(seed, size=25, features=2):
    random = np.random.default_rng(seed)
    X = random.normal(size=(size, features)).round(2)
    y = (X.sum(axis=1) + random.normal(size=size) > 0).astype(int)
    y[:2] = 0, 1
    return X, y, random.uniform(-1, 1, features + 1).round(2).tolist()


def test_the_option_names_every_learner():
    assert tuple(LEARNERS) == groups.LEARNERS


@every
def test_the_same_seed_gives_the_same_run(learner):
    for name in "ab":
        pa.animate(pa.train("overlap", learner=learner, seed=4, max_steps=60)).save(f"{name}.json")
    assert Path("a.json").read_bytes() == Path("b.json").read_bytes()


@every
@pytest.mark.parametrize("features", [1, 2, 5])
def test_its_outcome_is_a_recount_of_its_predictions(learner, features):
    X, y, _ = cloud(features, features=features)
    X = (X * 30 + 200).round(1)
    run = pa.train(X, y, learner=learner, max_steps=300)
    assert run.data.scaling
    assert (run.outcome == "converged") == (run.predict(X) == y).all()
    if learner != "network":
        assert (run.predict(X) == (X @ run.weights + run.bias >= 0)).all()
    if not run.kept:
        assert run.misclassified[-1] == (run.predict(X) != y).sum()


@every
@pytest.mark.parametrize("load", [load_breast_cancer, load_wine])
def test_its_defaults_learn_raw_data(learner, load):
    X, y = load(return_X_y=True)
    run = pa.train(X, y == 0, learner=learner)
    assert (run.predict(X) == (y == 0)).mean() > 0.9


@every
@pytest.mark.parametrize("data", ["overlap", MARKS])
def test_its_trace_is_drawn_again_as_it_was(learner, data):
    first = pa.animate(pa.train(data, learner=learner, max_steps=40))
    first.save("a.json", "a.md")
    pa.animate("a.json").save("b.json", "b.md")
    assert Path("a.md").read_bytes() == Path("b.md").read_bytes()
    assert Path("a.json").read_bytes() == Path("b.json").read_bytes()


@every
def test_a_trace_whose_weights_were_changed_is_refused(learner):
    pa.animate(pa.train("overlap", learner=learner, max_steps=9)).save("a.json")
    trace = json.loads(Path("a.json").read_text())
    trace["steps"][4]["bias"] += 0.25
    Path("a.json").write_text(json.dumps(trace))
    with pytest.raises(pa.InputError, match="step 5 do not follow"):
        pa.animate("a.json")


@pytest.mark.parametrize(
    "options",
    [
        *({"learner": name} for name in LEARNERS),
        {"learner": "pocket", "tie": "mistake", "rule": "sign", "init": "zeros"},
        {"learner": "batch", "tie": "mistake", "rule": "sign", "init": "zeros"},
        {"learner": "batch", "rule": "sign-error", "threshold": 0.5},
        {"learner": "hinge", "no_bias": True, "init": [1, 0]},
        {"learner": "network", "activation": "relu", "hidden": 8},
        {"learner": "network", "activation": "sigmoid", "hidden": 1},
        {"dead_zone": 0.4},
        {"dead_zone": 0.4, "threshold": 1},
    ],
)
def test_its_code_prints_its_answer(options, capsys):
    run = pa.train("overlap", max_steps=50, **options)
    pa.animate(run).save("loop.py")
    runpy.run_path("loop.py")
    printed = list(map(Fraction, capsys.readouterr().out.split()))
    if run.descends:
        assert list(map(float, printed)) == pytest.approx(
            list(map(float, run.history.plain(run.updates))), abs=1e-12
        )
    else:
        assert printed == [*run.model.w, run.model.b]


@every
def test_an_exercise_keeps_only_what_is_given(learner):
    run = pa.train("or", learner=learner, max_steps=4, stop="never")
    pa.animate(run).save("key.csv", "key.tex")
    pa.animate(run, blank=True).save("blank.csv")
    key, blank = (
        list(csv.DictReader(Path(name).read_text("utf-8-sig").splitlines()))
        for name in ("key.csv", "blank.csv")
    )
    assert len(key) == len(blank) == 5
    computed = "loss" if learner == "network" else "w1"
    assert all(row[computed] for row in key[1:])
    assert [row[computed] for row in blank[1:]] == [""] * 4
    assert "perceptronChar{" not in Path("key.tex").read_text("utf-8")


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    "ours, theirs",
    [
        ({"learner": "adaline"}, {"loss": "squared_error"}),
        ({"learner": "logistic"}, {"loss": "log_loss"}),
        ({"learner": "hinge"}, {"loss": "hinge"}),
        ({"learner": "hinge", "decay": 0.2}, {"loss": "hinge", "penalty": "l2", "alpha": 0.2}),
        ({"learner": "averaged", "tie": "mistake"}, {"loss": "perceptron", "average": True}),
    ],
)
def test_it_agrees_with_scikit_learn(ours, theirs, seed):
    X, y, start = cloud(seed, features=1 + seed % 4)
    run = pa.train(X, y, init=start, rate=0.037, order="cyclic", epochs=4, **ours)
    settings = {"learning_rate": "constant", "eta0": 0.037, "penalty": None, "shuffle": False}
    model = SGDClassifier(max_iter=4, tol=None, **settings | theirs)
    model.fit(X, y, coef_init=start[:-1], intercept_init=start[-1:])
    assert [*run.weights, run.bias] == pytest.approx([*model.coef_[0], *model.intercept_], abs=1e-9)


def test_losses_are_the_textbooks():
    X, y, start = cloud(0)
    runs = {
        name: pa.train(X, y, learner=name, init=start, max_steps=30)
        for name in LEARNERS
        if name in ("adaline", "logistic", "hinge")
    }
    z = {name: X @ run.weights + run.bias for name, run in runs.items()}
    assert runs["adaline"][-1].loss == pytest.approx(np.mean((2 * y - 1 - z["adaline"]) ** 2) / 2)
    assert runs["logistic"][-1].loss == pytest.approx(log_loss(y, 1 / (1 + np.exp(-z["logistic"]))))
    assert runs["hinge"][-1].loss == pytest.approx(hinge_loss(y, z["hinge"]))


def in_fractions(X, start):
    points = np.array([[Fraction(str(value)) for value in (*row, 1)] for row in X.tolist()])
    return points, np.array([Fraction(str(value)) for value in start])


@pytest.mark.parametrize("seed", range(8))
def test_the_pocket_and_the_mean_by_a_recount(seed):
    X, y, start = cloud(seed)
    pocket, averaged = (
        pa.train(X, y, learner=name, init=start, seed=seed, max_steps=120, stop="never")
        for name in ("pocket", "averaged")
    )
    points, w = in_fractions(X, start)
    seen = [w]
    for step in pocket:
        x = points[step.row]
        seen.append(w := w + Fraction("0.1") * (int(y[step.row]) - int(w @ x >= 0)) * x)
        best = (
            min(seen, key=lambda w: np.sum((points @ w >= 0) != y)) if step.step % 20 == 0 else None
        )
        if best is not None:
            assert step.kept == tuple(map(float, best))
            assert averaged[step.step - 1].kept == tuple(map(float, sum(seen[1:]) / step.step))
    assert [*pocket.weights, pocket.bias] == list(map(float, best))


@pytest.mark.parametrize("seed", range(8))
def test_batch_by_a_recount(seed):
    X, y, start = cloud(seed, features=1 + seed % 3)
    run = pa.train(X, y, learner="batch", init=start, rate=0.03, epochs=25)
    points, w = in_fractions(X, start)
    assert run.steps == 25
    for step in run:
        errors = y - (points @ w >= 0).astype(int)
        w = w + Fraction("0.03") * (errors.astype(object) @ points)
        assert [*step.after.w, step.after.b] == list(w)


def test_the_mean_is_given_time_to_get_every_point():
    assert pa.train("blobs3", learner="averaged", max_steps=1000).outcome == "step-limit"
    assert pa.train("blobs3", learner="averaged").outcome == "converged"


def test_the_dead_zone_on_and_by_hand():
    """Fausett's example: binary inputs, bipolar targets, T = 0.2, and ten epochs."""
    X, y = [[1, 1], [1, 0], [0, 1], [0, 0]], [1, -1, -1, -1]
    run = pa.train(X, y, dead_zone=0.2, init="zeros", rate=1, order="cyclic", stop="clean-epoch")
    assert [(*step.weights, step.bias) for step in run[:4]] == [
        (1, 1, 1),
        (0, 1, 0),
        (0, 0, -1),
        (0, 0, -1),
    ]
    assert (run.steps, *run.weights, run.bias) == (40, 2, 3, -4)
    pa.animate(run).save("a.csv")
    rows = list(csv.DictReader(Path("a.csv").read_text("utf-8-sig").splitlines()))
    assert [row["prediction"] for row in rows[1:5]] == ["0", "1", "1", "-1"]


@pytest.mark.parametrize("seed", range(6))
def test_the_dead_zone_by_a_recount(seed):
    X, y, start = cloud(seed)
    run = pa.train(X.round(1), y, dead_zone=0.3, init=start, seed=seed, max_steps=80, stop="never")
    (points, w), signs = in_fractions(X.round(1), start), 2 * y - 1
    for step in run:
        if signs[step.row] * (w @ points[step.row]) <= Fraction("0.3"):
            w = w + Fraction("0.1") * int(signs[step.row]) * points[step.row]
        assert [*step.after.w, step.after.b] == list(w)
        assert step.misclassified == np.sum(signs * (points @ w) <= Fraction("0.3"))
        assert step.misclassified == run.wrong(step.after).sum()


@pytest.mark.parametrize("activation", ["tanh", "sigmoid", "relu"])
@pytest.mark.parametrize("hidden, features", [(1, 1), (4, 2), (8, 3)])
def test_the_networks_steps_follow_finite_differences(activation, hidden, features):
    X, y, _ = cloud(hidden, features=features)
    run = pa.train(
        X,
        y,
        learner="network",
        activation=activation,
        hidden=hidden,
        rate=0.1,
        max_steps=12,
        standardize=False,
    )
    function = {
        "tanh": np.tanh,
        "sigmoid": lambda a: 1 / (1 + np.exp(-a)),
        "relu": lambda a: a * (a > 0),
    }

    def loss(weights, row):
        units = weights[: -hidden - 1].reshape(hidden, -1)
        z = weights[-hidden - 1 :] @ [*function[activation](units @ [*X[row], 1]), 1]
        p = 1 / (1 + np.exp(-z))
        return -np.log(p if y[row] else 1 - p)

    for step in run:
        old, new = (
            np.array(run.history.plain(run.updates_by(step.step - k)), float) for k in (1, 0)
        )
        nudges = 1e-6 * np.eye(len(old))
        slopes = [
            (loss(old + each, step.row) - loss(old - each, step.row)) / 2e-6 for each in nudges
        ]
        assert (old - new) / 0.1 == pytest.approx(slopes, abs=1e-7)
    assert step.loss == pytest.approx(np.mean([loss(new, row) for row in range(len(X))]))


@pytest.mark.parametrize("data", ["xor", "moons", "circles"])
def test_the_network_learns_what_no_line_can(data):
    assert pa.train(data).outcome == "not-separable"
    runs = [pa.train(data, learner="network", seed=seed) for seed in range(10)]
    assert sum(run.outcome == "converged" for run in runs) >= 9


def test_a_network_that_fails_says_so():
    run = pa.train("xor", learner="network", hidden=1, max_steps=500)
    assert run.outcome == "step-limit"
    assert "more --hidden" in repr(run)
    assert pa.animate(run).clip.stops[-1].notes.title == "Not learned"


@pytest.mark.parametrize(
    "options",
    [
        {"learner": "adaline", "rate": 1},
        {"learner": "adaline", "rate": 1e29},
        {"learner": "network", "activation": "relu", "rate": 1e4},
    ],
)
def test_a_run_that_diverges_stops_and_says_so(options):
    run = pa.train("overlap", **options)
    assert (run.outcome, "smaller --rate" in repr(run)) == ("diverged", True)
    assert np.isfinite(list(run.losses.values())).all()
    animation = pa.animate(run, size="360p", fps=2)
    assert animation.clip.stops[-1].notes.title == "Diverged"
    animation.save("a.json", "a.csv", "a.gif")
    assert not {"nan", "inf"} & set(
        Path("a.csv").read_text("utf-8").lower().replace("-", "").split(",")
    )
    assert pa.animate("a.json").runs[0].outcome == "diverged"


@pytest.mark.parametrize(
    "options, message",
    [
        ({"hidden": 3}, "--hidden is for --learner network, not perceptron"),
        ({"learner": "logistic", "rule": "sign"}, "--rule is for"),
        ({"learner": "pocket", "dead_zone": 1}, "--dead-zone is for --learner perceptron"),
        ({"dead_zone": 1, "rule": "binary"}, "leave out --rule"),
        ({"learner": "hinge", "rate": 10, "decay": 0.1}, "under 1"),
        ({"learner": "batch", "order": "1,2"}, "leave out --order"),
        ({"learner": "network", "init": "1,2,3"}, "needs 17"),
        ({"learner": "adaline", "order": "cyclic", "stop": "clean-epoch"}, "no epoch is clean"),
        ({"learner": "logistc"}, "logistic"),
    ],
)
def test_what_makes_no_sense_is_refused(options, message):
    with pytest.raises(pa.InputError, match=message):
        pa.train(**options)


@linear
def test_data_at_the_edge_of_floats_trains_or_is_refused(learner):
    X, y = [[1e300, 1], [-1e300, 2], [2e300, 0]], [1, 0, 1]
    assert pa.train(X, y, learner=learner, max_steps=300).outcome == "converged"
    if learner in ("adaline", "logistic", "hinge"):
        with pytest.raises(pa.InputError, match="add --standardize"):
            pa.train(X, y, learner=learner, standardize=False)
