"""--picks: the lecturer's own rows at some steps."""

import pytest

import perceptron_anim as pa


@pytest.mark.parametrize("options", [{}, {"order": "shuffled"}, {"learner": "logistic"}])
def test_a_pick_replaces_that_steps_and_no_other(options):
    usual, own = (
        [step.point for step in pa.train("overlap", max_steps=9, **options, **picks)]
        for picks in ({}, {"picks": "5:60,2:1"})
    )
    usual[1], usual[4] = 1, 60
    assert own == usual


@pytest.mark.parametrize("stop", ["converged", "clean-epoch"])
def test_an_epoch_of_chosen_picks_proves_neither_success_nor_a_cycle(stop):
    run = pa.train("and", init="1,1,0.5", order="cyclic", stop=stop, picks="1:4,2:4,3:4")
    assert not any(step.mistake for step in run[:4])
    assert run.outcome == "converged"


def test_a_chosen_step_has_a_stop_though_it_changes_nothing():
    run = pa.train("overlap")
    step = next(each for each in run[500:] if not each.mistake)
    chosen = pa.train("overlap", picks=f"{step.step}:{step.point}")
    steps = [[stop.moment.step for stop in pa.animate(each).clip.stops] for each in (run, chosen)]
    assert [step.step in each for each in steps] == [False, True]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"picks": "3"}, "STEP:ROW"),
        ({"picks": "0:1"}, "STEP:ROW"),
        ({"picks": "1:1,1:2"}, "different steps"),
        ({"picks": "1:5"}, "rows 1 to 4"),
        ({"picks": "1:1", "learner": "batch"}, "leave out --picks"),
    ],
)
def test_bad_picks_are_refused(options, reason):
    with pytest.raises(pa.InputError, match=reason):
        pa.train("and", **options)
