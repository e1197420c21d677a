"""The same data and start, without a bias and with one."""

from ..pictures.layouts.story import Story, run_story
from ..story.moments import Moment, Phase
from ..words import outcome
from ..words.notation import Notation
from ..words.phrases import ending, number
from .brief import Brief


def storyboard(brief: Brief) -> Story:
    with_bias = {"no_bias": False, "threshold": None}
    free = brief.train("offset", with_bias, init=(0.5, 2.5), rate=0.5)
    start, scaled = free.exact(0).w, {"standardize": bool(free.data.scaling)}
    if not brief.has("init"):  # both then open on the same line
        free = brief.train("offset", {**with_bias, **scaled, "init": start}, rate=0.5)
    without = {**with_bias, **scaled, "no_bias": True, "init": start}
    same_length = {"max_steps": max(12, free.steps)} if free.outcome == "converged" else {}
    pinned = brief.train("offset", without, rate=0.5, **same_length)
    if pinned.outcome == "step-limit":  # it may only need longer
        pinned = brief.train("offset", without, rate=0.5)
    pin = "the centre, where x₁ and x₂ are 0" if free.data.scaling else "the origin"
    same = "The same points and the same w"
    if free.options.order != "mistakes":  # each would pick among its own mistakes
        same = "The same points, the same w and the same picks"
    bias, learned = free.exact(free.updates).b, ""
    if bias != free.exact(0).b:
        learned = f", and learned the bias {number(bias, Notation(free, brief.picture).precision)}"

    def narrator(moment: Moment) -> str | None:
        if moment.phase == Phase.START:
            return f"{same}. Only one perceptron has a bias."
        if moment.phase == Phase.END and free.outcome == "not-separable":
            return f"Here a bias is not enough: the perceptron {ending(free)}."
        if moment.phase == Phase.END:
            first = ending(pinned)
            if pinned.outcome == "not-separable":
                first = f"did not converge, as no line through the {outcome.origin(pinned)} works"
            return f"Without a bias it {first}. With one it {ending(free)}{learned}."
        if moment.step <= 3 and moment.phase != Phase.SKIP:
            return f"With no bias, z = 0 at {pin}. The line is pinned there, and can only turn."
        return "The bias is learned like any other weight. It lets the line shift as well as turn."

    labels = ["Without a bias", "With a bias"]
    return run_story([pinned, free], brief.picture, "plane", labels, "Why a bias?", narrator, 60)
