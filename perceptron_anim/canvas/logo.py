"""The lecturer's logo: read from its file, and fitted into the top right corner."""

import warnings
from functools import cached_property
from pathlib import Path

import numpy as np
from matplotlib.backend_bases import RendererBase
from matplotlib.transforms import Affine2D
from numpy.typing import NDArray
from PIL import Image, ImageOps

from .. import limits
from ..errors import InputError
from .box import Box
from .shapes import Colour

_HEIGHT, _WIDEST = 44, 170  # it is no taller than a heading
_MOST_OF_WIDTH = 0.18
_PRINT_SCALE = 6  # pixels in a unit, on a vector page


class Logo:
    def __init__(self, path: str, room: Box, scale: float) -> None:
        """`room` is the frame less its margins, and `scale` the pixels in a unit."""
        self._image, self._scale = _read(path), scale
        widest = min(_WIDEST, _MOST_OF_WIDTH * room.width)
        fit = min(widest / self._image.width, _HEIGHT / self._image.height)
        width, height = self._image.width * fit, self._image.height * fit
        self.box = Box.around(room.right - width / 2, room.top + _HEIGHT / 2, width, height)

    def stamp(self, renderer: RendererBase, height: int) -> None:
        """On pixels, in a frame of this height. Renderers take an image's bottom row first."""
        left, top = (round(edge * self._scale) for edge in self.box[:2])
        rows = np.array(self._on_screen)[::-1]
        renderer.draw_image(renderer.new_gc(), left, height - top - len(rows), rows)

    def embed(self, renderer: RendererBase, height: float) -> None:
        """On a vector page of this height."""
        size = Affine2D().scale(self.box.width, self.box.height)
        corner = self.box.left, height - self.box.bottom
        renderer.draw_image(renderer.new_gc(), *corner, self._in_print, size)

    def colours(self, paper: Colour) -> NDArray[np.uint8]:
        """A row of red, green and blue for each of its pixels, as it shows on this paper."""
        ground = tuple(round(255 * part) for part in paper)
        shown = Image.new("RGBA", self._on_screen.size, ground)
        shown.alpha_composite(self._on_screen)
        return np.array(shown)[..., :3].reshape(-1, 3)

    @cached_property
    def _on_screen(self) -> Image.Image:
        return self._resized(self._scale)

    @cached_property
    def _in_print(self) -> NDArray[np.uint8]:
        """One array for all pages, so that a PDF holds it once."""
        scale = min(_PRINT_SCALE, self._image.width / self.box.width)
        return np.array(self._resized(scale))[::-1]

    def _resized(self, scale: float) -> Image.Image:
        width, height = (max(1, round(side * scale)) for side in (self.box.width, self.box.height))
        return self._image.resize((width, height), Image.Resampling.HAMMING)


def _read(path: str) -> Image.Image:
    """Upright, as RGBA, and without any clear border."""
    try:
        if Path(path).stat().st_size > limits.LOGO_BYTES:
            raise InputError(f"is larger than {limits.LOGO_BYTES // 10**6} MB, the limit")
        image = _decoded(path)
    except InputError as problem:
        raise InputError(f"--logo {path} {problem}") from None
    except (OSError, ValueError, SyntaxError) as problem:  # Pillow raises all three
        reason = getattr(problem, "strerror", None) or "it is not a whole PNG or JPEG picture"
        raise InputError(f"--logo {path} cannot be read: {reason}") from None
    visible = image.getbbox()
    if not visible:
        raise InputError(f"--logo {path} is wholly transparent, so nothing would show")
    return image.crop(visible)


def _decoded(path: str) -> Image.Image:
    too_large = InputError(f"has more than {limits.LOGO_PIXELS:,} pixels, the limit")
    try:
        # Pillow warns of sizes above our own limit, and of odd metadata that does no harm.
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, "r", ["PNG", "JPEG"]) as file,
        ):
            if file.width * file.height > limits.LOGO_PIXELS:
                raise too_large
            image = ImageOps.exif_transpose(file)
    except Image.DecompressionBombError:
        raise too_large from None
    if image.mode == "I;16":  # converting would clip 16-bit greys to white
        image = Image.fromarray((np.array(image) >> 8).astype(np.uint8))
    return image.convert("RGBA")
