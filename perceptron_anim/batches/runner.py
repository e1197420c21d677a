"""Makes a course's stale clips in parallel. One failure does not stop the rest."""

import os
import warnings
from collections.abc import Generator, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing, nullcontext, suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from joblib import Parallel, delayed, effective_n_jobs

from .. import cores, progress
from ..errors import InputError, Notice, OutputError, counted, quoted
from ..options.values import whole
from ..writers.drafts import files_of, sweep
from .checks import check
from .course import Clips, Course
from .job import Job
from .stamps import Stamps


class Result(NamedTuple):
    outputs: Sequence[Path]
    status: Literal["made", "up to date", "to make", "failed"]
    message: str = ""  # the run's summary, or what went wrong


class BatchError(OutputError):
    def __init__(self, results: Sequence[Result]) -> None:
        self.results = results
        failures = [
            f"{each.outputs[0]}: {each.message}" for each in results if each.status == "failed"
        ]
        super().__init__("\n  ".join([f"{counted(len(failures), 'clip')} failed", *failures]))


def batch(course: str | os.PathLike[str] | Clips, **options: Any) -> list[Result]:
    """Make a course file's clips, or a list of clips given as dictionaries.

    Takes `jobs`, `force`, `dry_run` and `defaults`. Results come in the order of the clips. If any
    failed, a `BatchError` that holds the results is raised once the rest are made.
    """
    found = [result for _, result in sorted(results(course, **options))]
    if any(result.status == "failed" for result in found):
        raise BatchError(found)
    return found


def results(
    course: str | os.PathLike[str] | Clips,
    jobs: int | str | None = None,
    force: bool = False,
    dry_run: bool = False,
    defaults: Mapping[str, Any] = {},
) -> Iterator[tuple[int, Result]]:
    """Each clip's place in the course and its result, as soon as that is known."""
    workers, plan = _workers(jobs), Course(course, defaults)
    stamps, stale = Stamps(plan.folder), dict[int, Job]()
    recipes = list(map(stamps.recipe, plan.jobs))
    for index, (job, recipe) in enumerate(zip(plan.jobs, recipes, strict=True)):
        if outputs := [path for path in job.outputs if force or not stamps.is_fresh(path, recipe)]:
            stale[index] = job._replace(outputs=outputs)
    check(plan, list(stale.values()))
    for index, job in enumerate(plan.jobs):
        if index not in stale or dry_run:
            yield (
                index,
                Result(
                    stale.get(index, job).outputs, "to make" if index in stale else "up to date"
                ),
            )
    if dry_run:
        return
    with closing(_made(dict(stale), workers)) as made:
        for done, (index, result, notices) in enumerate(made, 1):
            for output in stale[index].outputs if result.status == "made" else ():
                stamps.record(output, recipes[index], files_of(output, result.outputs))
            for notice in notices:
                warnings.warn(f"{stale[index].name}: {notice}", Notice, stacklevel=2)
            progress.report("Clips", done, len(stale))
            yield index, result


def _made(
    waiting: dict[int, Job], workers: int
) -> Generator[tuple[int, Result, list[str]], None, None]:
    alone = workers == 1 or len(waiting) >= effective_n_jobs(workers)
    group = list(waiting)
    try:
        while group:
            tasks = [delayed(_make)(index, waiting[index], alone) for index in group]
            try:
                with closing(
                    Parallel(workers, return_as="generator_unordered", batch_size=1)(tasks)
                ) as outcomes:
                    for outcome in outcomes:
                        del waiting[outcome[0]]
                        yield outcome
            except BrokenExecutor:  # a worker was killed; one clip at a time shows whose it was
                if len(group) == 1:
                    _sweep(job := waiting.pop(group[0]))
                    yield group[0], Result(job.outputs, "failed", "its process was killed"), []
            group = list(waiting)[:1]
    finally:
        for job in waiting.values():
            _sweep(job)


def _make(index: int, job: Job, alone: bool) -> tuple[int, Result, list[str]]:
    with (
        warnings.catch_warnings(record=True) as notices,
        progress.listening(None),
        cores.only_one() if alone else nullcontext(),
    ):
        warnings.simplefilter("always", Notice)
        try:
            animation = job.animation()
            notices.clear()  # the check has given those about the data
            result = Result(animation.save(*job.outputs), "made", animation.summary)
        except Exception as problem:
            ours = isinstance(problem, InputError | OutputError)
            result = Result(job.outputs, "failed", str(problem) if ours else repr(problem))
    return index, result, [str(notice.message) for notice in notices]


def _sweep(job: Job) -> None:
    for output in job.outputs:
        with suppress(OSError):
            sweep(output)


def _workers(jobs: int | str | None) -> int:
    try:
        return -1 if jobs in (None, -1, "-1") else whole(1, 1024)(jobs)
    except ValueError as problem:
        raise InputError(f"--jobs {quoted(jobs)} {problem}") from None
