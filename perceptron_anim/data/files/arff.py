"""Weka's ARFF format as a sheet."""

import csv
import html
import io
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from ...errors import InputError
from ..sheets.sheet import SHARED_CELLS, Sheet, tidy
from ..sheets.sizes import check_length, check_size
from .text import lines

_RELATION = re.compile(r"(?:^|[\r\n])[ \t]*@relation\s", re.IGNORECASE)
# Comments, and the two declarations that KEEL adds to the format.
_SKIPPED = ("%", "@input", "@output")


def is_arff(text: str) -> bool:
    return bool(_RELATION.search(text[:100_000]))


def sheet_from_arff(text: str, source: str) -> Sheet:
    _check_size(text, source)
    from scipy.io.arff import ArffError, loadarff

    kept = dict(_statements(text))
    # scipy holds classes as ASCII, so other letters pass through it as character references.
    escaped = html.escape("\n".join(kept.values()), quote=False).encode(
        "ascii", "xmlcharrefreplace"
    )
    try:
        table, header = loadarff(io.TextIOWrapper(io.BytesIO(escaped), "ascii"))
    except (IndexError, StopIteration):
        raise _unreadable(source, "a row is too short, or @data is missing") from None
    except (ArffError, ValueError, NotImplementedError, csv.Error) as problem:
        raise _unreadable(source, _text(problem)) from None
    if not len(table) or not header.names():
        raise InputError(f"{source} has no rows under @data: add a row for each point")
    names = [_text(name).strip("'\"") for name in header.names()]
    text_of = lru_cache(SHARED_CELLS)(_text)
    columns = [list(map(text_of, table[name].tolist())) for name in header.names()]
    return Sheet(source, names, columns, list(kept)[-len(table) :], from_file=True)


def _statements(text: str) -> Iterator[tuple[int, str]]:
    """Each with the number of its line."""
    stripped = enumerate(map(str.strip, lines(text)), 1)
    return ((number, line) for number, line in stripped if line and not line.startswith(_SKIPPED))


def _check_size(text: str, source: str) -> None:
    for number, line in enumerate(lines(text), 1):
        check_length(source, number, len(line))
    starts = Counter(line[:10].lower() if line[0] == "@" else "" for _, line in _statements(text))
    check_size(source, starts[""], starts["@attribute"])


def _unreadable(source: str, reason: str) -> InputError:
    return InputError(f"{source} cannot be read as ARFF ({reason}): correct it, or save it as CSV")


def _text(value: object) -> str:
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return tidy(html.unescape(value.decode() if isinstance(value, bytes) else str(value)))
