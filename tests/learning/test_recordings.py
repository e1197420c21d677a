"""The user's own loop, against its own numbers."""

import copy
import csv
import pickle
import re
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from examples import run_program
from loops import BLOBS, MOONS, by_hand, descent, network, ring, rings
from sklearn.datasets import load_iris, make_classification
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import (
    LinearRegression,
    LogisticRegression,
    Perceptron,
    RidgeClassifier,
    SGDClassifier,
)
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

import perceptron_anim as pa

X, Y = BLOBS


@pytest.mark.parametrize("sign", [1, -1])
def test_a_loop_is_recorded_as_it_ran(sign):
    recording, kept = by_hand(sign)
    assert isinstance(recording, pa.Run)
    assert [[*step.weights, step.bias] for step in recording] == kept[1:].tolist()
    wrong = ((X @ kept[:, :2].T + kept[:, 2] >= 0).T != Y).sum(axis=1)
    assert [step.misclassified for step in recording] == wrong[1:].tolist()
    for step, before in zip(recording, kept, strict=False):
        assert step.z == pytest.approx(X[step.point - 1] @ before[:2] + before[2])
        assert step.mistake == step.is_update == ((step.z >= 0) != Y[step.point - 1])
    assert recording.outcome == ("converged" if sign == 1 else "step-limit")
    assert (recording.predict(X) != Y).sum() == wrong[-1]
    assert recording.data.scaling is None


def test_a_tie_is_judged_in_floats_as_the_loop_did():
    recording = pa.record("and", weights=[[0.2, 0.1]], bias=[-0.30000000000000004])
    assert recording.outcome == "converged"  # 0.2 + 0.1 is that very float


def test_a_history_is_the_same_as_its_steps():
    recording, kept = by_hand()
    rows = [step.point - 1 for step in recording]
    for whole in (
        pa.record(X, Y, weights=kept[:, :2], bias=kept[:, 2], rows=rows),
        pa.record(X, Y, weights=kept, rows=[None, *rows]),
    ):
        assert list(map(repr, whole)) == list(map(repr, recording))
    with pytest.raises(pa.InputError, match="rows has 3 values, but weights has the start and 200"):
        pa.record(X, Y, weights=kept, rows=[1, 2, 3])


def test_rows_count_as_the_loop_does_when_some_are_left_out():
    with pytest.warns(pa.Notice):
        recording = pa.record([[0, 0], [np.nan, 1], [2, 2]], [0, 1, 1], weights=[[1, 1]])
    recording.add([1, 2], row=2)
    assert recording[0].x == (2, 2)
    with pytest.raises(pa.InputError, match="step 2 names row 1"):
        recording.add([1, 3], row=1)


@pytest.mark.filterwarnings("ignore::perceptron_anim.Notice")
def test_rows_count_alike_in_a_file_a_frame_and_a_built_in_set():
    Path("a.csv").write_text("# marks\na,b,y\n,1,0\n1,2,0\n\n3,,1\n4,5,1\n6,7,1\n")
    frame, pair = pd.read_csv("a.csv", comment="#"), {"positive": "virginica", "negative": "setosa"}
    for source, options, row, point in [
        ("a.csv", {}, 3, frame.iloc[3, :2]),
        (frame, {}, 3, frame.iloc[3, :2]),
        ("iris", pair, 120, load_iris().data[120, [0, 2]]),
        ("and", {"positive": 0}, 2, [1, 0]),
    ]:
        recording = pa.record(source, weights=[[1, 1], [1, 2]], rows=[row], **options)
        pa.animate(recording).save("a.json")
        for run in (recording, pa.animate("a.json").runs[0]):
            assert [*map(float, run[0].x)] == [*point]


