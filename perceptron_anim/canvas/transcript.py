"""What a picture says, read back from its own text as lines and tables."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from ..story.moments import Moment
from .breaks import rejoined
from .pen import LEADING
from .scene import Notes, Scene
from .shapes import Card, Shape, Text
from .theme import Theme

_NUMBER = re.compile(r"≈? ?[−+]?\d[\d.,×e%−+⁻⁰¹²³⁴⁵⁶⁷⁸⁹\s]*")
_EQUATION = re.compile(r"\S+\s[=≈←]\s")
_LONGEST_LABEL = 8  # characters: such a text may be in the notes by chance
_WIDEST_COLUMN_GAP = 4  # times the size of the text
_Row = list[Text]


class Passage(NamedTuple):
    """One line, whose cells stand apart; or a table, whose rows all have as many cells."""

    rows: list[list[str]]

    @property
    def has_headings(self) -> bool:
        """Whether its first row names columns of numbers."""
        first, *rest = ([_NUMBER.fullmatch(cell) for cell in row] for row in self.rows)
        return not any(first) and any(map(any, rest)) and "=" not in "".join(self.rows[0])


def transcript(scene: Scene, moment: Moment, theme: Theme) -> list[Passage]:
    """Panel by panel, and each from the top. The marks of scales mean nothing here, so they go."""

    def is_mark(text: Text) -> bool:
        return text.colour == theme.muted and bool(_NUMBER.fullmatch(text.text))

    passages = []
    for panel in scene.panels:
        fixed = _visible(panel.backdrop)
        shapes = panel.draw(panel.state(moment))
        texts = [text for text in fixed if not is_mark(text)]
        texts += [text for text in _visible(shapes) if text.box.gap_to(panel.box) < 0]
        groups = _by_frame(texts, shapes)
        sides = (_unwrapped(_rows(side)) for group in groups for side in _sides(group))
        found = [passage for rows in sides for passage in _passages(rows, is_mark)]
        passages += _as_one_line(found) if any(map(is_mark, fixed)) else found
    return passages


def unsaid(passages: Sequence[Passage], notes: Notes) -> list[Passage]:
    """Without the sentences that are in the notes. Equations stay, as they come in sets."""
    said = f" {_spaced(' '.join([notes.title, *notes.lines]))} "

    def is_said(rows: list[list[str]]) -> bool:
        text = _spaced(" ".join(rows[0]))
        is_sentence = len(rows) == 1 and len(text) > _LONGEST_LABEL and not _EQUATION.match(text)
        return is_sentence and f" {text} " in said

    return [passage for passage in passages if not is_said(passage.rows)]


def _spaced(text: str) -> str:
    return " ".join(text.replace("。", "。 ").split())


def _visible(shapes: Sequence[Shape]) -> list[Text]:
    texts = (shape for shape in shapes if isinstance(shape, Text))
    return [text for text in texts if text.text.strip() and text.colour[3]]


def _by_frame(texts: list[Text], shapes: Sequence[Shape]) -> list[list[Text]]:
    """Several texts in an outlined card are read apart from the rest, and after it."""
    framed = []
    for card in (shape for shape in shapes if isinstance(shape, Card) and shape.edge):
        inside = [text for text in texts if text.box.depth_in(card.box) >= 0]
        if len(inside) > 1:
            framed.append(inside)
            texts = [text for text in texts if text not in inside]
    return [texts, *framed]


def _sides(texts: Sequence[Text]) -> list[Sequence[Text]]:
    """Cut at each gutter from top to bottom, as between a plot and the sums beside it."""
    ordered, rows = sorted(texts, key=lambda text: text.box.left), _rows(texts)
    edges = accumulate((text.box.right for text in ordered), max)
    for count, (edge, text) in enumerate(zip(edges, ordered[1:], strict=False), 1):
        if text.box.left - edge > text.size and _is_gutter(edge, rows):
            return [ordered[:count], *_sides(ordered[count:])]
    return [texts]


def _is_gutter(edge: float, rows: Sequence[_Row]) -> bool:
    """Unlike a gap between columns of a table, few rows cross it, and those by a long way."""
    leaps = [
        (after.box.left - before.box.right) / after.size
        for row in rows
        for before, after in pairwise(row)
        if before.box.right <= edge < after.box.left
    ]
    left = sum(row[0].box.left < edge for row in rows)
    right = sum(row[-1].box.left > edge for row in rows)
    are_few = len(leaps) < min(left, right) and len(leaps) <= len(rows) / 3
    return are_few and all(leap > _WIDEST_COLUMN_GAP for leap in leaps)


def _rows(texts: Sequence[Text]) -> list[_Row]:
    rows: list[_Row] = []
    for text in sorted(texts, key=lambda text: text.box.y):
        if rows and _are_level(rows[-1][0], text):
            rows[-1].append(text)
        else:
            rows.append([text])
    return [sorted(row, key=lambda text: text.box.left) for row in rows]


def _are_level(one: Text, other: Text) -> bool:
    is_near = abs(one.box.y - other.box.y) < 0.4 * max(one.size, other.size)
    return is_near and not (one.sideways or other.sideways)


def _unwrapped(rows: Sequence[_Row]) -> list[_Row]:
    """With the lines of a paragraph as one text."""
    whole: list[_Row] = []
    for row in rows:
        if whole and len(whole[-1]) == len(row) == 1 and _runs_on(whole[-1][0], row[0]):
            whole[-1] = [row[0]._replace(text=rejoined(whole[-1][0].text, row[0].text))]
        else:
            whole.append(row)
    return whole


def _runs_on(above: Text, below: Text) -> bool:
    is_alike = (above.size, above.colour, above.bold) == (below.size, below.colour, below.bold)
    is_next_line = abs(below.box.y - above.box.y - LEADING * below.size) < 0.01
    are_equations = _EQUATION.match(above.text) and _EQUATION.match(below.text)
    return is_alike and is_next_line and not (below.code or are_equations)


def _passages(rows: Sequence[_Row], is_mark: Callable[[Text], bool]) -> Iterator[Passage]:
    for is_wide, group in groupby(rows, lambda row: len(row) > 2):
        run = list(group)
        if is_wide and len(run) > 1 and (table := _table(run)):
            yield table
        else:
            lines = (row for row in run if not all(map(is_mark, row)))
            yield from (Passage([[text.text.strip() for text in row]]) for row in lines)


def _as_one_line(passages: list[Passage]) -> list[Passage]:
    """A plot's labels, which lie anywhere."""
    labels = [cell for each in passages if len(each.rows) == 1 for cell in each.rows[0]]
    tables = [each for each in passages if len(each.rows) > 1]
    return [Passage([labels]), *tables] if labels else tables


def _table(rows: Sequence[_Row]) -> Passage | None:
    """Texts that lie over one another are a column. None if a row then has two in one."""
    column_of: dict[Text, int] = {}
    columns, right = 0, float("-inf")
    for text in sorted((text for row in rows for text in row), key=lambda text: text.box.left):
        if text.box.left >= right:
            columns += 1
        column_of[text], right = columns - 1, max(right, text.box.right)
    cells = [{column_of[text]: text.text.strip() for text in row} for row in rows]
    if sum(map(len, cells)) < len(column_of):
        return None
    return Passage([[row.get(column, "") for column in range(columns)] for row in cells])
