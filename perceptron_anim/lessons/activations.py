"""One sum sweeping through five activation functions."""

from fractions import Fraction

from ..canvas import Look, Scene
from ..decimals import magnitude, plain, rounded
from ..pictures.activations import ACTIVATIONS, curves
from ..pictures.layouts.page import Page
from ..pictures.layouts.story import Story
from ..story.cues import Cue, cued_scene
from ..words.phrases import number
from ..words.table import Column, Table
from .brief import Brief

SIDES = {
    -1: "Below 0, step gives 0 and sign gives −1. ReLU stays at 0.",
    0: "At 0, step and sign jump; we count this tie as firing. Sigmoid and tanh pass smoothly.",
    1: "Above 0, step and sign give 1. Sigmoid and tanh level off towards 1; ReLU keeps growing.",
}


def storyboard(brief: Brief) -> Story:
    sums = brief.value("z", "-1, 0, 2.5")
    reach = max(Fraction(4), *(abs(z) * 5 / 4 for z in sums))
    path = [rounded(reach * -7 / 8, 1 - magnitude(reach * 7 / 8)), *sums, sums[-1]]
    cues = [
        Cue("Activations", "An activation function turns the weighted sum z into the output."),
        *(
            Cue(f"z is {said}", f"Move z to {said}. {SIDES[(z > 0) - (z < 0)]}", 2.5)
            for z, said in ((z, number(z, brief.precision)) for z in sums)
        ),
        Cue(
            "The perceptron's",
            "A perceptron uses step or sign: it only decides. "
            "The others have a slope, which deeper networks need to learn.",
            0.6,
        ),
    ]

    def scenes(look: Look, title: str, _: float) -> list[Scene]:
        page = Page(look, title)
        return [cued_scene(page, cues, curves(page.body, path, reach, look))]

    columns = [
        Column("z", "z", given=True),
        *(Column(each.name, each.name) for each in ACTIVATIONS),
    ]
    rows = [[plain(z), *(plain(each.at(z, 4)) for each in ACTIVATIONS)] for z in sums]
    facts = ["Sigmoid and tanh are rounded to four decimals. At z = 0, step and sign give 1."]
    return Story(
        "Activation functions", scenes, tables=[Table("Activations", columns, lambda: rows, facts)]
    )
