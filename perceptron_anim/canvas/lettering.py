"""Text for Agg. Setting it is slow, so each phrase and each digit is set once, and stamped."""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from matplotlib.ft2font import LoadFlags
from numpy.typing import NDArray

from .fonts import needs_shaping
from .look import Look
from .shapes import Colour, Text

_PIECES = re.compile(r"[^0-9.−]+|.")  # counting numbers are new in every frame


class _Glyphs(NamedTuple):
    coverage: NDArray[np.uint8]  # from the bottom row up
    left: int  # how far it starts to the right of the origin
    below: int


_Piece = tuple[NDArray[np.uint8], float, int, float]
# Shared by all clips, as the studio makes a new one for each move of the pointer.
_pieces: dict[tuple[str, str, float], _Piece] = {}
_MOST_PIECES = 2048


class Lettering:
    def __init__(self, look: Look) -> None:
        self._typeface, self._scale = look.pen.typeface, look.scale
        self._line = lru_cache(128)(self._set_line)  # a text that fades keeps its glyphs
        self._image = lru_cache(128)(self._image_of)  # most text stays while other text changes

    def stamp(self, text: Text, x: float, y: float) -> tuple[int, int, NDArray[np.uint8]]:
        """Its bottom left corner and its RGBA rows, from the bottom up. y runs upwards."""
        wording = text.text, text.size * self._scale, text.bold, text.code
        image, left, below = self._image(wording, text.colour)
        if text.sideways:
            return round(x) + below - len(image), round(y) + left, np.rot90(image, -1)
        return round(x) + left, round(y) - below, image

    def _image_of(self, wording: tuple[str, float, bool, bool], colour: Colour) -> _Glyphs:
        coverage, left, below = self._line(*wording)
        image = np.full((*coverage.shape, 1), packed(colour)).view(np.uint8)
        image[..., 3] = coverage if colour[3] == 1 else coverage * np.float32(colour[3])
        return _Glyphs(image, left, below)

    def _set_line(self, text: str, size: float, bold: bool, code: bool) -> _Glyphs:
        parts = []
        for stretch, path, start, enlarged in self._typeface.stretches(text, bold, code):
            pen = start * size
            for piece in [stretch] if needs_shaping(stretch) else _PIECES.findall(stretch):
                coverage, left, below, advance = self._piece(piece, path, size * enlarged)
                parts.append(_Glyphs(coverage, round(pen + left), below))
                pen += advance
        return _together([part for part in parts if part.coverage.size])

    def _piece(self, text: str, path: str, size: float) -> _Piece:
        if not (piece := _pieces.get((text, path, size))):
            if len(_pieces) >= _MOST_PIECES:
                _pieces.clear()
            piece = _pieces[text, path, size] = self._set_piece(text, path, size)
        return piece

    def _set_piece(self, text: str, path: str, size: float) -> _Piece:
        """Its coverage, where that starts to the right and below, and how far the pen moves."""
        if text.isspace():
            return np.zeros((0, 0), np.uint8), 0, 0, self._typeface.advance(text, path) * size
        space = self._typeface.advance(" ", path) * size
        font = self._typeface.font(path, size)
        # The box of ink ends with the last glyph, so a space shows where the pen has got to.
        font.set_text(text + " ", flags=LoadFlags.NO_HINTING | LoadFlags.NO_BITMAP)
        font.draw_glyphs_to_bitmap(antialiased=True)
        coverage = np.array(font.get_image()[::-1])
        (width, height), left = font.get_width_height(), font.get_bitmap_offset()[0]
        above = (height - font.get_descent()) // 64
        return coverage, left / 64, len(coverage) - above - 1, (left + width) / 64 - space


@lru_cache(64)
def packed(colour: Colour) -> np.uint32:
    """As one RGBA pixel."""
    return np.uint32(np.frombuffer(bytes(round(255 * part) for part in colour), np.uint32)[0])


def _together(parts: list[_Glyphs]) -> _Glyphs:
    if not parts:
        return _Glyphs(np.zeros((1, 1), np.uint8), 0, 0)
    first, lowest = min(part.left for part in parts), max(part.below for part in parts)
    width = max(part.left + part.coverage.shape[1] for part in parts) - first
    height = max(len(part.coverage) - part.below for part in parts) + lowest
    whole = np.zeros((height, width), np.uint8)
    for coverage, left, below in parts:
        row, column, (rows, columns) = lowest - below, left - first, coverage.shape
        place = whole[row : row + rows, column : column + columns]
        np.maximum(place, coverage, out=place)
    return _Glyphs(whole, first, lowest)
