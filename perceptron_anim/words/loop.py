"""A learner's loop in a few lines of Python, with what each line leaves in a step."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..decimals import MINUS
from ..learning import Snapshot
from ..learning.floats import as_written
from ..learning.learners.network import forward_pass
from .figures import Figures
from .notation import Notation

_ACTIVATIONS = {  # the function, and its slope
    "tanh": ("np.tanh({})", "(1 - h**2)"),
    "sigmoid": ("sigmoid({})", "h * (1 - h)"),
    "relu": ("np.maximum({}, 0)", "(h > 0)"),
}


class Line(NamedTuple):
    text: str
    stage: int  # the line of the blackboard that it goes with, from 0; 4 is the update
    value: Callable[[Snapshot, Figures], str] | None = None  # what it leaves, in a step
    runs: Callable[[Snapshot], bool] = lambda step: True


def loop(notation: Notation) -> list[Line]:
    run, writer = notation.run, _Writer(notation)
    if notation.is_network:
        return list(writer.network())
    if run.learner and run.learner.has_margin:
        return list(writer.hinge())
    if run.descends:
        return list(writer.logistic() if notation.is_probable else writer.descent())
    return list(writer.batch()) if run.is_batch else [*writer.perceptron(), *writer.keeping()]


class _Writer:
    """Has a method for each kind of loop."""

    def __init__(self, notation: Notation) -> None:
        self._notation, self._run = notation, notation.run
        self._b = bias_name(notation)
        self._plus_b = f" + {self._b}" if self._run.has_bias else ""
        self._theta = "theta" if notation.threshold == "θ" else "0"
        self._sign = ">=" if self._run.decision.tie == "positive" else ">"

    def perceptron(self) -> Iterator[Line]:
        notation, theta, negative = self._notation, self._theta, self._notation.codes[0]

        def answer(step: Snapshot, _: Figures) -> str:
            return f"ŷ = {notation.answer(step)}"

        def is_tie(step: Snapshot) -> bool:
            return step.exact_z == step.run.decision.threshold

        yield from self._opening()
        prediction = f"    y_hat = 1 if z {self._sign} {theta} else {negative}"
        if self._run.decision.dead_zone is not None:
            beyond = "z" if theta == "0" else "z - theta"
            yield Line(f"    y_hat = np.sign({beyond})", 2)
            yield Line(f"    if abs({beyond}) <= T: y_hat = 0", 2, answer)
        elif self._run.decision.tie == "mistake":
            yield Line(
                prediction,
                2,
                lambda s, n: f"ŷ = {negative}".replace("-", "−") if is_tie(s) else answer(s, n),
            )
            yield Line(f"    if z == {theta}: y_hat = {'-y' if negative else '1 - y'}", 2, answer)
        else:
            yield Line(prediction, 2, answer)
        yield Line("    if y_hat != y:", 3, lambda step, _: str(step.mistake))
        factor = "(y - y_hat)" if notation.error else "y"
        yield from self._updates(8, factor, lambda step: step.mistake)

    def keeping(self) -> Iterator[Line]:
        def kept(step: Snapshot, n: Figures) -> str:
            assert step.run.kept
            return n.point(self._notation.values(step.run.kept(step.step)), 4)

        if self._run.kept and self._run.kept.is_best:
            best = f"        pocket = best(pocket, w, {self._b})"
            yield Line(best, 4, kept, lambda step: step.mistake)
        elif self._run.kept:
            yield Line(f"    mean = mean_with(w, {self._b})", 4, kept)

    def batch(self) -> Iterator[Line]:
        run, negative = self._run, self._notation.codes[0]

        def wrong(step: Snapshot, _: Figures) -> str:
            count = int(run.misclassified[run.updates_by(step.step - 1)])
            return self._notation.say("working.wrong_count", count=count)

        yield Line("for step in steps:", 0)
        yield Line(f"    z = X @ w{self._plus_b}", 1)
        yield Line(f"    y_hat = np.where(z {self._sign} {self._theta}, 1, {negative})", 2)
        if run.decision.tie == "mistake":
            other = "-y" if negative else "1 - y"
            yield Line(f"    y_hat = np.where(z == {self._theta}, {other}, y_hat)", 2)
        yield Line(
            f"    error = {'y - y_hat' if self._notation.error else 'y * (y_hat != y)'}", 3, wrong
        )
        yield Line("    w += rate * (error @ X)", 4, self._w)
        if run.has_bias:
            yield Line(f"    {self._b} += rate * sum(error)", 4, self._bias)

    def descent(self) -> Iterator[Line]:
        yield from self._opening()
        yield Line(f"    error = {self._notation.error.replace(MINUS, '-')}", 3, self._error)
        yield from self._updates(4, "error")

    def logistic(self) -> Iterator[Line]:
        yield from self._opening()
        yield Line("    p = sigmoid(z)", 2, self._probability)
        yield Line("    error = y - p", 3, self._error)
        yield from self._updates(4, "error")

    def hinge(self) -> Iterator[Line]:
        def pushes(step: Snapshot) -> bool:
            return self._notation.codes[step.target] * step.z <= 1

        def shrunk(step: Snapshot, n: Figures) -> str:
            share = 1 - step.run.options.rate * step.run.options.decay
            return n.join("w", n.vector([share * w for w in step.before.w], 4))

        yield from self._opening()
        if self._run.options.decay:
            yield Line("    w *= 1 - rate * decay", 2, shrunk)
        yield Line("    if y * z <= 1:", 3, lambda step, _: str(pushes(step)))
        yield from self._updates(8, "y", pushes)

    def network(self) -> Iterator[Line]:
        activation, slope = _ACTIVATIONS[self._run.options.activation]

        def hidden(step: Snapshot, n: Figures) -> str:
            return n.join("h", n.vector(list(map(as_written, forward_pass(step).hidden)), 4))

        pick, total = self._opening()
        yield pick
        yield Line(f"    h = {activation.format('W @ x + b')}", 1, hidden)
        yield total._replace(text="    z = v @ h + c", stage=2)
        yield Line("    error = y - sigmoid(z)", 3, self._error)
        yield Line(f"    back = error * v * {slope}", 4)
        yield Line("    v += rate * error * h", 4)
        yield Line("    c += rate * error", 4)
        yield Line("    W += rate * np.outer(back, x)", 4)
        yield Line("    b += rate * back", 4)

    def _opening(self) -> Iterator[Line]:
        def point(step: Snapshot, n: Figures) -> str:
            return f"{n.join('x', n.vector(step.x, 4))},  y = {self._notation.code(step.target)}"

        yield Line("for x, y in picks:", 0, point)
        yield Line(f"    z = w @ x{self._plus_b}", 1, lambda step, n: n.join("z", n(step.exact_z)))

    def _updates(
        self, indent: int, factor: str, runs: Callable[[Snapshot], bool] = lambda step: True
    ) -> Iterator[Line]:
        yield Line(f"{' ' * indent}w += rate * {factor} * x", 4, self._w, runs)
        if self._run.has_bias:
            yield Line(f"{' ' * indent}{self._b} += rate * {factor}", 4, self._bias, runs)

    def _w(self, step: Snapshot, n: Figures) -> str:
        return n.join("w", n.vector(step.after.w, 4))

    def _bias(self, step: Snapshot, n: Figures) -> str:
        return n.join(self._notation.bias, n(step.after.b))

    def _error(self, step: Snapshot, n: Figures) -> str:
        return n.join(self._notation.error, n(step.working.factor))

    def _probability(self, step: Snapshot, _: Figures) -> str:
        return f"σ(z) ≈ {self._notation.probability(step.working.output)}"


def bias_name(notation: Notation) -> str:
    return "w0" if notation.picture.notation == "w0" else "b"
