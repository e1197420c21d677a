"""What the lessons' diagrams show, read off them as a viewer would, against a recount."""

import random
import re
from fractions import Fraction

import numpy as np
import pytest
from examples import or_by_hand
from reading import number, screen_to_data, text_faults, texts, words

import perceptron_anim as pa
from perceptron_anim.canvas import Card, Dots, Stroke
from perceptron_anim.story.moments import Phase

NUMBER = r"−?[\d.]+"


def shapes_of(panel, moment):
    return panel.draw(panel.state(moment))


def own_example(seed):
    draw = random.Random(seed)
    count = draw.randint(1, 3)
    x, w = ([Fraction(draw.randint(-40, 40), 10) for _ in range(count)] for _ in range(2))
    return {"inputs": [str(float(each)) for each in x], "weights": [str(float(each)) for each in w]}


@pytest.mark.parametrize("options", [{}, *map(own_example, range(6))])
@pytest.mark.parametrize("name", ["threshold", "neuron"])
def test_a_waterfalls_terms_add_up_to_z_which_stands_at_its_value(name, options):
    clip, seen = pa.lesson(name, fps=5, **options).clip, 0
    for scene, moment, _ in clip.moments():
        shown = [s for s in shapes_of(scene.panels[-2], moment) if hasattr(s, "text")]
        labels = {s.text: s for s in shown if re.match(r"[bz] |w.x. ", s.text)}
        total = next((text for text in labels if text.startswith("z = ")), None)
        if not total or any("≈" in text for text in labels):
            continue
        z = number(total[4:])
        assert z == sum(number(text.partition(" = ")[2]) for text in labels if text != total)
        ticks = [s for s in shown if re.fullmatch(NUMBER, s.text)]
        scale = np.polyfit([float(number(t.text)) for t in ticks], [t.box.x for t in ticks], 1)
        assert np.polyval(scale, float(z)) == pytest.approx(labels[total].box.x, abs=0.01)
        seen += 1
    assert seen > 2
    assert text_faults(clip, 20) == []


def test_as_the_threshold_becomes_a_bias_z_stays_as_far_past_it():
    seen = set()
    for scene, moment, _ in pa.lesson("threshold").clip.moments():
        if moment.caption.startswith("Take θ"):
            said = dict(
                text.split(" = ")
                for text in words(scene, moment)
                if re.fullmatch(rf"[zb] = {NUMBER}", text)
            )
            (asked,) = (text[4:-1] for text in words(scene, moment) if text.endswith("?"))
            z, threshold, bias = number(said["z"]), number(asked), number(said.get("b", "0"))
            assert (z - threshold, threshold - bias) == (Fraction("1.4"), 3)
            assert {asked, "✗ should be 0"} <= {*words(scene, moment)}
            seen.add(threshold)
    assert len(seen) > 20 and min(seen) == 0


@pytest.mark.parametrize(
    "options", [{}, {"inputs": "0", "weights": "1", "bias": 0}, *map(own_example, range(8))]
)
def test_the_neuron_both_fires_and_rests(options):
    said = [stop.moment.caption for stop in pa.lesson("neuron", **options).clip.stops]
    answers = [found[1] for text in said if (found := re.search(r"step gives (\d)", text))]
    assert sorted(answers) == ["0", "1"]
    assert ("lower the bias" in said[-2]) == (answers[0] == "1")


@pytest.mark.parametrize("size", ["1e20", "1e-40"])
def test_a_bias_outweighs_a_sum_of_any_size(size):
    stop = pa.lesson("neuron", inputs=size, weights=size).clip.stops[-1]
    assert "step gives 0" in stop.moment.caption


def test_the_small_gauge_shows_no_sum_while_the_bias_slides():
    clip = pa.lesson("neuron", inputs="1,2,3,4,5", weights="1,1,1,1,1", fps=5).clip
    sliding = [each for each in clip.moments() if "lower the bias" in each[1].caption]
    arrows = {
        moment.progress == 1
        for scene, moment, _ in sliding
        for shape in shapes_of(scene.panels[-2], moment)
        if isinstance(shape, Stroke) and shape.colour == clip.look.theme.accent
    }
    assert arrows == {True}


def test_the_cell_answers_weak_signals_with_0_and_strong_ones_with_1():
    stops = {stop.notes.title: words(*stop[:2]) for stop in pa.lesson("neuron").clip.stops}
    answers = [{"0", "1"} & {*stops[title]} for title in ("Weak signals", "Strong signals")]
    assert answers == [{"0"}, {"1"}]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"rule": "sign-error", "rate": 0.3},
        {"data": "and"},
        {"data": "iris"},
        {"data": "blobs3"},
    ],
)
def test_the_length_of_w_is_drawn_truly_and_between_its_bounds(options):
    lesson = pa.lesson("convergence", **options)
    (run,), (scene, moment, *_) = lesson.runs, lesson.clip.stops[-1]
    graph = scene.panels[-2]
    across, up = screen_to_data(graph)
    shapes = shapes_of(graph, moment)
    lines = [np.array(s.points) for s in shapes if isinstance(s, Stroke)]
    floor, ceiling, path = ((across(line[:, 0]), up(line[:, 1])) for line in lines[:3])
    weights = [
        (0,),
        *([*map(float, (*step.after.w, step.after.b))] for step in run if step.is_update),
    ]
    assert path[1] == pytest.approx([np.linalg.norm(weights[round(k)]) for k in path[0]], abs=1e-6)
    assert (np.interp(path[0], *floor) <= path[1] + 1e-6).all()
    assert (
        np.interp(np.abs(path[0]) ** 0.5, np.abs(ceiling[0]) ** 0.5, ceiling[1]) >= path[1] - 1e-4
    ).all()
    meeting = next(s.points for s in shapes[::-1] if isinstance(s, Dots))
    allowed = re.search(r"allows ([\d,]+)", lesson.clip.stops[-5].moment.caption)[1]
    assert int(across(meeting[0]) + 1e-6) == int(allowed.replace(",", ""))


