"""The encoder in a process of its own. A thread would gain little, as painting holds the GIL."""

import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import cast

from ..encoding.background import Feed, in_background
from ..encoding.programs import running
from . import encoder


@contextmanager
def encoder_elsewhere(path: Path, size: tuple[int, int]) -> Iterator[encoder.Encoder]:
    command = [sys.executable, "-P", encoder.__file__, str(path), *map(str, size)]
    settings = {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "OPENBLAS_NUM_THREADS": "1"}
    with (
        running("the GIF encoder", command, settings) as program,
        in_background(program.feed) as feed,
    ):
        yield cast(encoder.Encoder, _Remote(feed))


class _Remote:
    """Sends on each call of a method."""

    def __init__(self, feed: Feed) -> None:
        self._feed = feed

    def __getattr__(self, method: str) -> object:
        return partial(self._call, method)

    def _call(self, *call: object) -> None:
        self._feed(pickle.dumps(call, pickle.HIGHEST_PROTOCOL))