def test_a_column_of_ones_is_drawn_as_the_bias():
    kept, padded = by_hand()[1], np.c_[np.ones(len(X)), X]
    recording = pa.record(padded, Y, weights=kept[:, [2, 0, 1]])
    animation = pa.animate(recording, size="320x180")
    animation.save("a.png")
    assert [[*step.weights, step.bias] for step in animation.runs[0]] == kept[1:].tolist()
    assert (recording.predict(padded) == (padded @ kept[-1, [2, 0, 1]] >= 0)).all()


def test_a_linear_estimator_gives_its_weights():
    model, recording, kept = SGDClassifier(random_state=0), pa.record(X, Y), []
    for j in range(30):
        model.partial_fit(X[j : j + 1], Y[j : j + 1], classes=[0, 1])
        recording.add(model, row=j)
        kept.append([*model.coef_[0], model.intercept_[0]])
    assert [[*step.weights, step.bias] for step in recording] == kept[1:]
    assert (recording.predict(X) == model.predict(X)).all()


def test_a_networks_counts_are_its_own():
    counts = []
    recording = network(
        60, lambda model: counts.append((model.predict(MOONS[0]) != MOONS[1]).sum())
    )
    assert [step.misclassified for step in recording] == counts[1:]
    assert recording[-1].loss < recording[0].loss
    assert not hasattr(recording, "weights")


@pytest.mark.parametrize("options", [{}, {"positive": "cat"}, {"threshold": 0.5}])
@pytest.mark.parametrize(
    "model",
    [
        LogisticRegression(),
        make_pipeline(StandardScaler(), LogisticRegression()),
        KNeighborsClassifier(3),
        RandomForestClassifier(5, random_state=0),
        SVC(),
    ],
    ids=lambda model: type(model).__name__,
)
def test_any_estimator_whichever_class_is_positive(model, options):
    frame, names = pd.DataFrame(MOONS[0], columns=["a", "b"]), np.array(["cat", "dog"])[MOONS[1]]
    model = copy.deepcopy(model).fit(frame, names)
    recording = pa.record(frame, names, **options)
    recording.add(model)
    expected = model.predict(frame)
    assert recording.misclassified[0] == (expected != names).sum()
    assert recording.predict(frame).tolist() == expected.tolist()


CORNERS = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])


@pytest.mark.parametrize("positive", [0, 1])
@pytest.mark.parametrize("y", [[0, 0, 0, 1], [1, 1, 1, 0], [0, 1, 1, 0]])
@pytest.mark.parametrize(
    "model",
    [Perceptron(), make_pipeline(Perceptron()), SVC(kernel="linear"), KNeighborsClassifier(2)],
    ids=lambda model: type(model).__name__,
)
def test_a_tie_goes_where_the_estimator_puts_it(model, y, positive):
    expected = model.fit(CORNERS, y).predict(CORNERS)
    recording = pa.record(CORNERS, y, positive=positive)
    if hasattr(model, "coef_"):
        recording.add([0, 0])
        assert recording.misclassified[0] == (np.array(y) != positive).sum()
    recording.add(model)
    assert recording.predict(CORNERS).tolist() == expected.tolist()
    pa.animate(recording).save("a.json")
    for run in (recording, pa.animate("a.json").runs[0]):
        assert run.misclassified[-1] == (expected != y).sum()
        assert (run.outcome == "converged") == (model.score(CORNERS, y) == 1)


@pytest.mark.parametrize(
    ("tie", "as_function"), [("negative", False), ("negative", True), ("mistake", False)]
)
def test_a_loop_may_have_its_own_tie(tie, as_function):
    y, w, mistakes = np.array([-1, -1, -1, 1]), np.zeros(3), []
    recording = pa.record(CORNERS, y, tie=tie)

    def add(**more):
        model = [lambda points: points @ w[:2] + w[2]] if as_function else [w[:2], w[2]]
        recording.add(*model, **more)

    add()
    for j in [0, 1, 2, 3] * 10:
        z = CORNERS[j] @ w[:2] + w[2]
        mistakes.append(y[j] * z <= 0 if tie == "mistake" else (z > 0) != (y[j] > 0))
        w += mistakes[-1] * y[j] * np.array([*CORNERS[j], 1])
        add(row=j)
    pa.animate(recording, size="320x180").save("a.json", "a.md", "a.png")
    for run in (recording, pa.animate("a.json").runs[0]):
        assert [step.mistake for step in run] == mistakes
        assert run.misclassified[0] == (4 if tie == "mistake" else 1)


