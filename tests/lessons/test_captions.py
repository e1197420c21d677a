"""Under seeded mixes of the options that a lesson accepts, each claim in a caption is true."""

import random
import re
from itertools import groupby, pairwise

import numpy as np
import pytest
from examples import MARKS
from reading import number, plots_of, words

import perceptron_anim as pa
from perceptron_anim.lessons import LESSONS

OPTIONS = {
    "data": [
        "and",
        "xor",
        "blobs",
        "overlap",
        "offset",
        "iris",
        MARKS,
        [[1, 1, 2, 1], [0, 1, -1, 0]],
    ],
    "order": ["random", "cyclic", "shuffled", "mistakes", "1", "2,1"],
    "init": ["zeros", "ones", "random", "auto"],
    "rate": [0.05, 1],
    "rule": ["sign", "sign-error"],
    "tie": ["positive", "negative", "mistake"],
    "stop": ["never", "converged"],
    "max_steps": [0, 3, 40],
    "no_bias": [True],
    "threshold": [0.5],
    "standardize": [True, False],
    "layout": ["plane", "minimal", "lecture", "neuron", "geometry"],
    "seed": [1, 2],
}


def picks(run, count):
    return [step.point for step in run[:count]]


def last_epoch(run):
    return run[-run.epoch_length :]


def in_turn(run):
    return all(b == a % len(run.data.points) + 1 for a, b in pairwise([0, *picks(run, 50)]))


def separable(run, **options):
    X = [run.data.points[row] for row in range(len(run.data.points))]
    trial = pa.train(X, run.data.targets, init="zeros", tie=run.options.tie, max_steps=0, **options)
    return trial.outcome != "not-separable"


def same_picks(runs):
    count = min(50, *map(len, runs))
    return picks(runs[0], count) == picks(runs[1], count) and runs[0].options.order != "mistakes"


def changes(runs, stop, updates, holds):
    """Whether so many updates in a row, round the moment shown, take the count as is said."""
    name = re.match(r"Watch (.+?)\. ", stop.moment.caption)
    run = named(runs, name[1]) if name else runs[0]
    counts, made = run.misclassified.tolist(), sum(s.is_update for s in run[: stop.moment.step])
    length = int(updates or 1)
    firsts = range(max(0, made - length), min(made + 1, len(counts) - length))
    return any(holds(counts[first], counts[first + length]) for first in firsts)


def leaps(runs, stop, name, verb, old, new):
    """Whether that run's latest update took the count as is said."""
    run = named(runs, name)
    made = sum(step.is_update for step in run[: stop.moment.step])
    counts = run.misclassified[made - 1 : made + 1].tolist()
    return counts == [int(old), int(new)] and (verb == "overshoots") == (counts[1] > counts[0])


def is_still_wrong(run, stop):
    step = run[stop.moment.step - 1]
    signs = step.after.signs(run.data.points, run.decision.threshold)
    return run.decision.from_signs(signs, run.data.targets)[step.row] != step.target


def named(runs, name):
    if name.startswith("η"):
        return next(run for run in runs if run.options.rate == number(name[4:]))
    if "line" in name:
        return runs[name != "the pinned line"]
    return next(run for run in runs if run.data.name == name.lower())


def bias_moves(run, stop, step, old, new):
    biases = [run.exact(0).b, *(each.after.b for each in run[: int(step)])]
    earlier = biases[: stop.moment.step]
    return any(abs(b - number(old)) < 0.006 for b in earlier) and (
        abs(biases[-1] - number(new)) < 0.006
    )


