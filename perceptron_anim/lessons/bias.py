"""The same data and start, without a bias and with one."""

from functools import partial

from ..learning import Run
from ..pictures.layouts.side_by_side import arrange
from ..pictures.strips import BIAS
from ..words import Notation, outcome
from . import Brief, Moment, Phase, Story, Stretches, news, number, run_story


def train(brief: Brief) -> tuple[Run, Run]:
    fixed = {"no_bias": False, "threshold": None}
    free = brief.train("offset", fixed, init=(2, 3), rate=0.2)
    alike = {**fixed, "standardize": bool(free.data.scaling), "init": free.exact(0).w}
    if not brief.has("init"):  # both then open on the same line
        free = brief.train("offset", alike, rate=0.2)
    without = {**alike, "no_bias": True}
    same_length = {"max_steps": max(12, free.steps)} if free.outcome == "converged" else {}
    pinned = brief.train("offset", without, rate=0.2, **same_length)
    if pinned.outcome == "step-limit":  # it may only need longer
        pinned = brief.train("offset", without, rate=0.2)
    return pinned, free


def storyboard(brief: Brief) -> Story:
    say, (pinned, free) = brief.say, train(brief)
    names, stretches = [say("bias.without"), say("bias.with")], Stretches([pinned, free])
    precision = Notation(free, brief.picture).precision

    def bias_after(step: int) -> str:
        return number(free.exact(free.updates_by(step)).b, precision, say)

    def closing() -> str:
        if free.outcome == "not-separable":
            return say.sentences(say("bias.not_enough"), outcome.explanation(free, say))
        without = {
            "converged": say("bias.without_converged", count=pinned.updates),
            "not-separable": outcome.explanation(pinned, say),
        }.get(pinned.outcome, say("bias.without_stopped"))
        key = "bias.with_converged" if free.outcome == "converged" else "bias.with_stopped"
        return say.sentences(without, say(key, count=free.updates, bias=bias_after(free.steps)))

    def narrator(moment: Moment) -> str:
        if moment.phase == Phase.START:
            own_picks = free.options.order == "mistakes"  # each picks among its own
            return say("bias.opening_with_own_picks" if own_picks else "bias.opening")
        if moment.phase == Phase.END:
            return closing()
        stretch = stretches.at(moment)
        if stretch.order == 0:
            return say("bias.pinned_scaled" if free.data.scaling else "bias.pinned")
        if stretch.order == 1:
            return say("bias.learned")
        old, new = bias_after(stretch.since), bias_after(stretch.last)
        if old != new:
            return say("bias.shifts", step=min(stretch.last, free.steps), old=old, new=new)
        return news([pinned, free], [say("bias.pinned_line"), say("bias.free_line")], stretch, say)

    title, with_sliders = say("bias.title"), partial(arrange, strip=BIAS)
    return run_story(
        [pinned, free],
        brief.picture,
        "plane",
        names,
        title,
        narrator,
        60,
        with_sliders,
        of_lines=True,
    )
