"""Putting a draft in the place of an earlier file, as each system needs it done."""

import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_PATIENCE = 1.0  # seconds, for which a virus scanner or another render may have a file open


def check_replaceable(file: Path) -> None:
    """Windows replaces no file that is read-only or open."""
    if sys.platform == "win32" and file.is_file():
        if not os.access(file, os.W_OK):
            raise OSError("it is read-only")
        _patiently(lambda: _open_alone(file))


def start_draft(draft: Path, file: Path) -> None:
    """The draft of an existing file is private until it takes that file's permissions."""
    draft.touch(0o600 if file.exists() else 0o666, exist_ok=False)


def replace(draft: Path, file: Path) -> None:
    if sys.platform == "win32":
        _patiently(lambda: draft.replace(file))
    else:
        with suppress(OSError):  # there is no earlier file, or its disk has no permissions
            _take_permissions(draft, file.stat())
        draft.replace(file)


def _patiently(attempt: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            attempt()
            return
        time.sleep(0.05)
    raise OSError("it is open in another program: close it, and try again")


if sys.platform == "win32":

    def _open_alone(file: Path) -> None:
        import ctypes
        from ctypes.wintypes import HANDLE

        delete, unshared, existing, sharing_violation = 0x10000, 0, 3, 32
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateFileW.restype = HANDLE
        handle = kernel.CreateFileW(str(file), delete, unshared, None, existing, 0, None)
        if handle != HANDLE(-1).value:
            kernel.CloseHandle(HANDLE(handle))
        elif (error := ctypes.get_last_error()) == sharing_violation:
            raise PermissionError
        else:
            raise OSError(ctypes.FormatError(error))

else:

    def _take_permissions(draft: Path, earlier: os.stat_result) -> None:
        for owner, group in ((-1, earlier.st_gid), (earlier.st_uid, -1)):
            with suppress(OSError):  # only root can give a file away
                os.chown(draft, owner, group)
        mode = stat.S_IMODE(earlier.st_mode)
        if draft.stat().st_gid != earlier.st_gid:  # another group gets only what everyone has
            mode = (mode & ~stat.S_IRWXG) | ((mode & stat.S_IRWXO) << 3)
        draft.chmod(mode)
