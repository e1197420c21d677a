"""Hidden units' lines move, and together bend the boundary."""

from ..learning import needs_a_curve
from ..words import Notation, outcome
from . import Brief, Moment, Part, Phase, Story, run_story


def storyboard(brief: Brief) -> Story:
    points = {"data_seed": 0} if brief.is_generated("moons") else {}
    say, run = brief.say, brief.train("moons", {"learner": "network"}, seed=2, **points)
    units, has_plot = run.options.hidden, Notation(run, brief.picture).shows_points
    is_tangled = needs_a_curve(run.data)
    remarks = ["moving", "bending", "links"] if has_plot and units > 1 else ["links"]

    def opening(part: int) -> str:
        if part == Part.POINTS:
            return say("network.no_line" if is_tangled else "network.data", count=units)
        if part == Part.LINE:
            return say("network.units")
        return say("network.output" if part else "network.opening", count=units)

    def closing() -> str:
        if run.outcome != "converged":
            return say.sentences(say("network.failed"), outcome.explanation(run, say))
        return say("network.learned" if has_plot and units > 1 else "network.right", count=units)

    def narrator(moment: Moment) -> str:
        if moment.phase == Phase.START:
            return opening(moment.cue)
        if moment.phase == Phase.END:
            return closing()
        if moment.phase != Phase.SKIP:
            return say("network.backwards")
        return say(
            f"network.{remarks[moment.cue]}" if moment.cue < len(remarks) else "network.loss"
        )

    return run_story(
        [run], brief.picture, title=say("network.title"), narrator=narrator, builds=True
    )
