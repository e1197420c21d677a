"""The command line. It alone prints, and turns errors into exit statuses."""

import gc
import os
import signal
import sys
import threading
import warnings
from collections.abc import Sequence

from ...errors import InputError, Notice, OutputError
from .arguments import parse
from .terminal import complain, progress_shown

_interrupted = threading.Event()


def _interrupt(*_: object) -> None:
    _interrupted.set()
    raise KeyboardInterrupt


def program() -> int:
    """`main`, with the settings that suit a process of its own."""
    # The matrices here are small: numpy's own threads would only take a core from the encoder.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(200_000)  # imports and frames leave few cycles to search for
    for name in {"SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"} & {*dir(signal)}:
        if signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), _interrupt)
    status = main(sys.argv[1:])
    gc.freeze()  # nor is there any need to search on the way out
    return status


def main(arguments: Sequence[str]) -> int:
    try:
        given = parse(arguments)
        from .commands import COMMANDS

        with warnings.catch_warnings(), progress_shown():
            warnings.simplefilter("default", Notice)
            warnings.showwarning = lambda message, *_, **__: complain("note", message)
            return COMMANDS[given.pop("command")](given)
    except (Exception, KeyboardInterrupt) as problem:
        # Compiled code can turn an interruption into an error of its own.
        if _interrupted.is_set() or isinstance(problem, KeyboardInterrupt):
            complain("interrupted", "earlier outputs are untouched")
        elif isinstance(problem, MemoryError):
            complain("error", "out of memory: use fewer points or steps, or a smaller --size")
        elif isinstance(problem, InputError | OutputError | OSError):
            complain("error", problem)
        else:
            raise
        return 2 if isinstance(problem, InputError) else 1
