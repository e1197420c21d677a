"""Why one perceptron cannot learn XOR, and how three can."""

from dataclasses import replace

from ..pictures.xor import three_perceptrons
from ..words import Figures, Notation, elided
from . import (
    PORTRAIT,
    Brief,
    Moment,
    Phase,
    Story,
    Stretches,
    ending,
    outlook,
    run_story,
    with_epilogue,
)

# The seconds that each part takes to come in.
PROOF = {"question": 0, "diagonals": 1.5, "crossing": 0.6, "or": 2.4, "nand": 2.4, "and": 2.4}
PROOF |= {"hidden": 2.4, "enough": 1.6}


def storyboard(brief: Brief) -> Story:
    say, run = brief.say, brief.train("xor", init=(-0.6, 0.2, 0.3), rate=0.2, order="cyclic")
    notation, rows = Notation(run, brief.picture), run.epoch_length
    is_xor = run.data.name == "xor" and not run.data.scaling
    stretches = Stretches([run])

    def weights(step: int) -> str:
        n = Figures(notation.precision)
        values = n.vector(notation.values(run.exact(run.updates_by(step))), 4)
        return n.join(f"({', '.join(elided(notation.weights, 4))})", values)

    def closing() -> str:
        if rows and run.repeats is not None and run.updates_by(run.repeats) < run.updates:
            return say("xor.repeats", weights=weights(run.steps), epoch=run.repeats // rows + 1)
        return ending(run, say)

    def narrator(moment: Moment) -> str:
        if moment.phase == Phase.START:
            return say("xor.opening" if is_xor else "xor.other_opening")
        if moment.phase == Phase.END:
            return closing()
        stretch = stretches.at(moment)
        if stretch.order == 1:
            return say("xor.spoiling")
        if rows and is_xor and moment.phase != Phase.SKIP:
            before = (moment.step - 1) // rows
            return say("xor.epoch", epoch=before + 1, weights=weights(before * rows))
        return outlook(run, stretch, say)

    title = say("xor.title" if is_xor else "xor.other_title")
    story = run_story([run], brief.picture, title=title, narrator=narrator, of_lines=True)
    proof = [brief.cue(f"xor.{name}", seconds) for name, seconds in PROOF.items()]
    if brief.picture.layout in (None, "plane", "minimal"):
        story = replace(story, narrowest=PORTRAIT)
    return with_epilogue(story, proof, three_perceptrons, 0.5) if is_xor else story
