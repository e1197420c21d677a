"""Each learner's pictures fit, and what they state is true."""

import re

import numpy as np
import pytest
from examples import MARKS
from reading import (
    equation_of,
    last_words,
    number,
    plot_of,
    sampled_moments,
    screen_to_data,
    text_faults,
    words,
)
from sklearn.datasets import load_breast_cancer
from sklearn.svm import SVC

import perceptron_anim as pa
from perceptron_anim.apps.cli import main
from perceptron_anim.canvas import Dots, Fill, Stroke
from perceptron_anim.learning.learners import LEARNERS
from perceptron_anim.learning.margins import margin, widest

RUNS = [*({"learner": name} for name in list(LEARNERS)[1:]), {"dead_zone": 0.25}]
each_run = pytest.mark.parametrize("options", RUNS, ids=lambda options: str(*options.values()))
ARITHMETIC = r"[−\d(][−+×()\d. ⁻⁰¹²³⁴⁵⁶⁷⁸⁹]*"


def shapes_of(panel, moment):
    return panel.draw(panel.state(moment))


@each_run
@pytest.mark.parametrize("layout", ["plane", "minimal", "lecture", "neuron", "code"])
@pytest.mark.parametrize("size", ["1280x720", "720x1280"])
def test_its_text_fits(options, layout, size):
    run = pa.train(MARKS, max_steps=150, **options)
    clip = pa.animate(run, layout=layout, size=size).clip
    assert text_faults(clip, 4) == []
    shown = {text for stop in clip.stops for text in words(stop.scene, stop.moment)}
    assert [text for text in shown if re.search(r"\S…$|\bnan\b|\binf\b", text)] == []


@each_run
@pytest.mark.parametrize("data", ["overlap", "or"])
def test_its_sums_are_true_as_shown(options, data):
    run = pa.train(data, max_steps=12, stop="never", **options)
    clip, checked = pa.animate(run, layout="lecture", show="1-12").clip, 0
    shown = {text for stop in clip.stops for text in words(stop.scene, stop.moment)}
    for text in shown | {line for stop in clip.stops for line in stop.notes.lines}:
        for left, sign, right in re.findall(rf"[=≈] ({ARITHMETIC}) ([=≈]) (−?[\d.]+)(?!.*×)", text):
            checked += 1
            assert number(left) == pytest.approx(number(right), abs=0.012 if sign == "≈" else 0), (
                text
            )
    assert checked >= 4


@pytest.mark.parametrize("learner", ["batch", "adaline", "logistic", "hinge"])
def test_the_equation_is_the_line_on_screen_in_every_frame(learner):
    clip = pa.animate(pa.train("overlap", learner=learner, max_steps=200)).clip
    plot = plot_of(clip.beats[0][0])
    across, up = screen_to_data(plot)
    for scene, moment in sampled_moments(clip, 60):
        (equation,) = [text for text in words(scene, moment) if text.endswith(" = 0")]
        w1, w2, b = equation_of(equation)
        lines = [s for s in shapes_of(plot, moment) if isinstance(s, Stroke) and s.width > 4]
        for x, y in lines[0].points if len(lines) == 1 else ():
            assert abs(w1 * across(x) + w2 * up(y) + b) < 0.05 * np.hypot(w1, w2)


def test_logistic_shades_change_at_round_probabilities():
    run = pa.train("overlap", learner="logistic")
    stop = pa.animate(run).clip.stops[-1]
    plot = plot_of(stop.scene)
    across, up = screen_to_data(plot)
    starts = []
    for band in (shape for shape in shapes_of(plot, stop.moment) if isinstance(shape, Fill)):
        x, y = np.array(band.points).T
        if len(x) > 3:  # not the arrow's head
            starts.append((run.weights @ [across(x), up(y)] + run.bias).min())
    edges = (1 / (1 + np.exp(-np.array(starts[1:])))).round(2).tolist()
    assert {0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9} <= set(edges)


@pytest.mark.parametrize("learner", ["pocket", "averaged"])
def test_the_kept_line_ends_on_the_runs_weights(learner):
    run = pa.train("overlap", learner=learner, max_steps=200)
    stop = pa.animate(run).clip.stops[-1]
    plot = plot_of(stop.scene)
    across, up = screen_to_data(plot)
    (line,) = [s for s in shapes_of(plot, stop.moment) if isinstance(s, Stroke) and s.width == 9]
    for x, y in line.points:
        assert run.weights @ [across(x), up(y)] + run.bias == pytest.approx(0, abs=1e-6)
    wrong = np.sum(run.predict(run.data.points.floats) != run.data.targets)
    assert f"{wrong} wrong" in words(stop.scene, stop.moment)


