"""Updates as vectors, counted against the theorem's bound."""

from dataclasses import replace
from functools import partial
from typing import Any

from ..canvas import Look, Scene
from ..learning import Run
from ..learning.exact.margin import mistake_bound
from ..learning.exact.separability import separable
from ..pictures.layouts import geometry
from ..pictures.layouts.page import Page
from ..pictures.layouts.story import Story, run_story
from ..pictures.weights.margin import with_sizes
from ..pictures.weights.meter import meter
from ..story.moments import Moment, Phase
from ..words.notation import Notation
from ..words.phrases import ending, shows_points
from .brief import Brief

POSITIVE = [(4, -3), (-1, 3), (4, 1), (3, 3)]
NEGATIVE = [(-3, -3), (-3, 0), (1, -3), (-3, -1)]
POINTS = [row for p, n in zip(POSITIVE, NEGATIVE, strict=True) for row in ([*p, 1], [*n, -1])]


def train(brief: Brief) -> Run:
    """With no bias, so that the weights fit in a plane, unless the data or the start needs one."""
    settings: dict[str, Any] = {
        "init": "zeros",
        "tie": "mistake",
        "rule": "sign",
        "rate": 1,
        "order": "cyclic",
    }
    run = brief.train(POINTS, **settings)
    if brief.has("no_bias") or brief.has("threshold"):
        return run
    if isinstance(run.options.init, tuple) and run.problem.start[-1]:
        return run
    unbiased = brief.train(POINTS, no_bias=True, **settings)
    return unbiased if separable(unbiased.problem) else run


def storyboard(brief: Brief) -> Story:
    run = train(brief)
    notation, bound = Notation(run, brief.picture), mistake_bound(run)
    has_region = len(notation.weights) == 2 and run.outcome != "not-separable"
    region = " Every w in the green region classifies all the points." * has_region
    has_vectors = brief.picture.layout in (None, "geometry")
    if not has_vectors:
        opening = "Each mistake changes w. How many mistakes can there be?"
    elif shows_points(notation):
        opening = f"On the left are the points. On the right, w itself is a point.{region}"
    else:
        opening = f"On the left is the perceptron. On the right, w itself is a point.{region}"
    tip_to_tail = " tip to tail," if has_vectors else ""
    step = "2η" if run.options.rule == "sign-error" else "η"
    sizes = "R is the length of the longest x. The margin γ is the room that the best line leaves."
    if run.options.learns_bias:
        sizes = f"Count the bias as a weight on an input of 1. {sizes}"
    captions = [
        f"A mistake adds {notation.step_rule}x to w,{tip_to_tail} in favour of the missed point.",
        f"Each update takes w at least {step}γ further in the direction of the best solution.",
        f"Yet w cannot grow fast: an update adds at most ({step}R)² to its squared length.",
        "Steady progress and slow growth can go together for at most (R/γ)² updates.",
    ]

    def narrator(moment: Moment) -> str | None:
        if moment.phase == Phase.START:
            return opening
        if moment.phase == Phase.END and bound:
            return f"It {ending(run)}. In any order, the theorem allows {int(bound.updates):,}."
        if moment.phase == Phase.END:
            return f"It {ending(run)}. The bound needs a zero start, no threshold and a margin."
        if moment.step == 1 and moment.phase == Phase.PICK and bound:
            return sizes
        if moment.phase == Phase.VERDICT and run.snapshot(moment.step).mistake:
            return captions[min(run.updates_by(moment.step), len(captions) if bound else 1) - 1]
        return None

    def scenes(look: Look, title: str, seconds: float) -> list[Scene]:
        page = Page(look, title, [run], seconds, narrator)
        if not bound:
            return [geometry.arrange(page)]
        dress = partial(with_sizes, run, bound, look, lambda moment: moment.caption == sizes)
        return [geometry.arrange(page, partial(meter, run, bound, look), dress)]

    title = "Why it must converge" if bound else "Does it converge?"
    story = run_story([run], brief.picture, "geometry", title=title, narrator=narrator)
    return replace(story, scenes=scenes) if has_vectors else story
