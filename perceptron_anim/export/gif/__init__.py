"""A GIF, streamed: each frame holds only the pixels that changed."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ...canvas import Area, Frame
from .. import cores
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
        tick, earliest, repainted = 0, 0, set[Area]()

        def time() -> int:
            """Rounding the running total, and not each delay, keeps the clip's length."""
            return round(tick * 100 / clip.fps)

        def add(frame: Frame) -> None:
            """One that comes too soon after the last is merged into the next."""
            nonlocal tick, earliest
            start = max(time(), earliest)
            tick += frame.ticks
            repainted.update(frame.repainted)
            if repainted and start < time():
                encoder.add(frame.pixels, list(repainted), start)
                repainted.clear()
                earliest = start + _SHORTEST

        yield add
        encoder.finish(time())
