"""One example worked through the neuron, on screen and as a table."""

from collections.abc import Sequence

from ...canvas import Scene
from ...decimals import plain, spell
from ...learning import Run
from ...story.cues import Cue, beats_of, cued_scene
from ...story.moments import Phase
from ...words.notation import Notation
from ...words.table import Column, Table
from ..neuron.diagram import Neuron
from ..worksheet.arithmetic import Arithmetic
from .page import Page


def example_scene(page: Page, run: Run, cues: Sequence[Cue]) -> Scene:
    notation, beats = Notation(run, page.look.options), beats_of(cues)
    diagram, strip = page.body.rows(None, 112, gap=8)
    neuron = Neuron(diagram, notation, beats, page.look).panel()
    line = Arithmetic(notation, beats, page.look).strip(strip, first=Phase.SUM)
    return cued_scene(page, cues, [neuron, line])


def example_table(title: str, run: Run) -> Table:
    step = run[0]
    pairs = enumerate(zip(step.x, step.before.w, strict=True), 1)
    rows = [[str(k), plain(x), plain(w), plain(w * x)] for k, (x, w) in pairs]
    given = [Column(name, name, given=True) for name in ("input", "x", "w")]
    bar = f"threshold {spell(run.threshold)}"
    rule = f"Add the bias {spell(step.before.b)}; the" if run.options.learns_bias else "The"
    facts = [f"{rule} output is 1 if the sum z reaches the {bar}, else 0."]
    answer = f"z = {spell(step.exact_z)}, so the output is {step.prediction}."
    return Table(title, [*given, Column("w × x", "product")], lambda: rows, facts, answers=[answer])
