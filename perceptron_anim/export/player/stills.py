"""Each stop's exact picture, as lossless WebP. Most hold only what changed since the last."""

import io
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from ...canvas import Clip

_WHOLE_EVERY = 12  # stops: the most pictures that a jump has to decode


class Still(NamedTuple):
    is_whole: bool  # or else clear, wherever the stop before is the same
    webp: bytes


def stills(clip: Clip) -> Iterator[Still]:
    before = np.zeros(clip.size[::-1], np.uint32)
    for index, pixels in enumerate(clip.stills(clip.stops)):
        is_whole = index % _WHOLE_EVERY == 0
        kept = pixels if is_whole else np.where(pixels == before, 0, pixels)
        file = io.BytesIO()
        image = Image.fromarray(kept[..., None].view(np.uint8))
        image.save(file, "WEBP", lossless=True, method=4, quality=50)  # both are efforts
        yield Still(is_whole, file.getvalue())
        before[:] = pixels
