"""A slide's picture and its video, taken from the clip's frames as they pass."""

import io
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ...canvas import Clip, Frame
from ..encoding.h264 import encoder
from ..gif.encoder import Palette
from ..png import encoded
from .slides import Slide

# The first frame is most of a short video, so it gets no finer a quantiser than the rest.
_SHORT_VIDEO = ["-i_qfactor", "1"]


class Media(ExitStack):
    """Its encoder runs only while the slide's ticks pass."""

    def __init__(self, slide: Slide, clip: Clip, video: Path, palette: Palette) -> None:
        super().__init__()
        self.slide, self.video = slide, video
        self.picture = b""  # as PNG: the still, or the video's first frame
        self._clip, self._palette = clip, palette
        self._encode: Callable[[Frame], None] | None = None

    def add(self, frame: Frame, tick: int) -> None:
        ticks = self.slide.ticks
        start, end = max(tick, ticks.start), min(tick + frame.ticks, ticks.stop)
        if start >= end:
            return
        if not self.slide.is_video:
            self.picture = encoded(frame.pixels)
            return
        if not self._encode:
            self.picture = self._poster(frame.pixels)
            self._encode = self.enter_context(encoder(self.video, self._clip, _SHORT_VIDEO))
        self._encode(frame._replace(ticks=end - start))
        if end == ticks.stop:
            self._encode = None
            self.close()

    def _poster(self, pixels: NDArray[np.uint32]) -> bytes:
        """In the colours of a GIF, it is a quarter of the size."""
        image = Image.fromarray(self._palette.indices(pixels.ravel()).reshape(pixels.shape))
        image.putpalette(self._palette.table)
        file = io.BytesIO()
        image.save(file, "PNG", compress_level=8)
        return file.getvalue()
