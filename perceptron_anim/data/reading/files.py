"""A file or standard input as a sheet, through the reader for its format."""

import os
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TextIO

from ... import limits
from ...errors import InputError
from ...options import DataOptions
from .arff import is_arff, sheet_from_arff
from .delimited import delimited_rows
from .header import sheet_from_rows
from .sheet import Sheet, check_size
from .text import decoded
from .workbooks import workbook_rows

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


def read_file(path: str, options: DataOptions) -> tuple[Sheet, os.stat_result | None]:
    source = "standard input" if path == "-" else path
    content, identity = _read_bytes(path)
    if len(content) > limits.FILE_BYTES:
        raise InputError(f"{source} is larger than {limits.FILE_BYTES // 10**6} MB, the limit")
    if Path(path).suffix.lower() in WORKBOOKS or content.startswith(b"PK\x03\x04"):
        rows = workbook_rows(content, source, options.sheet)
        return sheet_from_rows(rows, source, options, separator=""), identity
    if options.sheet:
        raise InputError(f"--sheet is for workbooks, and {source} is a text file: leave it out")
    return _sheet_from_text(decoded(content, source), source, options), identity


def _sheet_from_text(text: str, source: str, options: DataOptions) -> Sheet:
    check_size(source, max(text.count("\n"), text.count("\r")) - 100, 1)
    if is_arff(text):
        return sheet_from_arff(text, source)
    rows, separator = delimited_rows(text, source)
    return sheet_from_rows(rows, source, options, separator)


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
