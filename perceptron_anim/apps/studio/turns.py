"""Slow work takes turns on a thread, and a page's newer request cancels its older one."""

import asyncio
import threading
import warnings
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from ... import progress
from ...errors import Notice

T = TypeVar("T")
_notices: ContextVar[list[str]] = ContextVar("notices")


class Cancelled(Exception):
    """Nobody waits for this work any more."""


class Turns:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._latest: dict[str, threading.Event] = {}  # by page: set to cancel its work

    def begin_with(self, work: Callable[[], None]) -> None:
        self._thread.submit(work)

    async def take(self, page: str, work: Callable[[], T], hung_up: Awaitable[object]) -> T:
        """The work ends at its next report of progress, if it is cancelled."""
        if page in self._latest:
            self._latest[page].set()
        cancelled = self._latest[page] = threading.Event()

        def check(*_: object) -> None:
            if cancelled.is_set():
                raise Cancelled

        def run() -> T:
            check()
            with progress.listening(check):
                return work()

        watch = asyncio.ensure_future(hung_up)
        watch.add_done_callback(lambda _: cancelled.set())
        try:
            return await asyncio.wrap_future(self._thread.submit(run))
        finally:
            watch.cancel()
            if self._latest.get(page) is cancelled:
                del self._latest[page]

    def cancel_all(self) -> None:
        for cancelled in self._latest.values():
            cancelled.set()


@contextmanager
def notices_collected() -> Iterator[None]:
    """Warnings are caught once for the whole process, as `catch_warnings` knows no threads."""

    def collect(message: Warning | str, *_: object, **__: object) -> None:
        _notices.get([]).append(str(message))

    with warnings.catch_warnings():
        warnings.simplefilter("always", Notice)
        warnings.showwarning = collect
        yield


def new_notices() -> list[str]:
    """A list that this thread's notices go to from now on."""
    _notices.set(found := list[str]())
    return found
