"""Three rates from one start."""

from ..decimals import spell
from ..errors import counted
from ..learning import Run
from ..pictures.layouts.story import Story, run_story
from ..story.moments import Moment, Phase
from .brief import Brief


def storyboard(brief: Brief) -> Story:
    middle = brief.value("rate", 0.1)
    runs = [
        brief.train("offset", {"rate": rate}, init=(0.9, 0.6, -0.9))
        for rate in (middle / 10, middle, middle * 10)
    ]
    start = runs[0].exact(0)
    only_scales = not (any(start.w) or start.b or runs[0].threshold)

    def result(run: Run) -> str:
        took = f"took {counted(run.updates, 'update')}"
        return f"{label(run)} {took if run.outcome == 'converged' else 'did not converge'}"

    def narrator(moment: Moment) -> str | None:
        if moment.phase == Phase.START:
            return "The same points and the same start. The learning rate η scales every update."
        if moment.phase == Phase.END:
            return f"In this run, {', '.join(map(result, runs))}."
        if only_scales:
            return (
                "From zero and with no fixed threshold, η only scales w: the lines are identical."
            )
        if runs[0].updates_by(moment.step) <= 3 and moment.phase != Phase.SKIP:
            return "A small rate barely nudges the line. A large one lets a single point swing it."
        return "Too small a rate needs many updates. Too large a one can throw a good start away."

    labels = list(map(label, runs))
    return run_story(runs, brief.picture, "plane", labels, "The learning rate", narrator, 50)


def label(run: Run) -> str:
    return f"η = {spell(run.options.rate)}"
