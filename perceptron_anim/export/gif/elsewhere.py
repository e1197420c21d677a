"""The encoder in a process of its own. A thread would gain little, as painting holds the GIL."""

import json
import math
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from mmap import mmap
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

from ...canvas import Area
from ..programs import Program, running
from . import encoder

_SHARED_BYTES = 12_000_000  # a few frames, so that neither process waits for the other


@contextmanager
def encoder_elsewhere(path: Path, size: tuple[int, int]) -> Iterator["_Remote"]:
    """Frames cross in a mapped file: a pipe would take longer than encoding them."""
    each = 4 * math.prod(size)
    with TemporaryDirectory() as folder:
        shared = Path(folder, "frames")
        shared.write_bytes(bytes(each * max(2, _SHARED_BYTES // each)))  # a full disk fails here
        command = [sys.executable, "-P", encoder.__file__, str(path), str(shared), *map(str, size)]
        settings = {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "OPENBLAS_NUM_THREADS": "1"}
        with (
            shared.open("r+b") as file,
            mmap(file.fileno(), 0) as memory,
            running("the GIF encoder", command, settings) as program,
        ):
            yield _Remote(program, memory, size)


class _Remote:
    """Has the methods of `Encoder`."""

    def __init__(self, program: Program, memory: mmap, size: tuple[int, int]) -> None:
        self._program, self._memory, self._sent = program, memory, 0
        self._shape = len(memory) // (4 * math.prod(size)), *size[::-1]

    def begin(self, colours: Sequence[Sequence[int]], loop: bool) -> None:
        self._call("begin", colours, loop)

    def add(self, pixels: NDArray[np.uint32], areas: Sequence[Area], start: int) -> None:
        rounds, slot = divmod(self._sent, self._shape[0])
        if rounds:
            self._program.await_line()
        for area in areas:  # no view is kept, or the memory could not be closed after an error
            np.ndarray(self._shape, np.uint32, self._memory)[slot][area.cut] = pixels[area.cut]
        self._call("add", slot, areas, start)
        self._sent += 1

    def finish(self, end: int) -> None:
        self._call("finish", end)

    def _call(self, *call: object) -> None:
        self._program.feed(json.dumps(call).encode() + b"\n")
