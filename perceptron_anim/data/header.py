"""Where a file's table starts: past any title, with or without a header."""

from collections import Counter

from ..errors import InputError, quoted
from .numerals import holds_numbers, is_missing, is_number
from .sheet import Sheet, check_size

Row = tuple[int, list[str]]  # its number in the file, and its cells


def sheet_from_rows(
    cells: list[list[str]], source: str, header: bool | None, semicolons: bool = False
) -> Sheet:
    rows = [(number, _trimmed(row)) for number, row in enumerate(cells, 1) if any(row)]
    if not rows:
        raise InputError(
            f"{source} has no rows: it needs a row for each point, with its class last"
        )
    usual = Counter(len(row) for _, row in reversed(rows)).most_common(1)[0][0]
    names, body = _split_header(rows, usual, header)
    if not body:
        raise InputError(f"{source} has no rows under its header: add a row for each point")
    if names and len(names) == usual - 1 and _are_row_names([row[0] for _, row in body]):
        names = ["", *names]  # R leaves out the heading of its row names
    width = len(names) if names else usual
    check_size(source, len(body), width)
    for number, row in body:
        if len(row) > width:
            raise InputError(
                f"{source}, row {number}, column {len(row)}: {quoted(row[-1])} is past the table's "
                f"{width} columns: remove it, give its column a heading, or quote cells with commas"
            )
    columns = _columns(body, width)
    return Sheet(source, names, columns, [number for number, _ in body], True, semicolons)


def _split_header(
    rows: list[Row], width: int, header: bool | None
) -> tuple[list[str] | None, list[Row]]:
    sample = _columns(rows[-500:], width)
    numeric = [index for index, column in enumerate(sample) if holds_numbers(column)]
    if header is not False:
        found = None
        for index, (_, row) in enumerate(rows[:50]):
            if _is_title(row, width):
                continue
            if header or _is_header(row, numeric, rows[index + 1 :], width):
                found = index
            if header or (found != index and len(row) >= width):
                break
        if found is not None:
            return rows[found][1], rows[found + 1 :]
    start = next((i for i, (_, row) in enumerate(rows) if not _is_title(row, width)), 0)
    return None, rows[start:]


def _is_title(row: list[str], width: int) -> bool:
    filled = [cell for cell in row if cell]
    comment = row[0].startswith("#") and len(row) != width
    return comment or (len(filled) == 1 < width and not is_number(filled[0]))


def _is_header(row: list[str], numeric: list[int], below: list[Row], width: int) -> bool:
    if len(row) < width - 1:
        return False
    last = row[-1].casefold()
    if any(len(other) == len(row) and other[-1].casefold() == last for _, other in below):
        return False  # it ends in a class, as the rows of data do
    filled = [cell for cell in row if cell]
    if len(filled) > 2 and filled == [str(number) for number in range(len(filled))]:
        return True  # a data frame's default headings
    over_numbers = [row[k] for k in numeric if k < len(row) and not is_missing(row[k])]
    if not any(map(is_number, over_numbers)):
        return bool(over_numbers) or not numeric
    # Headings can be numbers, such as years: then the last is a word unlike the classes below.
    classes = Counter(other[-1].casefold() for _, other in below)
    unlike = all(map(is_number, classes)) or (len(classes) > 1 and min(classes.values()) > 1)
    return len(row) >= width and unlike and not is_number(last) and not is_missing(last)


def _are_row_names(cells: list[str]) -> bool:
    return cells == [str(number) for number in range(1, len(cells) + 1)]


def _columns(rows: list[Row], width: int) -> list[list[str]]:
    return [[row[k] if k < len(row) else "" for _, row in rows] for k in range(width)]


def _trimmed(row: list[str]) -> list[str]:
    while not row[-1]:
        row.pop()
    return row
