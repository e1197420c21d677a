"""What one page was sent last, so that it is sent only what has changed."""

import json
import os
from collections.abc import Callable

import numpy as np

from ...canvas import Area, Scene
from .patches import Pixels, changed
from .screen import Place, Screen


class Viewer:
    _screen: Screen

    def __init__(self) -> None:
        self._key: object = None
        self._frame, self._pixels = "", np.zeros((0, 0), np.uint32)
        self._scene: Scene | None = None

    def turn_to(self, key: object, screen: Callable[[], Screen]) -> None:
        """The screen is made only if its key is new."""
        if key != self._key:
            self._screen, self._key = screen(), key

    def answer(self, place: Place, shown: str) -> bytes:
        """A line of JSON, and then RGBA rows for each of its `areas`.

        `shown` is the `frame` that the page has. It is not the last one, if that never arrived.
        """
        picture, pixels = self._screen.draw(place)
        facts, follows = self._screen.facts_of(picture), shown == self._frame
        if not follows or picture.scene is not self._scene:
            facts["outline"] = self._screen.outline(picture.scene)
        areas = self._areas(pixels, follows)
        self._frame, self._scene, self._pixels = os.urandom(8).hex(), picture.scene, pixels.copy()
        facts |= {"frame": self._frame, "areas": areas}
        patches = (pixels[area.cut].tobytes() for area in areas)
        return b"".join([json.dumps(facts).encode(), b"\n", *patches])

    def _areas(self, pixels: Pixels, follows: bool) -> list[Area]:
        if follows and pixels.shape == self._pixels.shape:
            return list(changed(self._pixels, pixels))
        return [Area(0, 0, pixels.shape[1], len(pixels))]
