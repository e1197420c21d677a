"""Paints shapes with any of matplotlib's renderers."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox

from .box import Area, Box
from .shapes import Card, Colour, Dots, Fill, Shape, Stroke, Text

_CIRCLE = Path.unit_circle()
_SQUARE = Path([(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9), (0, 0)], closed=True)
# A rounded box is the unit circle's quarters, pushed out to its four corners.
_QUARTERS = [Path.arc(angle, angle + 90, n=1).vertices for angle in range(0, 360, 90)]
_ARCS = np.concatenate([*_QUARTERS, [(0, 0)]])
_SIDES = np.repeat([(1, 1), (-1, 1), (-1, -1), (1, -1), (0, 0)], [4, 4, 4, 4, 1], axis=0)
_ROUNDED = [Path.MOVETO, *([Path.CURVE4] * 3 + [Path.LINETO]) * 4]
_ROUNDED[-1] = Path.CLOSEPOLY

Write = Callable[[GraphicsContextBase, Text, float, float], None]


class Painter:
    def __init__(self, renderer: RendererBase, scale: float, height: float, write: Write) -> None:
        """The renderer works at 72 dots an inch. `write` gets text and its origin in dots."""
        self.renderer, self.scale, self.height, self.write = renderer, scale, height, write
        self.to_dots = Affine2D().scale(scale, -scale).translate(0, height)
        self._clip_rectangle = cache(self._rectangle_of)

    def area_of(self, box: Box) -> Area:
        return Area(*(max(0, round(edge * self.scale)) for edge in box))

    def paint(self, shapes: Sequence[Shape], clip: Box | None) -> None:
        gc = self.renderer.new_gc()
        gc.set_joinstyle("round")
        gc.set_snap(False)
        if clip:
            gc.set_clip_rectangle(self._clip_rectangle(clip))
        for shape in shapes:
            self._paint(gc, shape)
        gc.restore()

    def _rectangle_of(self, clip: Box) -> Bbox:
        left, top, right, bottom = self.area_of(clip)
        return Bbox([[left, self.height - bottom], [right, self.height - top]])

    def _paint(self, gc: GraphicsContextBase, shape: Shape) -> None:
        match shape:
            case Text():
                if shape.text.strip() and shape.colour[3] > 0:
                    x, y = shape.origin
                    self._ink(gc, shape.colour, 0)
                    self.write(gc, shape, x * self.scale, self.height - y * self.scale)
            case Stroke(points, colour, width, dashed):
                self._ink(gc, colour, width, dashed)
                self.renderer.draw_path(gc, _path(points), self.to_dots)
            case Fill(points, colour):
                self._ink(gc, colour, 0)
                self.renderer.draw_path(gc, _path(points), self.to_dots, colour)
            case Card(box, fill, edge, radius):
                self._ink(gc, edge or fill, 2 if edge else 0)
                self.renderer.draw_path(gc, _rounded(box, radius), self.to_dots, fill)
            case Dots(points, radius, fill, edge, width, square):
                self._ink(gc, edge or (0, 0, 0, 1), width)
                marker, size = _SQUARE if square else _CIRCLE, _scaled(radius * self.scale)
                self.renderer.draw_markers(gc, marker, size, _path(points), self.to_dots, fill)

    def _ink(
        self, gc: GraphicsContextBase, colour: Colour, width: float, dashed: bool = False
    ) -> None:
        gc.set_foreground(colour, isRGBA=True)
        gc.set_linewidth(width * self.scale)
        gc.set_capstyle("butt" if dashed else "round")
        if dashed or gc.get_dashes()[1]:
            gc.set_dashes(0, [(5 + 2 * width) * self.scale, 6 * self.scale] if dashed else None)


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
