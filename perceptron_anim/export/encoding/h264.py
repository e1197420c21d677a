"""H.264 that slide programs and browsers play, encoded by ffmpeg while frames are drawn."""

import math
import os
import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ...errors import InputError
from . import cores
from .background import in_background
from .ffmpeg import find_ffmpeg
from .programs import running

if TYPE_CHECKING:
    from ...canvas import Clip, Frame

# Level 5.1, the most that the Windows decoder takes, in blocks of 16 by 16 pixels.
_BLOCKS, _BLOCKS_A_SECOND = 36_864, 983_040
_TAGS = "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"
# Flat drawings gain little from x264's searches. A fixed quantiser also needs no look-ahead,
# and a finer one for colour keeps the shades true.
_X264 = "-c:v libx264 -preset veryfast -bf 0 -qp 27"
_X264_PARAMETERS = "chroma-qp-offset=-6:scenecut=0:weightp=0"


def check_level(size: tuple[int, int], fps: int, suffix: str) -> None:
    blocks = math.prod(-(-side // 16) for side in size)
    if blocks > _BLOCKS:
        raise InputError(f"slide programs cannot play a {suffix} over 4096x2304: lower --size")
    if blocks * fps > _BLOCKS_A_SECOND:
        most = _BLOCKS_A_SECOND // blocks
        raise InputError(f"slide programs play a {suffix} of this size at up to --fps {most}")


@contextmanager
def encoder(
    path: Path, clip: "Clip", options: Sequence[str] = (), inputs: Sequence[str] = ()
) -> Iterator[Callable[["Frame"], None]]:
    """A picture that stands still is one long frame, repeated each second for players that seek."""
    from .yuv import YuvImage

    image, tick, sent = YuvImage(*clip.size), 0, -1
    threads = min(6, (os.cpu_count() or 1) - 1) if cores.spare() else 1  # one core draws
    command = [
        *(find_ffmpeg(), "-v", "error", "-y"),
        *("-f", "ivf", "-probesize", "32", "-analyzeduration", "0", "-i", "pipe:"),
        *inputs,
        *("-vf", _TAGS, "-fps_mode", "passthrough"),
        *(*_X264.split(), "-x264-params", _X264_PARAMETERS, "-threads", str(threads)),
        *options,
        *("-movflags", "+faststart", "-f", "mp4", f"file:{path}"),
    ]
    with running("ffmpeg", command) as ffmpeg, in_background(ffmpeg.feed) as feed:

        def send(at: int) -> None:
            nonlocal sent
            feed(b"".join([struct.pack("<IQ", len(image.planes), at), image.planes.data]))
            sent = at

        def add(frame: "Frame") -> None:
            nonlocal tick
            if image.update(frame):
                send(tick)
            tick += frame.ticks
            while tick - sent > clip.fps:
                send(sent + clip.fps)

        size = image.width, image.height
        feed(struct.pack("<4sHH4sHHIIQ", b"DKIF", 0, 32, b"I420", *size, clip.fps, 1, 0))
        yield add
        if sent < tick - 1:  # the last frame lasts one tick, and so ends the clip on time
            send(tick - 1)
