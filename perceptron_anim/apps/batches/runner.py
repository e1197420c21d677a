"""Makes a course's stale clips in parallel. One failure does not stop the rest."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from typing import Any

from ... import progress
from ...errors import InputError, OutputError, counted, notify, quoted
from ...export.targets.series import files_of
from ...options.values import whole
from .checks import check
from .course import Clips, Course
from .job import Job, Result
from .pool import make_all, warming_up
from .stamps import Stamps


class BatchError(OutputError):
    def __init__(self, results: Sequence[Result]) -> None:
        self.results = results
        failures = [
            f"{each.outputs[0]}: {each.message}" for each in results if each.status == "failed"
        ]
        super().__init__("\n  ".join([f"{counted(len(failures), 'clip')} failed", *failures]))


def batch(
    course: str | os.PathLike[str] | Clips,
    *,
    jobs: int | str | None = None,
    force: bool = False,
    dry_run: bool = False,
    defaults: Mapping[str, Any] = {},
) -> list[Result]:
    """Make a course file's clips, or a list of clips given as dictionaries.

    Results come in the order of the clips. If any failed, a `BatchError` that holds the results is
    raised once the rest are made.
    """
    found = [result for _, result in sorted(results(course, jobs, force, dry_run, defaults))]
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
        outputs = [path for path in job.outputs if force or not stamps.is_fresh(path, recipe)]
        if outputs:
            stale[index] = job._replace(outputs=outputs)
    with warming_up(workers, 0 if dry_run else len(stale), stamps.code):
        check(plan, list(stale.values()))
    for index, job in enumerate(plan.jobs):
        if index not in stale:
            yield index, Result(job.outputs, "up to date")
        elif dry_run:
            yield index, Result(stale[index].outputs, "to make")
    if dry_run:
        return
    with closing(make_all(stale, workers, stamps.code)) as made:
        for done, (index, result, notices) in enumerate(made, 1):
            if result.status == "made":
                for output in stale[index].outputs:
                    stamps.record(output, recipes[index], files_of(output, result.outputs))
            for notice in notices:
                notify(f"clip {stale[index].clip}: {notice}")
            progress.report("Clips", done, len(stale))
            yield index, result


def _workers(jobs: int | str | None) -> int:
    try:
        return -1 if jobs in (None, -1, "-1") else whole(1, 1024)(jobs)
    except ValueError as problem:
        raise InputError(f"--jobs {quoted(jobs)} {problem}") from None
