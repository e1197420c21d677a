"""A course's problems, gathered so that they can be reported together."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...errors import InputError, OutputError, counted

_MOST_LISTED = 100


class Problems:
    def __init__(self) -> None:
        self._found: dict[tuple[int, str], str] = {}

    def add(self, clip: int, message: str, variant: str = "") -> None:
        """Clip 0 is the file as a whole. A fault that a whole sweep shares is listed once."""
        place = f"clip {clip}{variant and f' ({variant})'}: " if clip else ""
        self._found[clip, message] = (
            f"clip {clip}: " if (clip, message) in self._found and clip else place
        )

    @contextmanager
    def noting(self, clip: int, variant: str = "", prefix: str = "") -> Iterator[None]:
        try:
            yield
        except InputError as problem:
            self.add(clip, f"{prefix}{problem}", variant)
        except OutputError as problem:  # it names its file, or holds for every clip
            self.add(0, str(problem))

    def refuse(self, source: object) -> None:
        found = sorted(self._found, key=lambda key: key[0])
        if found:
            lines = [self._found[key] + key[1] for key in found[:_MOST_LISTED]]
            heading = f"{source} has {counted(len(found), 'problem')}, so nothing was made:"
            raise InputError("\n  ".join([heading, *lines]))
