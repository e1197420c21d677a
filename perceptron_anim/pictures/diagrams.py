"""The diagram that suits a run."""

from collections.abc import Sequence

from ..canvas import Box, Look, Panel
from ..story.moments import Beat
from ..words import Notation
from .neuron.diagram import Neuron
from .neuron.gauge import with_gauge
from .neuron.point_sums import PointSums


def diagram(
    box: Box, notation: Notation, beats: Sequence[Beat], look: Look, sums: PointSums | None = None
) -> Panel:
    """With `sums`, a neuron shows where every point stands."""
    if notation.is_network:
        from .network.diagram import NetworkDiagram

        return NetworkDiagram(box, notation, beats, look).panel()
    answers = [kind.name for kind in notation.classes]
    return with_gauge(Neuron(box, notation, beats, look), beats, answers, look, sums)
