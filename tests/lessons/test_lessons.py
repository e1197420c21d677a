import csv
from itertools import groupby
from pathlib import Path

import pytest
from reading import last_words, text_faults, words

import perceptron_anim as pa
from perceptron_anim.lessons import LESSONS
from perceptron_anim.pictures.xor import truth_table


def everything_said(name, *data, **options):
    stops = pa.lesson(name, *data, **options).clip.stops
    return "\n".join(" ".join(words(stop.scene, stop.moment)) for stop in stops)


@pytest.mark.parametrize("name", LESSONS)
def test_captions_get_time_to_be_read(name):
    clip = pa.lesson(name).clip
    assert clip.ticks <= 90 * 25
    assert len(clip.stops) <= 60
    for caption, beats in groupby(clip.beats, lambda each: each[1].moment.caption):
        assert 0 < len(caption) <= 20 * sum(ticks for _, _, ticks in beats) / 25


@pytest.mark.parametrize(
    ("name", "options", "phrases"),
    [
        (
            "neuron",
            {},
            ["z = 0.4 × 8 + 0.3 × 90 + 0.2 × 75 + 0.1 = 45.3", "step gives 1", "dendrites"],
        ),
        ("neuron", {"inputs": "1,2", "weights": "-1,0.25", "bias": 0}, ["= −0.5", "step gives 0"]),
        ("threshold", {}, ["= 4.4", "4.4 ≥ 3", "says 1: spam", "y − ŷ = 0 − 1 = −1", "b = −3"]),
        ("threshold", {"threshold": 5}, ["4.4 < 5", "says 0: not spam", "y − ŷ = 1 − 0 = 1"]),
        (
            "activations",
            {"z": 1},
            ["≈ 0.73", "≈ 0.76", "slope ≈ 0.20", "slope ≈ 0.42", "slope = 1"],
        ),
        ("activations", {"z": -2}, ["z = −1", "slope ≈ 0.20", "slope = 0"]),
        ("regions", {}, ["2x + 3y + 5 = 0", "2 × 2 + 3 × 0 + 5 = 9", "−2x − 3y − 5 = 0"]),
        ("transformations", {}, ["parallel", "about its y-intercept", "about its x-intercept"]),
        ("transformations", {"line": "1,0,-2"}, ["parallel to the y-axis, so it only shifts"]),
        (
            "transformations",
            {},
            ["(−3, 1) should be negative, but its z is 2.", "2 − 0.5 × (−3)", "z to −3.5, on its"],
        ),
        (
            "transformations",
            {"point": "1,-4"},
            ["(1, −4) should be positive, but its z is −5.", "Add 0.5 ×", "2.5x + y + 5.5 = 0"],
        ),
        (
            "transformations",
            {"point": "-1,-1"},
            ["should be negative, but its z is 0.", "own side"],
        ),
        ("transformations", {"point": "0,0", "rate": 5}, ["z to 0: better, but not enough"]),
        ("bias", {}, ["By step 14, mistakes will take the bias from −0.8 to −1.4"]),
        ("trick", {}, ["z > 0: predict 1", "converged after 10 updates"]),
        ("bias", {}, ["no line through the origin works", "With a bias it converged"]),
        ("worked-or", {}, ["w₁ = 0.3 + 0.2 × 1 × 1 = 0.5", "step 12", "whole epoch passed"]),
        (
            "gates",
            {},
            ["learned all four", "AND is true only at (1, 1)", "OR is false only at (0, 0)"],
        ),
        ("gates", {}, ["NAND is false only at (1, 1)", "NOR is true only at (0, 0)"]),
        ("worked-or", {}, ["z = 0.8", "A point on the boundary counts as class 1."]),
        ("gates", {"no_bias": True}, ["AND, OR and NAND did not converge"]),
        ("learning-rate", {}, ["η = 0.01 took 28 updates"]),
        ("learning-rate", {"init": "zeros"}, ["lines are identical"]),
        ("xor", {}, ["repeat for ever", "segments cross", "several layers", "h₂), where"]),
        ("convergence", {}, ["of at most", "theorem allows", "length is now 13."]),
        # The widest margin is along (6, 5)/√61, and w is (3, 0) by then.
        ("convergence", {}, ["w has come about 2.30 in that direction"]),
        ("convergence", {"init": "ones"}, ["needs a zero start"]),
    ],
)
def test_a_lesson_says_what_really_happens(name, options, phrases):
    said = everything_said(name, **options)
    assert [phrase for phrase in phrases if phrase not in said] == []


def test_lessons_follow_other_data():
    assert "Without a bias it converged" in last_words(pa.lesson("bias", [[1, 2, 1], [-1, -2, 0]]))
    assert "did not converge" in last_words(pa.lesson("trick", "overlap"))
    assert "converged" in last_words(pa.lesson("xor", "and"))


@pytest.mark.parametrize("size", ["1280x720", "900x720", "720x720", "720x1280"])
@pytest.mark.parametrize("name", ["regions", "transformations", "xor", "activations", "neuron"])
def test_a_lesson_of_cues_reads_in_every_shape_of_frame(name, size):
    assert text_faults(pa.lesson(name, size=size).clip, 40) == []


def test_the_network_computes_xor():
    assert [(a, b, out) for a, b, _, _, out in truth_table()] == [
        (0, 0, 0),
        (0, 1, 1),
        (1, 0, 1),
        (1, 1, 0),
    ]


def test_a_lesson_without_a_run_has_an_exercise_too():
    pa.lesson("neuron").save("key.csv")
    pa.lesson("neuron", blank=True).save("blank.csv")
    key, blank = (
        list(csv.reader(Path(name).read_text().splitlines())) for name in ("key.csv", "blank.csv")
    )
    assert (key[2], blank[2]) == (["2", "90", "0.3", "27"], ["2", "90", "0.3", ""])


def test_an_option_that_a_lesson_cannot_use_is_refused():
    with pytest.raises(pa.InputError, match="no use for --line"):
        pa.lesson("trick", line="1,2,3")
    with pytest.raises(pa.InputError, match="2 inputs but 3 weights"):
        pa.lesson("neuron", inputs="1,2")


def test_a_trace_is_not_taken_for_a_table(cli):
    pa.animate(pa.train("and")).save("trace.json")
    status, _, said = cli("lesson", "trick", "trace.json")
    assert status == 2 and "a .json trace is drawn by render" in said