@pytest.mark.parametrize("data", ["moons", MARKS])
def test_a_networks_curve_and_lines_are_where_its_sums_are_0(data):
    run = pa.train(data, learner="network", max_steps=1500)
    stop = pa.animate(run).clip.stops[-1]
    plot = plot_of(stop.scene)
    across, up = screen_to_data(plot, second=bool(run.data.scaling))
    strokes = [s for s in shapes_of(plot, stop.moment) if isinstance(s, Stroke)]

    def in_data(stroke):
        x, y = np.array(stroke.points).T
        return np.column_stack([across(x), up(y)])[np.isfinite(x)]

    (curve,) = [s for s in strokes if s.width > 4]
    assert np.abs(run.model.scores(in_data(curve))).max() < 0.15
    units = run.model.units
    lines = [in_data(s) for s in strokes if s.dashed]
    assert len(lines) >= 3
    for ends in lines:
        assert np.abs(ends @ units[:, :2].T + units[:, 2]).max(axis=0).min() < 1e-6


@pytest.mark.parametrize("features", ["3", "1,2,3,4"])
def test_beyond_the_plane_a_networks_points_stand_at_their_sums(features):
    run = pa.train(
        "iris", features=features, positive="versicolor", learner="network", max_steps=400
    )
    clip = pa.animate(run).clip
    assert text_faults(clip, 4) == []
    plot = plot_of(clip.stops[-1].scene)
    across, up = screen_to_data(plot)
    x, y = np.vstack([dots.points for dots in shapes_of(plot, clip.stops[-1].moment)]).T
    assert sorted(across(x)) == pytest.approx(sorted(run.model.scores(run.data.points.floats)))
    assert sorted(up(y)) == pytest.approx(sorted(run.data.original.floats[:, 0]))


@pytest.mark.parametrize("learner", ["adaline", "logistic", "hinge"])
def test_the_line_in_the_users_units_gets_the_count_on_screen(learner):
    X, y = load_breast_cancer(return_X_y=True)
    run = pa.train({"a": X[:, 0], "b": X[:, 1]}, y, learner=learner)
    (line,) = re.findall(r"units: (.+? = 0)", last_words(pa.animate(run)))
    w1, w2, b = equation_of(line.replace(" a", " x₁").replace(" b", " x₂"))
    assert np.sum((X[:, :2] @ [w1, w2] + b >= 0) != y) == run.misclassified[-1]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("name", ["blobs", "narrow", "blobs3"])
def test_the_widest_margin_is_the_support_vector_machines(name, seed):
    data = pa.train(name, seed=seed, max_steps=0).data
    machine = SVC(kernel="linear", C=1e9, tol=1e-8).fit(data.points.floats, data.targets)
    found = widest(data)
    theirs = [*machine.coef_[0], *machine.intercept_]
    assert list(map(float, (*found.weights.w, found.weights.b))) == pytest.approx(theirs, abs=2e-3)
    assert margin(found.weights, data) == pytest.approx(1 / np.linalg.norm(machine.coef_), rel=1e-3)
    assert set(machine.support_) <= set(found.nearest)


@pytest.mark.parametrize("size", ["1280x720", "720x720", "720x1280"])
def test_an_overlay_states_each_lines_margin(size):
    runs = [pa.train(learner=name) for name in ("perceptron", "averaged", "logistic", "hinge")]
    X, signs = runs[0].data.points.floats, 2 * runs[0].data.targets - 1
    clip = pa.animate(runs, overlay=True, reference=[-3, -4, 1], size=size).clip
    assert text_faults(clip) == []
    lines = [*((run.weights, run.bias) for run in runs), (np.array([3, 4]), -1)]
    wanted = [f"margin {(signs * (X @ w + b)).min() / np.hypot(*w):.2f}" for w, b in lines]
    assert [text for text in words(*clip.stops[-1][:2]) if text.startswith("margin")] == wanted


def test_an_overlay_of_standardized_runs_has_room_for_both_scales():
    runs = [pa.train(MARKS, learner=name, max_steps=40) for name in ("logistic", "network")]
    assert text_faults(pa.animate(runs, overlay=True).clip, 4) == []


def test_a_reference_is_in_the_users_units_and_rings_the_nearest_points():
    run = pa.train(MARKS)
    for reference, rings in (("widest", 1), ("20,1,-260", 0)):
        stop = pa.animate(run, reference=reference).clip.stops[0]
        plot = plot_of(stop.scene)
        shapes = shapes_of(plot, stop.moment)
        assert sum(isinstance(s, Dots) and s.fill is None for s in shapes) == rings
    across, up = screen_to_data(plot)
    (line,) = [s for s in shapes if isinstance(s, Stroke) and s.dashed]
    assert [20 * across(x) + up(y) for x, y in line.points] == pytest.approx([260, 260])


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("--overlay", "two to four runs"),
        ("--overlay --vary data=blobs,narrow", "the same points"),
        ("overlap --reference widest", "a line can separate"),
        ("blobs3 --reference widest", "two features"),
        ("--reference 0,0,1", "A or B not 0"),
        ("--learner network --layout geometry", "one unit's weights"),
    ],
)
def test_what_cannot_be_compared_is_refused(arguments, message, capsys):
    assert main(["render", *arguments.split(), "-o", "a.png"]) == 2
    assert message in capsys.readouterr().err


def test_varied_learners_each_take_their_own_options():
    arguments = "render --vary learner=perceptron,hinge --decay 0.1 --rule sign --overlay -o a.png"
    assert main(arguments.split()) == 0
    assert main(["render", "--vary", "seed=1,2", "--overlay", "-o", "a.png"]) == 0