# What each phrase claims, of the runs, the stop and the phrase's numbers.
CLAIMS = {
    r"same picks": lambda runs, stop: same_picks(runs),
    r"same w|same start": lambda runs, stop: len({run.exact(0).w for run in runs}) == 1,
    r"same points": lambda runs, stop: len({run.data.points[1] for run in runs}) == 1,
    r"rows in turn": lambda runs, stop: in_turn(runs[0]),
    r"new order each": lambda runs, stop: runs[0].options.order == "shuffled",
    r"a (?:row|point) at random": lambda runs, stop: runs[0].options.order == "random",
    r"a wrong (?:row|point)": lambda runs, stop: all(step.mistake for step in runs[0]),
    r"a random (?:line|plane)": lambda runs, stop: runs[0].options.init in ("auto", "random"),
    r"Hollow points|left are the points": lambda runs, stop: (
        len(runs[0].data.features) == 2 and plots_of(stop.scene)
    ),
    r"w itself is a point|tip to tail": lambda runs, stop: any(
        "old" in w for w in words(*stop[:2])
    ),
    r"same mistakes": lambda runs, stop: any(step.mistake for step in runs[0][runs[0].repeats :]),
    r"whole epoch passed": lambda runs, stop: not any(s.mistake for s in last_epoch(runs[0])),
    r"converged after (\d+)": lambda runs, stop, n: any(
        (run.outcome, run.updates) == ("converged", int(n)) for run in runs
    ),
    r"took (\d+) update": lambda runs, stop, n: int(n) in [run.updates for run in runs],
    r"did not converge": lambda runs, stop: any(run.misclassified[-1] for run in runs),
    r"No point is left|learned all four": lambda runs, stop: (
        not any(run.misclassified[-1] for run in runs)
    ),
    r"bias is not enough|no line can separate": lambda runs, stop: not all(map(separable, runs)),
    r"no line through the": lambda runs, stop: not all(separable(r, no_bias=True) for r in runs),
    r"pinned there": lambda runs, stop: not any(step.after.b for step in runs[0][:50]),
    r"theorem allows (\d+)\.": lambda runs, stop, n: runs[0].updates <= int(n),
    r"(η = \S+) (leaps|overshoots),? from (\d+) wrong to (\d+)": leaps,
    r"every rate would draw": lambda runs, stop: not runs[0].decision.threshold,
    r"A tie gives \S+, so it is right": lambda runs, stop: not is_still_wrong(runs[0], stop),
    r"z is now .*: still on the wrong": lambda runs, stop: is_still_wrong(runs[0], stop),
    r"All three got there": lambda runs, stop: not any(run.misclassified[-1] for run in runs),
    r"lines are identical": lambda runs, stop: len({tuple(r.misclassified) for r in runs}) == 1,
    r"own side already": lambda runs, stop: not runs[0][stop.moment.step - 1].mistake,
    r"point wrong|should (?:not )?have": lambda runs, stop: runs[0][stop.moment.step - 1].mistake,
    r"(?:hese (\d+) .*)?wrong points (?:go )?from (\d+) to (\d+)": lambda runs, stop, n, *ends: (
        changes(runs, stop, n, lambda *counts: counts == tuple(map(int, ends)))
    ),
    r"(?:This|These (\d+)) updates? leaves? .* at (\d+)": lambda runs, stop, n, count: changes(
        runs, stop, n, lambda old, new: old == new == int(count)
    ),
    r"(?:This last|These last (\d+)) update": lambda runs, stop, n: changes(
        runs, stop, n, lambda old, new: old > new == 0
    ),
    r"By step (\d+), .* from (?:about )?(\S+) to (?:about )?(\S+),": lambda runs, stop, *facts: (
        bias_moves(runs[1], stop, *facts)
    ),
    r"get \((.+)\) right": lambda runs, stop, x: (
        runs[0][stop.moment.step - 1].x == tuple(map(number, x.split(", ")))
    ),
    r"^Epoch (\d+)": lambda runs, stop, n: (
        int(n) - 1 == (stop.moment.step - 1) // runs[0].epoch_length
    ),
}


