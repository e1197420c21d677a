"""Frames to a GIF's patches. `elsewhere` runs this file alone, so it imports no other of ours."""

import json
import struct
import sys
from collections.abc import Sequence
from mmap import mmap
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

_UNCHANGED = 0  # the transparent index
_LOOP = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_KEEP_WITH_TRANSPARENCY = 0b101
_SHORT_GAP = 6  # pixels


class _Patch(NamedTuple):
    blocks: list[bytes]  # its place and its compressed pixels
    start: int


class Encoder:
    """Times are in hundredths of a second."""

    def __init__(self, path: Path, size: tuple[int, int]) -> None:
        self._file, self._size = path.open("wb"), size
        self._pixels = np.zeros(size[::-1], np.uint32)
        self._differs = np.zeros(size[::-1], bool)
        self._shown = np.zeros(self._pixels.size, np.uint8)
        self._ground = np.zeros_like(self._shown)  # for a patch; a new array would cost more
        self._index_of = np.zeros(1 << 24, np.uint8)  # by colour; filled in as colours turn up
        self._latest: _Patch | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def begin(self, colours: Sequence[Sequence[int]], loop: bool) -> None:
        """With up to 255 colours."""
        self._colours = np.array(colours, np.uint8)
        table = (self._colours[0].tobytes() + self._colours.tobytes()).ljust(3 * 256, b"\0")
        screen = struct.pack("<HHBBB", *self._size, 0xF7, 1, 0)
        self._file.write(b"GIF89a" + screen + table + (_LOOP if loop else b""))

    def add(self, pixels: NDArray[np.uint32], areas: Sequence[Sequence[int]], start: int) -> None:
        """After the first frame, only the pixels in these areas are read."""
        if not self._latest:  # all of it is new, and a list of so many pixels would be large
            self._pixels[:], self._shown[:] = pixels, self._indices(pixels.ravel())
            whole = Image.fromarray(self._shown.reshape(pixels.shape))
            self._latest = _Patch(GifImagePlugin.getdata(whole), start)
            return
        changed = self._changed(pixels, areas)
        colours = pixels.take(changed)
        self._pixels.ravel()[changed] = colours
        wanted = self._indices(colours)
        visible = changed.compress(wanted != self._shown.take(changed))
        if len(visible):
            self._shown[changed] = wanted
            self._write(until=start)
            self._latest = self._patch(_bridged(visible), start)

    def finish(self, end: int) -> None:
        self._write(until=end)
        self._file.write(b";")

    def _changed(
        self, pixels: NDArray[np.uint32], areas: Sequence[Sequence[int]]
    ) -> NDArray[np.intp]:
        """Flat indices, in order."""
        first, last = min(area[1] for area in areas), max(area[3] for area in areas)
        self._differs[first:last] = False
        for left, top, right, bottom in areas:
            area = np.s_[top:bottom, left:right]
            np.not_equal(pixels[area], self._pixels[area], out=self._differs[area])
        return np.flatnonzero(self._differs[first:last]) + first * self._size[0]

    def _indices(self, pixels: NDArray[np.uint32]) -> NDArray[np.uint8]:
        colours = pixels & 0xFFFFFF
        found = self._index_of.take(colours)
        if not found.all():
            new = _distinct(colours[found == _UNCHANGED])
            channels = new.view(np.uint8).reshape(-1, 4)[:, :3]
            self._index_of[new] = distances(channels, self._colours).argmin(axis=1) + 1
            found = self._index_of.take(colours)
        return found

    def _patch(self, places: NDArray[np.intp], start: int) -> _Patch:
        """Those pixels on a transparent ground."""
        rows = places // self._size[0]
        columns = places - rows * self._size[0]
        left, top = int(columns.min()), int(rows.min())
        width, height = columns.max() + 1 - left, rows.max() + 1 - top
        within = (rows - top) * width + columns - left
        self._ground[within] = self._shown.take(places)
        image = Image.fromarray(self._ground[: width * height].reshape(height, width))
        blocks = GifImagePlugin.getdata(image, (left, top))
        self._ground[within] = _UNCHANGED
        return _Patch(blocks, start)

    def _write(self, until: int) -> None:
        if self._latest:
            blocks, start = self._latest
            control = struct.pack("<BHBB", _KEEP_WITH_TRANSPARENCY, until - start, _UNCHANGED, 0)
            self._file.writelines([b"!\xf9\x04", control, *blocks])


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


def _serve(path: str, shared: str, width: str, height: str) -> None:
    """Makes the calls that come as lines of JSON, and answers each frame when its slot is free."""
    size = int(width), int(height)
    with Path(shared).open("r+b") as file, Encoder(Path(path), size) as encoder:
        slots = np.frombuffer(mmap(file.fileno(), 0), np.uint32).reshape(-1, *size[::-1])
        for method, *arguments in map(json.loads, sys.stdin.buffer):
            if method == "add":
                slot, areas, start = arguments
                encoder.add(slots[slot], areas, start)
                print(flush=True)
            else:
                getattr(encoder, method)(*arguments)


if __name__ == "__main__":
    try:
        _serve(*sys.argv[1:])
    except OSError as problem:
        sys.exit(problem.strerror)
