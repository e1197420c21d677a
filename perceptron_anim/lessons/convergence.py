"""Updates as vectors, counted against the theorem's bound."""

from functools import partial
from typing import Any

from ..canvas import Scene
from ..learning import Run, mistake_bound
from ..pictures.layouts.geometry import RunPage, arrange
from ..pictures.weights import Topic, among_points, among_weights, corridor, meter
from ..words import Notation
from . import (
    Brief,
    Moment,
    Phase,
    Story,
    Stretch,
    Stretches,
    ending,
    number,
    outlook,
    run_story,
    with_epilogue,
)

POSITIVE = [(4, -3), (-1, 3), (4, 1), (3, 3)]
NEGATIVE = [(-3, -3), (-3, 0), (1, -3), (-3, -1)]
POINTS = [row for p, n in zip(POSITIVE, NEGATIVE, strict=True) for row in ([*p, 1], [*n, -1])]
AS_IN_THE_PROOF: dict[str, Any] = {
    "init": "zeros",
    "tie": "mistake",
    "rule": "sign",
    "rate": 1,
    "order": "cyclic",
}


def train(brief: Brief) -> Run:
    """With no bias, so that the weights fit in a plane, unless the data or the start needs one."""
    run = brief.train(POINTS, **AS_IN_THE_PROOF)
    starts_with_bias = isinstance(run.options.init, tuple) and run.exact(0).b
    if brief.has("no_bias") or brief.has("threshold") or starts_with_bias:
        return run
    unbiased = brief.train(POINTS, no_bias=True, **AS_IN_THE_PROOF)
    return run if unbiased.outcome == "not-separable" else unbiased


def storyboard(brief: Brief) -> Story:
    say, run = brief.say, train(brief)
    notation, bound = Notation(run, brief.picture), mistake_bound(run)
    has_vectors = brief.picture.layout in (None, "geometry")
    defining = say("convergence.sizes")
    if run.has_bias:
        defining = say.sentences(say("convergence.bias"), defining)
    stretches = Stretches([run])
    # A sentence for each of the first updates.
    argument = ["adds_vectors" if has_vectors else "adds"]
    if bound:
        argument += ["progress", "growth", "bound"]

    def argued(key: str) -> str:
        return say(f"convergence.{key}", change=notation.change, rate=notation.step_size)

    topics = {defining: Topic.SIZES}
    tallies = {}  # by the updates made: what the one just argued has come to
    if bound:
        topics |= {argued("progress"): Topic.PROGRESS, argued("growth"): Topic.GROWTH}
    if bound and run.updates > 3:
        precision, after = notation.precision.at_most(3), run.exact(3)
        length = bound.advance(run.exact(2))
        square = sum(w * w for w in after.w) + after.b**2
        tallies[2] = say("convergence.advance", length=number(length, precision, say))
        tallies[3] = say("convergence.square", square=number(square, precision, say))
        topics |= {tallies[2]: Topic.PROGRESS, tallies[3]: Topic.GROWTH}

    def opening() -> str:
        if not has_vectors:
            return say("convergence.opening")
        sides = say(f"convergence.opening_with_{'points' if notation.shows_points else 'neuron'}")
        has_region = len(notation.weights) == 2 and run.outcome != "not-separable"
        return say.sentences(sides, say("convergence.region")) if has_region else sides

    def narrator(moment: Moment) -> str | None:
        if moment.phase == Phase.START:
            return opening()
        if moment.phase == Phase.END and bound:
            allowed = say("convergence.allowed", count=int(bound.updates))
            return say.sentences(ending(run, say), allowed)
        if moment.phase == Phase.END:
            return say.sentences(ending(run, say), say("convergence.no_bound"))
        if moment.step == 1 and moment.phase == Phase.PICK and bound:
            return defining
        if moment.phase == Phase.SKIP:
            return outlook(run, stretches.at(moment), say)
        if moment.phase not in (Phase.PICK, Phase.VERDICT):
            return None
        updates = run.updates_by(moment.step)
        if not run[moment.step - 1].is_update:
            return tallies.get(updates) or say("convergence.correct")
        if moment.phase == Phase.PICK:
            return None
        if updates > len(argument):
            return outlook(run, Stretch(None, moment.since, moment.step), say)
        return argued(argument[updates - 1])

    def with_the_bound(page: RunPage) -> Scene:
        if not bound:
            return arrange(page)
        layers = (
            partial(each, run, bound, page.look, topics) for each in (among_points, among_weights)
        )
        return arrange(page, partial(meter, run, bound, page.look), *layers)

    title = say("convergence.title" if bound else "convergence.other_title")
    story = run_story([run], brief.picture, "geometry", (), title, narrator, arrange=with_the_bound)
    if not bound:
        return story
    most = number(bound.updates, notation.precision.at_most(3), say)
    proof = [
        brief.cue("convergence.floor", 2, rate=notation.step_size),
        brief.cue("convergence.ceiling", 2, rate=notation.step_size),
        brief.cue("convergence.between", 2),
        brief.cue("convergence.meeting", 1.6, most=most),
    ]
    return with_epilogue(story, proof, partial(corridor, run, bound), 0.25)
