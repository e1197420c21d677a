"""OR by hand: every row of every epoch, up to a clean one."""

from ..data import GATES
from ..learning import Snapshot
from ..words import Figures, Notation
from . import Brief, Moment, Phase, Story, Stretches, ending, number, outlook, run_story


def storyboard(brief: Brief) -> Story:
    say, start = brief.say, brief.value("init", "zeros")
    has_bias = not isinstance(start, str) and len(start) == 3 and start[-1]
    threshold = None if has_bias or brief.has("no_bias") or brief.has("data") else 0.5
    run = brief.train(
        "or", init=(0.1, 0.3), rate=0.2, order="cyclic", stop="clean-epoch", threshold=threshold
    )
    notation, rows = Notation(run, brief.picture), run.epoch_length
    order = run.options.order if isinstance(run.options.order, str) else "listed"
    stretches = Stretches([run])

    def closing() -> str:
        is_whole = rows and run.steps >= rows and run.steps % rows == 0
        is_clean = rows and is_whole and run.updates_by(run.steps - rows) == run.updates
        return say.sentences(say("worked-or.clean") if is_clean else "", ending(run, say))

    def effect(step: Snapshot) -> str | None:
        """If the update has left its point wrong, or only just right."""
        z = step.after.z(step.x)
        past = (z - run.decision.threshold) * (1 if step.target else -1)
        wins_ties = run.decision.tie == ("positive" if step.target else "negative")
        shown = number(z, notation.precision.at_most(4), say)
        if past == 0 and wins_ties:
            return say("worked-or.tie", z=shown, answer=notation.code(step.target))
        return say("worked-or.not_yet", z=shown) if past <= 0 and step.is_update else None

    def narrator(moment: Moment) -> str:
        if moment.phase == Phase.START:
            return say("worked-or.opening", condition=notation.condition(1))
        if moment.phase == Phase.END:
            return closing()
        if moment.phase == Phase.SKIP:
            return outlook(run, stretches.at(moment), say)
        if moment.phase == Phase.HURRY:
            return say("worked-or.only_mistakes")
        step = run[moment.step - 1]
        if moment.phase == Phase.REST and step.mistake and (caption := effect(step)):
            return caption
        if moment.is_judged and step.mistake:
            return say("worked-or.raise" if step.target else "worked-or.lower")
        sentences = [say("worked-or.point", point=Figures(notation.precision).point(step.x, 4))]
        if moment.step == 1 and not run.options.picks:
            sentences = [say(f"worked-or.order.{order}"), say("worked-or.only_mistakes")]
        if rows:
            sentences.insert(0, say("worked-or.epoch", epoch=(moment.step - 1) // rows + 1))
        return say.sentences(*sentences)

    gate = run.data.name
    title = say("worked-or.gate_title" if gate in GATES else "worked-or.title", gate=gate.upper())
    return run_story([run], brief.picture, "lecture", title=title, narrator=narrator)
