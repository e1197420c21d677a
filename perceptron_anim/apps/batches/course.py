"""A course file, or a list of clips, as jobs. Every problem is noted, not only the first."""

import math
import os
import re
import tomllib
from collections.abc import Collection, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any

from ... import limits
from ...data import NAMES
from ...data.files.content import read_bytes
from ...data.files.text import decoded
from ...errors import InputError, quoted, suggestion
from ...export.targets.series import unnumbered
from ...options import GROUPS, VaryOptions
from ...options.values import path_of
from .job import Job
from .problems import Problems

Clips = Sequence[Mapping[str, Any]]
_GROUP_OF = {name: group for group in GROUPS for name in group.names()}
_KEYS = ["data", "lesson", "output", "sweep", "parts", *_GROUP_OF]
_PART_KEYS = ["data", "lesson", "name", *_GROUP_OF]
_FIELD = re.compile(r"\{(\w+)\}")


class Course:
    def __init__(self, source: str | os.PathLike[str] | Clips, defaults: Mapping[str, Any]) -> None:
        self.problems, self.jobs = Problems(), list[Job]()
        self.file: Path | None = None
        if isinstance(source, str | os.PathLike):
            self.file = path_of(source).absolute()
            self.folder, tables = self.file.parent, _read(self.file)
        else:
            self.folder, tables = Path.cwd(), {"clip": list(source)}
        for key in sorted(tables.keys() - {"defaults", "clip"}):
            hint = suggestion(key, ["defaults", "clip"]) or "; put it in [defaults] or a [[clip]]"
            self.problems.add(0, f"there is no table {quoted(key)}{hint}")
        shared = self._known(0, tables.get("defaults", {})) | self._known(0, defaults)
        clips = tables.get("clip")
        if not isinstance(clips, list) or not clips:
            self.problems.add(0, "there are no clips: start each with [[clip]], in double brackets")
            return
        for number, clip in enumerate(clips, 1):
            # A storyboard of one's own may declare any options, and itself refuses the rest.
            has_own_options = isinstance(clip, Mapping) and callable(
                clip.get("lesson", shared.get("lesson"))
            )
            own = self._known(number, clip, has_own_options)
            with self.problems.noting(number):
                self._add(number, shared | own, frozenset(shared.keys() - own.keys()))

    def _known(
        self, clip: int, table: Any, any_key: bool = False, part: str = ""
    ) -> dict[str, Any]:
        """The table, less any keys that do not exist."""
        place = part if clip else "[defaults]: "
        ours = _PART_KEYS if part else _KEYS
        if not isinstance(table, Mapping):
            self.problems.add(clip, f"{place}this must be a table of options")
            return {}
        keys = {given: str(given).replace("-", "_") for given in table}
        known = [*keys.values()] if any_key else ours
        for given in (given for given, key in keys.items() if key not in known):
            hint = (
                "; it goes in the clip" if keys[given] in _KEYS else suggestion(keys[given], ours)
            )
            self.problems.add(clip, f"{place}there is no key {quoted(given)}{hint}")
        return {key: table[given] for given, key in keys.items() if key in known}

    def _add(self, number: int, clip: dict[str, Any], inherited: frozenset[str]) -> None:
        sweep = self._known(number, clip.pop("sweep", {}), callable(clip.get("lesson")))
        if not all(
            isinstance(v, Collection) and not isinstance(v, str) and len(v) for v in sweep.values()
        ):
            raise InputError("sweep must give a list for each option, such as { seed = [1, 2] }")
        if len(self.jobs) + math.prod(map(len, sweep.values())) > limits.CLIPS:
            raise InputError(f"this makes more than {limits.CLIPS:,} clips, the limit")
        for values in product(*sweep.values()):
            swept = dict(zip(sweep, values, strict=True))
            self.jobs.append(self._clip(number, clip | swept, swept, inherited - swept.keys()))

    def _clip(
        self, number: int, clip: dict[str, Any], swept: dict[str, Any], inherited: frozenset[str]
    ) -> Job:
        outputs, tables = [], clip.get("parts")
        with self.problems.noting(number):
            outputs = [self.folder / path_of(_filled(name, clip)) for name in _outputs(clip)]
        job = self._job(number, clip, swept, inherited)._replace(outputs=outputs)
        if tables is None:
            self._require_subject(number, clip)
            return job
        if not isinstance(tables, list | tuple) or not 1 <= len(tables) <= limits.PARTS:
            raise InputError(
                f"parts must list 1 to {limits.PARTS} tables, "
                'such as [{ lesson = "trick" }, { data = "or" }]'
            )
        parts = [self._part(job, clip, swept, t, f"part {k}: ") for k, t in enumerate(tables, 1)]
        return job._replace(parts=parts, inputs=[path for part in parts for path in part.inputs])

    def _part(
        self, whole: Job, clip: dict[str, Any], swept: dict[str, Any], table: Any, part: str
    ) -> Job:
        """It has what the clip has, except for the title, which names the whole."""
        lesson = table.get("lesson", whole.lesson) if isinstance(table, Mapping) else None
        own = self._known(whole.clip, table, callable(lesson), part)
        self._require_subject(whole.clip, clip | own, part)
        name = own.pop("name", None)
        job = self._job(whole.clip, own, swept, frozenset(), part)
        shared = {key: value for key, value in whole.options.items() if key not in (*own, "title")}
        return job._replace(
            data=job.data if "data" in own else whole.data,
            lesson=lesson,
            options={**shared, **job.options},
            inputs=[*whole.inputs, *job.inputs],
            inherited=frozenset(clip.keys() - own.keys()),
            name=_with_swept(name, swept) if isinstance(name, str) else name,
        )

    def _require_subject(self, number: int, clip: Mapping[str, Any], part: str = "") -> None:
        if clip.get("data") is None and not {"lesson", "vary"} & clip.keys():
            self.problems.add(number, f'{part}it needs data or a lesson, such as data = "blobs"')

    def _job(
        self,
        number: int,
        clip: dict[str, Any],
        swept: dict[str, Any],
        inherited: frozenset[str],
        part: str = "",
    ) -> Job:
        """With its options checked and its files located, but no outputs."""
        inputs: list[Path] = []
        options = {key: value for key, value in clip.items() if key not in _KEYS}
        for key in (key for key, value in clip.items() if key in _GROUP_OF and value is not None):
            place, prefix = (0, "[defaults]: ") if key in inherited else (number, part)
            with self.problems.noting(place, prefix=prefix):
                _GROUP_OF[key].read(key, clip[key])
                options[key] = clip[key]
        title = options.get("title")
        if isinstance(title, str):
            options["title"] = _with_swept(title, swept)

        def located(source: Any) -> Any:
            """A file's path from the course's folder. Other data is left as it is."""
            if not isinstance(source, str | os.PathLike) or (
                isinstance(source, str) and source.lower() in NAMES
            ):
                return source
            inputs.append(self.folder / path_of(source))
            return inputs[-1]

        if str(options.get("font")).lower().endswith((".ttf", ".otf", ".ttc")):
            options["font"] = located(options["font"])
        if "logo" in options:  # always a file, even if it has a built-in set's name
            options["logo"] = located(path_of(options["logo"]))
        vary = VaryOptions.of(options).vary
        if vary and vary[0] in ("data", "history"):
            options["vary"] = {vary[0]: list(map(located, vary[1]))}
        if "history" in options:
            options["history"] = located(options["history"])
        if "words" in options:
            options["words"] = located(path_of(options["words"]))
        variant = ", ".join(f"{key} = {_spelled(value)}" for key, value in swept.items())
        data = located(clip.get("data"))
        return Job(number, variant, data, clip.get("lesson"), options, [], inputs, inherited)


