"""One example worked through the neuron, on screen and as a table."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from ...canvas import Page, Scene
from ...decimals import plain, spell
from ...learning import Run
from ...story.cues import Cue, beats_of
from ...story.moments import Phase
from ...words import SETTINGS, Column, Figures, Notation, Table, Words
from ...words.figures import summed
from ..worksheet.arithmetic import Arithmetic
from . import waterfall
from .diagram import on_the_way
from .gauge import with_gauge
from .plan import WIDE, NeuronPlan
from .sliding import SlidingNeuron

OUTPUTS = "ŷ = 0", "ŷ = 1"
_LOWEST_DIAGRAM = 240  # that a waterfall may leave


def example_scenes(
    page: Page, parts: Mapping[Run, Sequence[Cue]], answers: Sequence[str] = OUTPUTS
) -> Iterator[Scene]:
    """One for each run of the same inputs. The last has a bias if any has."""
    look, runs = page.look, list(parts)
    notations = [Notation(run, look.options) for run in runs]
    picture, strip = page.body.rows(None, 102, gap=8)
    diagram, below = picture.rows(None, waterfall.height(runs[0]))
    has_waterfall = diagram.width >= WIDE and diagram.height >= _LOWEST_DIAGRAM
    starts = [run.exact(0) for run in runs]
    midway = [on_the_way(*pair, 0.77, notations[-1].precision, True) for pair in pairwise(starts)]
    box = diagram if has_waterfall else picture
    plan = NeuronPlan(box, notations[-1], [runs[0][0]], [*starts, *midway], look)
    earlier = None
    for notation, (run, cues) in zip(notations, parts.items(), strict=True):
        beats = beats_of(cues)
        neuron = SlidingNeuron(plan, notation, beats, look, earlier)
        if has_waterfall:
            panels = [neuron.panel(), waterfall.Waterfall(below, neuron, runs, look).panel(answers)]
        else:
            panels = [with_gauge(neuron, beats, answers, look)]
        rule = _as_a_bias(Notation(earlier[0], look.options)) if earlier else ""
        yield page.cued(
            cues, [*panels, Arithmetic(notation, beats, look).strip(strip, Phase.SUM, rule)]
        )
        earlier = run, neuron.playhead.ends(beats[-1].moment)[1].weights


def _as_a_bias(notation: Notation) -> str:
    """Its condition, and the same with the threshold taken from both sides, if it has one."""
    threshold, n = notation.run.decision.threshold, Figures(SETTINGS)
    products, sign = notation.sum_rule.removeprefix("z = "), notation.signs[1]
    both = f"{products} {sign} {n(threshold)}\n{summed([products, n(-threshold)])} {sign} 0"
    return both if threshold and n.exact else ""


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
