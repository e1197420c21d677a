"""A frame's pixels, kept up to date by repainting only the shapes that meet a change."""

import pickle
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from ..story.moments import Moment
from .box import Area, Box
from .damage import Footprint, damage, footprints
from .lettering import packed
from .look import Look
from .panel import Panel
from .pixel_painter import PixelPainter
from .scene import Scene


@dataclass
class _Shown:
    """A panel, as it was last drawn."""

    panel: Panel
    area: Area
    ground: NDArray[np.uint32]
    frozen_state: object = field(default_factory=object)
    footprints: Sequence[Footprint] = ()


class Canvas:
    """Shapes are painted whole on a rough sheet, and only the damaged area is taken from it.

    Clipping them to that area would round their edges differently from frame to frame.
    """

    def __init__(self, look: Look) -> None:
        self.look, self._painter = look, PixelPainter(look)
        self._rough = self._painter.pixels
        self.pixels = np.empty_like(self._rough)
        self._scene: Scene | None = None
        self._shown: list[_Shown] = []

    def show(self, scene: Scene, moment: Moment) -> NDArray[np.int32]:
        """Gives the flat indices of the pixels that changed: for a new scene, all of them."""
        if scene is self._scene:
            changed = [self._take(area) for area in self._repaint(moment)]
            return np.concatenate([np.zeros(0, np.int32), *changed], dtype=np.int32)
        self._set(scene)
        for area in self._repaint(moment):
            self.pixels[area.cut] = self._rough[area.cut]
        return np.arange(self.pixels.size, dtype=np.int32)

    def _set(self, scene: Scene) -> None:
        self._rough[:] = packed(self.look.ground)
        for panel in scene.panels:
            self._painter.paint(panel.backdrop, None)
        if self.look.logo:
            self.look.logo.stamp(self._painter.renderer, len(self.pixels))
        self.pixels[:] = self._rough
        self._scene, self._shown = scene, []
        for panel in scene.panels:
            area = self._painter.area_of(panel.box)
            self._shown.append(_Shown(panel, area, _kept(self.pixels[area.cut])))

    def _repaint(self, moment: Moment) -> Iterator[Area]:
        """Each area is right on the rough sheet only until the next is painted."""
        for shown in self._shown:
            state = shown.panel.state(moment)
            frozen_state = _frozen(state)
            if frozen_state == shown.frozen_state:
                continue
            shapes, before = shown.panel.draw(state), shown.footprints
            shown.frozen_state = frozen_state
            shown.footprints = footprints(shapes, before, self._painter, shown.panel.box)
            if area := damage(before, shown.footprints, shown.area):
                self._rough[area.cut] = _part(shown.ground, area, shown.area)
                damaged = Box(*area)
                for each in shown.footprints:
                    if area is shown.area or each.reach().meets(damaged):
                        each.paint()
                yield area

    def _take(self, area: Area) -> NDArray[np.intp]:
        width, across = self.pixels.shape[1], area.right - area.left
        with np.errstate():  # which also undoes the size
            np.setbufsize(64)  # with a larger one, numpy first copies the rows together
            within = np.flatnonzero(self._rough[area.cut] != self.pixels[area.cut])
        corner = area.top * width + area.left
        changed: NDArray[np.intp] = corner + within + within // across * (width - across)
        self.pixels.ravel()[changed] = self._rough.take(changed)
        return changed


def _kept(pixels: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """A copy. Of one colour, it is one pixel, which is far quicker to spread again."""
    return pixels[:1, :1].copy() if (pixels == pixels[:1, :1]).all() else pixels.copy()


def _part(ground: NDArray[np.uint32], area: Area, whole: Area) -> NDArray[np.uint32]:
    if ground.size == 1:
        return ground
    rows = slice(area.top - whole.top, area.bottom - whole.top)
    return ground[rows, area.left - whole.left : area.right - whole.left]


def _frozen(state: object) -> object:
    """Equal to a later one only if the state is the same, even if it is changed in place."""
    try:
        return hash(state), state  # the usual case, and quick: it holds no array and no list
    except TypeError:
        pass
    try:
        return pickle.dumps(state)
    except Exception:  # pickle fails in many ways; such a panel is drawn every time
        return object()
