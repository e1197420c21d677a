"""Points rise into a third feature. A plane splits them there, and comes down as a curve."""

from collections.abc import Mapping
from typing import Any

from ..learning import Run
from ..words import SETTINGS, Figures, Notation
from . import Brief, InputError, Moment, Phase, Shot, Story, Stretches, ending, outlook, run_story

# The outcome of such a run says whether any line separates the points as they were given.
UNTRAINED = dict.fromkeys(["threshold", "epochs", "no_bias"]) | {
    "lift": "none",
    "init": "zeros",
    "max_steps": 0,
}


def train(brief: Brief, lift: str, fixed: Mapping[str, Any] = {}) -> Run:
    own = {} if brief.has("data") or brief.has("seed") else {"data_seed": 0, "seed": 28}
    return brief.train("circles", fixed, lift=lift, **own)


def storyboard(brief: Brief) -> Story:
    if brief.picture.layout not in (None, "plane", "space", "minimal"):
        raise InputError("this lesson is shown in 3-D: leave out --layout")
    if brief.value("lift", None) == "none":
        raise InputError("this lesson needs a third feature: give --lift product or squares")
    say, run = brief.say, train(brief, "squares")
    if run.outcome == "not-separable" and not brief.has("lift"):
        other = train(brief, "product")
        run = run if other.outcome == "not-separable" else other
    flat = train(brief, "none", UNTRAINED)
    notation, stretches = Notation(run, brief.picture), Stretches([run])

    def opening(moment: Moment) -> str:
        if moment.shot == Shot.RISE:
            return say(f"lift.{run.data.lift}", formula=notation.lift)
        if moment.shot < Shot.RUN:
            return say("lift.no_line" if flat.outcome == "not-separable" else "lift.a_line")
        return say(
            "lift.plane", sum=f"{notation.sum_rule} = {Figures(SETTINGS)(run.decision.threshold)}"
        )

    def closing(shot: Shot) -> str:
        if shot == Shot.RUN:
            return ending(run, say)
        if shot == Shot.ALONG:
            return say("lift.gap" if run.outcome == "converged" else "lift.no_gap")
        if shot == Shot.ABOVE:
            return say("lift.moral" if run.weights[2] else "lift.straight")
        return say("lift.cuts" if shot == Shot.CURVE else "lift.down")

    def narrator(moment: Moment) -> str:
        if moment.phase == Phase.START:
            return opening(moment)
        if moment.phase == Phase.END:
            return closing(moment.shot)
        stretch = stretches.at(moment)
        if stretch.order in (0, 1):
            return say("lift.height" if stretch.order else "lift.learning")
        return outlook(run, stretch, say)

    return run_story([run], brief.picture, title=say("lift.title"), narrator=narrator, longest=60)
