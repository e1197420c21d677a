"""The bytes of a file or of standard input, within a limit."""

import os
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TextIO

from ... import limits
from ...errors import InputError

Identity = tuple[os.stat_result, ...]  # empty if it is no real file


class Upload(NamedTuple):
    """A file that is held in memory."""

    name: str
    content: bytes


def name_of(path: str) -> str:
    """What messages call it."""
    return "standard input" if path == "-" else path


def read_bytes(path: str, limit: int) -> tuple[bytes, Identity]:
    content, identity = _read_input() if path == "-" else _read_path(path, limit)
    if len(content) > limit or (identity and identity[0].st_size > limit):
        raise InputError(f"{name_of(path)} is larger than {limit // 10**6:,} MB, the limit")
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
