"""The columns that a learner adds to the perceptron's worked table, or has in place of them."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ..decimals import MINUS, plain, plain_short
from ..learning import Snapshot
from ..learning.floats import plain_float
from ..learning.learners.logistic import sigmoid
from ..learning.learners.network import forward_pass
from .figures import subscript
from .notation import Notation


class Group(NamedTuple):
    kind: str
    columns: list[tuple[str, str]]  # each as a symbol, and as a name for programs
    cells: Callable[[Snapshot], list[str]]


def of_the_pick(notation: Notation) -> list[Group]:
    """After x and y. None, where a plain perceptron's will do."""
    run, say = notation.run, notation.say
    if not run.descends and run.decision.dead_zone is None:
        return []
    z = Group("z", [("z", "z")], lambda step: [step.plain_z])
    answer = Group(
        "prediction", [("ŷ", "prediction")], lambda s: [notation.answer(s).replace(MINUS, "-")]
    )
    chance = Group("output", [("σ(z)", "probability")], lambda s: [plain_float(sigmoid(s.z))])
    error = _single("error", notation.error, "error", lambda step: step.working.factor)
    product = _single("error", "yz", "yz", lambda s: notation.codes[s.target] * s.exact_z)
    if not run.descends:
        return [z, answer]
    if run.learner and run.learner.has_margin:
        return [z, answer, product]
    if not notation.is_network:
        return [z, answer, chance, error] if notation.is_probable else [z, answer, error]
    names = [(subscript("h", k), f"h{k}") for k in range(1, run.options.hidden + 1)]
    forward = lru_cache(1)(forward_pass)
    hidden = Group("hidden", names, lambda s: list(map(plain_float, forward(s).hidden.tolist())))
    loss = Group("loss", [(say("table.loss"), "loss")], lambda s: [plain_float(forward(s).loss)])
    return [hidden, z, answer, chance, loss]


def of_the_batch(notation: Notation) -> Group:
    """How many points its step sums over."""
    run = notation.run
    return Group(
        "error",
        [(notation.say("table.wrong"), "wrong")],
        lambda step: [str(run.misclassified[run.updates_by(step.step - 1)])],
    )


def of_the_result(notation: Notation) -> list[Group]:
    """After the weights. These have a value at step 0 too."""
    run, say, groups = notation.run, notation.say, []
    if not run.learner or (run.kept and run.kept.is_best):
        wrong = [(say("table.wrong"), "misclassified")]
        groups.append(Group("wrong", wrong, lambda step: [str(step.misclassified)]))
    if run.losses and not run.learner:
        loss = [(say("table.loss"), "loss")]
        groups.append(
            Group("loss", loss, lambda s: ["" if s.loss is None else plain_float(s.loss)])
        )
    if kept := run.kept:
        prefix, pairs = "pocket" if kept.is_best else "mean", weight_columns(notation)
        names = [(say(f"table.{prefix}", weight=w), f"{prefix}_{own}") for w, own in pairs]
        groups.append(
            Group("kept", names, lambda s: list(map(plain_short, notation.values(kept(s.step)))))
        )
    if notation.is_network:
        groups.append(
            Group("network", _network_weights(notation), lambda s: run.history.plain(s.updates))
        )
    return groups


def weight_columns(notation: Notation) -> list[tuple[str, str]]:
    names = [f"w{number}" for number in range(1, len(notation.inputs) + 1)]
    return list(
        zip(notation.weights, notation.ordered(names, notation.picture.notation), strict=True)
    )


def _network_weights(notation: Notation) -> list[tuple[str, str]]:
    units, columns = range(1, notation.run.options.hidden + 1), []
    for k in units:
        columns += [(subscript(subscript("W", k), j), f"W{k}_{j}") for j in notation.numbers]
        columns.append((subscript("b", k), f"b{k}"))
    return [*columns, *((subscript("v", k), f"v{k}") for k in units), ("c", "c")]


def _single(kind: str, symbol: str, name: str, value: Callable[[Snapshot], Fraction]) -> Group:
    return Group(kind, [(symbol, name)], lambda step: [plain(value(step))])
