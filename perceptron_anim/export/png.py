"""The last frame, or every stop, as PNG."""

from pathlib import Path

import imageio.v3 as iio
import numpy as np
from numpy.typing import NDArray

from .source import Source
from .targets.drafts import Drafts


def write(target: Path, drafts: Drafts, source: Source) -> None:
    paths, stops = zip(*drafts.each(target, source.clip.stops), strict=True)
    for path, pixels in zip(paths, source.clip.stills(stops), strict=True):
        path.write_bytes(encoded(pixels))


def encoded(pixels: NDArray[np.uint32]) -> bytes:
    colours = pixels[..., None].view(np.uint8)
    if colours[..., 3].min() == 255:  # with nothing transparent, the file needs no alpha
        colours = colours[..., :3]
    return iio.imwrite("<bytes>", colours, plugin="pillow", extension=".png", compress_level=3)
