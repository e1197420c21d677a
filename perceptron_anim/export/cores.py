"""Whether an encoder may use other cores. In a batch it may not: each has a clip of its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_spare = ContextVar("spare", default=True)


def spare() -> bool:
    return _spare.get()


@contextmanager
def only_one() -> Iterator[None]:
    token = _spare.set(False)
    try:
        yield
    finally:
        _spare.reset(token)
