"""No text overlaps, is cut off or is too small, whatever the shape of the frame."""

from dataclasses import replace

import pytest
from examples import long_named
from reading import text_faults, words

import perceptron_anim as pa
from perceptron_anim.canvas import Box, Panel
from perceptron_anim.lessons import LESSONS

LAYOUTS = ["plane", "minimal", "lecture", "neuron", "geometry", "code"]
TRAINING_LESSONS = ["trick", "bias", "worked-or", "learning-rate", "xor", "convergence"]
frames = pytest.mark.parametrize("size", ["1280x720", "960x720", "720x720"])
themes = pytest.mark.parametrize("theme", ["light", "dark"])


def assert_fits(animation):
    assert text_faults(animation.clip, 15) == []
    shown = {text for stop in animation.clip.stops for text in words(stop.scene, stop.moment)}
    assert [text for text in shown if text.endswith("…") and text[-2:-1].strip()] == []


@frames
@themes
@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts_with_long_names(layout, size, theme):
    large = theme == "dark"  # each theme gets numbers of its own
    run = pa.train(long_named(2, 123456 if large else 1, 5 if large else 2), standardize=False)
    assert_fits(pa.animate(run, layout=layout, size=size, theme=theme))


@frames
@pytest.mark.parametrize("features", [1, 4, 8, 12])
@pytest.mark.parametrize("layout", ["lecture", "neuron", "geometry"])
def test_any_number_of_features(layout, features, size):
    assert_fits(pa.animate(pa.train(long_named(features)), layout=layout, size=size))


@frames
@themes
@pytest.mark.parametrize("count", [2, 3, 4])
def test_runs_side_by_side(count, size, theme):
    runs = [pa.train(long_named(2), rate=rate) for rate in (0.01, 0.1, 1, 10)[:count]]
    assert_fits(pa.animate(runs, size=size, theme=theme))


@frames
@themes
@pytest.mark.parametrize("name", LESSONS)
def test_lessons(name, size, theme):
    own = [long_named(2)] if theme == "dark" and name in TRAINING_LESSONS else []
    assert_fits(pa.lesson(name, *own, size=size, theme=theme))


@pytest.mark.parametrize("size", ["720x1280", "2560x720", "4k"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_other_shapes(layout, size):
    assert_fits(pa.animate(pa.train("iris"), layout=layout, size=size))


@pytest.mark.parametrize("name", LESSONS)
def test_lessons_in_portrait(name):
    assert_fits(pa.lesson(name, size="720x1280"))


def test_a_note_does_not_fill_a_very_small_plot():
    lesson = pa.lesson("learning-rate", "iris", rate=1e-4, max_steps=20, size="720x1280")
    assert_fits(lesson)
    assert "earlier" not in " ".join(words(*lesson.clip.stops[-1][:2]))


@pytest.mark.parametrize("scale", ["1e-20", "1e-7", "1e12", "1e25"])
@pytest.mark.parametrize("layout", ["plane", "lecture", "neuron", "geometry"])
def test_extreme_numbers(layout, scale):
    exponent = scale[1:]
    X = [
        [f"{a}{exponent}", f"{b}{exponent}"]
        for a, b in [(1.5, 2), (-3.25, 1), (2, -4.125), (-1, -1)]
    ]
    assert (
        text_faults(pa.animate(pa.train(X, [1, 0, 1, 0], max_steps=20), layout=layout).clip, 10)
        == []
    )


def test_the_check_finds_each_kind_of_fault():
    clip = pa.animate(pa.train("or"), duration=3).clip
    pen, ink = clip.look.pen, clip.look.theme.ink
    bad = [
        pen.at("over", 40, 40, 20, ink),
        pen.at("edge", 1270, 400, 20, ink),
        pen.at("tiny", 400, 5, 9, ink),
    ]
    scene = clip.beats[0][0]
    scene = replace(scene, panels=[*scene.panels, Panel(Box(0, 0, 0, 0), backdrop=bad)])
    clip.beats = [(scene, beat, ticks) for _, beat, ticks in clip.beats]
    assert {fault.partition(":")[0] for fault in text_faults(clip)} == {
        "overlap",
        "cut off",
        "small",
    }
