"""Remembers what each output was made from, so that only stale ones are made again."""

import hashlib
import json
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import joblib

from ...export.targets.series import has_leftovers
from ...version import __version__
from .fingerprint import file_digest, fingerprint
from .job import Job


class Stamps:
    """One small file for each output. Contents decide, not times, so a folder can be moved."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._input_digest = folder, cache(file_digest)
        self._storyboards: dict[int, str] = {}  # by id, as a callable need not be hashable

    @property
    def code(self) -> str:
        """Stands for all the storyboards in the recipes so far."""
        return " ".join(sorted(self._storyboards.values()))

    def recipe(self, job: Job) -> str:
        def content(value: Any) -> Any:
            if isinstance(value, dict | list) and job.inputs:
                items = sorted(value.items()) if isinstance(value, dict) else enumerate(value)
                return [(key, content(item)) for key, item in items]
            return (value.name, self._input_digest(value)) if isinstance(value, Path) else value

        lesson = job.lesson
        if callable(lesson):
            if id(lesson) not in self._storyboards:
                self._storyboards[id(lesson)] = fingerprint(lesson)
            lesson = self._storyboards[id(lesson)]
        own = [__version__, lesson, content(job.data), content(job.options)]
        return str(joblib.hash(own + [(part.name, self.recipe(part)) for part in job.parts]))

    def is_fresh(self, output: Path, recipe: str) -> bool:
        try:
            stamp = json.loads(self._file(output).read_bytes())
            files = {output.with_name(name): digest for name, digest in stamp["files"].items()}
            return (
                stamp["recipe"] == recipe
                and all(file_digest(file) == digest for file, digest in files.items())
                and not has_leftovers(output, list(files))
            )
        except (OSError, ValueError, KeyError):
            return False

    def record(self, output: Path, recipe: str, files: Sequence[Path]) -> None:
        stamp = {"recipe": recipe, "files": {file.name: file_digest(file) for file in files}}
        with suppress(OSError):  # without a stamp the output is only made again
            self._file(output).parent.mkdir(exist_ok=True)
            self._file(output).write_text(json.dumps(stamp), encoding="ascii")

    def _file(self, output: Path) -> Path:
        name = output.relative_to(self._folder) if output.is_relative_to(self._folder) else output
        return (
            self._folder / ".perceptron-anim" / hashlib.sha256(os.fsencode(name)).hexdigest()[:24]
        )
