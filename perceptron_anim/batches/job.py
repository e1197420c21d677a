"""One clip of a batch."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ..errors import Unused

if TYPE_CHECKING:
    from ..animation import Animation


class Job(NamedTuple):
    name: str  # for messages
    data: Any
    lesson: str | None
    options: Mapping[str, Any]
    outputs: Sequence[Path]
    inputs: Sequence[Path]  # the files that it reads
    inherited: frozenset[str]  # the options that come from [defaults]

    def animation(self) -> "Animation":
        from ..api import compose

        try:
            return compose(self.data, self.lesson, self.options)
        except Unused as unused:  # a default need not suit every lesson
            if not self.inherited.issuperset(unused.names):
                raise
            kept = {name: v for name, v in self.options.items() if name not in unused.names}
            return compose(None if "data" in unused.names else self.data, self.lesson, kept)
