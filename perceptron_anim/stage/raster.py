"""Pixels from matplotlib's Agg renderer, redrawing only the panels whose state changed."""

from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.ft2font import LoadFlags
from numpy.typing import NDArray

from ..drawing import Colour, Look, Text
from ..timeline.beats import Moment
from .painter import Painter
from .scene import Scene

_UNDRAWN = object()


class Canvas:
    def __init__(self, look: Look) -> None:
        width, height = look.options.size
        self._look, self._renderer = look, RendererAgg(width, height, 72)
        self._painter = Painter(self._renderer, look.scale, height, self._write)
        self.pixels = np.asarray(self._renderer.buffer_rgba()).view(np.uint32)[..., 0]
        self._backdrop, self._reported = np.empty_like(self.pixels), np.zeros_like(self.pixels)
        self._scene: Scene | None = None
        self._states: list[Any] = []
        self._touched = (0, height)  # rows
        # Matplotlib takes milliseconds to set a string, and microseconds to stamp an image.
        self._glyphs = lru_cache(512)(self._set_glyphs)
        self._sprite = lru_cache(256)(self._colour_glyphs)

    def show(self, scene: Scene, moment: Moment) -> None:
        if scene is not self._scene:
            self._set(scene)
        for index, panel in enumerate(scene.panels):
            if (state := panel.state(moment)) != self._states[index]:
                self._states[index] = state
                left, top, right, bottom = self._painter.dots_of(panel.box)
                self.pixels[top:bottom, left:right] = self._backdrop[top:bottom, left:right]
                self._painter.paint(panel.draw(state), panel.box)
                self._touched = min(self._touched[0], top), max(self._touched[1], bottom)

    def changes(self) -> NDArray[np.intp]:
        """Flat indices of the pixels that changed since the last call."""
        (top, bottom), (height, width) = self._touched, self.pixels.shape
        changed = np.flatnonzero(self.pixels[top:bottom] != self._reported[top:bottom])
        changed += top * width
        self._reported.ravel()[changed] = self.pixels.ravel()[changed]
        self._touched = (height, 0)
        return changed

    def _set(self, scene: Scene) -> None:
        self.pixels[:] = _levels(self._look.theme.paper).view(np.uint32)
        for panel in scene.panels:
            self._painter.paint(panel.backdrop, None)
        self._backdrop[:] = self.pixels
        self._scene, self._states = scene, [_UNDRAWN] * len(scene.panels)
        self._touched = (0, len(self.pixels))

    def _write(self, gc: GraphicsContextBase, text: Text, x: float, y: float) -> None:
        size = text.size * self._look.scale
        for stretch, path, start in self._look.pen.typeface.runs(text.text, text.bold):
            image, left, below = self._sprite(stretch, path, size, text.colour)
            along = start * size + left
            if text.sideways:
                image = np.ascontiguousarray(np.rot90(image, -1))
                corner = round(x) + below - image.shape[1], round(y + along)
            else:
                corner = round(x + along), round(y) - below
            self._renderer.draw_image(gc, *corner, image)

    def _set_glyphs(
        self, text: str, path: str, size: float
    ) -> tuple[NDArray[np.uint8], float, int]:
        """Coverage from the bottom row up, and how far it starts right of and below the origin."""
        font = self._look.pen.typeface.font(path, size)
        font.set_text(text, flags=LoadFlags.NO_HINTING | LoadFlags.NO_BITMAP)
        font.draw_glyphs_to_bitmap(antialiased=True)
        coverage = np.array(font.get_image()[::-1])
        above = (font.get_width_height()[1] - font.get_descent()) // 64
        return coverage, font.get_bitmap_offset()[0] / 64, len(coverage) - above - 1

    def _colour_glyphs(
        self, text: str, path: str, size: float, colour: Colour
    ) -> tuple[NDArray[np.uint8], float, int]:
        coverage, left, below = self._glyphs(text, path, size)
        image = np.empty((*coverage.shape, 4), np.uint8)
        image.view(np.uint32)[:] = _levels(colour).view(np.uint32)
        image[..., 3] = coverage if colour[3] == 1 else coverage * colour[3]
        return image, left, below


def _levels(colour: Colour) -> NDArray[np.uint8]:
    return np.array([round(255 * part) for part in colour], np.uint8)
