"""Logistic regression: σ(z) is the probability of the positive class."""

import math
from typing import Any

import numpy as np

from ..floats import as_written
from ..learner import Working
from ..snapshot import Snapshot
from .descent import Descent


def sigmoid(z: float) -> float:
    """Written so that neither end overflows."""
    return math.exp(min(z, 0)) / (1 + math.exp(-abs(z)))


class Logistic(Descent):
    codes, output, factor = (0, 1), "σ(z)", "(y − σ(z))"

    def push(self, y: float, z: float) -> float:
        return y - sigmoid(z)

    def loss(self, y: Any, z: Any) -> Any:
        """Minus the logarithm of the probability given to the right class."""
        return np.logaddexp(0, (1 - 2 * y) * z)

    def explain(self, step: Snapshot) -> Working:
        return super().explain(step)._replace(output=as_written(sigmoid(step.z)))