def _read(file: Path) -> dict[str, Any]:
    try:
        text = decoded(read_bytes(str(file), limits.COURSE_BYTES)[0], str(file))
        # Numbers stay as typed, so no digit is lost on the way through a float.
        return tomllib.loads(text, parse_float=lambda number: number.replace("_", ""))
    except tomllib.TOMLDecodeError as problem:
        hint = "text needs plain quotes, and a path with \\ needs 'single' ones"
        raise InputError(f"{file} is not valid TOML: {problem}; {hint}") from None


def _outputs(clip: Mapping[str, Any]) -> list[str]:
    given = clip.get("output", [])
    outputs = given if isinstance(given, list | tuple) else [given]
    if not outputs or not all(isinstance(path, str | os.PathLike) for path in outputs):
        raise InputError('it needs an output, such as output = "out/clip.gif"')
    return list(map(os.fspath, outputs))


def _filled(output: str, clip: Mapping[str, Any]) -> str:
    def field(match: re.Match[str]) -> str:
        if match[1] not in clip:
            raise InputError(f"the output has {match[0]}, which the clip neither sets nor sweeps")
        value = clip[match[1]]
        is_path = match[1] in ("data", "history", "logo") and isinstance(value, str | os.PathLike)
        text = Path(value).stem if is_path else _spelled(value)
        return unnumbered(re.sub(r'[\\/:*?"<>|]', "_", text))

    return _FIELD.sub(field, output)


def _with_swept(text: str, swept: Mapping[str, Any]) -> str:
    return _FIELD.sub(lambda match: _spelled(swept.get(match[1], match[0])), text)


def _spelled(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ",".join(map(_spelled, value))
    if callable(value):  # a storyboard: its repr holds an address, which differs in each process
        return str(getattr(value, "__name__", type(value).__name__))
    return str(value).lower() if isinstance(value, bool) else str(value)
