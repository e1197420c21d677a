"""Backpropagation through one hidden layer. The output unit is a logistic one."""

from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

import numpy as np

from ...data.dataset import Dataset
from ...errors import InputError, counted
from ...options import TrainingOptions
from ..losses import LossHistory
from ..model import Floats, Mask
from ..network import ACTIVATIONS, Network, NetworkHistory
from ..snapshot import Snapshot
from .descent import Vector
from .logistic import Logistic

_SURE = 1.0  # a z this far onto the right side is a probability of 0.73


class Backpropagation(Logistic):
    takes = frozenset({"hidden", "activation"})
    is_linear = False
    most_growth = 1e6
    _latest: tuple[Vector, Network] | None = None

    def step(self, w: Vector, x: Vector, y: float) -> Vector:
        network, activation = self._network(w), ACTIVATIONS[self.options.activation]
        units, v, c, inputs = network.units, network.output[:-1], w[-1], np.array(x)
        h = activation.of(units @ inputs)
        push = self.rate * self.push(y, float(v @ h) + c)
        back = push * v * activation.slope(h)  # each hidden unit's share of the push
        units = units + back[:, None] * inputs
        return [*units.ravel().tolist(), *(v + push * h).tolist(), c + push]

    @staticmethod
    def defaults(data: Dataset, options: TrainingOptions) -> dict[str, Any]:
        rates = {"tanh": "0.1", "sigmoid": "0.5", "relu": "0.05"}
        return {"rate": Fraction(rates[options.activation])}

    def _first_weights(self) -> Vector:
        init, hidden = self.options.init, self.options.hidden
        size = hidden * (len(self.data.features) + 2) + 1
        if init in ("zeros", "ones"):
            return [float(init == "ones")] * size
        if isinstance(init, str):
            return self._drawn()
        if len(init) != size:
            raise InputError(
                f"--init has {counted(len(init), 'number')}, but this network needs {size}: each "
                "hidden unit's weights and bias, and then the output's"
            )
        return list(map(float, init))

    def _drawn(self) -> Vector:
        """Each unit's line passes through the points. With two decimals, for working by hand."""
        draw, points = Random(f"start {self.options.seed}").random, self.data.points.floats
        middle, spread = points.mean(axis=0), points.std(axis=0)
        spread[spread == 0] = 1
        weights = list[float]()
        for _ in range(self.options.hidden):
            way = np.array([draw() - 0.5 for _ in middle])
            w = way / np.linalg.norm(way) / spread
            weights += [*w, draw() - 0.5 - w @ middle]
        weights += [draw() - 0.5 for _ in range(self.options.hidden)]
        return [*(float(f"{weight:.2g}") for weight in weights), 0.0]

    def _network(self, w: Vector) -> Network:
        """A step asks for the one that the test for convergence has just used."""
        if not self._latest or self._latest[0] is not w:
            self._latest = w, Network.of(w, self.options.hidden, self.options.activation)
        return self._latest[1]

    def _new_history(self) -> LossHistory:
        shape = self.options.hidden, self.options.activation
        return NetworkHistory(self.data, self._decision, self._mean_loss, *shape)

    def _scores(self, w: Vector, rows: slice) -> Floats:
        return self._network(w).scores(self.data.points.floats[rows])

    def _unfinished(self, w: Vector, rows: slice) -> Mask:
        """Or the boundary would stop where it grazes the last point."""
        return np.asarray((2 * self._y[rows] - 1) * self._scores(w, rows) < _SURE)

    def _is_unfinished(self, w: Vector, row: int) -> bool:
        sign: float = 2 * self._y.item(row) - 1
        return sign * self._scores(w, slice(row, row + 1)).item() < _SURE

    def _reach(self, w: Vector) -> float:
        return float(sum(map(abs, w)))


class ForwardPass(NamedTuple):
    hidden: Floats  # each unit's value
    output: Floats  # the weights that those meet, and the bias
    loss: float  # of this point


def forward_pass(step: Snapshot) -> ForwardPass:
    run = step.run
    network, learner = run.history[run.updates_by(step.step - 1)], run.learner
    assert isinstance(network, Network) and isinstance(learner, Backpropagation)
    hidden = network.hidden(run.data.points.floats[[step.row]])[:, 0]
    return ForwardPass(hidden, network.output, float(learner.loss(step.target, step.z)))