def test_every_update_of_the_largest_rate_is_shown_and_the_smallest_is_hurried():
    lesson = pa.lesson("learning-rate")
    moments = [beat.moment for _, beat, _ in lesson.clip.beats]
    assert {m.step for m in moments if m.phase == Phase.MOVE} >= {*lesson.runs[2].update_steps}
    assert any(m.phase == Phase.SKIP for m in moments)


def test_the_rates_bars_are_as_high_as_runs_of_their_own_take():
    scene, moment, *_ = pa.lesson("learning-rate").clip.stops[-2]
    rates = ["0.01", "0.02", "0.05", "0.1", "0.2", "0.5", "1"]
    counts = [pa.train("offset", rate=rate, init=(0.9, 0.6, -0.9)).updates for rate in rates]
    chart = scene.panels[-1]
    shapes = shapes_of(chart, moment)
    assert [s.text for s in chart.backdrop if hasattr(s, "text")][-7:] == rates
    assert [int(s.text) for s in shapes if hasattr(s, "text")] == counts
    assert np.ptp(np.divide([s.box.height for s in shapes if isinstance(s, Card)], counts)) < 1e-9
    assert f"none beats η = {rates[np.argmin(counts)]}." in moment.caption


@pytest.mark.parametrize("options", [{"init": "zeros"}, {"max_steps": 30}])
def test_rates_are_not_compared_if_that_would_tell_nothing(options):
    assert pa.lesson("learning-rate", **options).clip.stops[-1].moment.phase == Phase.END


@pytest.mark.parametrize("order", ["cyclic", "shuffled", "4,2,3,1"])
def test_the_scorecard_marks_each_judged_step_under_its_point(order):
    lesson = pa.lesson("worked-or", order=order)
    (run,) = lesson.runs
    for scene, moment, *_ in lesson.clip.stops:
        shown = [shape for shape, _ in texts(scene, moment) if shape.box.left > 640]
        heads = {s.box.x: s.text for s in shown if re.fullmatch(r"\(\d, \d\)", s.text)}
        marks = [
            (heads[min(heads, key=lambda x: abs(x - s.box.x))], s.text)
            for s in shown
            if s.text in "✓✗"
        ]
        first = 4 * max(0, (moment.step - 1) // 4 - 2)
        judged = run[first : max(0, moment.step - (moment.phase < Phase.ERROR))]
        assert marks == [("({}, {})".format(*s.x), "✗" if s.mistake else "✓") for s in judged]


def test_a_points_z_stands_in_its_own_region():
    clip = pa.animate(or_by_hand(), layout="lecture").clip
    for scene, moment, *_ in clip.stops:
        (plot,) = scene.plots
        line = plot.projection.boundary(plot.playhead.transition(moment).end)
        labels = [s for s, _ in texts(scene, moment) if s.text[:4] == "z = " and s.box.left < 500]
        assert labels or moment.phase < Phase.SUM
        for label in labels:
            sides = {line.distance(*corner) > 0 for corner in label.box.corners}
            assert sides == {number(label.text[4:]) >= 0.5}


def test_a_point_carries_its_z_only_once_that_is_worked_and_while_it_holds():
    lesson = pa.lesson("worked-or")
    (run,), worked = lesson.runs, set()
    for scene, beat, _ in lesson.clip.beats[1:-1]:
        step, phase = run[beat.moment.step - 1], beat.moment.phase
        if phase >= Phase.SUM:
            worked = {step.x} if step.is_update and phase > Phase.VERDICT else worked | {step.x}
        w = step.after.w if phase > Phase.VERDICT else step.before.w
        shown = (s for s, _ in texts(scene, beat.moment) if s.box.left < 500)
        sums = [number(s.text[4:]) for s in shown if s.text.startswith("z = ")]
        assert sums == [np.dot(w, x) for x in sorted(worked)]
    assert len(worked) == 4


def test_a_negative_bias_flies_with_its_sign():
    run = pa.train("and", init="0.5,0.5,-0.3", order="cyclic")
    clip = pa.animate(run, layout="lecture", show="1").clip
    flying = [
        {s.text for s, _ in texts(scene, moment) if s.colour[:3] == clip.look.theme.classes[1][:3]}
        for scene, moment, _ in clip.moments()
        if moment.phase == Phase.SUM and moment.step == 1 and 0.6 < moment.progress < 0.9
    ]
    assert any("−0.3" in each for each in flying) and not any("0.3" in each for each in flying)


def test_values_in_flight_hide_nothing_that_has_been_worked():
    flights = 0
    for scene, moment, _ in pa.lesson("worked-or", fps=10).clip.moments():
        if moment.phase == Phase.PICK and moment.entrance == 1:
            known = {s for s, _ in texts(scene, moment) if s.box.top > 300 or s.text[:3] == "x ="}
        elif moment.phase == Phase.SUM and moment.progress < 1 and moment.entrance == 1:
            assert known <= {shape for shape, _ in texts(scene, moment)}
            flights += 1
    assert flights > 60