def lesson_with_random_options(name, seed):
    """The first mix that the lesson accepts."""
    draw = random.Random(f"{name} {seed}")
    while True:
        options = {key: draw.choice(v) for key, v in OPTIONS.items() if draw.random() < 0.3}
        options.setdefault("max_steps", 400)
        try:
            animation = pa.lesson(name, **options)
            animation.check_picture()
            return animation, options
        except pa.InputError:
            continue


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize(
    "name", ["trick", "bias", "worked-or", "gates", "learning-rate", "xor", "convergence"]
)
def test_every_claim_holds(name, seed):
    animation, options = lesson_with_random_options(name, seed)
    for stop in animation.clip.stops:
        for phrase, holds in CLAIMS.items():
            for match in re.finditer(phrase, stop.moment.caption):
                assert holds(animation.runs, stop, *match.groups()), (stop.moment.caption, options)
    for advice in re.findall(r"leave out ([-\w ,]+)", animation.summary):
        assert {flag.replace("-", "_") for flag in re.findall(r"--(\S+)\b", advice)} <= {*options}


def wrong(run, weights):
    """By a recount in floats, with a point on the line judged by the run itself."""
    *w, b = weights
    z = run.data.original.floats @ w + b - float(run.decision.threshold)
    signs = np.where(np.abs(z) < 1e-12, 0, np.sign(z)).astype(int)
    return int(np.sum(run.decision.from_signs(signs, run.data.targets) != run.data.targets))


def ends_with(run, last, kept):
    moving = (*run[-1].weights, run[-1].bias) if run.steps else (*run.weights, run.bias)
    return (wrong(run, moving), wrong(run, (*run.weights, run.bias))) == (int(last), int(kept))


def margin_is(run, shown):
    w, b = run.model
    z = run.data.points.floats @ np.array(w, float) + float(b)
    width = np.where(run.data.targets, z, -z).min() / np.hypot(*map(float, w))
    return abs(width - float(shown)) <= 0.51 * 10 ** -len(shown.partition(".")[2])


def first_change_is(run, shown):
    step = run[run.update_steps[0] - 1]
    change = [float(new - old) for old, new in zip(step.before.w, step.after.w, strict=True)]
    return list(map(number, shown.split(", "))) == pytest.approx(change, rel=0.06)


LATER_CLAIMS = {
    r"no line gets every|never settles|No line can separate these": lambda runs, stop: (
        pa.train(runs[0].data.points.floats, runs[0].data.targets, max_steps=0).outcome
        == "not-separable"
    ),
    r"(\d+) with the last weights, and (\d+) with those": lambda runs, stop, *counts: ends_with(
        runs[0], *counts
    ),
    r"(\d+) with the last weights, and (\d+) with the mean": lambda runs, stop, *counts: ends_with(
        runs[1], *counts
    ),
    r"in green": lambda runs, stop: any(
        "In the pocket" in text or "The mean" in text
        for text in words(*stop[:2])[2:]
        if len(text) < 20
    ),
    r"same starting line": lambda runs, stop: runs[0].floats(0) == runs[1].floats(0),
    r"adds ≈?\((.+)\) to the raw w, and ≈?\((.+)\) to": lambda runs, stop, *shown: all(
        map(first_change_is, runs, shown)
    ),
    r"Raw: ([\d,]+) update": lambda runs, stop, n: (
        (runs[0].outcome, f"{runs[0].updates:,}") == ("converged", n)
    ),
    r"margins from about (\S+) to (\S+)\. ": lambda runs, stop, *widths: all(
        any(margin_is(run, width) for run in runs[:3]) for width in widths
    ),
    r"margin of about (\S+), and the hinge loss (\S+)\. ": lambda runs, stop, *widths: all(
        map(margin_is, runs[3:], widths)
    ),
    r"This one is (wrong|correct)": lambda runs, stop, verdict: (
        runs[0][stop.moment.step - 1].mistake == (verdict == "wrong")
    ),
    r"error of (?:about )?(−?[\d.]+\d)\.": lambda runs, stop, error: (
        float(number(error))
        == pytest.approx(
            runs[0][stop.moment.step - 1].target
            - (1 + np.tanh(runs[0][stop.moment.step - 1].z / 2)) / 2,
            rel=0.06,
        )
    ),
    r"boundary that gets every|network gets every": lambda runs, stop: (
        not runs[0].misclassified[-1]
    ),
    r"dashed lines|small map": lambda runs, stop: plots_of(stop.scene),
}


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("name", ["scaling", "pocket", "margin", "sigmoid", "network"])
def test_every_claim_about_the_later_learners_holds(name, seed):
    animation, options = lesson_with_random_options(name, seed)
    for stop in animation.clip.stops:
        for phrase, holds in LATER_CLAIMS.items():
            for match in re.finditer(phrase, stop.moment.caption):
                assert holds(animation.runs, stop, *match.groups()), (stop.moment.caption, options)


