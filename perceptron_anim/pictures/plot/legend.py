"""A key whose entries flow into as many rows as they need."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...canvas import SMALLEST, Box, Look, Panel, Shape
from ...words.notation import Notation
from .markers import markers

_ROW, _GAP = 25, 20


class Entry(NamedTuple):
    text: str
    sample: Callable[[float, float], Sequence[Shape]] = lambda x, y: ()  # drawn rightwards
    width: float = 0


class Legend:
    def __init__(self, entries: Sequence[Entry], width: float, look: Look) -> None:
        self._look, self._placed = look, list[tuple[Entry, Box]]()
        x = y = self.height = 0.0
        for entry in entries:
            wanted = entry.width + look.pen.width(entry.text, SMALLEST)
            if x and x + wanted > width:
                x, y = 0, self.height
            rows = min(2, len(look.pen.wrap(entry.text, width - entry.width, SMALLEST)))
            self._placed.append((entry, Box(x, y, min(width, x + wanted + 1), y + _ROW * rows)))
            x, self.height = x + wanted + _GAP, max(self.height, y + _ROW * rows)

    @property
    def width(self) -> float:
        return max((place.right for _, place in self._placed), default=0)

    def panel(self, box: Box) -> Panel:
        shapes: list[Shape] = []
        for entry, place in self._placed:
            x, y = box.left + place.left, box.top + place.top
            words = Box(x + entry.width, y, x + place.width, y + place.height)
            shapes += entry.sample(x, y + _ROW / 2)
            shapes += self._look.pen.paragraph(entry.text, words, SMALLEST, self._look.theme.ink)
        return Panel(box, backdrop=shapes)


def class_entries(notation: Notation, look: Look, with_codes: bool = False) -> list[Entry]:
    def dot(x: float, y: float, side: int, hollow: bool = False) -> Shape:
        marker = markers((x + 9, y), side, hollow, 8.5, look.theme)  # here there may be no paper
        return marker._replace(fill=None) if hollow else marker._replace(edge=None, width=0)

    def entry(side: int) -> Entry:
        (value, text, *_), code = notation.classes[side], notation.code(side)
        if with_codes and value != code:
            text = f"{text} (y\u00a0=\u00a0{code})"
        return Entry(text, lambda x, y: [dot(x, y, side)], 24)

    hollow = Entry(
        look.say("legend.misclassified"),
        lambda x, y: [dot(x, y, 1, True), dot(x + 21, y, 0, True)],
        46,
    )
    return [entry(1), entry(0), hollow]
