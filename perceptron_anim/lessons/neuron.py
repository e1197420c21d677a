"""A nerve cell beside its model; then values travel through the model."""

from ..canvas import Look, Page, Scene
from ..learning import one_step
from ..pictures.neuron import cell_and_model, example_scene, example_table
from ..words import Notation
from . import PORTRAIT, Brief, Phase, Story, number


def storyboard(brief: Brief) -> Story:
    say, cue = brief.say, brief.cue
    x, w, names = brief.example("8, 90, 75", "0.4, 0.3, 0.2")
    if not (names or brief.has("inputs") or brief.has("weights")):
        names = tuple(say(f"cell.names.{place}") for place in ("first", "second", "third"))
    run = one_step(x, True, names, init=(*w, brief.value("bias", 0.1)))
    z = number(run[0].exact_z, Notation(run, brief.picture).precision, say)
    anatomy = [
        cue("cell.opening"),
        cue("cell.dendrites", 2),
        cue("cell.body", 1.2),
        cue("cell.axon", 2),
    ]
    flow = [
        cue("cell.weights", 0, Phase.START),
        cue("cell.inputs", 0, Phase.PICK),
        cue("cell.sum", 2, Phase.SUM, z=z),
        cue("cell.fires" if run[0].prediction else "cell.rests", 1.6, Phase.PREDICT),
    ]

    def scenes(look: Look, title: str, _: float) -> list[Scene]:
        page = Page(look, title)
        return [
            page.cued(anatomy, cell_and_model(page.body, len(x), look)),
            example_scene(page, run, flow),
        ]

    table = example_table(say("cell.table"), run, say)
    return Story(say("cell.title"), scenes, tables=[table], narrowest=PORTRAIT)
