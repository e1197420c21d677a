"""The worked table on screen: it fills cell by cell, and scrolls."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ...canvas import RIGHT, SMALLEST, Box, Card, Colour, Look, Panel, Pen, Shape, Stroke, Text, mix
from ...story.moments import Beat, Phase
from ...words.notation import Notation
from ...words.worksheet import Worksheet

_APPEARS = {
    "z": Phase.SUM,
    "prediction": Phase.PREDICT,
    "error": Phase.ERROR,
    "hidden": Phase.SUM,
    "output": Phase.PREDICT,
    "loss": Phase.VERDICT,
    "change": Phase.VERDICT,
    "weight": Phase.VERDICT,
}
_GAP, _AIRY = 17, 22  # between columns: at the least, and before the text may grow
_GROUPS = (
    "x",
    "point",
    "z",
    "change",
    "weight",
)  # the kinds of column that have a rule before them
# What to give up as room runs short: kinds of column, and significant digits.
_ECONOMIES = [
    ((), 12),
    (("change",), 12),
    (("change", "error"), 8),
    (("change", "error", "hidden"), 8),
    (("change", "error", "x"), 8),
    (("change", "error", "x"), 4),
    (("change", "error", "x", "hidden"), 4),
    (("change", "error", "x", "hidden", "output", "z"), 4),
    (("change", "error", "x", "hidden", "output", "z"), 3),
]


class _Fit(NamedTuple):
    columns: list[int]  # of the worksheet
    names: list[str]
    texts: dict[int, list[str]]  # by step
    size: float
    edges: list[float]  # on the right of each column
    gap: float


class Ledger(NamedTuple):
    panel: Panel
    weights_before: Callable[[int], list[Text]]  # where a step's weights stand, as it is worked


def ledger(box: Box, notation: Notation, beats: Sequence[Beat], look: Look) -> Ledger:
    pen, theme, sheet = look.pen, look.theme, Worksheet(notation, on_screen=True)
    span, head, body = box.rows(22, 30, None)
    visible = max(2, int(body.height / (31 if box.height > 220 else 25)))
    shown = {step for beat in beats for step in _window(beat.moment.step, visible)}
    cells = {step: next(sheet.rows(range(step, step + 1))) for step in shown}
    columns, names, texts, size, edges, gap = _fit(box, sheet, cells, pen)
    kinds, rows = [sheet.kinds[k] for k in columns], body.inset(0, 2).rows(*[None] * visible)

    # Ruled like a sheet that waits to be filled in, with its columns in groups.
    faint = mix(theme.paper, theme.hairline, 0.45)
    starts = [k for k in range(1, len(kinds)) if kinds[k] in _GROUPS and kinds[k] != kinds[k - 1]]
    xs = [edges[k - 1] + gap / 2 for k in starts]
    rules = [Stroke([(x, body.top), (x, rows[-1].bottom)], faint, 1.5) for x in xs]
    rules += [Stroke(row.corners[2:], faint, 1) for row in rows]

    def colour(step: int, column: int) -> Colour:
        kind = sheet.kinds[column]
        if kind in ("change", "weight"):
            change = cells[step][column - sheet.kinds.index(kind) + sheet.kinds.index("change")]
            unchanged = theme.muted if kind == "change" else theme.ink
            return unchanged if change in ("0", "") else theme.accent
        if kind in ("y", "prediction") and cells[step][column]:
            return theme.class_inks[cells[step][column] == str(notation.codes[1])]
        return theme.muted if kind in ("step", "point") else theme.ink

    @lru_cache(2)  # it stands still while values fly
    def draw(state: tuple[int, Phase]) -> list[Shape]:
        current, reached = state
        window = _window(current, visible)
        shapes: list[Shape] = [Card(rows[len(window) - 1], theme.tint(theme.muted), radius=6)]
        for step, row in zip(window, rows, strict=False):
            for column, text, x, kind in zip(columns, texts[step], edges, kinds, strict=True):
                if step < max(1, current) or reached >= _APPEARS.get(kind, Phase.START):
                    shapes.append(pen.at(text, x, row.y, size, colour(step, column), RIGHT))
        return [*head_texts, *shapes]  # a value in flight passes over the head too

    def weights_before(step: int) -> list[Text]:
        y = rows[len(_window(step, visible)) - 2].y
        found = zip(texts[step - 1], edges, kinds, strict=True)
        return [
            pen.at(text, x, y, size, theme.ink, RIGHT)
            for text, x, kind in found
            if kind == "weight"
        ]

    head_texts = list[Shape]()
    if "weight" in kinds:
        over_weights = span._replace(left=edges[kinds.index("weight") - 1], right=edges[-1])
        headings = [look.say(f"table.weights_heading.{k}") for k in ("long", "short", "shortest")]
        head_texts.append(pen.line(headings, over_weights, SMALLEST, theme.muted, RIGHT))
    for name, x in zip(names, edges, strict=True):
        head_texts.append(pen.at(name, x, head.y - 1, size, theme.muted, RIGHT))
    rules.append(Stroke([(box.left, body.top - 1), (box.right, body.top - 1)], theme.hairline, 1.5))
    panel = Panel(box, lambda m: (m.counted_step, min(m.reached, Phase.VERDICT)), draw, rules)
    return Ledger(panel, weights_before)


def _fit(box: Box, sheet: Worksheet, cells: dict[int, list[str]], pen: Pen) -> _Fit:
    """The fullest choice of columns that fits."""
    for columns, digits in _choices(sheet):
        about = sheet.notation.precision.at_most(digits).about
        texts = {
            step: [about(Fraction(row[k])) if row[k] else "" for k in columns]
            for step, row in cells.items()
        }
        texts[0][0] = sheet.notation.say("table.start")
        names = [sheet.columns[k].symbol for k in columns]
        if columns[-1] - columns[-2] > 1 and sheet.kinds[columns[-1] - 1] == "weight":
            names[-1] = f"… {names[-1]}"
        ems = [pen.widest(column, 1) for column in zip(names, *texts.values(), strict=True)]
        size = min(23, int((box.width - 16 - _GAP * (len(ems) - 1)) / sum(ems)))
        if size >= SMALLEST:
            break
    size = max(SMALLEST, min(size, int((box.width - 16 - _AIRY * (len(ems) - 1)) / sum(ems))))
    gap = (box.width - 16 - size * sum(ems)) / (len(ems) - 1)
    edges = [box.left + 8 + size * sum(ems[: k + 1]) + gap * k for k in range(len(ems))]
    return _Fit(columns, names, texts, size, edges, gap)


def _window(step: int, size: int) -> range:
    return range(max(0, step - size + 1), step + 1)


def _choices(sheet: Worksheet) -> Iterator[tuple[list[int], int]]:
    """Sets of columns and their digits, ever narrower. The last weights go last."""
    for dropped, digits in _ECONOMIES:
        unwanted = {*dropped, "epoch", "point"} - ({"point"} if "x" in dropped else set())
        columns = [k for k, kind in enumerate(sheet.kinds) if kind not in unwanted]
        yield columns, digits
    while sheet.kinds[columns[-2]] == "weight":
        columns = columns[:-2] + columns[-1:]
        yield columns, digits
