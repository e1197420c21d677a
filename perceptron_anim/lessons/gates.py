"""AND, OR, NAND and NOR, learned side by side."""

from ..errors import listing
from ..pictures.layouts.story import Story, run_story
from ..story.moments import Moment, Phase
from .brief import Brief

GATES = ["AND", "OR", "NAND", "NOR"]
AS_THEY_ARE = dict.fromkeys(["features", "label", "positive", "negative"])  # or the names would lie


def storyboard(brief: Brief) -> Story:
    runs = [
        brief.train(
            gate, {"data": gate, **AS_THEY_ARE}, init=(-0.6, 0.8, 0.3), rate=0.2, order="cyclic"
        )
        for gate in GATES
    ]
    outcomes = dict(zip(GATES, (run.outcome for run in runs), strict=True))
    failed = [gate for gate in GATES if outcomes[gate] != "converged"]

    def narrator(moment: Moment) -> str | None:
        if moment.phase == Phase.START:
            return "Four gates share the same four inputs. Only the targets differ."
        if moment.phase == Phase.END and failed:
            return f"With these settings, {listing(failed)} did not converge."
        if moment.phase == Phase.END:
            return "One rule learned all four, because a single line can cut off one corner."
        if moment.step <= 4 and moment.phase != Phase.SKIP:
            return "Each perceptron tests the ringed input, and moves its line only on a mistake."
        return "A line comes to rest once all four of its points are on their own side."

    return run_story(runs, brief.picture, "plane", GATES, "Four gates, one rule", narrator)
