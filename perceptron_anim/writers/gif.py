"""A GIF, streamed: each frame holds only the pixels that changed."""

import struct
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from .. import cores
from ..stage import Clip, Frame
from .palette import UNCHANGED, Palette

_SHORTEST = 2  # hundredths of a second; browsers slow anything shorter down
_LONGEST = 65_535
_LOOP = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"


@contextmanager
def recorder(path: Path, clip: Clip) -> Iterator[Callable[[Frame], None]]:
    with (
        path.open("wb") as file,
        TemporaryFile(dir=path.parent) as scratch,
        ThreadPoolExecutor(1) as compressor,
    ):
        writer = _Writer(file, scratch, compressor, clip)
        yield writer.add
        writer.finish()


class _Writer:
    def __init__(
        self, file: IO[bytes], scratch: IO[bytes], compressor: ThreadPoolExecutor, clip: Clip
    ) -> None:
        self.file, self.scratch, self.compressor, self.clip = file, scratch, compressor, clip
        self.palette = Palette(clip.look.theme)
        width, height = clip.size
        self.wanted = np.zeros((height, width), np.uint8)
        self.shown = self.wanted.copy()
        self.rows = (height, 0)  # those that may differ between the two
        self.queue: deque[tuple[int, Future[bytes]]] = deque()  # each with its start
        self.tick = 0
        file.write(b"GIF89a" + struct.pack("<HHBBB", width, height, 0xF7, 1, 0))
        file.write(self.palette.colours.tobytes() + _LOOP * clip.loop)

    def add(self, frame: Frame) -> None:
        start, self.tick = self._time(self.tick), self.tick + frame.ticks
        if len(changed := frame.changed):
            self.wanted.ravel()[changed] = self.palette.indices(frame.pixels.ravel()[changed])
            first, last = changed[[0, -1]] // self.clip.size[0]
            self.rows = min(self.rows[0], first), max(self.rows[1], last + 1)
        if self.queue:
            start = max(start, self.queue[-1][0] + _SHORTEST)
            if start >= self._time(self.tick):  # too soon after the last: its changes wait
                return
        self._queue_changes(start)
        while len(self.queue) > (4 if cores.spare() else 1):
            self._write_oldest(self.queue[1][0])
        if not cores.spare():
            self.queue[-1][1].result()

    def finish(self) -> None:
        while self.queue:
            self._write_oldest(self.queue[1][0] if len(self.queue) > 1 else self._time(self.tick))
        self.file.write(b";")

    def _time(self, tick: int) -> int:
        """Rounding the running total, and not each delay, keeps the clip's length."""
        return round(tick * 100 / self.clip.fps)

    def _queue_changes(self, start: int) -> None:
        (top, bottom), self.rows = self.rows, (len(self.wanted), 0)
        differs = self.wanted[top:bottom] != self.shown[top:bottom]
        rows, columns = np.flatnonzero(differs.any(axis=1)), np.flatnonzero(differs.any(axis=0))
        if len(rows):
            crop = np.s_[top + rows[0] : top + rows[-1] + 1, columns[0] : columns[-1] + 1]
            patch = self.wanted[crop] * differs[rows[0] : rows[-1] + 1, crop[1]]
            self.shown[crop] = self.wanted[crop]
            job = self.compressor.submit(self._compress, patch, columns[0], top + rows[0])
            self.queue.append((start, job))

    def _compress(self, patch: NDArray[np.uint8], left: int, top: int) -> bytes:
        # Pillow lets other threads run only while it encodes to a real file.
        self.scratch.seek(0)
        Image.fromarray(patch).save(
            self.scratch, GifImagePlugin.GifImageFile.format, optimize=False, interlace=False
        )
        self.scratch.truncate()
        self.scratch.seek(0)
        still = self.scratch.read()
        descriptor = 13 + (6 << (still[10] & 7))  # past the header and the colour table
        return b"," + struct.pack("<HH", left, top) + still[descriptor + 5 : -1]

    def _write_oldest(self, end: int) -> None:
        start, image = self.queue.popleft()
        keep_and_transparent = 0b101
        control = struct.pack(
            "<BHBB", keep_and_transparent, min(end - start, _LONGEST), UNCHANGED, 0
        )
        self.file.write(b"!\xf9\x04" + control + image.result())
