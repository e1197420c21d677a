"""What is on screen agrees with itself, at rest and in mid-motion."""

import re
from itertools import groupby

import numpy as np
import pytest
from examples import MARKS
from reading import equation_of, number, plot_of, screen_to_data, texts, words

import perceptron_anim as pa
from perceptron_anim.canvas import Dots, Panel, Stroke, Text
from perceptron_anim.lessons import Cue, Phase, cue_story

DATA = pytest.mark.parametrize("data", ["blobs", "iris", "overlap", "nand", MARKS])


def moving(clip, most=60):
    found = [(scene, moment) for scene, moment, _ in clip.moments() if 0 < moment.progress < 1]
    return found[:: len(found) // most + 1]


def equation(scene, moment):
    """Its numbers, and the most that rounding to its decimals can have changed each."""
    (text,) = (each for each in words(scene, moment) if re.fullmatch(r"[^z]*x[₁₂].* = 0", each))
    places = max([2, *map(len, re.findall(r"\.(\d+)", text))])
    return equation_of(text), 0.5 * 10**-places


def lines_drawn(scene, moment, look, second):
    plot = plot_of(scene)
    across, up = screen_to_data(plot, second)
    return [
        [(across(x), up(y)) for x, y in shape.points]
        for shape in plot.draw(plot.state(moment))
        if isinstance(shape, Stroke) and shape.colour == look.theme.ink and shape.width > 3.3
    ]


@DATA
@pytest.mark.parametrize("layout", ["plane", "lecture", "code"])
def test_in_mid_motion_the_equation_is_of_the_line_on_screen(data, layout):
    run = pa.train(data)
    clip, checked = pa.animate(run, layout=layout).clip, 0
    for scene, moment in moving(clip):
        for ends in lines_drawn(scene, moment, clip.look, second=bool(run.data.scaling)):
            (*w, b), rounding = equation(scene, moment)
            z = abs(np.array(ends) @ w + b)
            assert (z <= rounding * (np.abs(ends).sum(axis=1) + 1) + 1e-6).all(), moment
            if data != "nand":  # a gate's small weights count in two decimals
                assert z.max() / np.hypot(*w) < 0.01 * np.ptp(run.data.points.floats), moment
            checked += 1
    assert checked > 15


@DATA
def test_in_mid_motion_the_count_is_of_the_hollow_points(data):
    clip = pa.animate(pa.train(data)).clip
    for scene, moment in moving(clip):
        plot, paper = plot_of(scene), clip.look.theme.paper
        dots = [each for each in plot.draw(plot.state(moment)) if isinstance(each, Dots)]
        hollow = sum(np.size(each.points) // 2 for each in dots if each.fill == paper)
        assert str(hollow) in [shape.text for shape, _ in texts(scene, moment) if shape.size > 35]


def row(scene, moment, name):
    """The label that matches, and the numbers to its right."""
    shapes = [shape for shape, _ in texts(scene, moment)]
    (label,) = (shape for shape in shapes if re.fullmatch(name, shape.text))
    cells = [s for s in shapes if abs(s.box.y - label.box.y) < 1 and s.box.x > label.box.right]
    return label.text, np.array([number(cell.text) for cell in cells])


@DATA
@pytest.mark.parametrize("options", [{}, {"rule": "sign-error", "rate": 0.25}, {"no_bias": True}])
def test_the_sum_in_columns_adds_up(data, options):
    clip = pa.animate(pa.train(data, **options)).clip
    rests = [stop[:2] for stop in clip.stops if stop.moment.phase == Phase.REST]
    rests += [at for at in moving(clip, 20) if at[1].phase == Phase.MOVE]
    assert rests
    for at in rests:
        factor, point = row(*at, r"[+−] [\d.]+ ×")
        name, new = row(*at, "new line( ≈)?")
        error = row(*at, "old line")[1] + number(f"{factor} 1") * point - new
        assert abs(error).max() <= (0.002 if "≈" in name else 0)


def test_the_ending_sums_the_whole_run():
    run = pa.train("blobs")
    at = pa.animate(run).clip.stops[-1][:2]
    total = row(*at, "start")[1] + row(*at, r"\+ change")[1]
    assert list(total) == list(row(*at, "line")[1]) == pytest.approx([*run.weights, run.bias])


def test_an_even_pace_gives_each_update_the_same_time():
    run = pa.train("blobs", rate=0.05)
    clip = pa.animate(run, pace="even", duration=10).clip
    moves = [(beat.moment.step, ticks) for _, beat, ticks in clip.beats if beat.moves]
    assert [step for step, _ in moves] == [step.step for step in run if step.mistake]
    assert np.ptp([ticks for _, ticks in moves]) <= 1
    assert sum(ticks for _, ticks in moves) > 0.7 * clip.ticks == 0.7 * 10 * clip.fps


def test_an_even_pace_spreads_a_long_run():
    run = pa.train("overlap", max_steps=2000)
    beats = pa.animate(run, pace="even", duration=10).clip.beats
    counts = [run.updates_by(beat.moment.step) for _, beat, _ in beats if beat.moves]
    assert counts[-1] == run.updates and np.ptp(np.diff(counts)) <= 1


def test_the_trick_is_built_a_piece_at_a_time():
    clip = pa.lesson("trick").clip
    seen = [
        (bool(lines_drawn(*stop[:2], clip.look, False)), "predict 1" in " ".join(words(*stop[:2])))
        for stop in clip.stops
    ]
    assert [key for key, _ in groupby(seen)] == [(False, False), (True, False), (True, True)]


def test_too_few_digits_for_a_true_equation_say_so():
    run = pa.train(MARKS)
    for digits, ending in (
        (1, "rounded: 0.5 x₁ + 0.2 x₂ + 0.1 = 0"),
        (3, "0.535 x₁ + 0.21 x₂ + 0.09 = 0"),
    ):
        assert ending in words(*pa.animate(run, digits=digits).clip.stops[-1][:2])


def test_beside_a_standardized_run_a_raw_equation_names_its_own_axes():
    both = pa.animate(pa.train(MARKS), pa.train(MARKS, standardize=False, max_steps=20))
    equations = [text for text in words(*both.clip.stops[0][:2]) if text.endswith("= 0")]
    assert ["x₁" in each for each in equations] == [True, False] and "cgpa" in equations[1]


def test_runs_on_other_features_have_axes_of_their_own():
    both = pa.animate(pa.train(MARKS), pa.train(MARKS, features=["iq", "cgpa"]))
    shown = words(*both.clip.stops[0][:2])
    assert shown.count("iq") == shown.count("cgpa") == 2


def test_a_shape_may_name_its_colour():
    def ball(colour):
        def picture(box, look):
            return [Panel(box, draw=lambda _: [Dots([(640, 360)], 20, colour)])]

        return pa.lesson(lambda brief: cue_story("A ball", [Cue("Here", "A ball.")], picture))

    frame = next(ball("#ff0080").clip.frames())
    assert frame.pixels[360, 640:641].view(np.uint8).tolist() == [255, 0, 128, 255]
    with pytest.raises(pa.InputError, match="'redd' is not a colour"):
        ball("redd").save("ball.gif")


@pytest.mark.parametrize("options", [{}, {"threshold": 0.5}, {"learner": "adaline"}])
def test_the_neurons_points_are_hollow_on_the_wrong_side_and_as_many_as_its_count(options):
    run = pa.train("iris", features="1,2,3,4", max_steps=60, **options)
    clip, gliding = pa.animate(run, layout="neuron", show=run.update_steps[0], fps=10).clip, 0
    for scene, moment, _ in clip.moments():
        shapes = [shape for layer, _ in scene.layers(moment) for shape in layer]
        theme = clip.look.theme
        (cut,) = (s.box.right for s in shapes if s[1:] == (theme.shades[0], None, 0))
        hollow = 0
        for dots in (s for s in shapes if isinstance(s, Dots) and np.ndim(s.points) == 2):
            beyond = (dots.points[:, 0] - cut) * (-1 if dots.square else 1)
            is_hollow = dots.fill == theme.paper
            assert (beyond < 1e-6).all() if is_hollow else (beyond > -1e-6).all()
            hollow += len(beyond) if is_hollow else 0
        assert str(hollow) in [s.text for s in shapes if isinstance(s, Text) and s.size > 40]
        gliding += 0 < moment.progress < 1 and moment.phase == Phase.MOVE
    assert gliding > 5


def test_the_sums_under_a_gates_points_belong_to_the_equation_on_screen():
    clip = pa.animate(pa.train("and", init=(0.3, 0.5, -0.1), rate=0.2), layout="lecture").clip
    seen = 0
    for scene, moment in moving(clip):
        plot = plot_of(scene)
        across, up = screen_to_data(plot)
        w1, w2, b = equation_of(
            next(text for text in words(scene, moment) if re.search("x[₁₂].* = 0$", text))
        )
        for label, box in texts(scene, moment):
            if box == plot.box and re.match("z [=≈]", label.text):
                x1, x2 = round(across(label.box.x)), round(up(label.box.y))  # the nearest point
                assert number(label.text[4:]) == pytest.approx(w1 * x1 + w2 * x2 + b, abs=0.021)
                seen += 1
    assert seen > 20