def test_a_history_takes_a_tie(cli):
    Path("w.csv").write_text("1,1,-1\n")  # AND, if z > 0 fires
    command = "render", "and", "--history", "w.csv", "-o", "a.md"
    assert cli(*command, "--tie", "negative")[1].startswith("converged")
    assert not cli(*command)[1].startswith("converged")


@pytest.mark.parametrize("model", [LogisticRegression(), SVC()], ids=["linear", "curved"])
def test_an_estimators_columns_are_matched_by_name(model):
    frame = pd.DataFrame({"a": X[:, 0], "b": X[:, 1] * 3, "c": X[:, 0] ** 2})
    theirs, recording = frame[["b", "c", "a"]], pa.record(frame, Y)
    recording.add(model.fit(theirs, Y))
    assert (recording.predict(frame) == model.predict(theirs)).all()
    with pytest.raises(pa.InputError, match="is for 'b', 'c' and 'a', but the features are 'a'"):
        pa.record(frame.rename(columns={"c": "d"}), Y).add(model)
    with pytest.warns(pa.Notice, match="taken as 'p', 'q' and 'r', in that order"):
        pa.record(frame.set_axis([*"pqr"], axis=1), Y).add(model)


@pytest.mark.parametrize("model", [LinearRegression(), KNeighborsRegressor(3)], ids=str)
@pytest.mark.parametrize(("low", "high", "positive"), [(0, 1, 1), (0, 1, 0), (2, 6, 6)])
def test_a_regressor_is_cut_midway(model, low, high, positive):
    points, y = MOONS[0], np.where(MOONS[1], high, low)
    recording = pa.record(points, y, positive=positive)
    recording.add(model.fit(points, y))
    nearest = np.where(model.predict(points) > (low + high) / 2, high, low)
    assert (recording.predict(points) == nearest).all()
    assert pa.animate(recording).runs[0].misclassified[0] == (nearest != y).sum()
    with pytest.raises(pa.InputError, match="not two numbers"):
        pa.record(points, np.where(MOONS[1], "a", "b")).add(model)


@pytest.mark.parametrize("threshold", [0.5, 0.8])
def test_a_threshold_is_an_estimators_probability(threshold):
    for model in (KNeighborsClassifier(5), LogisticRegression()):
        recording = pa.record(*MOONS, threshold=threshold)
        recording.add(model.fit(*MOONS))
        expected = model.predict_proba(MOONS[0])[:, 1] >= threshold
        assert (recording.predict(MOONS[0]) == expected).all()
    assert [*recording.weights, recording.bias] == [*model.coef_[0], *model.intercept_]
    pa.animate(recording, size="320x180").save("a.png", "a.json")
    assert (pa.animate("a.json").runs[0].predict(MOONS[0]) == expected).all()
    with pytest.raises(pa.InputError, match="no probabilities"):
        pa.record(*MOONS, threshold=0.8).add(RidgeClassifier().fit(*MOONS))


def test_sparse_weights_and_lists_of_truths():
    model, sparse, truths = SGDClassifier(random_state=0).fit(X, Y), *map(pa.record, [X, X], [Y, Y])
    weights = model.coef_[0].tolist()
    sparse.add(model.sparsify())
    assert sparse.weights.tolist() == weights
    truths.add(lambda points: [x < -1.5 for x, _ in points.tolist()])
    assert pa.animate(truths).runs[0].misclassified[0] == ((X[:, 0] < -1.5) != Y).sum()


