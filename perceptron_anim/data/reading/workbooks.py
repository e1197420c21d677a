"""A workbook's sheet as rows of cells."""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from ... import limits
from ...errors import InputError, listing, quoted
from .sheet import check_size, tidy


def workbook_rows(content: bytes, source: str, wanted: str | None) -> list[list[str]]:
    with _opened(content, source) as book:
        load = partial(book.get_sheet_by_name, load_merged_cells=False)
        filled = (name for name in book.sheet_names if load(name).height)
        sheet = load(_choose_sheet(book.sheet_names, filled, wanted, source))
    check_size(source, sheet.height - 100, sheet.width)
    return [list(map(_cell_text, row)) for row in sheet.to_python(skip_empty_area=False)]


def sheet_names(content: bytes, source: str) -> list[str]:
    with _opened(content, source) as book:
        return list(map(tidy, book.sheet_names))


@contextmanager
def _opened(content: bytes, source: str) -> Iterator[Any]:
    import zipfile

    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if content.startswith(b"PK"):
            parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
            if sum(part.file_size for part in parts) > limits.UNZIPPED_BYTES:
                raise InputError(f"{source} unpacks to over {limits.UNZIPPED_BYTES // 10**6} MB")
        yield CalamineWorkbook.from_filelike(io.BytesIO(content))
    except (CalamineError, zipfile.BadZipFile) as problem:
        raise InputError(
            f"{source} is not a readable workbook ({problem}): save it again"
        ) from None


def _choose_sheet(names: list[str], filled: Iterable[str], wanted: str | None, source: str) -> str:
    if wanted is None:
        candidates = list(filled) or names[:1]
        if len(candidates) == 1:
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
    if not fraction:
        return f"{value:.15g}"
    # With no decimal mark, it reads the same whichever mark the cells of text use.
    return f"{whole}{fraction}e{int(exponent or 0) - len(fraction)}"
