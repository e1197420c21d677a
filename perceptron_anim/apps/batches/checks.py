"""Everything about a course that can be known to fail before any drawing."""

import os
from collections.abc import Sequence
from pathlib import Path

from ... import export
from ...export.targets.series import is_numbered, is_one_of
from ...pictures.layouts import layout_named
from .course import Course
from .job import Job


def check(course: Course, to_make: Sequence[Job]) -> None:
    inputs = {_identity(path): f"clip {job.clip}" for job in course.jobs for path in job.inputs}
    if course.file:
        inputs[_identity(course.file)] = "the batch"
    outputs = [(_identity(path), path, job) for job in course.jobs for path in job.outputs]
    makers: dict[Path, Job] = {}
    for place, output, job in outputs:
        if place in inputs:
            course.problems.add(job.clip, f"the output {output} is an input of {inputs[place]}")
        elif makers.setdefault(place, job) is not job:
            _clash(course, job, output, makers[place])
    for pattern in filter(is_numbered, makers):
        for place in (place for place in inputs if is_one_of(place, pattern)):
            problem = f"its numbered output would replace {place.name}, an input of {inputs[place]}"
            course.problems.add(makers[pattern].clip, problem)
        for place, output, job in outputs:
            if is_one_of(place, pattern):
                _clash(course, job, output, makers[pattern])
    for job in to_make:
        _check_job(course, job, [path for path in job.outputs if _identity(path) not in inputs])
    course.problems.refuse(course.file or "the batch")


def _clash(course: Course, job: Job, output: Path, other: Job) -> None:
    advice = (
        "put what is swept in its name, as in a-{seed}.gif"
        if other.clip == job.clip
        else "rename one"
    )
    course.problems.add(job.clip, f"{output} is also the output of clip {other.clip}: {advice}")


def _check_job(course: Course, job: Job, outputs: Sequence[Path]) -> None:
    known = []
    for output in outputs:
        with course.problems.noting(job.clip, job.variant):
            export.format_of(output)
            known.append(output)
    if job.parts:
        _check_parts(course, job, known)
        return
    with course.problems.noting(job.clip, job.variant):
        layout_named(job.options.get("layout") or "plane")
    with course.problems.noting(job.clip, job.variant):
        export.check(known, job.animation(only_check=True))


def _check_parts(course: Course, job: Job, outputs: Sequence[Path]) -> None:
    """One at a time, so that the faults of all are listed."""
    is_drawn = any(export.format_of(output).takes != "tables" for output in outputs)
    sound = []
    for number, part in enumerate(job.parts, 1):
        with course.problems.noting(job.clip, job.variant, f"part {number}: "):
            animation = part.animation(only_check=True)
            if is_drawn:
                animation.check_picture()
            sound.append(animation)
    if len(sound) == len(job.parts):
        with course.problems.noting(job.clip, job.variant):
            export.check(outputs, job.joined(sound))


def _identity(path: Path) -> Path:
    # Windows and macOS take names that differ only in case for one file.
    return Path(os.path.realpath(path).casefold())
