"""What is happening at a moment, in a heading and a sentence or two."""

from collections.abc import Iterator
from functools import cache, cached_property
from operator import mul
from typing import Literal, NamedTuple

from ..learning import Snapshot, Weights
from ..words import outcome
from ..words.equation import in_users_units
from ..words.figures import Figures
from ..words.notation import Notation
from ..words.working import board_for
from .moments import Moment, Phase, Shot
from .plans import is_gradual

Tone = Literal["muted", "accent", "good"]


class Verdict(NamedTuple):
    heading: str
    forms: tuple[str, ...]
    tone: Tone = "muted"
    beside_a_plot: tuple[str, ...] = ()  # forms for where the point's coordinates are shown already


class Commentary:
    def __init__(self, notation: Notation) -> None:
        self.notation, self.run, self._say = notation, notation.run, notation.say
        self._at = cache(self._verdict)

    def __call__(self, moment: Moment) -> Verdict:
        picture = self.notation.picture
        if self.notation.lift and moment.shot < Shot.RUN:
            key = "lift.rising" if moment.shot == Shot.RISE else "lift.flat"
            text = self._say(f"{key}.text", formula=self.notation.lift)
            return Verdict(self._say(f"{key}.heading"), (text,))
        is_even = picture.is_even  # too quick to read
        if (is_even and Phase.START < moment.phase < Phase.END) or (
            moment.phase == Phase.SKIP and is_gradual(self.run)
        ):
            return self._training(min(moment.counted_step, self.run.steps))
        return self._at(Moment(moment.phase, moment.step, span=moment.span))

    @cached_property
    def ending(self) -> Verdict:
        heading = outcome.heading(self.run, self._say)
        why = outcome.explanation(self.run, self._say)
        converged, line = self.run.outcome == "converged", self.users_line
        named = self._say("readout.users_line", equation=line)
        if not line:
            forms: tuple[str, ...] = (*self._with_ties(why), why)
        elif converged:  # the heading says all there is to say
            forms = named, line, why
        else:
            forms = f"{why}\n{named}", f"{why}\n{line}", why
        tone: Tone = "good" if converged else "accent" if outcome.has_failed(self.run) else "muted"
        return Verdict(heading, forms, tone, (why,))

    def _with_ties(self, why: str) -> list[str]:
        """Points that end on the boundary would seem to belong to neither side."""
        run = self.run
        if (
            run.outcome != "converged"
            or run.model.signs(run.data.points, run.decision.threshold).all()
        ):
            return []
        kind = self.notation.classes[run.decision.tie == "positive"]
        return [f"{why}\n{self._say('verdict.on_the_boundary', name=kind.name)}"]

    @cached_property
    def users_line(self) -> str:
        """The last line's equation, if the data was standardized and it is short enough to read."""
        weights = self.run.model
        if not (self.run.data.scaling and isinstance(weights, Weights)) or self.run.diverged:
            return ""
        is_readable = any(weights.w) and len(weights.w) <= 4
        return in_users_units(self.notation, weights) if is_readable else ""

    def notes(self, moment: Moment, before: Moment | None) -> tuple[str, list[str]]:
        """A stop's title, and its words and arithmetic."""
        if moment.step > self.run.steps:  # it has ended, while a run beside it goes on
            return self.ending.heading, self.ending.forms[0].splitlines()
        verdict, lines = self(moment), []
        last_skipped = moment.step - 1 if moment.in_step else moment.step
        if before and before.step < last_skipped:
            lines.append(self._stretch("notes.skipped", before.step + 1, last_skipped))
        if moment.phase != Phase.SKIP:
            lines.append(self._say.sentences(*verdict.forms[0].splitlines()))
        if not moment.in_step:
            return verdict.heading, lines + self._weights(moment.step)
        stages = {Phase.SUM: "notes.sum", Phase.PREDICT: "notes.prediction"}
        board = board_for(self.notation) if self.run.learner else None
        if board and not board.has_products:
            stages = {phase: f"working.{board.labels[phase - Phase.PICK]}" for phase in stages}
        heading = self._say(stages[moment.phase]) if moment.phase in stages else verdict.heading
        title = self._say("notes.step", step=moment.step, heading=heading)
        if not board:
            return title, lines + self._weights(moment.step if moment.is_applied else moment.since)
        worked = board(self.notation, self.run.snapshot(moment.step)).in_full()
        reached = moment.phase - Phase.START if moment.phase < Phase.VERDICT else len(worked)
        return title, lines + worked[:reached]

    def subtitle(self, moment: Moment) -> str:
        verdict = self(moment)
        return self._say.sentences(self._say.ended(verdict.heading), *verdict.forms[0].splitlines())

    def heading(self, moment: Moment) -> str:
        """Of a run that may have ended while one beside it goes on."""
        return (self.ending if moment.step > self.run.steps else self(moment)).heading

    def _weights(self, step: int) -> list[str]:
        run, names, n = self.run, self.notation.weights, Figures(self.notation.precision)
        if not run.is_linear or len(names) >= 10:
            return []
        values = self.notation.values(run.exact(run.updates_by(step)))
        return [n.join(f"({', '.join(names)})", n.vector(values, len(values)))]

    def _verdict(self, moment: Moment) -> Verdict:
        say, run = self._say, self.run
        if moment.phase == Phase.START:
            return Verdict(say("heading.start"), (self._start(),))
        if moment.phase == Phase.END:
            return self.ending
        if moment.phase == Phase.SKIP:
            stretch = self._stretch("verdict.through", *moment.span)
            return Verdict(say("heading.fast_forward"), (stretch,))
        if moment.phase == Phase.HURRY and run.learner:
            return Verdict(say("heading.correct"), (say("verdict.hurry"),))
        if moment.phase == Phase.HURRY:
            return Verdict(say("heading.no_update"), (say("verdict.no_change"),))
        step = run.snapshot(moment.step)
        if not step.point and run.learner:
            return self._batch(moment, step)
        if not step.point:
            return self._training(moment.step)
        heading, key, tone = self._judgement(moment, step)
        sentence = say(f"verdict.{key}", shape=self.notation.shape, bias=self.notation.bias)
        forms = tuple(f"{point}\n{sentence}".strip() for point in self._point(step))
        kind = self.notation.classes[step.target]
        this = say("verdict.it_has" if kind.is_equation else "verdict.it_is", name=kind.name)
        return Verdict(say(f"heading.{heading}"), forms, tone, (f"{this}\n{sentence}", sentence))

    def _start(self) -> str:
        run, key = self.run, "given_start" if self.run.is_linear else "model_start"
        if run.learner and run.options.init in ("auto", "random"):
            key = "random_start"
        return self._say(f"verdict.{key}", count=int(run.wrong(run.history[0]).sum()))

    def _training(self, step: int) -> Verdict:
        sentence = self._say("verdict.recorded.step", step=step, steps=self.run.steps)
        return Verdict(self._say("heading.training"), (sentence,))

    def _batch(self, moment: Moment, step: Snapshot) -> Verdict:
        say, before = self._say, int(self.run.misclassified[self.run.updates_by(step.step - 1)])
        if not moment.is_judged:
            return Verdict(say("heading.every_point"), (say("verdict.which"),))
        if not before:
            return Verdict(say("heading.all_correct"), (say("verdict.no_change"),), "good")
        if moment.phase == Phase.REST:
            left = say("verdict.left", count=step.misclassified)
            return Verdict(
                say("heading.updated"), (left,), "accent" if step.misclassified else "good"
            )
        return Verdict(say("heading.batch", count=before), (say("verdict.batch"),), "accent")

    def _judgement(self, moment: Moment, step: Snapshot) -> tuple[str, str, Tone]:
        """The keys of the heading and of the sentence."""
        run = self.run
        if not moment.is_judged:
            return "pick", "pick", "muted"
        heading = "wrong" if step.mistake else "correct"
        tone: Tone = "accent" if step.mistake else "good"
        if not step.is_update:
            return heading, "no_change", tone
        if step.mistake and moment.phase == Phase.MOVE:  # the line may have passed the point
            heading = "mistake"
        if run.is_linear and step.before == step.after:
            return "mistake", "zero_input", tone
        if moment.phase in (Phase.SHIFT, Phase.TURN):
            return moment.phase.name.lower(), moment.phase.name.lower(), tone
        if moment.phase == Phase.REST:
            is_wrong = run.wrong(run.history[step.updates])[step.row]
            change = "still" if is_wrong == step.mistake else "now"
            key = f"{change}_wrong" if is_wrong else f"{change}_correct"
            return "updated", key, "accent" if is_wrong else tone
        if not run.learner:
            return heading, f"recorded.{_effect(step)}", tone
        if run.descends and not (step.mistake and run.is_linear):
            return heading, _descent(step), tone
        if run.decision.is_undecided(step.exact_z):
            return "undecided", "undecided", tone
        if step.exact_z == run.decision.threshold:
            return "tie", f"tie.{run.decision.tie}", tone
        if _comes_nearer(step):
            return heading, "towards", tone
        return heading, "raise" if step.target else "lower", tone

    def _point(self, step: Snapshot) -> Iterator[str]:
        say, x = self._say, self.run.data.original[step.row]
        kind = self.notation.classes[step.target]
        verb = "has" if kind.is_equation else "is"
        yield from self.notation.data_precision.forms(
            lambda n: say(f"verdict.point_{verb}", point=n.point(x, 4), name=kind.name)
        )
        yield say(f"verdict.row_{verb}", row=step.point, name=kind.name)
        yield say("verdict.row", row=step.point)
        yield ""

    def _stretch(self, key: str, first: int, last: int) -> str:
        updates = self.run.updates_by(last) - self.run.updates_by(first - 1)
        if first == last:
            return self._say(f"{key}_step", first=first)
        return self._say(key if updates else f"{key}_none", first=first, last=last, count=updates)


def _effect(step: Snapshot) -> str:
    """Whether a recorded step moved the point's z towards its own class, or away."""
    change = step.after.z(step.x) - step.before.z(step.x) if step.run.is_linear else 0
    if not change:
        return "changes"
    return "helps" if (change > 0) == step.target else "harms"


def _descent(step: Snapshot) -> str:
    """Why a learner with a loss moves, where the perceptron's reason does not hold."""
    push = step.working.factor if step.target else -step.working.factor
    if not step.run.is_linear:
        return "backwards"
    if step.run.learner and step.run.learner.has_margin:
        return "within_margin" if push else "shrinks"
    return "pushes" if push > 0 else "overshoots"


def _comes_nearer(step: Snapshot) -> bool:
    """Whether the line nears the point or passes it. An update mends z, but may not do that."""
    before, after, threshold = step.before.w, step.after.w, step.run.decision.threshold
    old, new = step.exact_z - threshold, step.after.z(step.x) - threshold
    nearer = new**2 * sum(map(mul, before, before)) < old**2 * sum(map(mul, after, after))
    return any(before) and any(after) and bool(old * new <= 0 or nearer)
