"""Colours. The default pair stays distinct under the common kinds of colour blindness."""

import re
from dataclasses import dataclass
from functools import cached_property

from ..errors import InputError, quoted
from .shapes import Colour

_THEMES = {  # paper, ink, muted, accent, good, negative, positive; the strength of a shade
    "light": ("#ffffff #1b2230 #566074 #c2185b #17774a #d9730d #0b6cb5", 0.15),
    "dark": ("#11151c #eef1f6 #a9b3c4 #ff6b9d #5fd39b #f2a541 #56b4e9", 0.21),
}


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """On whole 8-bit levels, so that flat areas are the same in every format."""
    r, g, b = (round(255 * (start[k] + (end[k] - start[k]) * share)) / 255 for k in range(3))
    return r, g, b, 1.0


def faded(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * max(0.0, min(1.0, opacity))


@dataclass(frozen=True)
class Theme:
    paper: Colour
    ink: Colour
    muted: Colour
    accent: Colour  # a mistake
    good: Colour
    classes: tuple[Colour, Colour]  # negative, positive
    strength: float

    @classmethod
    def named(cls, name: str, colors: tuple[str, ...] | None) -> "Theme":
        codes, strength = _THEMES[name]
        paper, ink, muted, accent, good, *classes = map(_colour, codes.split())
        negative, positive = map(_colour, colors) if colors else classes
        return cls(paper, ink, muted, accent, good, (negative, positive), strength)

    def tint(self, colour: Colour) -> Colour:
        """A ground for text in that colour."""
        return mix(self.paper, colour, self.strength * 0.65)

    @cached_property
    def hairline(self) -> Colour:
        return mix(self.paper, self.muted, 0.4)

    @cached_property
    def shades(self) -> list[Colour]:
        return [mix(self.paper, colour, self.strength) for colour in self.classes]

    @cached_property
    def class_inks(self) -> list[Colour]:
        """The classes' colours, drawn towards the ink until they read well on their shades."""
        return [
            next(
                (
                    c
                    for k in range(20)
                    if _contrast(c := mix(colour, self.ink, k / 20), shade) > 4.2
                ),
                self.ink,
            )
            for colour, shade in zip(self.classes, self.shades, strict=True)
        ]

    @property
    def blends(self) -> list[tuple[Colour, Colour]]:
        """The pairs of colours that meet at an edge or in a fade."""
        tones = [self.ink, self.muted, self.accent, self.good, *self.classes, *self.class_inks]
        grounds = [self.paper, *self.shades, *map(self.tint, tones[1:4]), self.hairline]
        pairs = [(ground, tone) for ground in grounds for tone in tones]
        return [*pairs, *((a, b) for a in grounds[:3] for b in grounds[:3] if a != b)]


def _colour(name: str) -> Colour:
    from matplotlib.colors import is_color_like, to_rgba

    # C0, C1, ... would depend on the user's matplotlib settings.
    if not is_color_like(name) or re.fullmatch(r"C\d+", name) or to_rgba(name)[3] < 1:
        raise InputError(f"--colors: {quoted(name)} is not a colour name such as teal, or #rrggbb")
    return mix(to_rgba(name), to_rgba(name), 0)


def _contrast(first: Colour, second: Colour) -> float:
    lights = [0.2126 * r**2.2 + 0.7152 * g**2.2 + 0.0722 * b**2.2 for r, g, b, _ in (first, second)]
    return float((max(lights) + 0.05) / (min(lights) + 0.05))
