"""Frames to a GIF's patches. `elsewhere` runs this file alone, so it imports no other of ours."""

import os
import pickle
import struct
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import PIL
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

_UNCHANGED = 0  # the transparent index
_LOOP = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_KEEP_WITH_TRANSPARENCY = 0b101
_SHORT_GAP = 6  # pixels


class _Patch(NamedTuple):
    block: bytes  # its place and its compressed pixels
    start: int


class Palette:
    """Up to 255 colours, numbered from 1."""

    def __init__(self, colours: Sequence[Sequence[int]]) -> None:
        self._colours = np.array(colours, np.uint8)
        self.table = self._colours[0].tobytes() + self._colours.tobytes()
        self._index_of = np.zeros(1 << 24, np.uint8)  # by colour; filled in as colours turn up

    def indices(self, pixels: NDArray[np.uint32]) -> NDArray[np.uint8]:
        """Of the nearest colours."""
        colours = pixels & 0xFFFFFF
        found = self._index_of.take(colours)
        if not found.all():
            new = _distinct(colours[found == _UNCHANGED])
            channels = new.view(np.uint8).reshape(-1, 4)[:, :3]
            self._index_of[new] = distances(channels, self._colours).argmin(axis=1) + 1
            found = self._index_of.take(colours)
        return found


class Encoder:
    """Times are in hundredths of a second."""

    def __init__(self, path: Path, size: tuple[int, int]) -> None:
        self._file, self._size = path.open("wb"), size
        self._shown = np.zeros(size[0] * size[1], np.uint8)
        self._ground = np.zeros_like(self._shown)  # for a patch; a new array would cost more
        self._latest: _Patch | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def begin(self, colours: Sequence[Sequence[int]], loop: bool) -> None:
        self._palette = Palette(colours)
        table = self._palette.table.ljust(3 * 256, b"\0")
        screen = struct.pack("<HHBBB", *self._size, 0xF7, 1, 0)
        self._file.write(b"GIF89a" + screen + table + (_LOOP if loop else b""))

    def add_whole(self, pixels: NDArray[np.uint32], start: int) -> None:
        wanted = self._palette.indices(pixels.ravel())
        if self._latest:
            places = np.flatnonzero(wanted != self._shown)
            self._show(places, wanted.take(places), start)
            return
        self._shown[:] = wanted  # a list of so many pixels would be large
        self._latest = _Patch(_compressed(wanted.reshape(pixels.shape), 0, 0), start)

    def add(self, places: NDArray[np.int32], pixels: NDArray[np.uint32], start: int) -> None:
        """The pixels at these flat indices."""
        wanted = self._palette.indices(pixels)
        is_visible = wanted != self._shown.take(places)
        self._show(places.compress(is_visible), wanted.compress(is_visible), start)

    def finish(self, end: int) -> None:
        self._write(until=end)
        self._file.write(b";")

    def _show(self, places: np.ndarray, indices: NDArray[np.uint8], start: int) -> None:
        if len(places):
            self._shown[places] = indices
            self._write(until=start)
            self._latest = self._patch(_bridged(places), start)

    def _patch(self, places: NDArray[np.intp], start: int) -> _Patch:
        """Those pixels on a transparent ground."""
        rows = places // self._size[0]
        columns = places - rows * self._size[0]
        left, top = int(columns.min()), int(rows.min())
        width, height = columns.max() + 1 - left, rows.max() + 1 - top
        within = (rows - top) * width + columns - left
        self._ground[within] = self._shown.take(places)
        block = _compressed(self._ground[: width * height].reshape(height, width), left, top)
        self._ground[within] = _UNCHANGED
        return _Patch(block, start)

    def _write(self, until: int) -> None:
        if self._latest:
            block, start = self._latest
            control = struct.pack("<BHBB", _KEEP_WITH_TRANSPARENCY, until - start, _UNCHANGED, 0)
            self._file.writelines([b"!\xf9\x04", control, block])


def _compressed(indices: NDArray[np.uint8], left: int, top: int) -> bytes:
    """Pillow calls `getdata` a legacy method, so what it gives is checked."""
    block = b"".join(GifImagePlugin.getdata(Image.fromarray(indices), (left, top)))
    opening = struct.pack("<cHHHHBB", b",", left, top, *indices.shape[::-1], 0, 8)
    if not (block.startswith(opening) and block.endswith(b"\0")):
        raise OSError(f"Pillow {PIL.__version__} packs a GIF's frames in a way that we do not know")
    return block


def distances(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Between colours, squared. In float32 they are exact, being whole numbers under 2**24."""
    a, b = first.astype(np.float32), second.astype(np.float32)
    return np.asarray((a * a).sum(axis=1)[:, None] - 2 * a @ b.T + (b * b).sum(axis=1))


def _distinct(values: NDArray[np.uint32]) -> NDArray[np.uint32]:
    values = np.sort(values)
    return values.compress(np.append(True, values[1:] != values[:-1]))


def _bridged(places: NDArray[np.intp]) -> NDArray[np.intp]:
    """With short gaps filled in: a few known pixels compress better than a switch and back."""
    steps = places[1:] - places[:-1]
    before = np.flatnonzero((steps > 1) & (steps <= _SHORT_GAP + 1))
    offsets = np.minimum(np.arange(1, _SHORT_GAP + 1)[:, None], steps[before])
    return np.concatenate([places, (places[before] + offsets).ravel()])


def _serve(path: str, width: str, height: str) -> None:
    """Makes the calls that `elsewhere` sends."""
    with Encoder(Path(path), (int(width), int(height))) as encoder:
        method = ""
        while method != "finish":
            method, *arguments = pickle.load(sys.stdin.buffer)
            getattr(encoder, method)(*arguments)


if __name__ == "__main__":
    try:
        _serve(*sys.argv[1:])
    except OSError as problem:
        sys.exit(problem.strerror or str(problem))
    os._exit(0)  # the file is closed, and the render would wait while numpy is unloaded
