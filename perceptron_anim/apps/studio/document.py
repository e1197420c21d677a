"""The page's document, checked, and what it asks for as one clip of a course file would.

A document has a `lesson` or null, `options`, and `data`: null for a lesson's own, a built-in
set's name, {"file": ...} or {"table": ...}.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from ...animation import Animation
from ...api import compose
from ...data import NAMES, Dataset
from ...data.files.content import Upload
from ...errors import InputError, Unused, quoted
from ...lessons import lesson_named
from ...options import DataOptions, LessonOptions
from .form import READING
from .launch import Launch
from .table import Table


class Document(NamedTuple):
    lesson: str | None
    data: str | Upload | Table | None
    options: dict[str, Any]

    @classmethod
    def of(cls, given: Any, launch: Launch) -> "Document":
        with well_formed():
            lesson, data, options = given["lesson"], given["data"], dict(given["options"])
            for value in options.values():
                parts = value if isinstance(value, list) else [value]
                if not all(isinstance(part, str | bool) for part in parts):
                    raise TypeError
            launch.check(options)
            if isinstance(data, dict):
                file = data.get("file")
                data = launch.uploads.get(file["key"]) if file else Table.of(data["table"])
            elif data is not None and data not in NAMES:
                raise InputError(f"there is no built-in data {quoted(data)}")
            lesson = None if lesson is None else lesson_named(lesson)
            return cls(lesson, data or (None if lesson else "blobs"), options)


class Recipe(NamedTuple):
    """Pictures, downloads and the course file are all made from this, and so agree."""

    lesson: str | None
    data: str | Upload | Dataset | None
    options: dict[str, Any]

    @classmethod
    def of(cls, document: Document, is_sketch: bool = False) -> "Recipe":
        """A sketch's points are not read a second time."""
        lesson, data, options = document
        if not lesson:
            options = _without(options, LessonOptions.names())
        if not isinstance(data, Table):
            return cls(lesson, data, options)
        if data.lack:
            raise InputError(data.lack)
        options = data.held | _without(options, READING) | data.reading
        points = data.dataset(DataOptions.of(options))
        if data.start and "init" not in options:
            options = data.start.options(points, options) | options
        if data.scaling or (is_sketch and "vary" not in options):
            return cls(lesson, points, options | {"standardize": False})  # they have been
        return cls(lesson, data.file, options)

    def made(self) -> tuple["Recipe", Animation]:
        """Options with no use here are passed over, so that one learner's can wait for it."""
        try:
            return self, compose(self.data, self.lesson, self.options)
        except Unused as unused:
            options = _without(self.options, [*unused.names])
            rest = Recipe(self.lesson, None if "data" in unused.names else self.data, options)
            if rest.data is self.data and options == self.options:
                raise
        return rest.made()


def _without(options: Mapping[str, Any], names: list[str]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name not in names}


@contextmanager
def well_formed() -> Iterator[None]:
    """For taking a request apart."""
    try:
        yield
    except InputError:
        raise
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise InputError("the studio cannot read this request: undo, or reload the page") from None
