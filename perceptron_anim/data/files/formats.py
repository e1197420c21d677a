"""A file or standard input as a sheet, through the reader for its format."""

from pathlib import Path

from ... import limits
from ...errors import InputError
from ...options import DataOptions
from ..sheets.sheet import Sheet
from ..sheets.sizes import SPARE_ROWS, check_size
from .arff import is_arff, sheet_from_arff
from .content import Identity, Upload, name_of, read_bytes
from .delimited import delimited_rows
from .header import sheet_from_rows
from .text import decoded

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


def read_file(path: str, options: DataOptions) -> tuple[Sheet, Identity]:
    content, identity = read_bytes(path, limits.FILE_BYTES)
    return read_upload(Upload(name_of(path), content), options), identity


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
