"""A course file, or a list of clips, as jobs. Every problem is collected, not only the first."""

import math
import os
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from typing import Any

from .. import limits
from ..data import NAMES
from ..errors import InputError, quoted, suggestion
from ..options import GROUPS
from ..text import decoded
from .job import Job

Clips = Sequence[Mapping[str, Any]]
_GROUP_OF = {name: group for group in GROUPS for name in group.names()}
_KEYS = ["data", "lesson", "output", "sweep", *_GROUP_OF]
_FIELD = re.compile(r"\{(\w+)\}")


class Course:
    def __init__(self, source: str | os.PathLike[str] | Clips, defaults: Mapping[str, Any]) -> None:
        self.problems: list[str] = []
        self.jobs: list[Job] = []
        self.file = Path(source).absolute() if isinstance(source, str | os.PathLike) else None
        self.folder = self.file.parent if self.file else Path.cwd()
        tables = _read(self.file) if self.file else {"clip": list(source)}  # type: ignore[arg-type]
        for key in tables.keys() - {"defaults", "clip"}:
            hint = (
                suggestion(key, ["defaults", "clip"]) or "; options go under [defaults] or [[clip]]"
            )
            self.problems.append(f"there is no table {quoted(key)}{hint}")
        shared = self._checked("[defaults]", tables.get("defaults", {})) | self._checked(
            "defaults", defaults
        )
        if not isinstance(clips := tables.get("clip"), list) or not clips:
            self.problems.append("there are no clips: start each with [[clip]], in double brackets")
            return
        for number, clip in enumerate(clips, 1):
            own = self._checked(name := f"clip {number}", clip)
            with self.noting(name):
                self._add(name, shared | own, frozenset(shared.keys() - own.keys()))

    @contextmanager
    def noting(self, place: str) -> Iterator[None]:
        try:
            yield
        except InputError as problem:
            self.problems.append(f"{place}: {problem}")

    def _checked(self, place: str, table: Any) -> dict[str, Any]:
        """The keys that are known and whose values can be read."""
        if not isinstance(table, Mapping):
            self.problems.append(f"{place} must be a table of options")
            return {}
        good = {}
        for given, value in table.items():
            with self.noting(place):
                good[_key(given, [value])] = value
        return good

    def _add(self, name: str, clip: dict[str, Any], inherited: frozenset[str]) -> None:
        sweep = clip.pop("sweep", {})
        if not isinstance(sweep, Mapping) or not all(
            isinstance(v, list | tuple | range) and v for v in sweep.values()
        ):
            raise InputError("sweep must give a list for each option, such as { seed = [1, 2] }")
        if len(self.jobs) + math.prod(map(len, sweep.values())) > limits.CLIPS:
            raise InputError(f"this makes more than {limits.CLIPS:,} clips, the limit")
        keys = [_key(key, values) for key, values in sweep.items()]
        for values in product(*sweep.values()):
            swept = dict(zip(keys, values, strict=True))
            label = ", ".join(f"{key} = {_spelled(value)}" for key, value in swept.items())
            self.jobs.append(
                self._job(f"{name} ({label})" if label else name, clip, swept, inherited)
            )

    def _job(
        self, name: str, clip: dict[str, Any], swept: dict[str, Any], inherited: frozenset[str]
    ) -> Job:
        options = clip | swept
        outputs = options.pop("output", [])
        outputs = outputs if isinstance(outputs, list | tuple) else [outputs]
        if not outputs or not all(isinstance(path, str | os.PathLike) for path in outputs):
            raise InputError('it needs an output, such as output = "out/clip.gif"')
        paths = [self._path(_filled(os.fspath(path), options)) for path in outputs]
        if isinstance(title := options.get("title"), str):
            options["title"] = _FIELD.sub(lambda m: _spelled(swept.get(m[1], m[0])), title)
        data, lesson, inputs = options.pop("data", None), options.pop("lesson", None), []
        if data is None and lesson is None and "vary" not in options:
            raise InputError('it needs data or a lesson, such as data = "blobs"')

        def located(source: Any) -> Any:
            if isinstance(source, str) and source == "-":
                raise InputError("a batch cannot read standard input: name a file")
            named = isinstance(source, os.PathLike) or (
                isinstance(source, str) and source.lower() not in NAMES
            )
            inputs.extend([self._path(source)] if named else [])
            return inputs[-1] if named else source

        if str(options.get("font")).lower().endswith((".ttf", ".otf", ".ttc")):
            options["font"] = located(options["font"])
        if (
            "vary" in options
            and (vary := _GROUP_OF["vary"].read("vary", options["vary"]))[0] == "data"
        ):
            options["vary"] = {"data": list(map(located, vary[1]))}
        return Job(name, located(data), lesson, options, paths, inputs, inherited - swept.keys())

    def _path(self, path: str | os.PathLike[str]) -> Path:
        if "\0" in os.fspath(path):
            raise InputError(f"{quoted(path)} is not a possible file name")
        return self.folder / Path(path).expanduser()


def _read(file: Path) -> dict[str, Any]:
    try:
        if file.stat().st_size > limits.FILE_BYTES:
            raise InputError(f"{file} is larger than {limits.FILE_BYTES // 10**6} MB, the limit")
        # Numbers stay as typed, so no digit is lost on the way through a float.
        return tomllib.loads(
            decoded(file.read_bytes(), str(file)), parse_float=lambda text: text.replace("_", "")
        )
    except OSError as problem:
        raise InputError(f"cannot read {file}: {problem.strerror}") from None
    except tomllib.TOMLDecodeError as problem:
        hint = "text needs plain quotes, and a path with \\ needs 'single' ones"
        raise InputError(f"{file} is not valid TOML: {problem}; {hint}") from None


def _key(given: object, values: Sequence[Any]) -> str:
    """The key's one spelling, once its values have been read without fault."""
    if (key := str(given).replace("-", "_")) not in _KEYS:
        raise InputError(f"there is no key {quoted(given)}{suggestion(key, _KEYS)}")
    for value in values if key in _GROUP_OF else ():
        if value is not None:
            _GROUP_OF[key].read(key, value)
    return key


def _filled(output: str, options: Mapping[str, Any]) -> str:
    def field(match: re.Match[str]) -> str:
        if match[1] not in options:
            raise InputError(f"the output has {match[0]}, which the clip neither sets nor sweeps")
        value = options[match[1]]
        is_path = match[1] == "data" and isinstance(value, str | os.PathLike)
        return re.sub(r'[\\/:*?"<>|%]', "_", Path(value).stem if is_path else _spelled(value))

    return _FIELD.sub(field, output)


def _spelled(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ",".join(map(_spelled, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
