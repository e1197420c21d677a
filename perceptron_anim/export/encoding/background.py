"""Feeding an encoder from a second thread, while the next frames are drawn."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager

from . import cores

Feed = Callable[[bytes], None]
_WAITING_BYTES = 30_000_000  # enough to draw on through a slow stretch; memory stays flat


@contextmanager
def in_background(feed: Feed) -> Iterator[Feed]:
    """Packets keep their order. A failure is raised by a later call, or at the end."""
    if not cores.spare():
        yield feed
        return
    worker = ThreadPoolExecutor(1)
    waiting: deque[tuple[Future[None], int]] = deque()  # each with its packet's size
    total = 0

    def queue(packet: bytes) -> None:
        nonlocal total
        while waiting and (waiting[0][0].done() or total > _WAITING_BYTES):
            fed, size = waiting.popleft()
            fed.result()
            total -= size
        waiting.append((worker.submit(feed, packet), len(packet)))
        total += len(packet)

    try:
        yield queue
        for fed, _ in waiting:
            fed.result()
    finally:
        worker.shutdown(cancel_futures=True)
