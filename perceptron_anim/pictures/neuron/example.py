"""One example worked through the neuron, on screen and as a table."""

from collections.abc import Sequence

from ...canvas import Page, Scene
from ...decimals import plain, spell
from ...learning import Run
from ...story.cues import Cue, beats_of
from ...story.moments import Phase
from ...words import Column, Notation, Table, Words
from ..worksheet.arithmetic import Arithmetic
from .diagram import Neuron
from .gauge import with_gauge

OUTPUTS = "ŷ = 0", "ŷ = 1"


def example_scene(
    page: Page, run: Run, cues: Sequence[Cue], answers: Sequence[str] = OUTPUTS
) -> Scene:
    notation, beats = Notation(run, page.look.options), beats_of(cues)
    diagram, strip = page.body.rows(None, 102, gap=8)
    neuron = with_gauge(Neuron(diagram, notation, beats, page.look), beats, answers, page.look)
    line = Arithmetic(notation, beats, page.look).strip(strip, first=Phase.SUM)
    return page.cued(cues, [neuron, line])


def example_table(title: str, run: Run, say: Words) -> Table:
    step = run[0]
    pairs = enumerate(zip(step.x, step.before.w, strict=True), 1)
    rows = [[str(k), plain(x), plain(w), plain(w * x)] for k, (x, w) in pairs]
    given = [
        Column(say("example.input"), "input", True),
        Column("x", "x", True),
        Column("w", "w", True),
    ]
    key = "example.rule_with_bias" if run.has_bias else "example.rule"
    facts = [say(key, bias=spell(step.before.b), threshold=spell(run.decision.threshold))]
    answer = say("example.answer", z=spell(step.exact_z), output=step.prediction)
    return Table(title, [*given, Column("w × x", "product")], lambda: rows, facts, answers=[answer])
