"""Outputs are written beside their targets, and renamed only when all are complete."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count, takewhile
from pathlib import Path
from typing import Self, TypeVar
from zlib import crc32

from ..errors import InputError, OutputError, notify

T = TypeVar("T")
_NUMBER = re.compile(r"%(0\d)?d")


class Drafts:
    def __init__(self) -> None:
        self._drafts: dict[Path, Path] = {}
        self.written: list[Path] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        try:
            for target, draft in self._drafts.items() if failure is None else ():
                with reported(target):
                    draft.replace(_real(target))
                self.written.append(target)
        finally:
            for draft in self._drafts.values():
                with suppress(OSError):
                    draft.unlink()

    def prepare(self, target: Path) -> None:
        """Make the folder and prove that it can be written, before the long work starts."""
        with reported(target):
            for folder in (_real(target).parent, target.parent):
                folder.mkdir(parents=True, exist_ok=True)
            sweep(target)
            probe = _draft_of(target)
            probe.touch()
            probe.unlink()

    def new(self, target: Path, pattern: Path | None = None) -> Path:
        self._drafts[target] = _draft_of(pattern or target)
        return self._drafts[target]

    def each(self, target: Path, items: Sequence[T]) -> list[tuple[Path, T]]:
        """A draft for every item if the target is numbered; otherwise one, for the last."""
        if not is_numbered(target):
            return [(self.new(target), items[-1])]
        if (surplus := numbered(target, len(items) + 1)).exists():
            notify(f"{surplus} and any after it are from an earlier render: delete them before use")
        return [(self.new(numbered(target, k), target), item) for k, item in enumerate(items, 1)]


def is_numbered(target: Path) -> bool:
    return bool(_NUMBER.search(target.name))


def numbered(target: Path, number: int) -> Path:
    return target.with_name(_NUMBER.sub(lambda match: match[0] % number, target.name))


def files_of(target: Path, written: Sequence[Path]) -> list[Path]:
    """Those of the files that this target names."""
    return list(takewhile({*written}.__contains__, _names(target)))


def _names(target: Path) -> Iterator[Path]:
    return (numbered(target, k) for k in count(1)) if is_numbered(target) else iter([target])


def is_one_of(path: Path, pattern: Path) -> bool:
    """Whether a numbered target could give this name."""
    name = r"\d+".join(map(re.escape, _NUMBER.sub("\0", pattern.name).split("\0")))
    return path.parent == pattern.parent and bool(re.fullmatch(name, path.name))


def check_target(target: Path, inputs: Sequence[os.stat_result]) -> None:
    with reported(target):
        real = _real(target)
        if blocker := next((folder for folder in real.parents if folder.is_file()), None):
            raise InputError(f"the output {target} cannot be made, as {blocker} is not a folder")
        series = real.parent.glob("*") if is_numbered(target) else ()
        for path in filter(Path.exists, [real, *(p for p in series if is_one_of(p, real))]):
            if not path.is_file():
                raise InputError(f"the output {target} is a folder or a device: give a file's name")
            if any(_is_same(path.stat(), read) for read in inputs):
                raise InputError(f"the output {target} is also the input: choose another name")


def sweep(target: Path) -> None:
    """Remove the drafts that a killed run left for this target."""
    prefix = _draft_of(target).name.rsplit(".", 2)[0]
    for leftover in _real(target).parent.glob(".*.part"):
        if re.fullmatch(re.escape(prefix) + r"\.[0-9a-f]{12}\.part", leftover.name):
            with suppress(OSError):
                leftover.unlink()


@contextmanager
def reported(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as problem:
        raise OutputError(f"cannot write {target}: {problem.strerror or problem}") from None


def _real(target: Path) -> Path:
    """Where the file will be: a link is written through, not replaced."""
    return Path(os.path.realpath(target))


def _draft_of(target: Path) -> Path:
    real = _real(target)
    name = real.name
    if len(os.fsencode(name)) > 200:  # a draft's name must fit wherever its target's does
        name = f"{name[:20]}{crc32(os.fsencode(name))}"
    return real.with_name(f".{name}.{os.urandom(6).hex()}.part")


def _is_same(now: os.stat_result, read: os.stat_result) -> bool:
    # A deleted file's number can pass to a new file, which the time of change tells apart.
    return os.path.samestat(now, read) and now.st_mtime_ns == read.st_mtime_ns
