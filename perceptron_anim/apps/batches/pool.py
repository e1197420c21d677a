"""Makes jobs on joblib's workers, and tidies up after any that do not finish."""

import gc
import warnings
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager, nullcontext, suppress
from importlib import import_module
from typing import Any

from joblib import Parallel, delayed, effective_n_jobs

from ... import progress
from ...errors import InputError, Notice, OutputError
from ...export.encoding import cores
from ...export.targets.drafts import sweep
from .job import Job, Result
from .workers import deaf_to_ctrl_c, start_worker

Made = tuple[int, Result, list[str]]  # with the job's key, and its notices


@contextmanager
def warming_up(workers: int, jobs: int, code: str) -> Iterator[None]:
    """The workers start and do their imports while this block runs."""
    count = effective_n_jobs(workers)
    loading = _start([delayed(_load)()] * count, workers, code) if 1 < count < jobs else ()
    try:
        yield
    finally:
        with suppress(BrokenExecutor):
            list(loading)


def make_all(jobs: dict[int, Job], workers: int, code: str) -> Generator[Made, None, None]:
    waiting, group = dict(jobs), list(jobs)
    alone = len(jobs) >= effective_n_jobs(workers)
    try:
        while group:
            tasks = [delayed(_make)(key, waiting[key], alone) for key in group]
            try:
                outcomes = _start(tasks, 1 if len(jobs) == 1 else workers, code)
                with closing(outcomes):
                    for outcome in outcomes:
                        del waiting[outcome[0]]
                        yield outcome
            except BrokenExecutor:  # a worker was killed; one clip at a time shows whose it was
                if len(group) == 1:
                    job = waiting.pop(group[0])
                    _sweep(job)
                    yield group[0], Result(job.outputs, "failed", "its process was killed"), []
            group = list(waiting)[:1]
    finally:
        for job in waiting.values():
            _sweep(job)


def _start(tasks: list[Any], workers: int, code: str) -> Any:
    """`code` is a digest of the user's storyboards.

    Workers outlive a batch, and so do the modules that they imported. joblib replaces them when
    their arguments change, so a module that was edited and reloaded is read again.
    """
    parallel = Parallel(
        workers,
        return_as="generator_unordered",
        batch_size=1,
        initializer=start_worker,
        initargs=(code,),
    )
    with deaf_to_ctrl_c():
        return parallel(tasks)


def _load() -> None:
    for module in ("api", "canvas.raster", "pictures.layouts.page"):
        import_module(f"...{module}", __package__)


def _make(key: int, job: Job, alone: bool) -> Made:
    gc.collect(1)  # the clip before: its panels refer to themselves, and would pile up
    share = cores.only_one() if alone else nullcontext()
    with warnings.catch_warnings(record=True) as notices, progress.listening(None), share:
        warnings.simplefilter("always", Notice)
        try:
            animation = job.animation()
            notices.clear()  # the check has given those about the data
            result = Result(animation.save(*job.outputs), "made", animation.summary)
        except Exception as problem:
            ours = isinstance(problem, InputError | OutputError)
            result = Result(job.outputs, "failed", str(problem) if ours else repr(problem))
    return key, result, [str(notice.message) for notice in notices]


def _sweep(job: Job) -> None:
    for output in job.outputs:
        with suppress(OSError):
            sweep(output)
