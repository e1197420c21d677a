"""Encoding in order on a second thread, while the next frames are drawn."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager

from . import cores

Task = Callable[[], object]
_WAITING_BYTES = 40_000_000  # enough to draw on through a pause's encoding; memory stays flat


@contextmanager
def background(bytes_each: int) -> Iterator[Callable[[Task], object]]:
    """A function that queues tasks. A task's failure is raised by a later call, or at the end."""
    if not cores.spare():
        yield lambda task: task()
        return
    worker, waiting = ThreadPoolExecutor(1), deque[Future[object]]()

    def submit(task: Task) -> None:
        waiting.append(worker.submit(task))
        while waiting and (waiting[0].done() or len(waiting) > 1 + _WAITING_BYTES // bytes_each):
            waiting.popleft().result()

    try:
        yield submit
        for future in waiting:
            future.result()
    finally:
        worker.shutdown(cancel_futures=True)
