"""A nerve cell beside its model; then values travel through the model."""

import math
from fractions import Fraction

from ..canvas import Look, Page, Scene
from ..learning import one_step
from ..pictures.neuron import cell_and_model, example_scenes, example_table
from ..words import Notation
from . import PORTRAIT, Brief, Phase, Story, number


def storyboard(brief: Brief) -> Story:
    say, cue = brief.say, brief.cue
    x, w, names = brief.example("8, 90, 75", "0.4, 0.3, 0.2")
    if not (names or brief.has("inputs") or brief.has("weights")):
        names = tuple(say(f"cell.names.{place}") for place in ("first", "second", "third"))
    run = one_step(x, True, names, init=(*w, brief.value("bias", 0.1)))
    precision, fires = Notation(run, brief.picture).precision, run[0].prediction
    bias = _bias_that_flips(run[0].exact_z - run[0].before.b, fires)
    flipped = one_step(x, True, names, init=(*w, bias))
    anatomy = [
        cue("cell.opening"),
        cue("cell.dendrites", 2),
        cue("cell.body", 1.2),
        cue("cell.axon", 2),
        cue("cell.weak", 2.6),
        cue("cell.strong", 3.6),
    ]
    flow = [
        cue("cell.weights", 0, Phase.START),
        cue("cell.inputs", 0, Phase.PICK),
        cue("cell.sum", 4.5, Phase.SUM, z=number(run[0].exact_z, precision, say)),
        cue("cell.fires" if fires else "cell.rests", 1.6, Phase.PREDICT),
    ]
    other_answer = [
        cue(
            "cell.harder" if fires else "cell.easier",
            3,
            Phase.SUM,
            bias=number(bias, precision, say),
        ),
        cue("cell.rests" if fires else "cell.fires", 1.6, Phase.PREDICT),
    ]

    def scenes(look: Look, title: str, _: float) -> list[Scene]:
        page = Page(look, title)
        return [
            page.cued(anatomy, cell_and_model(page.body, len(x), look)),
            *example_scenes(page, {run: flow, flipped: other_answer}),
        ]

    table = example_table(say("cell.table"), run, say)
    return Story(say("cell.title"), scenes, tables=[table], narrowest=PORTRAIT)


def _bias_that_flips(products: Fraction, fires: int) -> Fraction:
    """A round one, which takes the sum just past 0."""
    step = Fraction(10) ** math.floor(math.log10(abs(products) or 1))
    steps = math.ceil(-products / step) - 1 if fires else math.floor(-products / step) + 1
    return steps * step
