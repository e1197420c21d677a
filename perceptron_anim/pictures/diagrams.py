"""The diagram that suits a run."""

from collections.abc import Sequence

from ..canvas import Box, Look, Panel
from ..story.moments import Beat
from ..words import Notation
from .neuron.diagram import Neuron


def diagram(box: Box, notation: Notation, beats: Sequence[Beat], look: Look) -> Panel:
    if notation.is_network:
        from .network.diagram import NetworkDiagram

        return NetworkDiagram(box, notation, beats, look).panel()
    return Neuron(box, notation, beats, look).panel()
