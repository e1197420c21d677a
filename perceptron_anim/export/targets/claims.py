"""A file that is held open while drafts are written. The system lets go of a killed run's."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform != "win32":  # there, being open is enough to keep a file from being removed
    import fcntl


@contextmanager
def held(claim: Path) -> Iterator[None]:
    try:
        descriptor = _opened(claim)
        try:
            yield
        finally:
            os.close(descriptor)
    finally:
        with suppress(OSError):
            claim.unlink()


def remove_unless_held(claim: Path) -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            claim.unlink()
        else:
            with claim.open("rb") as file:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
                claim.unlink()


def _opened(claim: Path) -> int:
    while True:
        descriptor = os.open(claim, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        if sys.platform != "win32":
            with suppress(OSError):  # on a disk with no locks, nobody can take it either
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        if claim.exists():  # another run can remove it before it is locked
            return descriptor
        os.close(descriptor)
