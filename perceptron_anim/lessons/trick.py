"""A random line, a random point, move if it is wrong, repeat."""

from ..layouts.story import Story, run_story
from ..timeline.beats import Moment, Phase
from ..words.notation import Notation
from .kit.brief import Brief
from .kit.phrases import ending, first_correct, first_update


def storyboard(brief: Brief) -> Story:
    run = brief.train("blobs", tie="negative")
    notation = Notation(run, brief.picture)
    negative, positive = map(notation.class_name, (0, 1))
    line = "a random line" if run.options.init == "random" else "any line"
    pick = "the next point" if run.options.ordered else "a point at random"
    verdicts = {
        first_update(run, 1): f"This point is {positive}, but the line calls it {negative}. "
        "Add a little of the point to the weights.",
        first_update(run, 0): f"This point is {negative}, but the line calls it {positive}. "
        "Subtract a little of the point from the weights.",
        first_correct(run): "This point is on its own side already, so the line stays put.",
    }

    def narrator(moment: Moment) -> str | None:
        if moment.phase == Phase.START:
            return (
                f"Start with {line}. It predicts {positive} where {notation.condition(1)}, "
                f"and {negative} elsewhere. Hollow points are the ones it gets wrong."
            )
        if moment.phase == Phase.END:
            done = " No point is left on the wrong side." * (run.outcome == "converged")
            return f"The perceptron {ending(run)}.{done}"
        if moment.phase == Phase.VERDICT and moment.step in verdicts:
            return verdicts[moment.step]
        if moment.step == 1 and moment.phase == Phase.PICK:
            return f"Pick {pick}."
        if moment.phase in (Phase.PICK, Phase.HURRY, Phase.SKIP):
            return "Repeat: pick a point, and move the line only if the point is on the wrong side."
        return None

    return run_story([run], brief.picture, narrator=narrator)
