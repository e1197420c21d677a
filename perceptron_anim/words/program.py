"""A run as a few lines of Python. With exact numbers, they give that very run."""

from collections.abc import Iterator
from fractions import Fraction

from ..decimals import plain
from .notation import Notation


def loop(notation: Notation) -> dict[str, str]:
    """Its lines, by what each does."""
    run, bias = notation.run, "w0" if notation.picture.notation == "w0" else "b"
    threshold, negative = "theta" if notation.threshold == "θ" else "0", notation.codes[0]
    prediction = (
        f"1 if z {'>=' if run.decision.tie == 'positive' else '>'} {threshold} else {negative}"
    )
    lines = {
        "pick": "for x, y in picks:",
        "sum": f"    z = w @ x + {bias}" if run.has_bias else "    z = w @ x",
        "predict": f"    y_hat = {prediction}",
    }
    if run.decision.tie == "mistake":
        lines["tie"] = f"    if z == {threshold}: y_hat = {'-y' if negative else '1 - y'}"
    factor = "(y - y_hat)" if run.learner and run.learner.has_error else "y"
    lines |= {"check": "    if y_hat != y:", "w": f"        w += rate * {factor} * x"}
    if run.has_bias:
        lines["bias"] = f"        {bias} += rate * {factor}"
    return lines


def program(notation: Notation) -> Iterator[str]:
    """The loop, after the numbers that it needs. It prints the last weights."""
    run, bias = notation.run, "w0" if notation.picture.notation == "w0" else "b"
    start, points = run.exact(0), run.data.points

    def exact(*values: Fraction) -> str:
        return ", ".join(f'F("{plain(value)}")' for value in values)

    yield from ["from fractions import Fraction as F", "", "import numpy as np", "", "points = ["]
    for row, target in enumerate(run.data.targets.tolist()):
        yield f"    (np.array([{exact(*points[row])}]), {notation.codes[target]}),"
    yield from ["]", f"picks = [points[row] for row in {list(run.picked)}]"]
    yield f"w, {bias} = np.array([{exact(*start.w)}]), {exact(start.b)}"
    yield from [f"rate, theta = {exact(run.options.rate, run.decision.threshold)}", ""]
    yield from loop(notation).values()
    yield from ["", f"print(*w, {bias})"]
