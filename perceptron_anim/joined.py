"""Several animations as one, with a named section for each."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import limits
from .animation import Animation
from .errors import InputError, counted, quoted
from .options import values
from .words import Table, Words

if TYPE_CHECKING:
    from .canvas import Clip


class Joined(Animation):
    def __init__(
        self, animations: Sequence[Animation], title: str | None, names: Sequence[str | None] | None
    ) -> None:
        """A part with no name goes by its title. One that is itself joined gives its own parts."""
        sections = [section for animation in animations for section in _sections(animation)]
        if not 1 <= len(sections) <= limits.PARTS:
            raise InputError(f"there must be 1 to {limits.PARTS} parts to join")
        self.parts = [part for _, part in sections]
        self.options = self.parts[0].options
        self._check_alike()
        self.say = Words.of(self.options)
        self.names = self._named([name for name, _ in sections], names)
        self.title = self.say.listing(self.names, 5) if title is None else _text("title", title)
        self.runs = [run for part in self.parts for run in part.runs]
        self.inputs = [source for part in self.parts for source in part.inputs]

    @property
    def summary(self) -> str:
        return f"{self.title}: {counted(len(self.parts), 'part')}"

    @property
    def is_transparent(self) -> bool:
        return any(part.is_transparent for part in self.parts)

    @cached_property
    def clip(self) -> "Clip":
        from .canvas.joined import JoinedClip

        self.check_picture()
        return JoinedClip(self.title, [part.clip for part in self.parts], self.names)

    def check_picture(self) -> None:
        for number, part in enumerate(self.parts, 1):
            with _in_part(number):
                part.check_picture()

    def tables(self, rounded: bool = False) -> list[Table]:
        tables = []
        for name, part in zip(self.names, self.parts, strict=True):
            own = part.tables(rounded)
            for table in own:
                among_others = self.say("title.in_section", section=name, title=table.title)
                tables.append(table._replace(title=name if len(own) == 1 else among_others))
        return tables

    def trace(self) -> dict[str, Any]:
        from .learning.recorded.trace_writing import FORMAT

        named = zip(self.names, self.parts, strict=True)
        parts = ({"name": name, **part.trace()} for name, part in named)
        return {"format": FORMAT, "title": self.title, "parts": parts}

    def _check_alike(self) -> None:
        def shape(part: Animation) -> str:
            width, height = part.options.size
            return f"{width}x{height} at {part.options.fps} fps"

        first = shape(self.parts[0])
        for number, part in enumerate(self.parts, 1):
            if shape(part) != first:
                raise InputError(
                    f"part {number} is {shape(part)}, but part 1 is {first}: "
                    "give every part the same size and fps"
                )

    def _named(self, titles: Sequence[str], given: Iterable[str | None] | None) -> list[str]:
        wanted = [None] * len(titles) if given is None else values.items(given)
        if len(wanted) != len(titles):
            raise InputError(
                f"there must be a name for each part, not {counted(len(wanted), 'name')} "
                f"for {counted(len(titles), 'part')}"
            )
        names: list[str] = []
        for number, (title, choice) in enumerate(zip(titles, wanted, strict=True), 1):
            name = "" if choice is None else _text("name", choice)
            if not name and title in names:
                name = self.say("title.repeated", title=title, number=number)
            names.append(name or title or self.say("title.part", number=number))
        return names


def _sections(animation: Animation) -> Iterable[tuple[str, Animation]]:
    if isinstance(animation, Joined):
        return zip(animation.names, animation.parts, strict=True)
    return [(animation.title, animation)]


def _text(what: str, value: Any) -> str:
    try:
        return values.text(value)
    except ValueError as problem:
        raise InputError(f"the {what} {quoted(value)} {problem}") from None


@contextmanager
def _in_part(number: int) -> Iterator[None]:
    try:
        yield
    except InputError as problem:
        raise InputError(f"part {number}: {problem}") from None
