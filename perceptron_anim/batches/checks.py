"""Everything about a course that can be known to fail before any drawing."""

import os
from collections.abc import Sequence
from pathlib import Path

from ..errors import InputError, counted
from .course import Course
from .job import Job

_MOST_LISTED = 100


def check(course: Course, to_make: Sequence[Job]) -> None:
    inputs = {_identity(path): job.name for job in course.jobs for path in job.inputs}
    inputs |= {_identity(course.file): "the batch"} if course.file else {}
    makers: dict[str, str] = {}
    for job in course.jobs:
        for output in job.outputs:
            if (place := _identity(output)) in inputs:
                reader = inputs[place]
                course.problems.append(f"{job.name}: the output {output} is an input of {reader}")
            elif makers.setdefault(place, job.name) != job.name:
                course.problems.append(
                    f"{job.name}: {output} is also the output of {makers[place]}: rename one, "
                    "or put the swept option in the name, as in clip-{seed}.gif"
                )
    for job in to_make:
        _check_job(course, job, [path for path in job.outputs if _identity(path) not in inputs])
    if problems := list(dict.fromkeys(course.problems)):
        lines = problems[:_MOST_LISTED] + ["..."] * (len(problems) > _MOST_LISTED)
        count = counted(len(problems), "problem")
        heading = f"{course.file or 'the batch'} has {count}, so nothing was made:"
        raise InputError("\n  ".join([heading, *lines]))


def _check_job(course: Course, job: Job, outputs: Sequence[Path]) -> None:
    from .. import writers

    known = []
    for output in outputs:
        with course.noting(job.name):
            writers.format_of(output)
            known.append(output)
    with course.noting(job.name):
        writers.check(known, job.animation())


def _identity(path: Path) -> str:
    # Windows and macOS take names that differ only in case for one file.
    return os.path.realpath(path).casefold()
