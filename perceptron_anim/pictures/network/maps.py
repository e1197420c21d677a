"""A small map of the plane for each unit, coloured by what it gives there."""

from collections.abc import Sequence

from ...canvas import Box, Card, Colour, Fill, Shape, Stroke, Theme, mix
from ...learning import Network
from ..plane.bands import Bands, banded, flat
from ..plane.bent import Bent, Window
from ..plot.view import View

_UNIT_BANDS: dict[str, Bands] = {  # where each activation has gone so far towards its end
    "tanh": ((0, 0.15), (0.3, 0.45), (0.7, 0.75), (1.4, 1)),
    "sigmoid": ((0, 0.15), (0.6, 0.45), (1.4, 0.75), (2.8, 1)),
    "relu": ((0, 0.2), (1, 0.45), (2, 0.75), (3.5, 1)),
}


class Maps:
    def __init__(self, view: View, units: Sequence[Box], output: Box, theme: Theme) -> None:
        self._units, self._output = [Window(view, box) for box in units], Window(view, output)
        self._theme = theme

    def draw(self, network: Network) -> list[Shape]:
        theme, shapes = self._theme, list[Shape]()
        bands, shades = _UNIT_BANDS[network.activation], self._shades(0.55)
        if network.activation == "relu":  # it gives 0 on the whole negative side
            shades[0] = theme.paper
        for k, window in enumerate(self._units):
            line, steepness = window.lines(network)[k]
            if steepness:
                shapes += banded(line, steepness, bands, shades, theme.paper)
            else:
                colour = flat(network.units[k, -1], bands, shades, theme.paper)
                shapes.append(Fill(window.box.corners, colour))
            shapes.append(_frame(window.box, theme.muted, 1.4))
        output = Bent(network, self._output)
        output.bands = ((0, 0.2), (1, 0.6), (2.2, 1))
        shapes += [Card(self._output.box, theme.paper, radius=0)]
        shapes += output.regions(self._shades(0.55), theme)[1:]
        return [*shapes, _frame(self._output.box, theme.ink, 2.4)]

    def _shades(self, strength: float) -> list[Colour]:
        return [mix(self._theme.paper, colour, strength) for colour in self._theme.classes]


def _frame(box: Box, colour: Colour, width: float) -> Stroke:
    return Stroke([*box.corners, *box.corners[:2]], colour, width)
