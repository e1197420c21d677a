"""Whether an encoder may use other cores. In a batch it may not: each has a clip of its own."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_spare = ContextVar("spare", default=True)


def spare() -> bool:
    return _spare.get() and (os.cpu_count() or 1) > 1


@contextmanager
def only_one() -> Iterator[None]:
    token = _spare.set(False)
    try:
        yield
    finally:
        _spare.reset(token)
