"""Text for Agg. Setting a string takes milliseconds, so each is set once and then stamped."""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.ft2font import LoadFlags
from numpy.typing import NDArray

from .fonts import Typeface
from .look import Look
from .shapes import Colour, Text

_NUMERALS = re.compile(r"[0-9.−+= ]{2,}")


class _Glyphs(NamedTuple):
    coverage: NDArray[np.uint8]  # from the bottom row up
    left: float  # how far it starts to the right of the origin
    below: int


class _Stamp(NamedTuple):
    left: int
    bottom: int
    image: NDArray[np.uint8]


class Lettering:
    def __init__(self, renderer: RendererAgg, look: Look) -> None:
        self._renderer, self._typeface, self._scale = renderer, look.pen.typeface, look.scale
        self._glyphs = lru_cache(512)(self._glyphs_of)
        self._stamps = lru_cache(128)(self._stamps_of)  # most text stays while other text changes

    def write(self, gc: GraphicsContextBase, text: Text, x: float, y: float) -> None:
        for left, bottom, image in self._stamps(text, x, y):
            self._renderer.draw_image(gc, left, bottom, image)

    def _glyphs_of(self, text: str, path: str, size: float) -> _Glyphs:
        """Counting numbers are new in every frame, so they are put together from their digits."""
        if not _NUMERALS.fullmatch(text):
            return _set(self._typeface, text, path, size)
        parts, pen = [], 0.0
        for character in text:
            if character != " ":
                coverage, left, below = self._glyphs(character, path, size)
                parts.append(_Glyphs(coverage, round(pen + left), below))
            pen += self._typeface.advance(character, path) * size
        return _together(parts)

    def _stamps_of(self, text: Text, x: float, y: float) -> list[_Stamp]:
        size, stamps = text.size * self._scale, list[_Stamp]()
        stretches = self._typeface.stretches(text.text, text.bold, text.code)
        for stretch, path, start, enlarged in stretches:
            if stretch.isspace():
                continue
            coverage, left, below = self._glyphs(stretch, path, size * enlarged)
            along = start * size + left
            if text.sideways:
                coverage = np.rot90(coverage, -1)
                corner = round(x) + below - coverage.shape[1], round(y + along)
            else:
                corner = round(x + along), round(y) - below
            image = np.full((*coverage.shape, 1), packed(text.colour)).view(np.uint8)
            image[..., 3] = coverage if text.colour[3] == 1 else coverage * text.colour[3]
            stamps.append(_Stamp(*corner, image))
        return stamps


@lru_cache(64)
def packed(colour: Colour) -> np.uint32:
    """As one RGBA pixel."""
    return np.uint32(np.frombuffer(bytes(round(255 * part) for part in colour), np.uint32)[0])


def _set(typeface: Typeface, text: str, path: str, size: float) -> _Glyphs:
    font = typeface.font(path, size)
    font.set_text(text, flags=LoadFlags.NO_HINTING | LoadFlags.NO_BITMAP)
    font.draw_glyphs_to_bitmap(antialiased=True)
    coverage = np.array(font.get_image()[::-1])
    above = (font.get_width_height()[1] - font.get_descent()) // 64
    return _Glyphs(coverage, font.get_bitmap_offset()[0] / 64, len(coverage) - above - 1)


def _together(parts: list[_Glyphs]) -> _Glyphs:
    first, lowest = int(min(part.left for part in parts)), max(part.below for part in parts)
    width = max(int(part.left) + part.coverage.shape[1] for part in parts) - first
    height = max(len(part.coverage) - part.below for part in parts) + lowest
    whole = np.zeros((height, width), np.uint8)
    for coverage, left, below in parts:
        place = whole[lowest - below :, int(left) - first :][: len(coverage), : coverage.shape[1]]
        np.maximum(place, coverage, out=place)
    return _Glyphs(whole, first, lowest)
