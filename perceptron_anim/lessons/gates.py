"""AND, OR, NAND and NOR, learned side by side."""

from functools import partial

from ..pictures.layouts.side_by_side import arrange
from ..pictures.strips import TRUTH_TABLE
from . import Brief, Moment, Phase, Story, Stretches, news, run_story

GATES = ["AND", "OR", "NAND", "NOR"]
AS_THEY_ARE = dict.fromkeys(["features", "label", "positive", "negative"])  # or the names would lie


def storyboard(brief: Brief) -> Story:
    say, start = brief.say, (-0.6, 0.8, 0.3)
    runs = [
        brief.train(gate, {"data": gate, **AS_THEY_ARE}, init=start, rate=0.2, order="cyclic")
        for gate in GATES
    ]
    failed = [gate for gate, run in zip(GATES, runs, strict=True) if run.outcome != "converged"]
    stretches, names = Stretches(runs), brief.picture.labels or GATES

    def corner(gate: int) -> str:
        targets = runs[gate].data.targets.tolist()
        is_true = targets.count(True) == 1
        x, y = runs[gate].data.original[targets.index(is_true)]
        key = "gates.only_true" if is_true else "gates.only_false"
        return say(key, gate=names[gate], corner=f"({x}, {y})")

    def narrator(moment: Moment) -> str:
        if moment.phase == Phase.START:
            return say("gates.opening")
        if moment.phase == Phase.END:
            return (
                say("gates.failed", gates=say.listing(failed)) if failed else say("gates.learned")
            )
        stretch = stretches.at(moment)
        if stretch.order in (0, 1):
            return say("gates.resting" if stretch.order else "gates.testing")
        if stretch.order is not None and stretch.order - 2 < len(GATES):
            return corner(stretch.order - 2)
        return news(runs, names, stretch, say)

    title, with_tables = say("gates.title"), partial(arrange, strip=TRUTH_TABLE)
    return run_story(runs, brief.picture, "plane", GATES, title, narrator, arrange=with_tables)
