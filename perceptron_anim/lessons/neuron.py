"""A nerve cell beside its model; then values travel through the model."""

from ..canvas import Look, Scene
from ..pictures.layouts.example import example_scene, example_table
from ..pictures.layouts.page import Page
from ..pictures.layouts.story import Story
from ..pictures.neuron.cell import cell_and_model
from ..story.cues import Cue, cued_scene
from ..story.moments import Phase
from ..words.notation import Notation
from ..words.phrases import number
from .brief import Brief, one_step


def storyboard(brief: Brief) -> Story:
    x, w, names = brief.inputs_and_weights("8, 90, 75", "0.4, 0.3, 0.2")
    run = one_step(x, True, names, init=(*w, brief.value("bias", 0.1)))
    z, fires = run[0].exact_z, run[0].prediction
    precision = Notation(run, brief.picture).precision
    anatomy = [
        Cue("A nerve cell", "The perceptron is a very simple model of a nerve cell."),
        Cue(
            "Dendrites",
            "Dendrites bring signals in, some stronger than others: inputs, with weights.",
            1.2,
        ),
        Cue(
            "The cell body",
            "The cell body gathers the signals, as the model adds up its inputs.",
            0.8,
        ),
        Cue(
            "The axon",
            "If the total is large enough, the cell fires down its axon: the output.",
            1.2,
        ),
    ]
    verdict = (
        "at least 0, so the step gives 1: it fires" if fires else "below 0, so the step gives 0"
    )
    flow = [
        Cue(
            "Weights",
            "Each input has a weight. The bias is a weight on a constant input of 1.",
            0,
            Phase.START,
        ),
        Cue("Inputs", "Now give it some inputs.", 0, Phase.PICK),
        Cue(
            "The sum",
            f"Multiply each input by its weight, and add up. The sum z is {number(z, precision)}.",
            2,
            Phase.SUM,
        ),
        Cue("The step", f"The sum is {verdict}.", 1.6, Phase.PREDICT),
    ]

    def scenes(look: Look, title: str, _: float) -> list[Scene]:
        page = Page(look, title)
        first = cued_scene(page, anatomy, cell_and_model(page.body, len(x), look))
        return [first, example_scene(page, run, flow)]

    return Story("From neuron to perceptron", scenes, tables=[example_table("A neuron's sum", run)])
