"""Where a file's table starts: past any title, with or without a header."""

from collections import Counter
from itertools import takewhile
from operator import itemgetter

from ...errors import InputError, notify, quoted
from ...options import DataOptions
from ..sheets.numerals import holds_answers, holds_numbers, is_answer, is_missing, is_number
from ..sheets.sheet import Row, Sheet, counts_rows
from ..sheets.sizes import check_size
from .comments import commented_header, note_struck_points, split_comments


def sheet_from_rows(
    cells: list[list[str]], source: str, options: DataOptions, separator: str
) -> Sheet:
    rows = [(number, _trimmed(row)) for number, row in enumerate(cells, 1) if any(row)]
    if not rows:
        raise InputError(f"{source} has no rows: it needs one for each point, with its class last")
    rows, comments = split_comments(rows, separator)
    usual = Counter(len(row) for _, row in reversed(rows)).most_common(1)[0][0]
    names, body = _Top(rows, usual, source).split(options, comments)
    if not body:
        raise InputError(f"{source} has no rows under its header: add a row for each point")
    if names and 2 < len(names) == usual - 1 and counts_rows([row[0] for _, row in body]):
        notify(f"{source}: column 1 counts the rows and has no heading, so it is not used")
        names = ["", *names]  # as R writes row names
    width = len(names) if names else usual
    check_size(source, len(body), width)
    for number, row in body:
        if len(row) > width:
            raise InputError(
                f"{source}, row {number}, column {len(row)}: {quoted(row[-1])} is past the table's "
                f"{width} columns: remove it, give its column a heading, or quote cells with "
                "commas. If the line above the data is a title, add --no-header"
            )
    note_struck_points(comments, width, source)
    numbers = [number for number, _ in body]
    columns = _columns(body, width)
    return Sheet(source, names, columns, numbers, from_file=True, semicolons=separator == ";")


class _Top:
    """The rows above the first point: titles, a header, perhaps units."""

    def __init__(self, rows: list[Row], width: int, source: str) -> None:
        self.rows, self.width, self.source = rows, width, source
        sample = _columns(rows[-500:], width)
        self.numeric = [index for index, column in enumerate(sample) if holds_numbers(column)]
        self.answers = [index for index in self.numeric if holds_answers(sample[index])]
        self.above = list(
            takewhile(lambda k: self._is_wordy(rows[k][1]), range(min(50, len(rows))))
        )

    def split(
        self, options: DataOptions, comments: list[Row]
    ) -> tuple[list[str] | None, list[Row]]:
        """The headings, if there are any, and the rows under them."""
        rows = self.rows
        if options.header is False:
            titles = takewhile(lambda k: len([*filter(None, rows[k][1])]) < self.width, self.above)
            return None, rows[len(list(titles)) :]
        start = len(self.above) if self.numeric else 0
        leading = [each for each in comments if start < len(rows) and each[0] < rows[start][0]]
        comment = commented_header(leading, self.width, asked=bool(options.header))
        candidates = [k for k in self.above if not self._is_title(rows[k][1])]
        if comment:  # it yields to a row that names every column, but not to a row of units
            candidates = [k for k in candidates if len(set(rows[k][1])) >= self.width]
        if candidates:
            wanted = {
                name.casefold() for name in (options.label, *(options.features or ())) if name
            }
            found = max(candidates, key=lambda k: self._likeness(k, wanted))
            return rows[found][1], rows[found + 1 :]
        if start == len(rows):
            return None, []
        if not options.header and self._is_numbered_header(start):
            return rows[start][1], rows[start + 1 :]
        if comment:
            number, names = comment
            if not options.header:
                notify(
                    f"{self.source}: row {number} starts with #, and is read as headings, as "
                    "numpy writes them; for a comment, add --no-header"
                )
            return names, rows[start:]
        if options.header:
            return rows[start][1], rows[start + 1 :]
        return None, rows[start:]

    def _is_title(self, row: list[str]) -> bool:
        filled = [cell for cell in row if cell]
        return len(filled) == 1 < self.width and not is_number(filled[0])

    def _is_wordy(self, row: list[str]) -> bool:
        """Whether it has words where the points have numbers. A class can be a number too."""
        columns = [k for k in self.numeric if k < self.width - 1] or self.numeric
        if self._is_title(row) or not columns:
            return True
        filled = [k for k in columns if k < len(row) and not is_missing(row[k])]
        return bool(filled) and not any(self._is_value(row[k], k) for k in filled)

    def _is_value(self, cell: str, column: int) -> bool:
        # Above numbers, "No" is a heading.
        return is_number(cell) or (column in self.answers and is_answer(cell))

    def _likeness(self, index: int, wanted: set[str]) -> tuple[int, bool, int, bool]:
        """Higher for a header than for a title with commas, units, or a point with no numbers."""
        number, row = self.rows[index]
        words = {cell.casefold() for cell in row if not is_missing(cell) and not is_number(cell)}
        touches_next = index + 1 < len(self.rows) and self.rows[index + 1][0] == number + 1
        return len(wanted & words), len(row) >= self.width, len(words), touches_next

    def _is_numbered_header(self, index: int) -> bool:
        """Headings can be numbers, such as years. Then the row does not end in a class."""
        (number, row), below = self.rows[index], self.rows[index + 1 :]
        defaults = [str(k) for k in range(len(row))]  # a data frame's
        if row[1:] == defaults[:-1] and not row[0] and counts_rows([r[0] for _, r in below]):
            return True
        classes, last = {other[-1].casefold() for _, other in below}, row[-1].casefold()
        if len(row) < self.width or is_missing(last) or last in classes or len(classes) < 2:
            return False
        if is_number(last) and row != defaults:
            return False
        notify(f"{self.source}: row {number} is read as headings; for a point, add --no-header")
        return True


def _columns(rows: list[Row], width: int) -> list[list[str]]:
    padded = [row if len(row) >= width else row + [""] * (width - len(row)) for _, row in rows]
    return [list(map(itemgetter(k), padded)) for k in range(width)]


def _trimmed(row: list[str]) -> list[str]:
    while not row[-1]:
        row.pop()
    return row
