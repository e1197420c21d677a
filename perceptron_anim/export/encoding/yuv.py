"""A frame as BT.709 limited-range yuv420p, converting only the blocks that changed."""

import numpy as np
from numpy.typing import NDArray

from ...canvas import Frame

_LUMA = np.array([0.2126, 0.7152, 0.0722, 0])
_BLUE, _RED = (np.eye(4)[2] - _LUMA) / 1.8556, (np.eye(4)[0] - _LUMA) / 1.5748
# From a block's four RGBA pixels to their four Y values, and one U and one V for them all.
_MATRIX = (
    np.column_stack(
        [np.kron(np.eye(4), _LUMA[:, None] * 219), np.tile(_BLUE, 4) * 56, np.tile(_RED, 4) * 56]
    ).astype(np.float32)
    / 255
)
_OFFSETS = np.array([16.5] * 4 + [128.5] * 2, np.float32)
_AT_ONCE = 4096  # blocks that stay in the processor's cache
_PIXELS_AT_ONCE = 1 << 16


class YuvImage:
    def __init__(self, width: int, height: int) -> None:
        self._padding = (0, height % 2), (0, width % 2)
        self.width, self.height = width + width % 2, height + height % 2
        area = self.width * self.height
        self.planes = np.zeros(area * 3 // 2, np.uint8)
        self._luma_pairs = self.planes[:area].view(np.uint16)
        self._u, self._v = self.planes[area:].reshape(2, -1)
        self._marks = np.ones(area // 4, bool)  # the blocks to convert: at first, all

    def update(self, frame: Frame) -> bool:
        """Whether anything changed."""
        pixels, across = frame.pixels, self.width // 2
        changed = self._changed_blocks(frame.changed, pixels.shape[1])
        if pixels.shape != (self.height, self.width):
            pixels = np.pad(pixels, self._padding, "edge")
        pairs = pixels.view(np.uint64)
        for start in range(0, len(changed), _AT_ONCE):
            blocks = changed[start : start + _AT_ONCE]
            upper = blocks + blocks // across * across
            both = np.column_stack([upper, upper + across])
            colours = pairs.take(both).view(np.uint8).astype(np.float32)
            values = (colours @ _MATRIX + _OFFSETS).astype(np.uint8)
            self._luma_pairs[both] = values.view(np.uint16)[:, :2]
            self._u[blocks], self._v[blocks] = values[:, 4], values[:, 5]
        return len(changed) > 0

    def _changed_blocks(self, places: NDArray[np.int32], width: int) -> NDArray[np.intp]:
        for start in range(0, len(places), _PIXELS_AT_ONCE):
            some = places[start : start + _PIXELS_AT_ONCE]
            rows = some // width
            self._marks[(rows >> 1) * (self.width // 2) + ((some - rows * width) >> 1)] = True
        blocks = np.flatnonzero(self._marks)
        self._marks[:] = False
        return blocks
