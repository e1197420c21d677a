"""A text file, a workbook or standard input as rows of cells."""

import csv
import io
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from .. import limits
from ..errors import InputError, listing, quoted
from ..options import DataOptions
from ..text import decoded
from .header import sheet_from_rows
from .numerals import is_number
from .sheet import Sheet, check_size, tidy

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


def read_file(path: str, options: DataOptions) -> tuple[Sheet, os.stat_result | None]:
    source = "standard input" if path == "-" else path
    content, identity = _read_bytes(path)
    if len(content) > limits.FILE_BYTES:
        raise InputError(f"{source} is larger than {limits.FILE_BYTES // 10**6} MB, the limit")
    if Path(path).suffix.lower() in WORKBOOKS or content.startswith(b"PK\x03\x04"):
        rows, separator = _workbook_rows(content, source, options.sheet), ""
    elif options.sheet:
        raise InputError(f"--sheet is for workbooks, and {source} is a text file: leave it out")
    else:
        rows, separator = _text_rows(content, source)
    return sheet_from_rows(rows, source, options, semicolons=separator == ";"), identity


def _read_bytes(path: str) -> tuple[bytes, os.stat_result | None]:
    if path == "-":
        if not hasattr(sys.stdin, "buffer"):
            raise InputError("there is no standard input to read: name a file")
        identity = None
        with suppress(OSError):  # a notebook's standard input is no real file
            identity = os.fstat(sys.stdin.fileno())
        return _read_once(sys.stdin), identity
    try:
        with Path(path).open("rb") as file:
            return file.read(limits.FILE_BYTES + 1), os.fstat(file.fileno())
    except OSError as problem:
        raise InputError(f"cannot read {path}: {problem.strerror}") from None


@lru_cache(1)
def _read_once(stream: TextIO) -> bytes:
    """Runs side by side each load the data, but a stream gives it only once."""
    return stream.buffer.read(limits.FILE_BYTES + 1)


def _text_rows(content: bytes, source: str) -> tuple[list[list[str]], str]:
    text = decoded(content, source)
    check_size(source, max(text.count("\n"), text.count("\r")) - 100, 1)

    def split(text: str, separator: str, strict: bool) -> Any:
        lines = io.StringIO(text, newline=None)
        return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)

    def numbers_found(separator: str) -> int:
        rows = islice(split(text[:100_000], separator, False), 200)
        return sum(is_number(tidy(cell)) for row in rows if len(row) > 1 for cell in row)

    # Sniffers mistake decimal commas and titles for structure; the numbers show what is right.
    separator = max("\t;,| ", key=numbers_found)
    reader, rows = split(text, separator, False), list[list[str]]()
    try:
        for row in reader:
            check_size(source, len(rows) - 100, len(row))
            if len(row) < 1000 and any(cell.count("\n") and separator in cell for cell in row):
                _refuse_open_quote(row, separator, f"{source}, row {len(rows) + 1}")
            rows.append(list(map(tidy, row)))
    except csv.Error as problem:
        raise InputError(f"{source}, row {len(rows) + 1}: {problem}; check its quotes") from None
    return rows, separator


def _refuse_open_quote(row: list[str], separator: str, place: str) -> None:
    """A quote left open swallows the rows after it."""
    for line in (line for cell in row for line in cell.splitlines()[1:]):
        if separator in line and any(map(is_number, map(tidy, line.split(separator)))):
            raise InputError(f"{place} opens a quote that it does not close: remove or close it")


def _workbook_rows(content: bytes, source: str, wanted: str | None) -> list[list[str]]:
    import zipfile

    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if content.startswith(b"PK"):
            parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
            if sum(part.file_size for part in parts) > limits.UNZIPPED_BYTES:
                raise InputError(f"{source} unpacks to over {limits.UNZIPPED_BYTES // 10**6} MB")
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        load = partial(book.get_sheet_by_name, load_merged_cells=False)
        filled = (name for name in book.sheet_names if load(name).height)
        sheet = load(_choose_sheet(book.sheet_names, filled, wanted, source))
    except (CalamineError, zipfile.BadZipFile) as problem:
        raise InputError(
            f"{source} is not a readable workbook ({problem}): save it again"
        ) from None
    check_size(source, sheet.height - 100, sheet.width)
    return [list(map(_cell_text, row)) for row in sheet.to_python(skip_empty_area=False)]


def _choose_sheet(names: list[str], filled: Iterable[str], wanted: str | None, source: str) -> str:
    if wanted is None:
        if len(candidates := list(filled) or names[:1]) == 1:
            return candidates[0]
        choices = listing(map(quoted, candidates))
        raise InputError(f"{source} has the sheets {choices}: choose one with --sheet")
    known = {str(number): name for number, name in enumerate(names, 1)}
    known |= {tidy(name).casefold(): name for name in names}
    if wanted.casefold() not in known:
        choices = listing(map(quoted, names))
        raise InputError(f"--sheet: {source} has no sheet {quoted(wanted)}; it has {choices}")
    return known[wanted.casefold()]


def _cell_text(value: object) -> str:
    if not isinstance(value, float):
        return tidy(str(value))
    # A spreadsheet shows 15 digits: a cell that reads 0.3 may hold 0.30000000000000004.
    number, _, exponent = f"{value:.15g}".partition("e")
    whole, _, fraction = number.partition(".")
    # With no decimal mark, it reads the same whichever mark the cells of text use.
    return (
        f"{whole}{fraction}e{int(exponent or 0) - len(fraction)}" if fraction else f"{value:.15g}"
    )
