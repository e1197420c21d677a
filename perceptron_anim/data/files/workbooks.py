"""A workbook's sheet as rows of cells."""

import io
import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from ... import limits
from ...errors import InputError, listing, quoted
from ..sheets.sheet import SHARED_CELLS, tidy
from ..sheets.sizes import SPARE_ROWS, check_size
from .extents import check_ods, check_xls, check_xlsx

_ZIP, _XLS = b"PK", b"\xd0\xcf\x11\xe0"
_BAD_ZIP = (BadZipFile, zlib.error, EOFError, RuntimeError)
_BAD_CONTENT = (ExpatError, LookupError, ValueError, OSError, struct.error)


def workbook_rows(content: bytes, source: str, wanted: str | None) -> list[list[str]]:
    with _opened(content, source) as book:

        @lru_cache(1)
        def load(name: str) -> Any:
            if content.startswith(_ZIP):
                check_xlsx(ZipFile(io.BytesIO(content)), name, source)
            return book.get_sheet_by_name(name, load_merged_cells=False)

        filled = (name for name in book.sheet_names if load(name).height)
        sheet = load(_choose_sheet(book.sheet_names, filled, wanted, source))
    check_size(source, sheet.height - SPARE_ROWS, sheet.width)
    text_of = lru_cache(SHARED_CELLS, typed=True)(_cell_text)
    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False)
    for row in rows:  # in place, so that the values and their texts are never all held at once
        row[:] = map(text_of, row)
    return rows


def sheet_names(content: bytes, source: str) -> list[str]:
    with _opened(content, source) as book:
        return list(map(tidy, book.sheet_names))


@contextmanager
def _opened(content: bytes, source: str) -> Iterator[Any]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if content.startswith(_ZIP):
            archive = ZipFile(io.BytesIO(content))
            if sum(part.file_size for part in archive.infolist()) > limits.UNZIPPED_BYTES:
                raise InputError(f"{source} unpacks to over {limits.UNZIPPED_BYTES // 10**6} MB")
            if "content.xml" in archive.namelist():
                check_ods(archive, source)
        elif content.startswith(_XLS):
            check_xls(content, source)
        yield CalamineWorkbook.from_filelike(io.BytesIO(content))
    except InputError:
        raise
    except (CalamineError, *_BAD_ZIP, *_BAD_CONTENT) as problem:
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
