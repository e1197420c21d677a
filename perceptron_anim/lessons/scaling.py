"""The same marks, raw and standardized: why one crawls."""

from typing import Any

from ..data import generated
from ..learning import Run, is_unscaled
from ..words import Figures, Notation, Words
from . import Brief, InputError, Moment, Phase, Story, run_story

STEPS = 100_000  # that the raw run is given


def marks(say: Words) -> dict[str, list[Any]]:
    """Of forty made-up students."""
    cloud = generated("blobs", 40, seed=2)
    x, y = cloud.points.floats.T
    results = [say("scaling.passed" if each else "scaling.failed") for each in cloud.targets]
    return {
        say("scaling.grade"): (6.4 + 0.7 * x).round(1).tolist(),
        say("scaling.score"): (62 + 9 * y).round().tolist(),
        "class": results,
    }


def train(brief: Brief) -> tuple[Run, Run]:
    """Both start from the same line."""
    data, own = (
        marks(brief.say),
        {} if brief.has("data") else {"positive": brief.say("scaling.passed")},
    )
    fixed = {"init": None, "no_bias": None, "threshold": None}
    scaled = brief.train(data, {**fixed, "standardize": True}, **own)
    w, b = scaled.exact(0).unscaled(scaled.data.scaling)
    length = {} if brief.has("epochs") or scaled.outcome != "converged" else {"max_steps": STEPS}
    raw = brief.train(data, {**fixed, "standardize": False, "init": (*w, b)}, **length, **own)
    return raw, scaled


def storyboard(brief: Brief) -> Story:
    say, (raw, scaled) = brief.say, train(brief)
    if not raw.updates:
        raise InputError("this lesson needs a run that makes a mistake: try another --seed")
    notation, first = Notation(raw, brief.picture), raw[raw.update_steps[0] - 1]

    def change(run: Run) -> str:
        """What the first update does to the weights, up to its sign."""
        step, n = run[first.step - 1], Figures(notation.precision.at_most(3))
        return n.point([new - old for old, new in zip(step.before.w, step.after.w, strict=True)], 4)

    def result(run: Run, name: str) -> str:
        key = "took" if run.outcome == "converged" else "unfinished"
        return say(f"scaling.{key}", name=name, count=run.updates, wrong=int(run.misclassified[-1]))

    names = [say("scaling.raw"), say("scaling.standardized")]
    is_slower = raw.updates > 3 * scaled.updates and is_unscaled(raw)

    def narrator(moment: Moment) -> str | None:
        if moment.phase == Phase.START:
            return say("scaling.opening")
        if moment.phase == Phase.END:
            return say.sentences(*map(result, (raw, scaled), names))
        if moment.step <= first.step:
            return say("scaling.adds", raw=change(raw), scaled=change(scaled))
        if not is_slower:
            return say("scaling.mild")
        if moment.phase == Phase.SKIP:
            return say("scaling.tame" if moment.cue % 2 else "scaling.crawls")
        if moment.step == raw.update_steps[-1]:
            return None
        return say("scaling.swamps" if raw.updates_by(moment.step) <= 2 else "scaling.undoes")

    title = say("scaling.title")
    return run_story(
        [raw, scaled], brief.picture, "plane", names, title, narrator, 46, of_lines=True
    )
