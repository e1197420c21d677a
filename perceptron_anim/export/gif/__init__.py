"""A GIF, streamed: each frame holds only the pixels that changed."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from ...canvas import Frame
from ..encoding import cores
from ..source import Source
from .elsewhere import encoder_elsewhere
from .encoder import Encoder
from .palette import palette

_SHORTEST = 2  # hundredths of a second; browsers slow anything shorter down
_WORTH_A_PROCESS = 640 * 360  # pixels; smaller frames are encoded before one has started


@contextmanager
def recorder(path: Path, source: Source) -> Iterator[Callable[[Frame], None]]:
    size = source.options.size
    is_shared = cores.spare() and math.prod(size) >= _WORTH_A_PROCESS
    with encoder_elsewhere(path, size) if is_shared else Encoder(path, size) as encoder:
        clip = source.clip  # laid out while the other process starts
        encoder.begin(palette(clip.look.theme, clip.colours()), clip.loop)
        tick, earliest, unsent = 0, 0, np.zeros(0, np.int32)

        def time() -> int:
            """Rounding the running total, and not each delay, keeps the clip's length."""
            return round(tick * 100 / clip.fps)

        def add(frame: Frame) -> None:
            """One that comes too soon after the last is merged into the next."""
            nonlocal tick, earliest, unsent
            start = max(time(), earliest)
            tick += frame.ticks
            unsent = np.union1d(unsent, frame.changed) if len(unsent) else frame.changed
            if len(unsent) and start < time():
                if len(unsent) == frame.pixels.size:
                    encoder.add_whole(frame.pixels, start)
                else:
                    encoder.add(unsent, frame.pixels.take(unsent), start)
                unsent, earliest = unsent[:0], start + _SHORTEST

        yield add
        encoder.finish(time())
