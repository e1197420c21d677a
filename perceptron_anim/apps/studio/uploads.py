"""Files from the page, kept in memory, and what there is to choose in each."""

from hashlib import sha256
from itertools import islice
from typing import Any

from ... import limits
from ...data.files.content import Upload
from ...data.files.formats import is_workbook, read_upload
from ...data.files.workbooks import sheet_names
from ...data.sheets.numerals import holds_numbers, is_missing
from ...errors import InputError
from ...options import DataOptions

_MOST_CLASSES = 30  # of a column, to offer in a list
_MOST_FILES = 20


class Forgotten(InputError):
    """The page has a copy of the file, and can send it again."""


class Uploads:
    def __init__(self) -> None:
        self._own: dict[str, Upload] = {}
        self._recent: dict[str, Upload] = {}

    def add(self, file: Upload, for_good: bool = False) -> dict[str, str]:
        """What a document calls it."""
        key = sha256(ascii(file.name).encode() + file.content).hexdigest()
        self._recent.pop(key, None)
        (self._own if for_good else self._recent)[key] = file
        while len(self._recent) > _MOST_FILES or self._bytes() > 2 * limits.FILE_BYTES:
            del self._recent[next(iter(self._recent))]
        return {"name": file.name, "key": key}

    def get(self, key: str) -> Upload:
        if file := self._own.get(key) or self._recent.get(key):
            return file
        raise Forgotten("the studio no longer has this file: open it again")

    def _bytes(self) -> int:
        return sum(len(file.content) for file in self._recent.values())


def choices_in(file: Upload, options: DataOptions) -> dict[str, Any]:
    """Its sheets and columns, as far as it can be read. Its picture will say what is wrong."""
    sheets: list[str] = []
    try:
        if is_workbook(file):
            sheets = sheet_names(file.content, file.name)
        sheet = read_upload(file, options)
    except InputError:
        return {"sheets": sheets, "columns": []}
    columns = []
    for index, cells in enumerate(sheet.columns):
        name, number = sheet.name(index), str(index + 1)
        filled = (cell for cell in dict.fromkeys(cells) if not is_missing(cell))
        classes = sorted(islice(filled, _MOST_CLASSES + 1))
        columns.append(
            {
                "name": name or f"column {number}",
                "value": name if name and (sheet.names or []).count(name) == 1 else number,
                "numeric": holds_numbers(cells[:500]),
                "classes": classes if len(classes) <= _MOST_CLASSES else [],
            }
        )
    return {"sheets": sheets, "columns": columns}
