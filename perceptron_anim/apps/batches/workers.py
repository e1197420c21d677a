"""A worker leaves Ctrl-C to its batch, which stops it quietly, and ends with its batch."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def deaf_to_ctrl_c() -> Iterator[None]:
    """Workers started meanwhile are deaf from their first moment."""
    if sys.platform == "win32":  # where a child inherits this setting, and not an ignored signal
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
    elif threading.current_thread() is threading.main_thread():
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, handler)
    else:
        yield


def start_worker(_code: str) -> None:
    gc.disable()  # garbage is collected between clips
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # for one that was started later, or by a thread
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        if sys.platform == "win32":  # where getppid never changes
            parent.join()
        else:  # where joblib gives nothing to wait on
            while os.getppid() == parent.pid:
                time.sleep(0.3)
        os._exit(1)
