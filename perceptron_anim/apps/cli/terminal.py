"""Printing, and a progress bar that appears only for long work on a terminal."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING, TextIO

from ... import progress

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID

_PATIENCE = 0.6  # seconds


def say(text: str, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)


def complain(kind: str, problem: object) -> None:
    say(f"perceptron-anim: {kind}: {problem}", sys.stderr)


@contextmanager
def progress_shown() -> Iterator[None]:
    start = time.monotonic()
    with ExitStack() as stack:

        @cache
        def bar() -> "tuple[Progress, TaskID]":
            from rich.console import Console
            from rich.progress import Progress

            console, shared = Console(stderr=True, soft_wrap=True), sys.stdout.isatty()
            display = Progress(console=console, transient=True, redirect_stdout=shared)
            return stack.enter_context(display), display.add_task("")

        def show(task: str, done: int, total: int) -> None:
            if time.monotonic() - start > _PATIENCE:
                display, row = bar()
                display.update(row, description=task, completed=done, total=total)

        with progress.listening(show if sys.stderr.isatty() else None):
            yield
