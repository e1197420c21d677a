"""The three perceptrons, and the cues that bring them in."""

from fractions import Fraction
from typing import NamedTuple

import numpy as np

from ...data.dataset import Points
from ...learning import Decision, Weights
from ...story import Moment

ONE, HALF = Fraction(1), Fraction(1, 2)
OR, NAND = Weights((ONE, ONE), -HALF), Weights((-ONE, -ONE), 3 * HALF)
AND = Weights((ONE, ONE), -3 * HALF)
CORNERS = Points(np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), places=0)

# Shares of a perceptron's cue: it joins the network, acts on the plane, and fills its column.
JOINS, ACTS, FILLS = (0, 0.35), (0.35, 0.85), (0.85, 1)


class Shown(NamedTuple):
    """How far each part has come in. Each has a cue, after the opening one."""

    diagonals: float
    crossing: float
    first: float
    second: float
    third: float
    hidden: float  # the points move to (h₁, h₂)
    enough: float  # the third's line is drawn there

    @classmethod
    def at(cls, moment: Moment) -> "Shown":
        return cls(*map(moment.through, range(1, 8)))


def truth_table() -> list[list[int]]:
    """x₁, x₂, the two hidden outputs, and the last perceptron's."""
    hidden = np.column_stack([Decision().predict(unit, CORNERS) for unit in (OR, NAND)]).astype(int)
    output = Decision().predict(AND, Points(hidden, places=0))
    return list(np.column_stack([CORNERS.units, hidden, output]).tolist())
