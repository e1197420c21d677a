"""AND, OR, NAND and NOR, learned side by side."""

from . import Brief, Moment, Phase, Story, run_story

GATES = ["AND", "OR", "NAND", "NOR"]
AS_THEY_ARE = dict.fromkeys(["features", "label", "positive", "negative"])  # or the names would lie


def storyboard(brief: Brief) -> Story:
    say, start = brief.say, (-0.6, 0.8, 0.3)
    runs = [
        brief.train(gate, {"data": gate, **AS_THEY_ARE}, init=start, rate=0.2, order="cyclic")
        for gate in GATES
    ]
    failed = [gate for gate, run in zip(GATES, runs, strict=True) if run.outcome != "converged"]

    def narrator(moment: Moment) -> str:
        if moment.phase == Phase.START:
            return say("gates.opening")
        if moment.phase == Phase.END:
            return (
                say("gates.failed", gates=say.listing(failed)) if failed else say("gates.learned")
            )
        is_early = moment.step <= 4 and moment.phase != Phase.SKIP
        return say("gates.testing" if is_early else "gates.resting")

    return run_story(runs, brief.picture, "plane", GATES, say("gates.title"), narrator)
