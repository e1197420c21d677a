"""A run as a program: its loop, after the numbers that it needs. It prints the run's answer."""

from collections.abc import Iterator
from fractions import Fraction

from ..decimals import plain
from ..learning import Network
from .loop import bias_name, loop
from .notation import Notation

_SIGMOID = """
def sigmoid(z):
    return (1 + np.tanh(z / 2)) / 2
"""
_WRONG = """
def wrong(weights):
    sums = [(weights[:-1] @ x + weights[-1], y) for x, y in points]
    return sum(z {} theta if y == 1 else z {} theta for z, y in sums)

def best(pocket, w, b):
    return min(pocket, [*w, b], key=wrong)

pocket = [*w, {}]
"""
_MEAN = """
def mean_with(w, b):
    global total, count
    total, count = total + np.array([*w, b]), count + 1
    return total / count

total, count, mean = 0, 0, [*w, {}]
"""
_MISTAKES = {"positive": ("<", ">="), "negative": ("<=", ">"), "mistake": ("<=", ">=")}


def program(notation: Notation) -> Iterator[str]:
    run, bias = notation.run, bias_name(notation)

    def numbers(*values: Fraction) -> str:
        return ", ".join(repr(float(v)) if run.descends else f'F("{plain(v)}")' for v in values)

    if not run.descends:
        yield from ["from fractions import Fraction as F", ""]
    yield from ["import numpy as np", "", "points = ["]
    for row, target in enumerate(run.data.targets.tolist()):
        yield f"    (np.array([{numbers(*run.data.points[row])}]), {notation.codes[target]}),"
    yield "]"
    if run.is_batch:
        yield "X, y = map(np.array, zip(*points))"
        yield f"steps = range({run.steps})"
    else:
        yield f"picks = [points[row] for row in {list(run.picked)}]"
    start = run.history[0]
    if isinstance(start, Network):
        yield f"W = np.array({start.units[:, :-1].tolist()})"
        yield f"b = np.array({start.units[:, -1].tolist()})"
        yield f"v, c = np.array({start.output[:-1].tolist()}), {start.output.item(-1)}"
    else:
        yield f"w, {bias} = np.array([{numbers(*run.exact(0).w)}]), {numbers(run.exact(0).b)}"
    yield f"rate, theta = {numbers(run.options.rate, run.decision.threshold)}"
    if run.options.decay:
        yield f"decay = {numbers(run.options.decay)}"
    if run.decision.dead_zone is not None:
        yield f"T = {numbers(run.decision.dead_zone)}"
    helpers = _SIGMOID if notation.is_probable else ""
    answer = f"*w, {bias}"
    if run.kept and run.kept.is_best:
        helpers, answer = _WRONG.format(*_MISTAKES[run.decision.tie], bias), "*pocket"
    elif run.kept:
        helpers, answer = _MEAN.format(bias), "*mean"
    elif notation.is_network:
        answer = "*np.c_[W, b].ravel(), *v, c"
    yield helpers
    yield from (line.text for line in loop(notation))
    yield from ["", f"print({answer})"]
