from itertools import pairwise

import pytest
from examples import far_and

import perceptron_anim as pa
from perceptron_anim.story.moments import Phase

RUNS = {
    "demo": pa.train,
    "long": far_and,
    "hopeless": lambda: pa.train("overlap"),
    "no steps": lambda: pa.train("or", init="1,1,-0.5"),
    "no updates": lambda: pa.train("or", init="1,1,-0.5", stop="never"),
    "gate": lambda: pa.train("and", order="cyclic", init="zeros"),
}


@pytest.mark.parametrize("layout", ["plane", "lecture", "geometry"])
@pytest.mark.parametrize("name", RUNS)
def test_a_clip_fits_opens_on_the_start_and_holds_the_outcome(name, layout):
    run = RUNS[name]()
    clip = pa.animate(run, layout=layout).clip
    moments = [beat.moment for _, beat, _ in clip.beats]
    assert clip.ticks <= 25 * (30 if layout == "plane" else 90)
    assert len(clip.stops) <= 60
    assert (moments[0].phase, moments[-1].phase, moments[-1].step) == (
        Phase.START,
        Phase.END,
        run.steps,
    )
    assert clip.beats[-1][2] >= 50
    assert all(a.step <= b.step for a, b in pairwise(moments))
    assert all(
        ticks >= 12
        for _, beat, ticks in clip.beats
        if beat.moment.phase == Phase.SKIP and beat.moves
    )


@pytest.mark.parametrize("fps", [1, 15, 60])
@pytest.mark.parametrize("seconds", [3, 7.4, 200])
@pytest.mark.parametrize("name", RUNS)
def test_a_given_duration_is_kept(name, seconds, fps):
    clip = pa.animate(RUNS[name](), duration=seconds, fps=fps).clip
    assert clip.ticks == round(seconds * fps)
    assert clip.beats[-1][2] >= 2 * fps


def test_a_long_run_keeps_its_first_steps_and_last_update_and_says_what_it_skips():
    run = far_and()
    stops = pa.animate(run).clip.stops
    steps = [stop.moment.step for stop in stops if stop.moment.phase == Phase.REST]
    assert steps[:2] + steps[-1:] == [*run.update_steps[:2], run.update_steps[-1]]
    (skip,) = (stop for stop in stops if stop.moment.phase == Phase.SKIP)
    assert f"Skipped steps {steps[-2] + 1} to {steps[-1] - 1:,}" in skip.notes.lines[0]


@pytest.mark.parametrize("gate", ["and", "or", "nand", "nor"])
def test_a_gate_is_worked_whole(gate):
    run = pa.train(gate, order="cyclic")
    stops = pa.animate(run, layout="lecture").clip.stops
    assert {stop.moment.step for stop in stops} == set(range(run.steps + 1))


def test_show_chooses_the_steps():
    run = pa.train()
    stops = pa.animate(run, show="2-3,last", layout="lecture").clip.stops
    assert {s.moment.step for s in stops if s.moment.phase == Phase.SUM} == {2, 3, run.steps}
    with pytest.raises(pa.InputError, match="ends after 102 steps"):
        pa.animate(run, show=500).save("a.png")
