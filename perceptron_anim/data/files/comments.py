"""Rows that start with #: remarks, points that were struck out, or numpy's header."""

import re

from ...errors import notify
from ..sheets.numerals import is_answer, is_number
from ..sheets.sheet import Row, could_be_ids, named_rows

# Not a spreadsheet's error, such as #N/A or #DIV/0!, which stands where a number should.
_COMMENT = re.compile(r"(?!(?i:#n/a)$|#[A-Z/0]+[!?]$)#")


def split_comments(rows: list[Row], separator: str) -> tuple[list[Row], list[Row]]:
    """The table's rows, and the comments."""
    marked = {number for number, row in rows if _COMMENT.match(row[0])}
    others = [row for number, row in rows if number not in marked]
    if sum(map(_has_value, others[-500:])) < 2:
        return rows, []  # every point starts with #, as IDs such as #12 do
    marked -= _hash_headings(rows[:500], marked, separator)
    table = [(number, row) for number, row in rows if number not in marked]
    return table, [(number, row) for number, row in rows if number in marked]


def _has_value(cells: list[str]) -> bool:
    return any(is_number(cell) or is_answer(cell) for cell in cells)


def _hash_headings(rows: list[Row], marked: set[int], separator: str) -> set[int]:
    """The rows where # alone heads a column of row numbers."""
    points = [(k, row) for k, row in rows if k not in marked and _has_value(row[1:])]
    if not points:
        return set()
    start, width = points[0][0], len(points[0][1])
    above = [(k, row) for k, row in rows if k < start and row[0] == "#"]
    if separator != " ":
        return {k for k, row in above if len(row) > 1}
    # Between spaces, the # of every comment stands alone, so the column must bear it out.
    if width > 3 and could_be_ids([row[0] for _, row in points]):
        return {k for k, row in above if len(row) == width}
    return set()


def commented_header(comments: list[Row], width: int, asked: bool) -> Row | None:
    """The last of these comments that has a word for each column."""
    for number, row in reversed(comments):
        words = _uncommented(row)
        # Any remark of the right length would fit a table that has spaces between its cells.
        if row[0] == "#" and not asked:
            continue
        if len(words) == width and not any(map(is_number, words)):
            return number, words
    return None


def note_struck_points(comments: list[Row], width: int, source: str) -> None:
    numbers = []
    for number, row in comments:
        cells = _uncommented(row)
        if len(cells) == width and sum(map(is_number, cells)) * 2 >= width - 1 > 0:
            numbers.append(number)
    if numbers:
        notify(f"{source}: left out {named_rows(numbers)}, since # starts a comment")


def _uncommented(row: list[str]) -> list[str]:
    if row[0].lower().startswith("# of "):  # here it means "number"
        return row
    first = re.sub(r"^#+ ?", "", row[0])
    return [first, *row[1:]] if first else row[1:]
