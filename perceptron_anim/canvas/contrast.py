"""Whether a colour stands out from its ground, by WCAG's measure, and how to make it."""

import math
from collections.abc import Sequence
from colorsys import hls_to_rgb, rgb_to_hls

from .shapes import Colour

TEXT, MARK = 4.5, 3.0  # the least contrast for small text, and for markers and lines
_BLACK, _WHITE = (0.0, 0.0, 0.0, 1.0), (1.0, 1.0, 1.0, 1.0)
_STEPS = 100


def contrast(first: Colour, second: Colour) -> float:
    """From 1, for the same lightness, to 21 for black and white."""
    darker, lighter = sorted([_luminance(first), _luminance(second)])
    return (lighter + 0.05) / (darker + 0.05)


def is_dark(ground: Colour) -> bool:
    return contrast(ground, _WHITE) > contrast(ground, _BLACK)


def lifted(colour: Colour, paper: Colour, least: float, shades: Sequence[Colour] = ()) -> Colour:
    """The colour if it stands out. If not, the same hue, just light or dark enough that it does."""
    hue, lightness, saturation = rgb_to_hls(*colour[:3])
    end = 1 if is_dark(paper) else 0
    for step in range(1, _STEPS + 1):
        if contrast(colour, paper) >= least and all(contrast(colour, s) >= MARK for s in shades):
            break
        parts = hls_to_rgb(hue, lightness + (end - lightness) * step / _STEPS, saturation)
        red, green, blue = (round(255 * part) / 255 for part in parts)
        colour = red, green, blue, 1.0
    return colour


def lifted_mark(colour: Colour, paper: Colour) -> Colour:
    """On a dark ground the bare minimum still looks dim, so a lift goes halfway to white."""
    if is_dark(paper) and contrast(colour, paper) < MARK:
        return lifted(colour, paper, max(MARK, math.sqrt(contrast(paper, _WHITE))))
    return lifted(colour, paper, MARK)


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour[:3]
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
