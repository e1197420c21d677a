"""A random line, a random point, move if it is wrong, repeat."""

from ..learning import Snapshot
from ..pictures.layouts.story import Story, run_story
from ..story.moments import Moment, Phase
from ..words.notation import Notation
from ..words.outcome import divider
from ..words.phrases import ending, first_correct, first_update, shows_points
from .brief import Brief


def storyboard(brief: Brief) -> Story:
    run = brief.train("blobs", tie="negative")
    notation = Notation(run, brief.picture)
    positive = notation.class_name(1)
    line = divider(run)
    start = f"a random {line}" if run.options.init in ("auto", "random") else "any weights"
    pick = {"random": "a point at random", "mistakes": "a wrong point at random"}.get(
        str(run.options.order), "the next point"
    )
    hollow = " Hollow points are wrong." if shows_points(notation) else ""
    explained = {first_update(run, 0), first_update(run, 1), first_correct(run)}

    def verdict(step: Snapshot) -> str:
        if not step.mistake:
            return f"This point is on its own side already, so the {line} stays put."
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
        name = notation.membership(step.target)
        return f"The {line} got this point wrong: it {name}. To {change}{bias}."

    def narrator(moment: Moment) -> str | None:
        if moment.phase == Phase.START:
            return (
                f"Start with {start}. Each point has a weighted sum z, and we predict {positive} "
                f"where {notation.condition(1)}.{hollow}"
            )
        if moment.phase == Phase.END:
            done = " No point is left on the wrong side." * (run.outcome == "converged")
            return f"The perceptron {ending(run)}.{done}"
        if Phase.VERDICT <= moment.phase <= Phase.REST and moment.step in explained:
            return verdict(run.snapshot(moment.step))
        if moment.step == 1 and moment.phase < Phase.VERDICT:
            return f"Pick {pick}."
        return f"Repeat: pick a point, and move the {line} only if the point is on the wrong side."

    return run_story([run], brief.picture, narrator=narrator)
