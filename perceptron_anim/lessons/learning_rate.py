"""Three rates from one start."""

from ..learning import Run
from ..words import SETTINGS
from . import Brief, Moment, Phase, Story, Stretches, news, run_story


def storyboard(brief: Brief) -> Story:
    say, middle = brief.say, brief.value("rate", 0.1)
    rates = middle / 10, middle, middle * 10
    runs = [brief.train("offset", {"rate": rate}, init=(0.9, 0.6, -0.9)) for rate in rates]
    names = [SETTINGS.stated("η", rate) for rate in rates]
    start = runs[0].exact(0)
    only_scales = not (any(start.w) or start.b or runs[0].decision.threshold)
    stretches = Stretches(runs)
    remarks = ["identical"] if only_scales else ["early", "later"]

    def result(run: Run, name: str) -> str:
        key = "learning-rate.took" if run.outcome == "converged" else "learning-rate.failed"
        return say(key, rate=name, count=run.updates)

    def narrator(moment: Moment) -> str:
        if moment.phase == Phase.START:
            return say("learning-rate.opening")
        if moment.phase == Phase.END:
            return say.sentences(*map(result, runs, names))
        stretch = stretches.at(moment)
        if stretch.order is not None and stretch.order < len(remarks):
            return say(f"learning-rate.{remarks[stretch.order]}")
        return news(runs, names, stretch, say)

    return run_story(
        runs, brief.picture, "plane", names, say("learning-rate.title"), narrator, 50, of_lines=True
    )
