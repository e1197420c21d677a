"""Paints shapes with any of matplotlib's renderers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import Any

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox

from .box import Area, Box
from .shapes import Card, Colour, Dots, Fill, Point, Shape, Stroke, Text

_BLACK = (0.0, 0.0, 0.0, 1.0)
_CIRCLE = Path.unit_circle()
_SQUARE = Path([(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9), (0, 0)], closed=True)
# A rounded box is the unit circle's quarters, pushed out to its four corners.
_QUARTERS = [Path.arc(angle, angle + 90, n=1).vertices for angle in range(0, 360, 90)]
_ARCS = np.concatenate([*_QUARTERS, [(0, 0)]])
_SIDES = np.repeat([(1, 1), (-1, 1), (-1, -1), (1, -1), (0, 0)], [4, 4, 4, 4, 1], axis=0)
_ROUNDED = [Path.MOVETO, *([Path.CURVE4] * 3 + [Path.LINETO]) * 4]
_ROUNDED[-1] = Path.CLOSEPOLY

Paint = Callable[[], None]


class Painter(ABC):
    def __init__(self, renderer: RendererBase, scale: float, height: float) -> None:
        """The renderer works at 72 dots an inch."""
        self.renderer, self.scale, self.height = renderer, scale, height
        self.to_dots = Affine2D().scale(scale, -scale).translate(0, height)
        self._ink, self._clip_rectangle = lru_cache(256)(self._ink_of), cache(self._rectangle_of)

    def area_of(self, box: Box) -> Area:
        return Area(*(max(0, round(edge * self.scale)) for edge in box))

    def paint(self, shapes: Sequence[Shape], clip: Box | None) -> None:
        for shape in shapes:
            self.prepared(shape, clip)()

    def prepared(self, shape: Shape, clip: Box | None) -> Paint:
        """What paints the shape. Most shapes stay for many frames, and are prepared once."""
        path, to_dots = self.renderer.draw_path, self.to_dots
        match shape:
            case Text():
                if not shape.text.strip() or shape.colour[3] <= 0:
                    return lambda: None
                return self._written(shape, clip)
            case Stroke(points, colour, width, dashed):
                return partial(path, self._ink(clip, colour, width, dashed), _path(points), to_dots)
            case Fill(points, colour):
                return partial(path, self._ink(clip), _path(points), to_dots, colour)
            case Card(box, fill, edge, radius):
                ink = self._ink(clip, edge, 2) if edge else self._ink(clip)
                return partial(path, ink, _rounded(box, radius), to_dots, fill)
            case Dots(points, radius, fill, edge, width, square):
                ink = self._ink(clip, edge or _BLACK, width)
                marker, size = _SQUARE if square else _CIRCLE, _scaled(radius * self.scale)
                markers = self.renderer.draw_markers
                return partial(markers, ink, marker, size, _path(points), to_dots, fill)

    @abstractmethod
    def _written(self, text: Text, clip: Box | None) -> Paint: ...

    def _origin(self, text: Text) -> Point:
        """In dots, from the bottom left."""
        x, y = text.origin
        return x * self.scale, self.height - y * self.scale

    def _ink_of(
        self, clip: Box | None, colour: Colour = _BLACK, width: float = 0, dashed: bool = False
    ) -> GraphicsContextBase:
        ink = self.renderer.new_gc()
        ink.set_joinstyle("round")
        ink.set_capstyle("butt" if dashed else "round")
        ink.set_snap(False)
        ink.set_foreground(colour, isRGBA=True)
        ink.set_linewidth(width * self.scale)
        if dashed:
            ink.set_dashes(0, [(5 + 2 * width) * self.scale, 6 * self.scale])
        if clip:
            ink.set_clip_rectangle(self._clip_rectangle(clip))
        return ink

    def _rectangle_of(self, clip: Box) -> Bbox:
        left, top, right, bottom = self.area_of(clip)
        return Bbox([[left, self.height - bottom], [right, self.height - top]])


@lru_cache(64)
def _rounded(box: Box, radius: float) -> Path:
    radius = min(radius, box.width / 2, box.height / 2)
    half = (box.width / 2 - radius, box.height / 2 - radius)
    return Path(_ARCS * radius + _SIDES * half + (box.x, box.y), _ROUNDED)


@lru_cache(64)
def _scaled(size: float) -> Affine2D:
    return Affine2D().scale(size)


def _path(points: Any) -> Path:
    path = Path(np.asarray(points, float).reshape(-1, 2))
    path.should_simplify = False  # otherwise the user's settings would decide
    return path
