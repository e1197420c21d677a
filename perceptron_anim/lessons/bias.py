"""The same data and picks, without a bias and with one."""

from ..layouts.story import Story, run_story
from ..timeline.beats import Moment, Phase
from .kit.brief import Brief
from .kit.phrases import ending, number


def storyboard(brief: Brief) -> Story:
    with_bias = {"no_bias": False, "threshold": None}
    free = brief.train("offset", with_bias, init=(0.2, 1), rate=0.2)
    start = free.exact(0).w
    if not brief.has("init"):  # both then open on the same line
        free = brief.train("offset", {**with_bias, "init": start}, rate=0.2)
    same_start = {**with_bias, "no_bias": True, "init": start}
    same_length = {} if free.outcome != "converged" else {"max_steps": max(12, free.steps)}
    pinned = brief.train("offset", same_start, rate=0.2, **same_length)
    if pinned.outcome == "step-limit":  # it may only need longer
        pinned = brief.train("offset", same_start, rate=0.2)
    bias = number(free.exact(free.updates).b)

    def narrator(moment: Moment) -> str | None:
        if moment.phase == Phase.START:
            return "The same points, the same start and the same picks. Only one has a bias."
        if moment.phase == Phase.END:
            return (
                f"Without a bias it {ending(pinned)}. With one it {ending(free)}, "
                f"and learned the bias {bias}."
            ).replace("as with no bias, ", "as ")
        if free.updates_by(moment.step) <= 3 and moment.phase != Phase.SKIP:
            return "With no bias, z = 0 at the origin. The line is pinned there, and can only turn."
        return "The bias is learned like any other weight, and lets the line shift off the origin."

    labels = ["Without a bias", "With a bias"]
    return run_story([pinned, free], brief.picture, "plane", labels, "Why a bias?", narrator, 50)
