"""Why one perceptron cannot learn XOR, and how three can."""

from dataclasses import replace

from ..canvas import Look, Scene
from ..pictures.layouts.page import Page
from ..pictures.layouts.story import Story, run_story
from ..pictures.xor import network
from ..story.cues import Cue, cued_scene
from ..story.moments import Moment, Phase
from ..words.figures import Figures, elided
from ..words.notation import Notation
from ..words.phrases import ending
from .brief import Brief

PROOF = [
    Cue("XOR", "Is there any line at all? XOR is 1 when exactly one input is 1."),
    Cue(
        "Two diagonals",
        "A side of a line that holds two points also holds the segment between them.",
        1.5,
    ),
    Cue(
        "They cross",
        "The segments cross. That point would have to be on both sides, so no line can work.",
        0.5,
    ),
    Cue("OR", "So use more perceptrons. The first computes OR, and cuts off one corner.", 1),
    Cue("NAND", "The second computes NAND, and cuts off the opposite corner.", 1),
    Cue(
        "AND of both",
        "A third fires only when both do. "
        "That is XOR, and the reason for networks with several layers.",
        1,
    ),
]


def storyboard(brief: Brief) -> Story:
    run = brief.train("xor", init=(-0.6, 0.2, 0.3), rate=0.2, order="cyclic")
    notation, rows, repeats = Notation(run, brief.picture), run.epoch_length, run.record.repeats
    is_xor = run.data.name == "xor" and not run.data.scaling

    def weights(step: int) -> str:
        n = Figures(notation.precision)
        values = n.vector(notation.values(run.exact(run.updates_by(step))), 4)
        return n.join(f"({', '.join(elided(notation.weights, 4))})", values)

    def narrator(moment: Moment) -> str | None:
        if moment.phase == Phase.START:
            return f"Try the same rule on {'XOR' if is_xor else 'these points'}."
        if (
            moment.phase == Phase.END
            and rows
            and repeats is not None
            and run.updates_by(repeats) < run.updates
        ):
            return (
                f"{weights(run.steps)} again, as at the start of epoch "
                f"{repeats // rows + 1:,}. The same mistakes will repeat for ever."
            )
        if moment.phase == Phase.END:
            return f"The perceptron {ending(run)}."
        if rows and moment.phase != Phase.SKIP:
            epoch = (moment.step - 1) // rows
            return f"Epoch {epoch + 1:,} starts from {weights(epoch * rows)}."
        return "Each update helps one point, and may spoil another."

    title = "XOR needs more than a line" if is_xor else "Is one line enough?"
    story = run_story([run], brief.picture, title=title, narrator=narrator)

    def scenes(look: Look, title: str, seconds: float) -> list[Scene]:
        page = Page(look, title)
        return [
            *story.scenes(look, title, seconds / 2),
            cued_scene(page, PROOF, network(page.body, look)),
        ]

    return replace(story, scenes=scenes) if is_xor else story
