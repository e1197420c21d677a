"""A part of the frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .box import Box
from .motion import fade
from .shapes import Card, Shape, Text
from .theme import named_colour


class Layer(NamedTuple):
    """Shapes to add to a panel, from a state of their own."""

    state: Callable[[Any], Any] = lambda moment: None
    draw: Callable[[Any], Sequence[Shape]] = lambda state: ()

    @staticmethod
    def stack(*layers: "Layer") -> "Layer":
        """One over another."""

        def draw(states: Sequence[Any]) -> list[Shape]:
            pairs = zip(layers, states, strict=True)
            return [shape for layer, state in pairs for shape in layer.draw(state)]

        return Layer(lambda moment: tuple(layer.state(moment) for layer in layers), draw)


@dataclass(frozen=True)
class Panel:
    """`state` takes from a moment all that the panel shows, and `draw` sees nothing else.

    So a picture cannot depend on the one before, and is redrawn only when its state changes.
    """

    box: Box  # what `draw` gives is clipped to this; panels do not overlap
    state: Callable[[Any], Any] = lambda moment: None
    draw: Callable[[Any], Sequence[Shape]] = lambda state: ()
    backdrop: Sequence[Shape] = ()  # never changes, and may lie outside the box

    def fading_in(self, unless: Callable[[Any], bool] = lambda moment: False) -> "Panel":
        """As a beat opens, its new text and cards fade in. What was there before stays."""

        def state(moment: Any) -> tuple[Any, Any, float]:
            now = self.state(moment)
            before = (
                self.state(moment.before) if moment.entrance < 1 and not unless(moment) else now
            )
            return (now, None, 1.0) if before == now else (now, before, moment.entrance)

        def draw(state: tuple[Any, Any, float]) -> Sequence[Shape]:
            now, before, share = state
            if share == 1:
                return self.draw(now)
            old = [shape for shape in self.draw(before) if isinstance(shape, Text | Card)]
            grounds = {each.box: each for each in old if isinstance(each, Card)}
            shapes: list[Shape] = []
            for shape in self.draw(now):
                if not isinstance(shape, Text | Card) or shape in old:
                    shapes.append(shape)
                    continue
                if isinstance(shape, Card) and shape.box in grounds:  # it changes colour
                    shapes.append(grounds[shape.box])
                shapes += fade([shape], share)
            return shapes

        return Panel(self.box, state, draw, self.backdrop)

    def revealed(self, share: Callable[[Any], float]) -> "Panel":
        """All of it fades in, as `share` says for each moment. Its backdrop must lie in its box."""
        return Panel(
            self.box,
            lambda moment: (self.state(moment), share(moment)),
            lambda both: fade([*self.backdrop, *self.draw(both[0])], both[1]),
        )

    def with_named_colours(self) -> "Panel":
        """Its shapes may then give a colour as text, such as "teal"."""
        return Panel(
            self.box,
            self.state,
            lambda state: list(map(_in_numbers, self.draw(state))),
            list(map(_in_numbers, self.backdrop)),
        )

    def with_overlay(self, layer: Layer) -> "Panel":
        return Panel(
            self.box,
            lambda moment: (self.state(moment), layer.state(moment)),
            lambda both: [*self.draw(both[0]), *layer.draw(both[1])],
            self.backdrop,
        )


def _in_numbers(shape: Shape) -> Shape:
    names = {key: getattr(shape, key, None) for key in ("colour", "fill", "edge")}
    colours: dict[str, Any] = {
        key: named_colour(name, f"a shape's {key}")
        for key, name in names.items()
        if isinstance(name, str)
    }
    return shape._replace(**colours) if colours else shape
