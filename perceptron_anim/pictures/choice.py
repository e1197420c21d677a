"""Which picture shows a run's data."""

from collections.abc import Sequence

from ..canvas import Box, Look
from ..learning import Run
from ..words import Notation
from .plane.run_plane import RunPlane
from .run_picture import RunPicture


def picture_of(box: Box, notation: Notation, look: Look, beside: Sequence[Run] = ()) -> RunPicture:
    """The runs `beside` it have the same features, and share its axes."""
    if notation.is_network and len(notation.inputs) != 2:
        from .network.sums import RunSums

        return RunSums(box, notation, look)
    match len(notation.inputs):
        case 1:
            from .number_line.run_line import RunLine

            return RunLine(box, notation, look, beside)
        case 2:
            return RunPlane(box, notation, look, beside)
        case 3:
            from .space.run_space import RunSpace

            return RunSpace(box, notation, look, beside)
    from .distances.run_distances import RunDistances

    return RunDistances(box, notation, look, beside)
