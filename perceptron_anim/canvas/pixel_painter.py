"""Paints shapes as pixels, with matplotlib's Agg renderer, and knows how far each reaches."""

import math
from functools import partial

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from numpy.typing import ArrayLike

from .box import Area, Box
from .lettering import Lettering, packed
from .look import Look
from .painter import Paint, Painter
from .shapes import Card, Dots, Fill, Rules, Shape, Stroke, Text

_BLUR = 2  # pixels: an edge is smoothed, and a marker is moved to a whole pixel
_FEW = 16  # points, which plain Python goes through sooner than numpy


class PixelPainter(Painter):
    def __init__(self, look: Look) -> None:
        width, height = look.options.size
        renderer = RendererAgg(width, height, 72)
        super().__init__(renderer, look.scale, height)
        self._lettering = Lettering(look)
        self.pixels = np.asarray(renderer.buffer_rgba()).view(np.uint32)[..., 0]

    def area_of(self, box: Box) -> Area:
        left, top, right, bottom = super().area_of(box)
        height, width = self.pixels.shape
        return Area(left, top, min(right, width), min(bottom, height))

    def prepared(self, shape: Shape, clip: Box | None) -> Paint:
        if isinstance(shape, Rules) and shape.colour[3] == 1:
            return self._ruled(shape)
        return super().prepared(shape, clip)

    def reach(self, shape: Shape) -> Box:
        """In pixels. A text's ink can pass the box that it was given."""
        if isinstance(shape, Text):
            x, y, image = self._lettering.stamp(shape, *self._origin(shape))
            return Box(x, self.height - y - len(image), x + image.shape[1], self.height - y)
        left, top, right, bottom = _bounds(
            shape.box.corners if isinstance(shape, Card) else shape.points
        )
        scale, more = self.scale, _beyond_its_points(shape) * self.scale + _BLUR
        return Box(
            left * scale - more, top * scale - more, right * scale + more, bottom * scale + more
        )

    def _written(self, text: Text, clip: Box | None) -> Paint:
        stamp = self._lettering.stamp(text, *self._origin(text))
        return partial(self.renderer.draw_image, self._ink(clip), *stamp)

    def _ruled(self, rules: Rules) -> Paint:
        """A grid is in every frame, and Agg takes several times as long over it."""
        colour, half = packed(rules.colour), rules.width / 2
        lines = np.asarray(rules.points, float).reshape(-1, 3, 2)[:, :2]
        is_upright = lines[:, 0, 0] == lines[:, 1, 0]
        outwards = np.where(is_upright[:, None], (half, 0), (0, half))
        edges = np.hstack([lines[:, 0] - outwards, lines[:, 1] + outwards]) * self.scale
        bars = [self.pixels[Area(*each).cut] for each in edges.round().astype(int).clip(0).tolist()]

        def paint() -> None:
            for bar in bars:
                bar.fill(colour)

        return paint


def _bounds(points: ArrayLike) -> Box:
    """Of those that are numbers."""
    xs, ys = np.asarray(points, float).reshape(-1, 2).T
    if 0 < len(xs) <= _FEW:
        across, down = xs.tolist(), ys.tolist()
        if not math.isnan(sum(across) + sum(down)):
            return Box(min(across), min(down), max(across), max(down))
    lows = [float(np.fmin.reduce(each, initial=np.inf)) for each in (xs, ys)]
    highs = [float(np.fmax.reduce(each, initial=-np.inf)) for each in (xs, ys)]
    return Box(*lows, *highs)


def _beyond_its_points(shape: Stroke | Fill | Card | Dots) -> float:
    match shape:
        case Dots():
            return abs(shape.radius) + shape.width / 2
        case Stroke():
            return shape.width / 2
    return 1
