"""A file or standard input as a sheet, through the reader for its format."""

import os
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TextIO

from ... import limits
from ...errors import InputError
from ...options import DataOptions
from ..sheets.sheet import SPARE_ROWS, Sheet, check_size
from .arff import is_arff, sheet_from_arff
from .delimited import delimited_rows
from .header import sheet_from_rows
from .text import decoded

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
Identity = tuple[os.stat_result, ...]  # empty if it is no real file


class Upload(NamedTuple):
    """A file that is held in memory."""

    name: str
    content: bytes


def read_file(path: str, options: DataOptions) -> tuple[Sheet, Identity]:
    source = "standard input" if path == "-" else path
    content, identity = read_bytes(path, limits.FILE_BYTES)
    return read_upload(Upload(source, content), options), identity


def is_workbook(file: Upload) -> bool:
    return Path(file.name).suffix.lower() in WORKBOOKS or file.content.startswith(b"PK\x03\x04")


def read_upload(file: Upload, options: DataOptions) -> Sheet:
    source, content = file
    if is_workbook(file):
        from .workbooks import workbook_rows

        rows = workbook_rows(content, source, options.sheet)
        return sheet_from_rows(rows, source, options, separator="")
    if options.sheet:
        raise InputError(f"--sheet is for workbooks, and {source} is a text file: leave it out")
    return _sheet_from_text(decoded(content, source), source, options)


def _sheet_from_text(text: str, source: str, options: DataOptions) -> Sheet:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    check_size(source, text.count("\n") - SPARE_ROWS, 1)
    if is_arff(text):
        return sheet_from_arff(text, source)
    rows, separator = delimited_rows(text, source)
    return sheet_from_rows(rows, source, options, separator)


def read_bytes(path: str, limit: int) -> tuple[bytes, Identity]:
    content, identity = _read_input() if path == "-" else _read_path(path, limit)
    if len(content) > limit or (identity and identity[0].st_size > limit):
        source = "standard input" if path == "-" else path
        raise InputError(f"{source} is larger than {limit // 10**6:,} MB, the limit")
    return content, identity


def _read_input() -> tuple[bytes, Identity]:
    if not hasattr(sys.stdin, "buffer"):
        raise InputError("there is no standard input to read: name a file")
    identity: Identity = ()
    with suppress(OSError):  # a notebook's standard input is no real file
        identity = (os.fstat(sys.stdin.fileno()),)
    return _read_once(sys.stdin), identity


def _read_path(path: str, limit: int) -> tuple[bytes, Identity]:
    try:
        with Path(path).open("rb") as file:
            status = os.fstat(file.fileno())
            # A pipe has no size. Asking for more than there is would reserve that much memory.
            wanted = status.st_size or limits.FILE_BYTES + 1
            return file.read(wanted if status.st_size <= limit else 0), (status,)
    except OSError as problem:
        raise InputError(f"cannot read {path}: {problem.strerror}") from None


@lru_cache(1)
def _read_once(stream: TextIO) -> bytes:
    """Runs side by side each load the data, but a stream gives it only once."""
    return stream.buffer.read(limits.FILE_BYTES + 1)
