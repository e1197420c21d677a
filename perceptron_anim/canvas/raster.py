"""Pixels from matplotlib's Agg renderer, redrawing only the panels whose state changed."""

import pickle

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from numpy.typing import NDArray

from ..story.moments import Moment
from .box import Area
from .lettering import Lettering, packed
from .look import Look
from .painter import Painter
from .scene import Scene

_UNDRAWN = object()


class Canvas:
    def __init__(self, look: Look) -> None:
        width, height = look.options.size
        self._paper, renderer = packed(look.ground), RendererAgg(width, height, 72)
        self._painter = Painter(renderer, look.scale, height, Lettering(renderer, look).write)
        self.pixels = np.asarray(renderer.buffer_rgba()).view(np.uint32)[..., 0]
        self.look = look
        self._scene: Scene | None = None
        self._snapshots: list[object] = []
        self._grounds: list[tuple[Area, NDArray[np.uint32]]] = []

    def show(self, scene: Scene, moment: Moment) -> list[Area]:
        """Gives the areas that it repainted."""
        is_new, repainted = scene is not self._scene, []
        if is_new:
            self._set(scene)
        for index, panel in enumerate(scene.panels):
            state = panel.state(moment)
            snapshot = _snapshot(state)
            if snapshot != self._snapshots[index]:
                self._snapshots[index] = snapshot
                area, ground = self._grounds[index]
                repainted.append(area)
                self.pixels[area.cut] = ground
                self._painter.paint(panel.draw(state), panel.box)
        return [Area(0, 0, *self.look.options.size)] if is_new else repainted

    def _set(self, scene: Scene) -> None:
        self.pixels[:] = self._paper
        for panel in scene.panels:
            self._painter.paint(panel.backdrop, None)
        if self.look.logo:
            self.look.logo.stamp(self._painter.renderer, len(self.pixels))
        areas = [self._painter.area_of(panel.box) for panel in scene.panels]
        self._grounds = [(area, _kept(self.pixels[area.cut])) for area in areas]
        self._scene, self._snapshots = scene, [_UNDRAWN] * len(scene.panels)


def _kept(pixels: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """A copy. Of one colour, it is one pixel, which is far quicker to spread again."""
    return pixels[:1, :1].copy() if (pixels == pixels[:1, :1]).all() else pixels.copy()


def _snapshot(state: object) -> object:
    """Equal to a later snapshot only if the state is the same, even if it is changed in place."""
    try:
        return hash(state), state  # the usual case, and quick: it holds no array and no list
    except TypeError:
        pass
    try:
        return pickle.dumps(state)
    except Exception:  # pickle fails in many ways; such a panel is drawn every time
        return object()
