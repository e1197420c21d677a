"""Three rates from one start, and then the updates that these and others need."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from ..learning import Run
from ..pictures.rate_bars import rate_bars
from ..words import SETTINGS
from . import Brief, Moment, Phase, Story, Stretches, news, run_story, with_epilogue

WATCHED = ["0.1", "1", "10"]  # multiples of the rate
BETWEEN = ["0.2", "0.5", "2", "5"]
FEW_STEPS = 24  # in a longer run, a caption on one update would stay for too long


def train(brief: Brief, multiples: list[str]) -> dict[Fraction, Run]:
    rates = (brief.value("rate", 0.1) * Fraction(each) for each in multiples)
    return {rate: brief.train("offset", {"rate": rate}, init=(0.9, 0.6, -0.9)) for rate in rates}


def storyboard(brief: Brief) -> Story:
    say, watched = brief.say, train(brief, WATCHED)
    runs, names = list(watched.values()), [SETTINGS.stated("η", rate) for rate in watched]
    start = runs[0].exact(0)
    only_scales = not (any(start.w) or start.b or runs[0].decision.threshold)
    stretches = Stretches(runs)
    remarks = ["identical"] if only_scales else ["early", "later"]

    def result(run: Run, name: str) -> str:
        key = "learning-rate.took" if run.outcome == "converged" else "learning-rate.failed"
        return say(key, rate=name, count=run.updates)

    def leap(step: int) -> str | None:
        """What an update of the largest rate does. Its line draws the eye."""
        updates = runs[2].updates_by(step)
        if updates == runs[2].updates_by(step - 1):
            return None
        old, new = runs[2].misclassified[updates - 1 : updates + 1].tolist()
        key = "learning-rate.overshoots" if new > old else "learning-rate.leaps"
        return say(key, name=names[2], old=old, new=new)

    def narrator(moment: Moment) -> str | None:
        if moment.phase == Phase.START:
            return say("learning-rate.opening")
        if moment.phase == Phase.END:
            return say.sentences(*map(result, runs, names))
        stretch = stretches.at(moment)
        if stretch.order is not None and stretch.order < len(remarks):
            return say(f"learning-rate.{remarks[stretch.order]}")
        if moment.in_step and moment.step <= runs[2].steps <= FEW_STEPS and not only_scales:
            return leap(moment.step) if moment.is_judged else None
        if moment.phase == Phase.HURRY:
            return None
        return news(runs, names, stretch, say)

    title = say("learning-rate.title")
    # A fast-forward would hide how the largest rate overshoots.
    story = run_story(
        runs,
        brief.picture,
        "plane",
        names,
        title,
        narrator,
        66,
        of_lines=True,
        slow_until=runs[2].steps,
    )
    if only_scales or any(run.outcome != "converged" or not run.updates for run in runs):
        return story
    return with_comparison(story, brief, watched)


def with_comparison(story: Story, brief: Brief, watched: dict[Fraction, Run]) -> Story:
    """If the rates in between converge too."""
    runs = watched | train(brief, BETWEEN)
    if any(run.outcome != "converged" for run in runs.values()):
        return story
    updates = {rate: runs[rate].updates for rate in sorted(runs)}
    best = min(updates, key=updates.__getitem__)
    cues = [
        brief.cue("learning-rate.compare", 1.4),
        brief.cue("learning-rate.between", 1.4),
        brief.cue("learning-rate.fewest", 0.6, rate=SETTINGS.stated("η", best)),
    ]
    if not runs[best].decision.threshold:
        cues.append(brief.cue("learning-rate.luck"))
    return with_epilogue(
        replace(story, longest=90), cues, partial(rate_bars, updates, watched), 0.27
    )
