"""One clip of a batch, and what became of it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ...errors import Unused

if TYPE_CHECKING:
    from ...animation import Animation


class Result(NamedTuple):
    outputs: Sequence[Path]
    status: Literal["made", "up to date", "to make", "failed"]
    message: str = ""  # the run's summary, or what went wrong


class Job(NamedTuple):
    clip: int  # its number in the course
    variant: str  # its swept values, for messages
    data: Any
    lesson: Any  # a name, a storyboard or None
    options: Mapping[str, Any]
    outputs: Sequence[Path]
    inputs: Sequence[Path]  # the files that it reads
    inherited: frozenset[str]  # the options that come from [defaults], or from a part's clip
    parts: Sequence["Job"] = ()
    name: str | None = None  # of a part's section

    def animation(self, only_check: bool = False) -> "Animation":
        from ...api import compose

        if self.parts:
            return self.joined([part.animation(only_check) for part in self.parts])
        data, options = self.data, dict(self.options)
        while True:
            try:
                return compose(data, self.lesson, options, only_check)
            except Unused as unused:  # a default need not suit every clip
                if not self.inherited.issuperset(unused.names):
                    raise
                data = None if "data" in unused.names else data
                options = {key: value for key, value in options.items() if key not in unused.names}

    def joined(self, animations: Sequence["Animation"]) -> "Animation":
        """The whole, from an animation for each part."""
        from ...api import join

        names: list[str | None] = []
        for part, animation in zip(self.parts, animations, strict=True):
            names += getattr(animation, "names", [part.name])  # a joined trace brings its own
        return join(animations, title=self.options.get("title"), names=names)