@pytest.mark.parametrize("name", LESSONS)
def test_no_caption_stays_past_ten_seconds(name):
    clip = pa.lesson(name).clip
    for caption, beats in groupby(clip.beats, lambda each: each[1].moment.caption):
        assert sum(ticks for _, _, ticks in beats) <= 10 * clip.fps, caption


@pytest.mark.parametrize("name", ["dimensions", "bias", "learning-rate", "gates"])
def test_a_caption_does_not_promise_updates_that_have_been_shown(name):
    beats = [beat.moment for _, beat, _ in pa.lesson(name).clip.beats]
    for skipped, step in pairwise(beats):
        if skipped.phase.name == "SKIP" and step.in_step and "more update" in step.caption:
            assert "1 more update" in step.caption or "One more" in step.caption, step.caption


@pytest.mark.parametrize("name, claim", [("trick", "at random"), ("worked-or", "in turn")])
def test_a_chosen_pick_is_not_put_down_to_the_order(name, claim):
    assert claim in said(name)
    assert claim not in said(name, picks="1:3")


def said(name, *data, **options):
    stops = pa.lesson(name, *data, **options).clip.stops
    return " ".join(" ".join(words(stop.scene, stop.moment)) for stop in stops)


def test_other_numbers_get_no_spam_story():
    numbers = {"inputs": "8,90,75", "weights": "0.4,0.3,0.2", "threshold": 40}
    text = said("threshold", **numbers, class_names="no,placed", input_names="cgpa,iq,marks")
    assert all(part in text for part in ("says 1: placed", "was 0: no", "cgpa"))
    assert not re.search("spam|mail|attachments|filter", text + said("threshold", **numbers))


def test_convergence_uses_a_bias_where_the_data_needs_one():
    lesson = pa.lesson("convergence", "and")
    assert (lesson.runs[0].outcome, lesson.runs[0].bias < 0) == ("converged", True)
    assert "of at most" in " ".join(words(*lesson.clip.stops[-5][:2]))
    assert pa.lesson("convergence").runs[0].options.no_bias
    assert pa.lesson("convergence", init="1,1,1").runs[0].exact(0).b == 1


def test_naming_a_lessons_own_layout_changes_nothing():
    assert said("convergence", layout="geometry") == said("convergence")


def test_titles_and_endings_follow_the_run():
    assert pa.lesson("worked-or", "blobs", points=4).title == "Learning by hand"
    assert pa.lesson("worked-or", "nand").title == "Learning NAND by hand"
    assert "same mistakes" not in said("xor", order="1")
    with pytest.raises(pa.InputError, match="no use for --positive"):
        pa.lesson("gates", positive=0)


@pytest.mark.parametrize("name", ["trick", "bias", "worked-or", "learning-rate", "convergence"])
def test_a_lesson_standardizes_the_lecturers_data_as_render_does(name):
    assert all(run.data.scaling for run in pa.lesson(name, MARKS).runs)
    assert not any(run.data.scaling for run in pa.lesson(name, MARKS, init="ones").runs)
