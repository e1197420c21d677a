"""The command line. It alone prints, and turns errors into exit statuses."""

import gc
import os
import signal
import sys
import warnings
from collections.abc import Sequence

from ..errors import InputError, Notice, OutputError
from .arguments import parse
from .terminal import complain, progress_shown


def program() -> int:
    """`main`, with the settings that suit a process of its own."""
    # The matrices here are small: numpy's own threads would only take a core from the encoder.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(200_000)  # imports and frames leave few cycles to search for
    for name in {"SIGTERM", "SIGHUP"} & {*dir(signal)}:  # tidy up as after Ctrl-C
        if signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), signal.default_int_handler)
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
    except (InputError, OutputError, OSError) as problem:
        complain("error", problem)
        return 2 if isinstance(problem, InputError) else 1
    except MemoryError:
        complain("error", "out of memory: use fewer points or steps, or a smaller --size")
        return 1
    except KeyboardInterrupt:
        complain("interrupted", "earlier outputs are untouched")
        return 1
