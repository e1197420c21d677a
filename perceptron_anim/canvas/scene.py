"""Panels that share a frame, and the beats that they play."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..story.moments import Beat, Moment
from .box import Box
from .panel import Panel
from .shapes import Shape


class Notes(NamedTuple):
    """A stop in words, for slide titles, speaker notes and screen readers."""

    title: str
    lines: Sequence[str]


@dataclass(frozen=True, eq=False)
class Scene:
    panels: Sequence[Panel]
    beats: Sequence[Beat]
    notes: Callable[[Moment, Moment | None], Notes]  # from a stop and the stop before it
    verdict: Callable[[Moment], str] = lambda _: ""  # the subtitle of a moment with no caption
    plots: Sequence[object] = ()  # the pictures of runs, for whoever must know where they lie

    def layers(self, moment: Moment) -> Iterator[tuple[Sequence[Shape], Box | None]]:
        """The whole picture, as shapes with the box that clips them."""
        yield from ((panel.backdrop, None) for panel in self.panels)
        yield from ((panel.draw(panel.state(moment)), panel.box) for panel in self.panels)
