"""Paints shapes as pixels, with matplotlib's Agg renderer, and knows how far each reaches."""

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_agg import RendererAgg

from .box import Area, Box
from .lettering import Lettering, packed
from .look import Look
from .painter import Painter
from .shapes import Card, Dots, Fill, Rules, Shape, Stroke, Text

_BLUR = 2  # pixels: an edge is smoothed, and a marker is moved to a whole pixel


class PixelPainter(Painter):
    def __init__(self, look: Look) -> None:
        width, height = look.options.size
        renderer = RendererAgg(width, height, 72)
        self._lettering = Lettering(renderer, look)
        super().__init__(renderer, look.scale, height, self._lettering.write)
        self.pixels = np.asarray(renderer.buffer_rgba()).view(np.uint32)[..., 0]

    def area_of(self, box: Box) -> Area:
        left, top, right, bottom = super().area_of(box)
        height, width = self.pixels.shape
        return Area(left, top, min(right, width), min(bottom, height))

    def reach(self, shape: Shape) -> Box:
        """In pixels."""
        match shape:
            case Text():
                return self._lettering.reach(shape).inset(-_BLUR, -_BLUR)
            case Card():
                left, top, right, bottom = Box.enclosing(Box(*p, *p) for p in shape.box.corners)
                beyond = 1.0
            case Stroke() | Fill() | Dots():
                xs, ys = np.asarray(shape.points, float).reshape(-1, 2).T
                left, top = (float(np.fmin.reduce(each, initial=np.inf)) for each in (xs, ys))
                right, bottom = (float(np.fmax.reduce(each, initial=-np.inf)) for each in (xs, ys))
                beyond = _beyond_its_points(shape)
        scale, margin = self.scale, beyond * self.scale + _BLUR
        return Box(left * scale, top * scale, right * scale, bottom * scale).inset(-margin, -margin)

    def _paint(self, gc: GraphicsContextBase, shape: Shape) -> None:
        if isinstance(shape, Rules) and shape.colour[3] == 1:
            self._rule(shape)
        else:
            super()._paint(gc, shape)

    def _rule(self, rules: Rules) -> None:
        """A grid is in every frame, and Agg takes several times as long over it."""
        colour, half = packed(rules.colour), rules.width / 2
        lines = np.asarray(rules.points, float).reshape(-1, 3, 2)[:, :2]
        is_upright = lines[:, 0, 0] == lines[:, 1, 0]
        outwards = np.where(is_upright[:, None], (half, 0), (0, half))
        edges = np.hstack([lines[:, 0] - outwards, lines[:, 1] + outwards]) * self.scale
        for left, top, right, bottom in edges.round().astype(int).clip(0).tolist():
            self.pixels[top:bottom, left:right] = colour


def _beyond_its_points(shape: Stroke | Fill | Dots) -> float:
    if isinstance(shape, Dots):
        return abs(shape.radius) + shape.width / 2
    return shape.width / 2 if isinstance(shape, Stroke) else 0
