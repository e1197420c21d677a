"""Colours. The default pair stays distinct under the common kinds of colour blindness."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from ..errors import InputError, quoted
from ..options import PictureOptions
from .contrast import TEXT, contrast, is_dark, lifted, lifted_mark
from .shapes import Colour

_THEMES = {  # paper, ink, muted, accent, good, negative, positive; the strength of a shade
    "light": ("#ffffff #1b2230 #566074 #c2185b #17774a #d9730d #0b6cb5", 0.15),
    "dark": ("#11151c #eef1f6 #a9b3c4 #ff6b9d #5fd39b #f2a541 #56b4e9", 0.21),
}


def hex_code(colour: Colour) -> str:
    """As a web page takes it: #rrggbb."""
    return "#" + bytes(round(255 * part) for part in colour[:3]).hex()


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
    def named(cls, name: str) -> "Theme":
        codes, strength = _THEMES[name]
        paper, ink, muted, accent, good, negative, positive = map(named_colour, codes.split())
        return cls(paper, ink, muted, accent, good, (negative, positive), strength)

    @classmethod
    def of(cls, options: PictureOptions) -> "Theme":
        """The named theme, with the user's colours in place of its own."""
        background = None if options.is_transparent else options.background
        paper = named_colour(background, "--background") if background else None
        ink = named_colour(options.ink, "--ink") if options.ink else None
        name = options.theme
        if paper:
            name = "dark" if is_dark(paper) else "light"
        elif ink and options.is_transparent:  # the ink tells what kind of slide will lie behind
            name = "light" if is_dark(ink) else "dark"
        theme = cls.named(name)
        if paper:
            theme = replace(theme, paper=paper)
        if ink:
            theme = replace(theme, ink=ink, muted=mix(ink, theme.paper, 0.3))
        if options.accent:
            theme = replace(theme, accent=named_colour(options.accent, "--accent"))
        if options.colors:
            negative, positive = map(named_colour, options.colors)
            theme = replace(theme, classes=(negative, positive))
        return theme if theme == cls.named(name) else theme._readable()

    def _readable(self) -> "Theme":
        negative, positive = (lifted_mark(colour, self.paper) for colour in self.classes)
        theme = replace(self, classes=(negative, positive))
        ink, muted, accent, good = (
            lifted(colour, self.paper, TEXT, theme.shades)
            for colour in (self.ink, self.muted, self.accent, self.good)
        )
        return replace(theme, ink=ink, muted=muted, accent=accent, good=good)

    def tint(self, colour: Colour) -> Colour:
        """A ground for text in that colour."""
        return mix(self.paper, colour, self.strength * 0.65)

    @cached_property
    def hairline(self) -> Colour:
        return mix(self.paper, self.muted, 0.4)

    @cached_property
    def lines(self) -> list[Colour]:
        """For runs that share a plot."""
        codes = ("#b79cf5", "#4dd0e1") if is_dark(self.paper) else ("#6a3db8", "#00798a")
        violet, teal = (lifted(named_colour(code), self.paper, TEXT, self.shades) for code in codes)
        return [self.ink, violet, self.accent, teal]

    @cached_property
    def shades(self) -> list[Colour]:
        return [mix(self.paper, colour, self.strength) for colour in self.classes]

    @cached_property
    def class_inks(self) -> list[Colour]:
        """The classes' colours, drawn towards the ink until they read well on their shades."""
        return [
            next(
                (c for k in range(20) if contrast(c := mix(colour, self.ink, k / 20), shade) > 4.2),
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


def named_colour(name: str, flag: str = "--colors") -> Colour:
    from matplotlib.colors import is_color_like, to_rgba

    # C0, C1, ... would depend on the user's matplotlib settings.
    if not is_color_like(name) or re.fullmatch(r"C\d+", name) or to_rgba(name)[3] < 1:
        raise InputError(f"{flag}: {quoted(name)} is not a colour name such as teal, or #rrggbb")
    return mix(to_rgba(name), to_rgba(name), 0)
