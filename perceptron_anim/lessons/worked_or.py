"""OR by hand: every row of every epoch, up to a clean one."""

from ..data.builtin import GATES
from ..pictures.layouts.story import Story, run_story
from ..story.moments import Moment, Phase
from ..words.notation import Notation
from ..words.phrases import ending
from .brief import Brief

ORDERS = {
    "cyclic": "Take the rows in turn.",
    "shuffled": "Take the rows in a new order each epoch.",
    "random": "Pick a row at random.",
    "mistakes": "Pick a wrong row at random.",
}


def storyboard(brief: Brief) -> Story:
    start = brief.value("init", "zeros")
    has_bias = not isinstance(start, str) and len(start) == 3 and start[-1]
    bar = None if has_bias or brief.has("no_bias") or brief.has("data") else 0.5
    run = brief.train(
        "or", init=(0.1, 0.3), rate=0.2, order="cyclic", stop="clean-epoch", threshold=bar
    )
    notation, rows = Notation(run, brief.picture), run.epoch_length
    gate = run.data.name.upper() if run.data.name in GATES else ""
    order = ORDERS.get(str(run.options.order), "Take the rows in the order given.")

    def narrator(moment: Moment) -> str | None:
        if moment.phase == Phase.START:
            return (
                f"The perceptron predicts 1 when {notation.condition(1)}. For each row: work out "
                "the sum, predict, compare with the target y, and update."
            )
        if moment.phase == Phase.END:
            whole = rows and run.steps >= rows and run.steps % rows == 0
            clean = rows and whole and run.updates_by(run.steps - rows) == run.updates
            proof = "A whole epoch passed with no mistake. " if clean else ""
            return f"{proof}The perceptron {ending(run)}."
        if Phase.ERROR <= moment.phase <= Phase.REST and run[moment.step - 1].mistake:
            if run[moment.step - 1].target:
                return "It should have fired and did not. Add a share of each input to its weight."
            return "It fired and should not have. Take a share of each input from its weight."
        epoch = ""
        if rows and moment.phase != Phase.SKIP:  # which may span several
            epoch = f"Epoch {(moment.step - 1) // rows + 1:,}. "
        return f"{epoch}{order} Only a wrong prediction changes the weights."

    title = f"Learning {gate} by hand" if gate else "Learning by hand"
    return run_story([run], brief.picture, "lecture", title=title, narrator=narrator)
