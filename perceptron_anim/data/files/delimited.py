"""Text as rows of cells, whatever separates them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from ... import limits
from ...errors import InputError
from ..sheets.numerals import is_answer, is_number, is_several_numbers
from ..sheets.sheet import SHARED_CELLS, tidy
from ..sheets.sizes import SPARE_ROWS, check_length, check_size
from .text import lines

_LIBSVM_ROW = re.compile(r"^ *[-+]?[\d.]+([ \t]+(\d+|qid):[-+.\deE]+)+\s*(#.*)?$")


def delimited_rows(text: str, source: str) -> tuple[list[list[str]], str]:
    """The rows, and the separator that was found."""
    opening = islice(lines(text[:100_000]), 1000)
    sample = [line for line in opening if not line.startswith("# ")][:200]
    if sum(bool(_LIBSVM_ROW.match(line)) for line in sample) * 2 > len(sample):
        raise InputError(
            f"{source} is in the sparse LIBSVM format: save it as CSV, with a column for each "
            "feature and the class last"
        )
    separator = _separator("".join(sample))
    if separator == " ":
        text = text.replace("\t", " ")
    _check_rows(text, separator, source)
    return list(_tidied(_split(lines(text), separator))), separator


def _tidied(rows: Iterable[list[str]]) -> Iterator[list[str]]:
    seen: dict[str, str] = {}
    for row in rows:
        joined = "".join(row)
        cells = row if joined.isprintable() and " " not in joined else list(map(tidy, row))
        if len(seen) > SHARED_CELLS:
            seen = {}
        yield list(map(seen.setdefault, cells, cells))


def _check_rows(text: str, separator: str, source: str) -> None:
    """A first pass that keeps nothing, so that a table past a limit takes no room."""
    ends, widths, cells = list[str](), Counter[int](), 0
    for row in _bounded_rows(text, separator, source):
        cells += len(row)
        if len(row) > limits.COLUMNS or cells > limits.CELLS + SPARE_ROWS * limits.COLUMNS:
            check_size(source, cells // len(row), len(row))
        while row and not row[-1].strip():
            row.pop()
        if row and not row[0].startswith("#"):
            widths[len(row)] += 1
            if len(ends) < 10 * SPARE_ROWS:
                ends.append(row[-1])
    if widths:
        # A row near the top may be a title or a header, unless it ends in a class.
        classes = set(ends[SPARE_ROWS:])
        headings = sum(end not in classes for end in ends[:SPARE_ROWS])
        check_size(source, widths.total() - headings, widths.most_common(1)[0][0])


def _bounded_rows(text: str, separator: str, source: str) -> Iterator[list[str]]:
    """A row is measured before it is split, since its cells take many times its room."""
    number, characters, line_count = 1, 0, 0

    def measured() -> Iterator[str]:
        nonlocal characters, line_count
        for line in lines(text):
            characters, line_count = characters + len(line), line_count + 1
            if characters > limits.ROW_CHARACTERS:
                check_length(source, number, characters)
            yield line

    try:
        for row in _split(measured(), separator):
            if line_count > 1:
                _refuse_open_quote(row, separator, f"{source}, row {number}")
            yield row
            number, characters, line_count = number + 1, 0, 0
    except csv.Error as problem:
        raise InputError(f"{source}, row {number}: {problem}; check its quotes") from None


def _split(rows: Iterable[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(rows, delimiter=separator, skipinitialspace=True)


def _separator(sample: str) -> str:
    def values_found(separator: str) -> tuple[int, int]:
        cells = [
            tidy(cell) for row in _split(lines(sample), separator) if len(row) > 1 for cell in row
        ]
        return sum(map(is_number, cells)), sum(map(is_answer, cells))

    # Sniffers mistake decimal commas and titles for structure; the numbers show what is right.
    separator = max("\t;,| ", key=values_found)
    if separator == "\t":
        rows = [list(map(tidy, row)) for row in _split(lines(sample), separator) if len(row) > 1]
        spaced = [row for row in rows if any(map(is_several_numbers, row))]
        if len(spaced) * 2 > len(rows):
            return " "
    return separator


def _refuse_open_quote(row: list[str], separator: str, place: str) -> None:
    """A quote left open swallows the rows after it."""
    for line in (line for cell in row for line in cell.splitlines()[1:]):
        if separator in line and any(map(is_number, map(tidy, line.split(separator)))):
            raise InputError(f"{place} opens a quote that it does not close: remove or close it")
