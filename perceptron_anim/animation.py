"""A story and the way it should look, ready to be saved in any format."""

import os
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from . import export
from .decimals import Encoded, plain
from .errors import InputError, notify
from .options import PictureOptions
from .options.values import path_of
from .runs import Run
from .story import Story
from .words import Column, Notation, Precision, Table, Words
from .words.summary import summary, why

if TYPE_CHECKING:
    from .canvas import Clip, Look
    from .learning.recorded.trace_reading import StoredTable


class Animation:
    """Nothing is drawn until it is saved or shown."""

    def __init__(
        self, story: Story, options: PictureOptions, english_names: Sequence[str] = ()
    ) -> None:
        """`english_names` are the runs' names for the terminal, where the story's may differ."""
        self.say, self._english_names = Words.of(options), english_names
        self.story, self.options = story, options
        self.runs = [run if isinstance(run, Run) else Run.of(run) for run in story.runs]
        self.title = story.title if options.title is None else options.title
        self.inputs = [source for run in story.runs for source in run.data.sources]
        if options.logo:
            with suppress(OSError):  # reading it will say what is wrong
                self.inputs.append(Path(options.logo).stat())
        if options.words:
            self.inputs.append(Path(options.words).stat())
        if options.notation == "w0":
            _note_the_bias(self.runs)

    @classmethod
    def of_tables(
        cls,
        stored: Sequence["StoredTable"],
        name: str,
        options: PictureOptions,
        sources: Sequence[os.stat_result],
    ) -> "Animation":
        """From the trace of a lesson that does not train."""

        def refuse(*_: object) -> NoReturn:
            raise InputError(
                f"{name} holds a lesson's tables and no run: save it as .csv, .md or .tex"
            )

        tables = [
            Table(title, [Column(each, each) for each in columns], rows.copy, facts)
            for title, facts, columns, rows in stored
        ]
        animation = cls(Story(name, refuse, tables=tables, check=refuse), options)
        animation.inputs += sources
        return animation

    def save(self, *paths: str | os.PathLike[str] | list[Any]) -> list[Path]:
        """Write each path in the format of its suffix, and return the files written."""
        if not paths:
            raise InputError("save needs a file's name, such as clip.gif")
        targets = [
            path_of(p) for each in paths for p in (each if isinstance(each, list) else [each])
        ]
        return export.write(list({os.path.realpath(t): t for t in targets}.values()), self)

    @property
    def duration(self) -> float:
        """In seconds."""
        return self.clip.ticks / self.clip.fps

    @property
    def summary(self) -> str:
        has_limits = bool(self.options.xlim or self.options.ylim)
        lines: Iterator[str] = (summary(run, has_limits) for run in self.runs)
        if len(self.runs) > 1:
            ours = self._english_names or map(self.say.in_english, self.story.run_names)
            lines = map("{}: {}".format, self.options.labels or ours, lines)
        return " | ".join(lines) or self.options.title or self.say.in_english(self.title)

    @property
    def is_transparent(self) -> bool:
        return self.options.is_transparent

    @cached_property
    def clip(self) -> "Clip":
        from .canvas import Clip

        self.check_picture()
        seconds = self.options.duration or self.story.longest
        scenes = self.story.scenes(self.look, self.title, seconds)
        return Clip(self.title, scenes, self.look, self.story.longest)

    def check_picture(self) -> None:
        self.story.check()
        options, typeface = self.options, self.look.pen.typeface
        users = [options.title or "", options.xlabel or "", options.ylabel or ""]
        users += [*(options.labels or ()), *(options.class_names or ())]
        names = [self.title, *self.story.run_names]
        for run in self.runs:
            users += [*run.data.features, *run.data.classes]
            names += [each.name for each in Notation(run, options).classes]
        typeface.require("".join([*users, *names, self.say.characters]), self.say.language)
        typeface.keep_upright(users, self.say.language)

    def tables(self, rounded: bool = False) -> list[Table]:
        """`rounded` is for people to read; otherwise every digit is kept."""
        from .words.worksheet import Worksheet

        titles = (
            self.story.run_names if len(self.runs) > 1 else [self.title or self.say("title.table")]
        )
        notations = [Notation(run, self.options) for run in self.runs]
        tables = [*map(Worksheet.table, map(Worksheet, notations), titles), *self.story.tables]
        if rounded:
            precisions = [notation.precision for notation in notations]
            precisions += [Precision(self.options.digits)] * len(self.story.tables)
            tables = [
                table.spelled(lru_cache(10_000)(precision.cell))
                for table, precision in zip(tables, precisions, strict=True)
            ]
        return [table.blanked() for table in tables] if self.options.blank else tables

    def program(self) -> Iterator[str]:
        from .words.program import program

        if len(self.runs) != 1 or not self.runs[0].learner:
            raise InputError("a .py file holds one run of our own perceptron: save a .json instead")
        return program(Notation(self.runs[0], self.options))

    def trace(self) -> dict[str, Any]:
        from .learning.recorded.trace_writing import FORMAT, trace

        if len(self.runs) == 1:
            return trace(self.runs[0], why(self.runs[0]))
        labelled = zip(self.story.run_names, self.runs, strict=True)
        runs = ({"label": label, **trace(run, why(run))} for label, run in labelled)
        found = {"runs": runs} if self.runs else {"tables": map(_as_json, self.story.tables)}
        return {"format": FORMAT, **found}

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        """An <img> survives GitHub and nbconvert; the PNG is for viewers without HTML."""
        import html
        from tempfile import TemporaryDirectory

        with TemporaryDirectory() as folder:
            paths = Path(folder, "clip.gif"), Path(folder, "end.png")
            if self.is_transparent:  # which only a still can be
                return {"image/png": b64encode(self.save(paths[1])[0].read_bytes()).decode()}
            self.save(*paths)
            gif, png = (b64encode(path.read_bytes()).decode() for path in paths)
        image = f'<img src="data:image/gif;base64,{gif}" alt="{html.escape(self.summary)}"'
        return {"text/html": f'{image} style="max-width: 100%">', "image/png": png}

    def __repr__(self) -> str:
        return f"<Animation: {self.summary}>"

    @cached_property
    def look(self) -> "Look":
        from .canvas import Look

        return Look(self.options, self.story.narrowest)


def _note_the_bias(runs: Sequence[Run]) -> None:
    """w₀ is written first, so a user may well have typed it first."""
    for run in (run for run in runs if run.learner and not run.stored):
        init = run.options.init
        if isinstance(init, tuple) and init[len(run.data.features) :] and run.has_bias:
            if "init" not in run.preset:
                notify(f"--init has the bias last, so its last number, {plain(init[-1])}, is w₀")
            return


def _as_json(table: Table) -> dict[str, Any]:
    rows: Iterator[Encoded] = (
        Encoded(f"[{', '.join(c or 'null' for c in row)}]") for row in table.rows()
    )
    names = [column.name for column in table.columns]
    return {"title": table.title, "facts": list(table.facts), "columns": names, "rows": rows}