def test_what_is_added_is_captured_at_once():
    state, recording = {"radius": 0.2}, pa.record(*MOONS)

    def model(points):
        scores = ring(state["radius"])(points)
        points[:] = 0
        return scores

    for state["radius"] in (0.2, 0.7):
        recording.add(model)
    animation, state["radius"] = pa.animate(recording), 5
    expected = [((ring(radius)(MOONS[0]) >= 0) != MOONS[1]).sum() for radius in (0.2, 0.7)]
    assert recording.misclassified.tolist() == expected
    with pytest.raises(pa.InputError, match="ask your own model"):
        recording.predict([[0, 0]])
    recording.add(model)
    assert (animation.runs[0].steps, recording.steps) == (1, 2)


def fails(points):
    raise KeyError("oops")


@pytest.mark.parametrize(
    ("start", "arguments", "message"),
    [
        ([1, 1], {"model": [1, 2, 3]}, r"shape \(3,\).*give the bias apart"),
        ([1, 1], {"model": [1, np.nan]}, "NaN or infinity"),
        ([1, 1], {"model": [1, 2], "bias": np.inf}, "NaN or infinity"),
        ([1, 1], {"model": [1, 2], "bias": [1, 2]}, "bias of shape"),
        ([1, 1], {"model": "ab"}, "str where numbers"),
        ([1, 1], {"model": [1, 2], "row": 60}, "row 60.*0 to 59"),
        ([1, 1], {"model": [1, 2], "row": 1.5}, "row 1.5"),
        ([1, 1], {"model": [1, 2], "loss": np.nan}, "loss nan"),
        ([1, 1], {"model": ring(1)}, "mixes weights"),
        (ring(1), {"model": fails}, "raised KeyError"),
        (ring(1), {"model": lambda points: points}, r"shape \(\d+, 2\)"),
        (ring(1), {"model": lambda points: points[:, 0] * np.nan}, "NaN or infinity"),
        (ring(1), {"model": SGDClassifier()}, "raised NotFittedError"),
    ],
)
def test_a_bad_step_is_named_and_the_rest_is_kept(start, arguments, message):
    recording = pa.record(X, Y)
    recording.add(start)
    recording.add(start, row=0, loss=1)
    with pytest.raises(pa.InputError, match=f"^step 2 .*{message}"):
        recording.add(**arguments)
    recording.add(start)
    assert (recording.steps, recording.losses) == (2, {1: 1})
    pa.animate(recording, size="320x180").save("a.png")


def test_probabilities_need_a_threshold():
    def probabilities(sharpness):
        return lambda points: 1 / (1 + np.exp(sharpness * (points[:, 0] + 1.5)))

    with pytest.raises(pa.InputError, match=r"the start.*threshold=0\.5"):
        pa.record(X, Y).add(probabilities(2))
    unsure, given = pa.record(X, Y), pa.record(X, Y, threshold=0.5)
    unsure.add(probabilities(0.01))
    with pytest.raises(pa.InputError, match=r"threshold=0\.5"):
        pa.animate(unsure)
    unsure.add(lambda points: points[:, 0])  # so those were scores after all
    given.add(probabilities(2))
    assert pa.animate(unsure).runs[0].steps == 1
    assert given.misclassified[0] == ((X[:, 0] <= -1.5) != Y).sum()


def test_what_a_recording_cannot_do_is_said():
    with pytest.raises(pa.InputError, match="recording is empty"):
        pa.animate(pa.record(X, Y))
    with pytest.raises(pa.InputError, match='no weights, which tie="mistake" needs'):
        pa.record(X, Y, tie="mistake").add(ring(1))
    with pytest.raises(pa.InputError, match="leave out --standardize"):
        pa.record(X, Y, standardize=True)
    for layout in ("lecture", "neuron"):
        with pytest.raises(pa.InputError, match=r"arithmetic.*--layout plane, minimal or geometry"):
            pa.animate(descent(5), layout=layout).save("a.png")
    with pytest.raises(pa.InputError, match=r"only this model's scores.*plane or minimal"):
        pa.animate(rings(), layout="geometry").save("a.png")


