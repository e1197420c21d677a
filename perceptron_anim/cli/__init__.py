"""The command line. It alone prints, and turns errors into exit statuses."""

import os
import signal
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress

from ..errors import InputError, Notice, OutputError
from .arguments import parse
from .terminal import complain, progress_shown


def main(arguments: Sequence[str] | None = None) -> int:
    # The matrices here are small: numpy's own threads would only take a core from the encoder.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with suppress(ValueError):  # only the main thread may
        signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        given = parse(sys.argv[1:] if arguments is None else arguments)
        from .commands import COMMANDS

        with warnings.catch_warnings(), progress_shown():
            warnings.simplefilter("default", Notice)
            warnings.showwarning = lambda message, *_, **__: complain("note", message)
            return COMMANDS[given.pop("command")](given)
    except (InputError, OutputError) as problem:
        complain("error", problem)
        return 2 if isinstance(problem, InputError) else 1
    except MemoryError:
        complain("error", "out of memory: use fewer points or steps, or a smaller --size")
        return 1
    except KeyboardInterrupt:
        complain("interrupted", "earlier outputs are untouched")
        return 1
