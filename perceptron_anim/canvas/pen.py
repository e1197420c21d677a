"""Sets text so that it fits: a smaller size first, then a shorter wording, then an ellipsis."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from .box import Box
from .breaks import between_sentences, line_end
from .shapes import Colour, Text

if TYPE_CHECKING:
    from .fonts import Typeface

SMALLEST = 18  # 2.5% of the frame's height; text is smaller only if that is asked for
LEADING = 1.3
_INDENT = 18
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
Forms = str | Iterable[str]  # ways to say one thing, the fullest first


class Pen:
    def __init__(self, typeface: "Typeface") -> None:
        self.typeface = typeface

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return self.typeface.width(text, bold) * size

    def widest(self, texts: Iterable[str], size: float, bold: bool = False) -> float:
        return max((self.width(text, size, bold) for text in set(texts)), default=0.0)

    def at(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Colour,
        align: float = LEFT,
        bold: bool = False,
    ) -> Text:
        """Text as it is, with its middle at height y."""
        width = self.width(text, size, bold)
        box = Box.around(x + (0.5 - align) * width, y, width, 1.1 * size)
        return Text(box, text, size, colour, bold)

    def code(self, text: str, x: float, y: float, size: float, colour: Colour) -> Text:
        width = self.typeface.width(text, False, code=True) * size
        return Text(Box.around(x + width / 2, y, width, 1.1 * size), text, size, colour, code=True)

    def line(
        self,
        forms: Forms,
        box: Box,
        size: float,
        colour: Colour,
        align: float = LEFT,
        bold: bool = False,
    ) -> Text:
        """The fullest form that fits on one line across the box."""
        text = self.choose(forms, box.width, _least(size), bold)
        size = self.size_for([text], box.width, size, bold)
        return self.at(text, box.left + align * box.width, box.y, size, colour, align, bold)

    def paragraph(
        self,
        forms: Forms,
        box: Box,
        size: float,
        colour: Colour,
        align: float = LEFT,
        bold: bool = False,
        drop: float = 0.5,
    ) -> list[Text]:
        """The fullest form that fits when wrapped. `drop` is 0 for the top, 0.5 for the middle."""
        wording, lines, size = self._wrapped(forms, box, size, bold)
        if align == CENTRE and len(lines) > 1 and "\n" not in wording:
            lines = self._evened(wording, lines, box.width, size, bold)
        x, pitch = box.left + align * box.width, size * LEADING
        top = box.top + drop * (box.height - pitch * len(lines))
        return [
            self.at(text, x, top + (row + 0.5) * pitch, size, colour, align, bold)
            for row, text in enumerate(lines)
        ]

    def equation(
        self, forms: Sequence[str], box: Box, size: float, colour: Colour, y: float
    ) -> list[Text]:
        """On one line at height y if it fits, or else broken before a sign."""
        if self.width(forms[0], size) <= box.width or box.height < 2 * _least(size) * LEADING:
            return [self.line(forms, box._replace(top=y, bottom=y), size, colour)]
        narrower = box._replace(right=box.right - _INDENT)
        first, *rest = self.paragraph(map(unbroken, forms), narrower, size, colour)
        return [
            first,
            *(self.at(t.text, box.left + _INDENT, t.box.y, t.size, colour) for t in rest),
        ]

    def choose(self, forms: Forms, width: float, size: float, bold: bool = False) -> str:
        text = ""
        for text in _each(forms):
            if self.width(text, size, bold) <= width + 0.01:
                return text
        return text[: self._fitting(text, width - self.width("…", size, bold), size, bold)] + "…"

    def size_for(
        self, texts: Sequence[str], width: float, size: float, bold: bool = False
    ) -> float:
        """The largest size, up to the one given, at which all of these fit."""
        widest = self.widest(texts, 1, bold)
        return max(_least(size), min(size, int(width / widest + 0.001))) if widest else size

    def wrap(self, text: str, width: float, size: float, bold: bool = False) -> list[str]:
        """Breaks where the script allows, and inside a word only if it is too long alone."""
        lines = []
        for rest in text.split("\n"):
            while (end := max(1, self._fitting(rest, width, size, bold))) < len(rest):
                for fitting in range(end, 0, -1):  # shaped text can be wider than its characters
                    end = line_end(rest, fitting)
                    if self.width(rest[:end].rstrip(" "), size, bold) <= width + 0.01:
                        break
                lines.append(rest[:end].rstrip(" "))
                rest = rest[end:].lstrip(" ")
            lines.append(rest)
        return lines

    def _evened(
        self, text: str, lines: list[str], width: float, size: float, bold: bool
    ) -> list[str]:
        """As many lines with no stub among them, parted between sentences if they can be."""
        total = self.width(text, size, bold)
        choices = between_sentences(text) if len(lines) == 2 else []
        parted = min(choices, key=lambda each: self.widest(each, size, bold), default=lines)
        if choices and self.widest(parted, size, bold) <= min(width, 0.72 * total):
            return parted
        longest_word = self.widest(re.findall(r"[!-~]+", text), size, bold)
        least = max(total / len(lines) + size, longest_word + size)
        narrower = (self.wrap(text, each, size, bold) for each in range(int(least), int(width), 30))
        return next((each for each in narrower if len(each) == len(lines)), lines)

    def _wrapped(
        self, forms: Forms, box: Box, size: float, bold: bool
    ) -> tuple[str, list[str], float]:
        """The wording that is shown, its lines and its size."""
        lines, room, least = [""], 1, _least(size)
        sizes = [*range(int(size), SMALLEST, -1), least]
        for text in _each(forms):
            for smaller in sizes:
                lines = self.wrap(text, box.width, smaller, bold)
                room = max(1, int(box.height / (smaller * LEADING) + 0.01))
                if len(lines) <= room:
                    return text, lines, smaller
        last = self.choose(" ".join(lines[room - 1 :]), box.width, least, bold)
        lines = [*lines[: room - 1], last]
        return "\n".join(lines), lines, least

    def _fitting(self, text: str, width: float, size: float, bold: bool) -> int:
        """How many of the first characters fit."""
        if self.width(text, size, bold) <= width + 0.01:
            return len(text)
        lengths = range(1, len(text))
        return bisect_right(lengths, width, key=lambda count: self.width(text[:count], size, bold))


def unbroken(equation: str) -> str:
    """Lets a line break only after punctuation, or before the sign that starts a term."""
    return re.sub(r"(?<![,;:]) (?![+−=≈] )", "\u00a0", equation)


def _least(size: float) -> float:
    """How far text of this size may shrink."""
    return min(SMALLEST, size)


def _each(forms: Forms) -> Iterable[str]:
    return [forms] if isinstance(forms, str) else forms
