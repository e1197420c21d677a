"""A part of the frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from .box import Box
from .shapes import Shape


@dataclass(frozen=True)
class Panel:
    """`state` takes from a moment all that the panel shows, and `draw` sees nothing else.

    So a picture cannot depend on the one before, and is redrawn only when its state changes.
    """

    box: Box  # what `draw` gives is clipped to this; panels do not overlap
    state: Callable[[Any], Any] = lambda moment: None
    draw: Callable[[Any], Sequence[Shape]] = lambda state: ()
    backdrop: Sequence[Shape] = ()  # never changes, and may lie outside the box

    def with_overlay(
        self, state: Callable[[Any], Any], draw: Callable[[Any], Sequence[Shape]]
    ) -> "Panel":
        """This panel with more drawn on top."""
        return Panel(
            self.box,
            lambda moment: (self.state(moment), state(moment)),
            lambda both: [*self.draw(both[0]), *draw(both[1])],
            self.backdrop,
        )
