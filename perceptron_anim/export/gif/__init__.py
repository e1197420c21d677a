"""A GIF, streamed: each frame holds only the pixels that changed."""

import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from ..canvas import Clip, Frame
from .background import background
from .palette import UNCHANGED, Palette

_SHORTEST = 2  # hundredths of a second; browsers slow anything shorter down
_LOOP = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_KEEP_WITH_TRANSPARENCY = 0b101
_SHORT_GAP = 6  # pixels


class _Patch(NamedTuple):
    indices: NDArray[np.uint8]
    left: int
    top: int
    start: int  # hundredths of a second


@contextmanager
def recorder(path: Path, clip: Clip) -> Iterator[Callable[[Frame], None]]:
    width, height = clip.size
    patches = _Patches(clip)
    with path.open("wb") as file, TemporaryFile(dir=path.parent) as scratch:
        file.write(b"GIF89a" + struct.pack("<HHBBB", width, height, 0xF7, 1, 0))
        file.write(patches.palette.colours.tobytes() + (_LOOP if clip.loop else b""))
        with background(4 * width * height) as submit:

            def add(frame: Frame) -> None:
                before = patches.latest
                patches.add(frame)
                if before and patches.latest and before is not patches.latest:
                    submit(partial(_write, file, scratch, before, patches.latest.start))

            yield add
        if patches.latest:
            _write(file, scratch, patches.latest, patches.time)
        file.write(b";")


class _Patches:
    """Frames as patches. One that comes too soon after the last is merged into the next."""

    def __init__(self, clip: Clip) -> None:
        self.palette = Palette(clip.look.theme, clip.colours())
        self.latest: _Patch | None = None
        self._fps, self._tick = clip.fps, 0
        self._wanted = np.zeros(clip.size[::-1], np.uint8)
        self._shown = self._wanted.copy()
        self._top, self._bottom = len(self._wanted), 0  # the rows in which those two may differ

    @property
    def time(self) -> int:
        """Rounding the running total, and not each delay, keeps the clip's length."""
        return round(self._tick * 100 / self._fps)

    def add(self, frame: Frame) -> None:
        start = max(self.time, self.latest.start + _SHORTEST if self.latest else 0)
        self._tick += frame.ticks
        if len(frame.changed):
            self._wanted.ravel()[frame.changed] = self.palette.indices(
                frame.pixels.take(frame.changed)
            )
            first, last = frame.changed[[0, -1]] // self._wanted.shape[1]
            self._top, self._bottom = min(self._top, first), max(self._bottom, last + 1)
        if start >= self.time or self._top >= self._bottom:
            return
        band, top = np.s_[self._top : self._bottom], self._top
        self._top, self._bottom = len(self._wanted), 0
        wanted, shown = self._wanted[band], self._shown[band]
        differs = wanted != shown
        rows = np.flatnonzero(differs.any(axis=1))
        if len(rows):
            columns = np.flatnonzero(differs.any(axis=0))
            crop = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
            shown[crop] = wanted[crop]
            indices = wanted[crop] * _bridged(differs[crop])  # 0 is transparent
            self.latest = _Patch(indices, columns[0], top + rows[0], start)


def _bridged(differs: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """With short gaps filled in: a few known pixels compress better than a switch and back."""
    flat = differs.flatten()
    edges = np.flatnonzero(flat[1:] != flat[:-1])[int(not flat[0]) :] + 1
    starts, ends = edges[:-1:2], edges[1::2]
    short = ends - starts <= _SHORT_GAP
    for offset in range(_SHORT_GAP):
        flat[np.minimum(starts[short] + offset, ends[short])] = True
    return flat.reshape(differs.shape)


def _write(file: IO[bytes], scratch: IO[bytes], patch: _Patch, end: int) -> None:
    # Pillow compresses the patch as a still. Only with a real file does it let other threads run.
    scratch.seek(0)
    kind = GifImagePlugin.GifImageFile.format
    Image.fromarray(patch.indices).save(scratch, kind, optimize=False, interlace=False)
    scratch.truncate()
    scratch.seek(0)
    still = scratch.read()
    descriptor = 13 + (6 << (still[10] & 7))  # past the header and the colour table
    control = struct.pack("<BHBB", _KEEP_WITH_TRANSPARENCY, end - patch.start, UNCHANGED, 0)
    place = struct.pack("<HH", patch.left, patch.top)
    file.write(b"!\xf9\x04" + control + b"," + place + still[descriptor + 5 : -1])
