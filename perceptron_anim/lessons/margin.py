"""Perceptrons stop at any line that works. A loss keeps moving towards the middle."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from ..learning import Run, Weights, margin, widest
from ..pictures.layouts.overlay import arrange
from ..words import spelled_margin
from . import Brief, InputError, Moment, Narrator, Phase, Story, one_after_another, run_story

SEED = 13  # the first of three whose lines differ well


def storyboard(brief: Brief) -> Story:
    say, seed = brief.say, brief.value("seed", SEED)
    points = {"data_seed": 0} if brief.is_generated("blobs") else {}
    perceptrons = [brief.train("blobs", {"seed": seed + k}, **points) for k in range(3)]
    losses = [
        brief.train("blobs", {"seed": seed + 2, "learner": k}, **points)
        for k in ("logistic", "hinge")
    ]
    data = perceptrons[0].data
    brief.keep_to_the_plane(perceptrons[0])
    best = widest(data)
    if not best:
        raise InputError("this lesson needs classes that a line can separate")

    def width(weights: object) -> str:
        assert isinstance(weights, Weights)
        return spelled_margin(margin(weights, data), margin(best.weights, data))

    def all_right(runs: Sequence[Run]) -> bool:
        return all(run.outcome == "converged" for run in runs)

    updates = sorted(step for run in perceptrons for step in run.update_steps)
    # The word is brought in when a line has a margin to show.
    first_stop = min(run.steps for run in perceptrons)
    halfway = max(updates[len(updates) // 2] if updates else 0, first_stop - 1)

    def of_perceptrons(moment: Moment) -> str:
        if moment.phase == Phase.START:
            return say("margin.opening")
        if moment.phase == Phase.END and all_right(perceptrons):
            widths = sorted((width(run.model) for run in perceptrons), key=Fraction)
            return say("margin.differ", least=widths[0], most=widths[-1])
        if moment.phase == Phase.END:
            return say("margin.unfinished")
        return say("margin.defined" if moment.step > halfway else "margin.first_line")

    def of_losses(moment: Moment) -> str:
        if moment.phase == Phase.START:
            return say("margin.widest")
        if moment.phase == Phase.END and all_right(losses):
            logistic, hinge = (width(run.model) for run in losses)
            return say("margin.closing", logistic=logistic, hinge=hinge, best=width(best.weights))
        if moment.phase == Phase.END:
            return say("margin.unfinished")
        return say("margin.middle" if moment.cue else "margin.loss")

    def part(
        runs: Sequence[Run], names: Sequence[str], narrator: Narrator, reference: str = ""
    ) -> Story:
        picture, own = replace(brief.picture, overlay=True), partial(arrange, reference=reference)
        return run_story(runs, picture, "plane", names, say("margin.title"), narrator, 40, own)

    seeds = [
        say("title.setting", name=say("option.seed"), value=str(run.options.seed))
        for run in perceptrons
    ]
    second = [perceptrons[-1], *losses]
    learners = [say(f"learner.{run.options.learner}") for run in second]
    return one_after_another(
        part(perceptrons, seeds, of_perceptrons), part(second, learners, of_losses, "widest")
    )