def test_a_faulty_loop_is_not_excused_by_overlapping_data():
    points, y = make_classification(100, 2, n_redundant=0, random_state=4)
    padded, backwards, hasty = np.c_[points, np.ones(100)], [np.ones(3)], [np.ones(3)]
    for _ in range(50):
        backwards.append(backwards[-1] - 0.01 * padded.T @ (y - (padded @ backwards[-1] >= 0)))
        hasty.append(hasty[-1] + 0.1 * padded.T @ (y - padded @ hasty[-1]))
    start, end = (((padded @ backwards[k] >= 0) != y).sum() for k in (0, -1))
    said = repr(pa.record(points, y, weights=backwards))
    assert "not-separable" in said
    assert f"worse than it began: {end} wrong, up from {start}" in said
    assert "blow up" in repr(pa.record(points, y, weights=hasty))


def test_the_summary_says_when_every_point_was_first_correct():
    recording = pa.record("and", weights=[[1, 1, b] for b in (0, -0.5, -1.2, -1.4, -1.5)])
    assert "4 updates (every point was first correct after 2 updates)" in repr(recording)


def test_advice_on_the_view_ends_once_it_is_followed():
    far = pa.record("and", weights=[[1, 1, 9], [1, 1, 8]])
    assert "widen --xlim and --ylim" in pa.animate(far).summary
    assert "out of view" not in pa.animate(far, xlim=(-99, 99), ylim=(-99, 99)).summary
    wide = pa.lesson("convergence", "xor", xlim=(-99, 99), ylim=(-99, 99))
    assert "out of view" not in wide.summary


def test_tables_hold_only_what_was_recorded():
    pa.animate(descent(3)).save("a.csv", "a.md")
    pa.animate(rings()).save("b.csv")
    weights, scores = (
        list(csv.DictReader(Path(n).read_text().splitlines())) for n in ("a.csv", "b.csv")
    )
    assert list(weights[0]) == [
        *["step", "delta_w1", "delta_w2", "delta_b"],
        *["w1", "w2", "b", "misclassified", "loss"],
    ]
    assert float(weights[2]["loss"]) == descent(3)[1].loss
    assert not re.search(r"η|rule|\brate", Path("a.md").read_text(encoding="utf-8"))
    assert float(scores[1]["z"]) == ring(0.1)(MOONS[0])[1]


@pytest.mark.parametrize(
    "text",
    [
        "0.5,-1,0\n1,1,-0.5\n1,1,-1.5\n",
        "w1,w2,b\n0.5,-1,0\n1,1,-0.5\n1,1,-1.5\n",
        '"","bias","a","c"\n"1",0,0.5,-1\n"2",-0.5,1,1\n"3",-1.5,1,1\n',
        "w0;w1;w2\n0;0,5;-1\n-0,5;1;1\n-1,5;1;1\n",
        "   5.0000000e-01  -1.0000000e+00   0.0000000e+00\n 1 1 -0.5\n 1 1 -1.5\n",
        "step,point,w1,w2,b,loss\n0,,0.5,-1,0,\n1,4,1,1,-0.5,2\n2,2,1,1,-1.5,0\n",
    ],
)
def test_a_history_from_another_language(text, cli):
    Path("weights.csv").write_text(text)
    recording = pa.record("and", history="weights.csv")
    assert [recording.floats(k) for k in range(3)] == [[0.5, -1, 0], [1, 1, -0.5], [1, 1, -1.5]]
    if "point" in text:
        assert [(step.point, step.loss) for step in recording] == [(4, 2), (2, 0)]
    status, printed, _ = cli("render", "and", "--history", "weights.csv", "-o", "a.png")
    assert (status, printed.startswith("converged after 2 steps")) == (0, True)


