"""Pixels from matplotlib's Agg renderer, redrawing only the panels whose state changed."""

import pickle

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from numpy.typing import NDArray

from ..story.moments import Moment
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
        self._backdrop, self._reported = np.empty_like(self.pixels), np.zeros_like(self.pixels)
        self.look = look
        self._scene: Scene | None = None
        self._snapshots: list[object] = []
        self._differs = np.zeros(self.pixels.shape, bool)
        self._touched: list[tuple[slice, slice]] = []

    def show(self, scene: Scene, moment: Moment) -> None:
        if scene is not self._scene:
            self._set(scene)
        for index, panel in enumerate(scene.panels):
            state = panel.state(moment)
            snapshot = _snapshot(state)
            if snapshot != self._snapshots[index]:
                self._snapshots[index] = snapshot
                left, top, right, bottom = self._painter.dots_of(panel.box)
                area = np.s_[top:bottom, left:right]
                self._touched.append(area)
                self.pixels[area] = self._backdrop[area]
                self._painter.paint(panel.draw(state), panel.box)

    def changes(self) -> NDArray[np.intp]:
        """Flat indices of the pixels that changed since the last call."""
        if not self._touched:
            return np.zeros(0, np.intp)
        top, bottom = (
            min(rows.start for rows, _ in self._touched),
            max(rows.stop for rows, _ in self._touched),
        )
        while self._touched:
            area = self._touched.pop()
            np.not_equal(self.pixels[area], self._reported[area], out=self._differs[area])
        changed: NDArray[np.intp] = (
            np.flatnonzero(self._differs[max(0, top) : bottom]) + max(0, top) * self.pixels.shape[1]
        )
        self._differs.ravel()[changed] = False
        self._reported.ravel()[changed] = self.pixels.take(changed)
        return changed

    def _set(self, scene: Scene) -> None:
        self.pixels[:] = self._paper
        for panel in scene.panels:
            self._painter.paint(panel.backdrop, None)
        if self.look.logo:
            self.look.logo.stamp(self._painter.renderer, len(self.pixels))
        self._backdrop[:] = self.pixels
        self._scene, self._snapshots = scene, [_UNDRAWN] * len(scene.panels)
        self._touched = [np.s_[0 : len(self.pixels), :]]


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
