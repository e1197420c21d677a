"""What is happening at a moment, in a heading and a sentence or two."""

from collections.abc import Iterator
from functools import cache, cached_property
from operator import mul
from typing import Literal, NamedTuple

from ..errors import counted
from ..learning import Snapshot
from ..words import outcome
from ..words.equation import in_users_units
from ..words.figures import Figures
from ..words.notation import Notation
from ..words.working import Working
from .moments import Moment, Phase

Tone = Literal["muted", "accent", "good"]


class Verdict(NamedTuple):
    heading: str
    forms: tuple[str, ...]
    tone: Tone = "muted"


class Commentary:
    def __init__(self, notation: Notation) -> None:
        self.notation, self.run = notation, notation.run
        self._at = cache(self._verdict)

    def __call__(self, moment: Moment) -> Verdict:
        return self._at(moment.phase, moment.step, moment.span)

    @cached_property
    def ending(self) -> Verdict:
        tone: Tone = "good" if self.run.outcome == "converged" else "accent"
        why = outcome.explanation(self.run)
        if not (line := self.users_line):
            return Verdict(outcome.heading(self.run), (why,), tone)
        named = f"In the data's units:\n{line}"
        # The heading says all there is to say of a run that converged.
        forms = (named, line, why) if tone == "good" else (f"{why}\n{named}", f"{why}\n{line}", why)
        return Verdict(outcome.heading(self.run), forms, tone)

    @cached_property
    def users_line(self) -> str:
        """The last line's equation, if the data was standardized and it is short enough to read."""
        weights = self.run.exact(self.run.updates)
        if self.run.data.scaling and any(weights.w) and len(weights.w) <= 4:
            return in_users_units(self.notation, weights)
        return ""

    def notes(self, moment: Moment, before: Moment | None) -> tuple[str, list[str]]:
        """A stop's title, and its words and arithmetic."""
        if moment.step > self.run.steps:  # it has ended, while a run beside it goes on
            return self.ending.heading, self.ending.forms[0].splitlines()
        run, verdict = self.run, self(moment)
        worked = Phase.PICK <= moment.phase <= Phase.REST
        last = moment.step - worked
        first = before.step + 1 if before else last + 1
        lines = [f"Skipped {self._range(first, last)}."] * (first <= last)
        if moment.phase != Phase.SKIP:
            lines.append(verdict.forms[0].replace("\n", " "))
        if not worked:
            values = self.notation.values(run.exact(run.updates_by(moment.step)))
            n, names = Figures(self.notation.precision), self.notation.weights
            weights = n.join(f"({', '.join(names)})", n.vector(values, len(values)))
            return verdict.heading, [*lines, weights] if len(names) < 10 else lines
        stage = {Phase.SUM: "the sum", Phase.PREDICT: "the prediction"}.get(moment.phase)
        reached = moment.phase - Phase.START if moment.phase < Phase.VERDICT else None
        lines += Working(self.notation, run.snapshot(moment.step)).in_full()[:reached]
        return f"Step {moment.step:,}: {stage or verdict.heading.lower()}", lines

    def _verdict(self, phase: Phase, step: int, span: tuple[int, int]) -> Verdict:
        if phase == Phase.START:
            kind = "Random" if self.run.options.init in ("auto", "random") else "Starting"
            wrong = counted(int(self.run.count_wrong([0])[0]), "point")
            return Verdict("The start", (f"{kind} weights get {wrong} wrong.",))
        if phase == Phase.END:
            return self.ending
        if phase == Phase.SKIP:
            return Verdict("Fast-forward", (f"Through {self._range(*span)}.",))
        if phase == Phase.HURRY:
            return Verdict("Correct side", ("Nothing changes.\nPick again.",))
        snapshot = self.run.snapshot(step)
        heading, sentence, tone = self._step(phase, snapshot)
        return Verdict(
            heading, tuple(f"{p}\n{sentence}".strip() for p in self._point(snapshot)), tone
        )

    def _step(self, phase: Phase, snapshot: Snapshot) -> tuple[str, str, Tone]:
        run, notation = self.run, self.notation
        line, tie = outcome.divider(run), snapshot.exact_z == run.threshold
        if phase < Phase.ERROR:
            return "Pick a point", "Is it on its own side?", "muted"
        if not snapshot.mistake:
            return "Correct side", "Nothing changes.", "good"
        if snapshot.before == snapshot.after:
            return "A mistake", "With x = 0, w cannot change.", "accent"
        if phase == Phase.SHIFT:
            return "Shift", f"Changing {notation.bias} shifts the {line}.", "accent"
        if phase == Phase.TURN:
            return "Turn", f"Then w changes the {line}.", "accent"
        if phase == Phase.REST:
            wrong = run.wrong(snapshot.after)[snapshot.point - 1]
            return (
                "Updated",
                "It is still misclassified." if wrong else "Now it is correct.",
                "accent",
            )
        if tie and run.options.tie == "mistake":
            return "A tie", "A tie counts as a mistake.", "accent"
        if tie:
            return "A tie", f"Ties predict the {run.options.tie} class.", "accent"
        if _comes_nearer(snapshot):
            return "Wrong side", f"Move the {line} towards it.", "accent"
        return "Wrong side", f"Update to {'raise' if snapshot.target else 'lower'} its z.", "accent"

    def _point(self, snapshot: Snapshot) -> Iterator[str]:
        name = self.notation.membership(snapshot.target)
        x = self.run.data.original[snapshot.point - 1]
        yield from self.notation.data_precision.forms(lambda n: f"{n.point(x, 4)} {name}.")
        yield f"Point {snapshot.point:,} {name}."
        yield f"Point {snapshot.point:,}."
        yield ""

    def _range(self, first: int, last: int) -> str:
        steps = f"step {first:,}" if first == last else f"steps {first:,} to {last:,}"
        updates = self.run.updates_by(last) - self.run.updates_by(first - 1)
        return f"{steps}, with {counted(updates, 'update') if updates else 'no mistake'}"


def _comes_nearer(snapshot: Snapshot) -> bool:
    """Whether the line nears the point or passes it. An update mends z, but may not do that."""
    (before, _), (after, bias), bar = snapshot.before, snapshot.after, snapshot.run.threshold
    old, new = snapshot.exact_z - bar, sum(map(mul, after, snapshot.x), bias) - bar
    nearer = new**2 * sum(map(mul, before, before)) < old**2 * sum(map(mul, after, after))
    return any(before) and any(after) and bool(old * new <= 0 or nearer)
