"""Text as rows of cells, whatever separates them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from ...errors import InputError
from .numerals import is_answer, is_number, is_several_numbers
from .sheet import check_size, tidy

_LIBSVM_ROW = re.compile(r"^ *[-+]?[\d.]+([ \t]+(\d+|qid):[-+.\deE]+)+\s*(#.*)?$")


def delimited_rows(text: str, source: str) -> tuple[list[list[str]], str]:
    """The rows, and the separator that was found."""
    lines = islice(io.StringIO(text[:100_000], newline=None), 1000)
    sample = [line for line in lines if not line.startswith("# ")][:200]
    if sum(bool(_LIBSVM_ROW.match(line)) for line in sample) * 2 > len(sample):
        raise InputError(
            f"{source} is in the sparse LIBSVM format: save it as CSV, with a column for each "
            "feature and the class last"
        )
    separator = _separator("".join(sample))
    if separator == " ":
        text = text.replace("\t", " ")
    rows: list[list[str]] = []
    try:
        for row in _split(text, separator):
            check_size(source, len(rows) - 100, len(row))
            if len(row) < 1000 and any("\n" in cell and separator in cell for cell in row):
                _refuse_open_quote(row, separator, f"{source}, row {len(rows) + 1}")
            rows.append(list(map(tidy, row)))
    except csv.Error as problem:
        raise InputError(f"{source}, row {len(rows) + 1}: {problem}; check its quotes") from None
    return rows, separator


def _split(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)


def _separator(sample: str) -> str:
    def values_found(separator: str) -> tuple[int, int]:
        cells = [tidy(cell) for row in _split(sample, separator) if len(row) > 1 for cell in row]
        return sum(map(is_number, cells)), sum(map(is_answer, cells))

    # Sniffers mistake decimal commas and titles for structure; the numbers show what is right.
    separator = max("\t;,| ", key=values_found)
    if separator == "\t":
        rows = [list(map(tidy, row)) for row in _split(sample, separator) if len(row) > 1]
        spaced = [row for row in rows if any(map(is_several_numbers, row))]
        if len(spaced) * 2 > len(rows):
            return " "
    return separator


def _refuse_open_quote(row: list[str], separator: str, place: str) -> None:
    """A quote left open swallows the rows after it."""
    for line in (line for cell in row for line in cell.splitlines()[1:]):
        if separator in line and any(map(is_number, map(tidy, line.split(separator)))):
            raise InputError(f"{place} opens a quote that it does not close: remove or close it")
