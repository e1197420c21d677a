"""The step softens into a sigmoid, and every point moves the line by its error."""

from functools import partial

from ..learning import Snapshot
from ..pictures.sigmoid import arrange
from ..words import Notation, outcome
from . import Brief, Moment, Phase, Story, number, run_story

POSITIVE = [(2.9, 1.6), (1.3, 2.2), (2.0, 0.6), (3.1, -0.5), (0.2, 1.3), (1.5, -1.0), (-0.9, 0.2)]
NEGATIVE = [
    (-2.8, -1.3),
    (-1.2, -2.1),
    (-1.9, -0.4),
    (-2.9, 0.9),
    (0.1, -1.5),
    (-1.5, 1.5),
    (0.7, 0.0),
]
POINTS = [row for p, n in zip(POSITIVE, NEGATIVE, strict=True) for row in ([*p, 1], [*n, 0])]
# The seconds that each idea takes to come in.
IDEAS = {"step": 0, "soften": 2.4, "points": 0.8, "errors": 1.4, "pushes": 1.4}


def storyboard(brief: Brief) -> Story:
    say, fixed = brief.say, {"learner": "logistic"}
    run = brief.train(POINTS, fixed, init=(-0.3, 1.3, 0.3), rate=0.1, max_steps=150, seed=30)
    brief.keep_to_the_plane(run)
    notation = Notation(run, brief.picture)
    cues = [
        brief.cue(f"sigmoid.{k}", move, name=notation.classes[1].name) for k, move in IDEAS.items()
    ]

    def verdict(step: Snapshot) -> str:
        error = number(step.working.factor, notation.precision.at_most(2), say)
        return say("sigmoid.pulls" if step.mistake else "sigmoid.still_pushes", error=error)

    def narrator(moment: Moment) -> str:
        if moment.phase == Phase.END:
            closing = "" if run.diverged else say("sigmoid.closing")
            return say.sentences(outcome.explanation(run, say), closing)
        if moment.in_step:
            return verdict(run[moment.step - 1]) if moment.is_judged else say("sigmoid.pick")
        return say("sigmoid.balance" if moment.cue else "sigmoid.repeat")

    title, own = say("sigmoid.title"), partial(arrange, cues)
    return run_story(
        [run],
        brief.picture,
        title=title,
        narrator=narrator,
        longest=120,
        arrange=own,
        of_lines=True,
    )
