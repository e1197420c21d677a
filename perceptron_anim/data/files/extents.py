"""How far a workbook's sheets reach, found without loading them.

Loading takes room for every cell up to the furthest, so one stray cell can take gigabytes.
"""

import io
import re
import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath
from string import ascii_uppercase
from xml.parsers import expat
from zipfile import ZipFile

from ... import limits
from ...errors import InputError, counted
from ..sheets.sizes import SPARE_ROWS, check_size

Attributes = dict[str, str]
_ROOMY_CELLS = 5_000_000  # past so many, a sheet that is nearly all gaps is not loaded
_ADDRESS = re.compile(r"([A-Za-z]{1,3})(\d+)")
_XLS_SHEET, _XLS_PASSWORD, _XLS_NUMBERS = 0x809, 0x2F, 0xBD
_XLS_CELLS = (0x06, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E, _XLS_NUMBERS)


@dataclass
class _Extent:
    source: str
    rows: int = 0
    columns: int = 0
    filled: int = 0

    def add(self, row: int, column: int, cells: int = 1) -> None:
        """Filled cells, of which the last is here. Both count from 1."""
        self.filled += cells
        if row > self.rows or column > self.columns:
            self.rows, self.columns = max(row, self.rows), max(column, self.columns)
            is_past = self.rows - SPARE_ROWS > limits.ROWS or self.columns > limits.COLUMNS
            if is_past or self.rows * self.columns > limits.CELLS:
                self.check()

    def check(self) -> None:
        if self.rows * self.columns > max(_ROOMY_CELLS, 100 * self.filled):
            raise InputError(
                f"{self.source} reaches to row {self.rows:,} and column {_letters(self.columns)}, "
                f"with only {counted(self.filled, 'cell')} filled on the way: delete the stray "
                "cells, or copy the table to a new workbook"
            )
        check_size(self.source, self.rows - SPARE_ROWS, self.columns)


def check_xlsx(book: ZipFile, sheet: str, source: str) -> None:
    extent, row, column = _Extent(source), 0, 0

    def start(tag: str, attributes: Attributes) -> None:
        nonlocal row, column
        if tag == "row":
            row, column = int(attributes.get("r", row + 1)), 0
        elif tag == "c" and (address := _ADDRESS.fullmatch(attributes.get("r", ""))):
            row, column = int(address[2]), _number(address[1])
        elif tag == "c":
            column += 1
        elif tag in ("v", "is"):  # a cell that is only formatted has neither
            extent.add(row, column)

    for part in _parts_of(book, sheet):
        _scan(book, part, start)
    extent.check()


def check_ods(book: ZipFile, source: str) -> None:
    """Its sheets can only be loaded together."""
    extents, row, rows, column = list[_Extent](), 0, 0, 0

    def start(tag: str, attributes: Attributes) -> None:
        nonlocal row, rows, column
        if tag == "table":
            extents.append(_Extent(f"{source}, sheet {len(extents) + 1}"))
            row = 0
        elif tag == "table-row":
            rows = int(attributes.get("table:number-rows-repeated", 1))
            row, column = row + rows, 0
        elif tag in ("table-cell", "covered-table-cell") and extents:
            columns = int(attributes.get("table:number-columns-repeated", 1))
            column += columns
            if "office:value-type" in attributes or "table:formula" in attributes:
                extents[-1].add(row, column, rows * columns)

    _scan(book, "content.xml", start)
    _check_together(extents, source)


def check_xls(content: bytes, source: str) -> None:
    """Its sheets can only be loaded together."""
    from olefile import OleFileIO

    with OleFileIO(io.BytesIO(content)) as file:
        names = [name for name in ("Workbook", "Book") if file.exists(name)]
        records = file.openstream(names[0]).read() if names else b""
    extents, place = list[_Extent](), 0
    while place + 8 <= len(records):
        kind, length, row, column = struct.unpack_from("<4H", records, place)
        place += 4 + length
        if kind == _XLS_PASSWORD:  # the reader says so
            return
        if kind == _XLS_SHEET:
            extents.append(_Extent(source))
        elif kind in _XLS_CELLS and extents:
            cells = length // 6 - 1 if kind == _XLS_NUMBERS else 1
            extents[-1].add(row + 1, column + cells, cells)
    _check_together(extents, source)


def _check_together(extents: list[_Extent], source: str) -> None:
    for extent in extents:
        extent.check()
    if sum(max(0, each.rows - SPARE_ROWS) * each.columns for each in extents) > limits.CELLS:
        raise InputError(
            f"{source} has more than {limits.CELLS:,} cells in all its sheets, the limit: copy "
            "the table to a new workbook"
        )


def _parts_of(book: ZipFile, sheet: str) -> list[str]:
    """The file in the archive that holds this sheet."""
    keys, targets = list[str](), dict[str, str]()

    def start(tag: str, attributes: Attributes) -> None:
        if tag == "sheet" and attributes.get("name") == sheet:
            keys.extend(value for name, value in attributes.items() if name.endswith(":id"))
        elif tag == "Relationship":
            targets[attributes.get("Id", "")] = attributes.get("Target", "")

    for part in book.namelist():
        if part.lower().endswith(("workbook.xml", "workbook.xml.rels")):
            _scan(book, part, start)
    names = {PurePosixPath(targets.get(key, "")).name.lower() for key in keys}
    return [part for part in book.namelist() if PurePosixPath(part).name.lower() in names]


def _scan(book: ZipFile, part: str, start: Callable[[str, Attributes], None]) -> None:
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda tag, attributes: start(tag.rpartition(":")[2], attributes)
    with book.open(part) as file:
        while piece := file.read(2**20):
            parser.Parse(piece)


@cache
def _number(letters: str) -> int:
    """Of a column: 1 for A, and 27 for AA."""
    return 26 * _number(letters[:-1]) + int(letters[-1], 36) - 9 if letters else 0


def _letters(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (_letters(before) if before else "") + ascii_uppercase[last]