MARKS = pd.DataFrame({"cgpa": [4, 8], "iq": [90, 120], "placed": [0, 1]})


@pytest.mark.parametrize(
    "text",
    [
        "w1,w2,intercept\n2,3,5",
        "w1,w2,b0\n2,3,5",
        "w0,w1,b\n2,3,5",
        '"(Intercept)","cgpa","iq"\n5,2,3',
        "IQ,cgpa,b\n3,2,5",
        "theta0,theta1,theta2\n5,2,3",
        "step,b2,b1,b0\n0,3,2,5",
        "w[0],w[1],w[2]\n5,2,3",
        "V1,V2,V3\n2,3,5",
    ],
)
def test_a_historys_columns_are_matched_by_name(text):
    Path("w.csv").write_text(text)
    assert pa.record(MARKS, history="w.csv").floats(0) == [2, 3, 5]


@pytest.mark.parametrize(
    ("header", "said"),
    [
        ("w1,w2,w3", "which is the bias"),
        ("cgpa,iq,z", "which is the bias"),
        ("p,q,r", "which is the bias"),
        ("w0,w1,w2,b", "each could be the bias"),
        ("iq,age,b", "is for 'iq' and 'age'"),
    ],
)
def test_a_doubtful_header_is_refused(header, said):
    Path("w.csv").write_text(f"{header}\n{','.join('2357'[: header.count(',') + 1])}")
    with pytest.raises(pa.InputError, match=said):
        pa.record(MARKS, history="w.csv")


def test_a_column_that_is_passed_over_is_named():
    Path("w.csv").write_text("w1,w2,b,accuracy\n2,3,5,0.5")
    with pytest.warns(pa.Notice, match="not 'accuracy'"):
        assert pa.record(MARKS, history="w.csv").floats(0) == [2, 3, 5]
    with pytest.raises(pa.InputError, match=r"is a trace.*in place of the data"):
        pa.record(MARKS, history="a.json")


@pytest.mark.parametrize(
    ("text", "more", "message"),
    [
        ("1,2,3,4\n1,2,3,5\n", [], "4 columns of weights, but needs 3"),
        ("1,2,3\n1,NaN,3\n", [], "row 2, column 2"),
        ("1,2,3\n", ["--rate", "1"], "leave out --rate"),
        ("1,2,3\n", ["-o", "weights.csv"], "is also the input"),
    ],
)
def test_a_bad_history_is_refused(text, more, message, cli):
    Path("weights.csv").write_text(text)
    status, _, errors = cli("render", "and", "--history", "weights.csv", "-o", "a.md", *more)
    assert (status, message in errors) == (2, True)


def test_a_batch_remakes_a_clip_whose_history_changed():
    Path("term").mkdir()
    Path("term/c.toml").write_text(
        '[[clip]]\ndata = "and"\nhistory = "w.csv"\noutput = "{history}.md"'
    )
    statuses = []
    for text in ("1,1,0\n", "1,1,0\n", "1,1,-1.5\n"):
        Path("term/w.csv").write_text(text)
        statuses.append(pa.batch("term/c.toml")[0].status)
    assert statuses == ["made", "up to date", "made"]
    assert "Converged" in Path("term/w.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("count", "model"),
    [(100_000, "[1, k]"), (10_000, "lambda p: p[:, 0] ** 2 - k / 999 - p[:, 1]")],
)
def test_long_recordings_stay_small(count, model):
    script = f"""import perceptron_anim as pa, psutil
recording = pa.record("blobs")
for k in range({count}):
    recording.add({model}, row=k % 60, loss=k)
pa.animate(recording).save("a.png")
print(psutil.Process().memory_info().rss)"""
    assert int(run_program(sys.executable, "-c", script)) < 400e6


def test_runs_can_be_pickled_as_a_sweep_on_workers_needs():
    for run in (pa.train(), by_hand()[0], rings()):
        assert list(map(repr, pickle.loads(pickle.dumps(run)))) == list(map(repr, run))
