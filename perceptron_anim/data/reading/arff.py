"""Weka's ARFF format as a sheet."""

import csv
import html
import io
import re

from ...errors import InputError
from .sheet import Sheet, check_size, tidy

_RELATION = re.compile(r"(?:^|[\r\n])[ \t]*@relation\s", re.IGNORECASE)
# Comments, and the two declarations that KEEL adds to the format.
_SKIPPED = ("%", "@input", "@output")


def is_arff(text: str) -> bool:
    return bool(_RELATION.search(text[:100_000]))


def sheet_from_arff(text: str, source: str) -> Sheet:
    from scipy.io.arff import ArffError, loadarff

    # scipy holds classes as ASCII, so other letters pass through it as character references.
    escaped = html.escape(text, quote=False).encode("ascii", "xmlcharrefreplace").decode()
    stripped = enumerate(map(str.strip, io.StringIO(escaped, newline=None)), 1)
    lines = {number: line for number, line in stripped if line and not line.startswith(_SKIPPED)}
    try:
        table, header = loadarff(io.StringIO("\n".join(lines.values())))
    except (IndexError, StopIteration):
        raise _unreadable(source, "a row is too short, or @data is missing") from None
    except (ArffError, ValueError, NotImplementedError, csv.Error) as problem:
        raise _unreadable(source, _text(problem)) from None
    if not len(table) or not header.names():
        raise InputError(f"{source} has no rows under @data: add a row for each point")
    check_size(source, len(table), len(header.names()))
    names = [_text(name).strip("'\"") for name in header.names()]
    columns = [list(map(_text, table[name].tolist())) for name in header.names()]
    return Sheet(source, names, columns, list(lines)[-len(table) :], from_file=True)


def _unreadable(source: str, reason: str) -> InputError:
    return InputError(f"{source} cannot be read as ARFF ({reason}): correct it, or save it as CSV")


def _text(value: object) -> str:
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return tidy(html.unescape(value.decode() if isinstance(value, bytes) else str(value)))
