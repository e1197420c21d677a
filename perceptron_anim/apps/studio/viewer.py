"""What one page was sent last, so that it is sent only what has changed."""

import json
import os
from collections.abc import Callable

import numpy as np

from ...canvas import Area, Scene
from .patches import Pixels, changed
from .screen import Place, Screen


class Viewer:
    def __init__(self) -> None:
        self._key: object = None
        self._screen: Screen | None = None
        self._frame, self._pixels = "", np.zeros((0, 0), np.uint32)
        self._scene: Scene | None = None

    def turn_to(self, key: object, screen: Callable[[Screen | None], Screen]) -> None:
        """The screen is made, from the one before, only if its key is new."""
        if key != self._key:
            self._screen, self._key = screen(self._screen), key

    def answer(self, place: Place, shown: str) -> bytes:
        """A line of JSON, and then RGBA rows for each of its `areas`.

        `shown` is the `frame` that the page has. It is not the last one, if that never arrived.
        """
        assert self._screen
        picture, pixels = self._screen.draw(place)
        facts, follows = self._screen.facts_of(picture), shown == self._frame
        if not follows or picture.scene is not self._scene:
            facts["outline"] = self._screen.outline(picture.scene)
        areas = self._take_in(pixels, follows)
        self._frame, self._scene = os.urandom(8).hex(), picture.scene
        facts |= {"frame": self._frame, "areas": areas}
        patches = (pixels[area.cut].tobytes() for area in areas)
        return b"".join([json.dumps(facts).encode(), b"\n", *patches])

    def _take_in(self, pixels: Pixels, follows: bool) -> list[Area]:
        """Gives the areas that the page lacks."""
        if not follows or pixels.shape != self._pixels.shape:
            self._pixels = pixels.copy()
            return [Area(0, 0, pixels.shape[1], len(pixels))]
        areas = list(changed(self._pixels, pixels))
        for area in areas:
            self._pixels[area.cut] = pixels[area.cut]
        return areas
