"""One example worked through the neuron, on screen and as a table."""

from collections.abc import Sequence

from ...canvas import Page, Scene
from ...decimals import plain, spell
from ...learning import Run
from ...story.cues import Cue, beats_of
from ...story.moments import Phase
from ...words import Column, Notation, Table, Words
from ..worksheet.arithmetic import Arithmetic
from . import waterfall
from .diagram import Neuron
from .gauge import with_gauge
from .plan import WIDE

OUTPUTS = "ŷ = 0", "ŷ = 1"
_LOWEST_DIAGRAM = 240  # that a waterfall may leave


def example_scene(
    page: Page,
    run: Run,
    cues: Sequence[Cue],
    beside: Sequence[Run],
    answers: Sequence[str] = OUTPUTS,
) -> Scene:
    """It has one scale with the runs `beside` it, which come in other scenes."""
    look, notation, beats = page.look, Notation(run, page.look.options), beats_of(cues)
    picture, strip = page.body.rows(None, 102, gap=8)
    diagram, below = picture.rows(None, waterfall.height(run))
    if diagram.width >= WIDE and diagram.height >= _LOWEST_DIAGRAM:
        neuron = Neuron(diagram, notation, beats, look)
        panels = [neuron.panel(), waterfall.Waterfall(below, neuron, beside, look).panel(answers)]
    else:
        panels = [with_gauge(Neuron(picture, notation, beats, look), beats, answers, look)]
    line = Arithmetic(notation, beats, look).strip(strip, first=Phase.SUM)
    return page.cued(cues, [*panels, line])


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
