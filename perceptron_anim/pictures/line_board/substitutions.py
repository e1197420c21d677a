"""The equation over one sum for each probe, in columns, with gaps for its coordinates."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from ...canvas import CENTRE, LEFT, RIGHT, SMALLEST, Box, Card, Look, Shape, Text, fade, mix
from ...learning import Weights
from ...words.figures import SETTINGS, Figures, Precision
from .line import Spot, added, equation

_GAP = 0.3  # between columns, at size 1
_ALIGNS = RIGHT, CENTRE, LEFT, CENTRE, LEFT, LEFT


class Substitutions:
    def __init__(
        self, box: Box, lines: Sequence[Weights], probes: Sequence[Spot], look: Look, is_wide: bool
    ) -> None:
        self._look, self._probes, self._is_wide = look, probes, is_wide
        self._head, rest = box.rows(92 if is_wide else 46, None)
        self._rows = rest.rows(*[None] * len(probes), gap=12 if is_wide else 4)
        for figures in (7, 4, 3, 2):
            self._precision = Precision(look.options.digits).at_most(figures)
            sums = [self._pieces(line, probe) for line in lines for probe in probes]
            widths = [look.pen.widest(each, 1, True) + _GAP for each in zip(*sums, strict=True)]
            self._size = min(32 if is_wide else 23, int((box.width - 10) / sum(widths)))
            if self._size >= SMALLEST:
                break
        left = box.x - sum(widths) * self._size / 2
        self._edges = list(accumulate((width * self._size for width in widths), initial=left))
        self.texts = cache(self._texts)

    def heading(self, line: Weights) -> Text:
        forms, size = equation(line, self._precision), 46 if self._is_wide else 30
        return self._look.pen.line(forms, self._head, size, self._look.theme.ink, CENTRE, True)

    def ground(self, row: int, line: Weights, judged: float) -> Card:
        theme = self._look.theme
        shade = theme.shades[line.z(self._probes[row]) > 0]
        return Card(self._rows[row], mix(theme.tint(theme.muted), shade, judged))

    def gaps(self, row: int) -> list[Box]:
        """For x and for y."""
        return [self._cell(row, column) for column in (1, 3)]

    def _texts(self, row: int, line: Weights) -> list[Text]:
        """A ×, x, + B ×, y, + C and = z."""
        theme, probe = self._look.theme, self._probes[row]
        inks = [*[theme.ink] * 5, theme.class_inks[line.z(probe) > 0]]
        texts = []
        for k, piece in enumerate(self._pieces(line, probe)):
            cell = self._cell(row, k).inset(_GAP * self._size / 2, 0)
            x, is_bold = cell.left + _ALIGNS[k] * cell.width, k in (1, 3, 5)
            text = self._look.pen.at(piece, x, cell.y, self._size, inks[k], _ALIGNS[k], is_bold)
            texts.append(text)
        return texts

    def draw(self, row: int, line: Weights, shares: Sequence[float]) -> list[Shape]:
        """`shares` is how far each of its texts has come in."""
        pairs = zip(self.texts(row, line), shares, strict=True)
        return [shape for text, share in pairs for shape in fade([text], share)]

    def _cell(self, row: int, column: int) -> Box:
        y, half = self._rows[row].y, 0.62 * self._size
        return Box(self._edges[column], y - half, self._edges[column + 1], y + half)

    def _pieces(self, line: Weights, probe: Spot) -> list[str]:
        n, (x, y) = Figures(self._precision), map(Figures(SETTINGS).factor, probe)
        a, b, c, z = map(n, (*line.w, line.b, line.z(probe)))
        return [f"{a} ×", x, f"{added(b)} ×", y, added(c), n.join("", z).strip()]
