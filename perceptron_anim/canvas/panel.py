"""A part of the frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .box import Box
from .shapes import Shape


class Layer(NamedTuple):
    """Shapes to add to a panel, from a state of their own."""

    state: Callable[[Any], Any] = lambda moment: None
    draw: Callable[[Any], Sequence[Shape]] = lambda state: ()


@dataclass(frozen=True)
class Panel:
    """`state` takes from a moment all that the panel shows, and `draw` sees nothing else.

    So a picture cannot depend on the one before, and is redrawn only when its state changes.
    """

    box: Box  # what `draw` gives is clipped to this; panels do not overlap
    state: Callable[[Any], Any] = lambda moment: None
    draw: Callable[[Any], Sequence[Shape]] = lambda state: ()
    backdrop: Sequence[Shape] = ()  # never changes, and may lie outside the box

    def with_overlay(self, layer: Layer) -> "Panel":
        return Panel(
            self.box,
            lambda moment: (self.state(moment), layer.state(moment)),
            lambda both: [*self.draw(both[0]), *layer.draw(both[1])],
            self.backdrop,
        )
