"""What the plane needs of a boundary, whether it is straight or curved."""

from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike

from ...canvas import Colour, Shape, Theme


class Glide(Protocol):
    """The way from one boundary to another."""

    @property
    def travel(self) -> float:
        """How far the eye sees it move, in plot heights."""

    def at(self, progress: float, seconds: float) -> "Boundary | None":
        """The boundary part of the way, or None where the two must cross-fade instead."""


class Boundary(Protocol):
    """On screen. The coordinates that its methods take may be arrays."""

    @property
    def in_view(self) -> bool: ...

    def distance(self, x: Any, y: Any) -> Any:
        """Positive on the positive side."""

    def clearance(self, side: int, x: Any, y: Any, width: Any, height: Any) -> Any:
        """How far a rectangle with this centre lies inside one side. Negative if it does not."""

    def outline(self) -> ArrayLike | None: ...

    def regions(self, shades: Sequence[Colour], theme: Theme) -> list[Shape]:
        """Over a ground that already has the negative side's shade."""

    def towards(self, end: Any) -> Glide: ...


def crosses(boundary: Boundary, x: Any, y: Any, width: Any, height: Any) -> Any:
    """Whether it touches a rectangle with this centre."""
    return np.maximum(*(boundary.clearance(side, x, y, width, height) for side in (0, 1))) < 3
