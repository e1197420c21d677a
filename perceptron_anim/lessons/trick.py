"""A random line, a random point, move if it is wrong, repeat."""

from ..layouts.story import Story, run_story
from ..timeline.beats import Moment, Phase
from ..training import Snapshot
from ..words.notation import Notation
from .kit.brief import Brief
from .kit.phrases import ending, first_correct, first_update


def storyboard(brief: Brief) -> Story:
    run = brief.train("blobs", tie="negative")
    notation = Notation(run, brief.picture)
    positive = notation.class_name(1)
    line = "a random line" if run.options.init == "random" else "any weights"
    pick = "the next point" if run.options.ordered else "a point at random"
    explained = {first_update(run, 0), first_update(run, 1), first_correct(run)}

    def verdict(step: Snapshot) -> str:
        if not step.mistake:
            return "This point is on its own side already, so the line stays put."
        if step.before == step.after:
            return "This point is wrong, but with x = 0 and no bias there is nothing to add."
        factor = "2η" if run.options.rule == "sign-error" else "η"
        change = (
            f"raise its z, add {factor}x to w"
            if step.target
            else f"lower its z, take {factor}x from w"
        )
        bias = (
            f", and {factor} {'to' if step.target else 'from'} {notation.bias}"
            * run.options.learns_bias
        )
        name = notation.class_name(step.target)
        return f"The line got this point wrong: it is {name}. To {change}{bias}."

    def narrator(moment: Moment) -> str | None:
        if moment.phase == Phase.START:
            return (
                f"Start with {line}. Call the left side of its equation z: it predicts {positive} "
                f"where {notation.condition(1)}. Hollow points are wrong."
            )
        if moment.phase == Phase.END:
            done = " No point is left on the wrong side." * (run.outcome == "converged")
            return f"The perceptron {ending(run)}.{done}"
        if moment.phase == Phase.VERDICT and moment.step in explained:
            return verdict(run.snapshot(moment.step))
        if moment.step == 1 and moment.phase == Phase.PICK:
            return f"Pick {pick}."
        if moment.phase in (Phase.PICK, Phase.HURRY, Phase.SKIP):
            return "Repeat: pick a point, and move the line only if the point is on the wrong side."
        return None

    return run_story([run], brief.picture, narrator=narrator)
