"""A network on the plane: its curved boundary, and the straight line of each hidden unit."""

import math

import numpy as np

from ...canvas import Box
from ...learning import Network
from ..plot.lines import Line
from ..plot.view import View
from .bands import PROBABILITY
from .curved import Curved

_CELL = 9  # units of the screen between the nodes of the grid


class Window:
    """A view in floats, in the units trained on."""

    def __init__(self, view: View, box: Box | None = None) -> None:
        """It may be drawn in another box than the view's own."""
        self.box = box = box or view.box
        (left, right), (low, high) = (map(float, ends) for ends in (view.x, view.y))
        self._middle = np.array([left + right, low + high]) / 2
        self._pace = np.array([(right - left) / box.width, (low - high) / box.height])
        self.shape = max(24, int(box.height / _CELL)), max(24, int(box.width / _CELL))
        axes = np.linspace(left, right, self.shape[1]), np.linspace(high, low, self.shape[0])
        self.nodes = np.stack(np.meshgrid(*axes), axis=-1).reshape(-1, 2)

    def lines(self, network: Network) -> list[tuple[Line, float]]:
        """Where each unit's sum is 0, and how fast it rises on screen."""
        w, b = network.units[:, :-1], network.units[:, -1]
        terms = np.column_stack([w * self._pace, w @ self._middle + b]).tolist()
        return [(Line.through(a, b, c, self.box), math.hypot(a, b)) for a, b, c in terms]


class Bent(Curved):
    """Its levels are z. On the way to another it is a network too, so its units' lines fit it."""

    bands = PROBABILITY

    def __init__(self, network: Network, window: Window) -> None:
        super().__init__(network.scores(window.nodes).reshape(window.shape), window.box, window.box)
        self.network, self.window = network, window

    def mixed(self, end: Curved, share: float) -> "Bent":
        assert isinstance(end, Bent)
        return Bent(self.network.mixed(end.network, share), self.window)
