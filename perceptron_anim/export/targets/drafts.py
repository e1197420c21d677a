"""Outputs are written beside their targets, and renamed only when all are complete."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Self, TypeVar
from zlib import crc32

from ...errors import InputError, OutputError
from .claims import held, remove_unless_held
from .marks import marked
from .replacing import check_replaceable, replace, start_draft
from .series import is_numbered, is_one_of, numbered, remove_leftovers

T = TypeVar("T")


class Drafts:
    """A target's claim is .NAME.TOKEN.part, and its drafts are .NAME.TOKEN-NUMBER.part."""

    def __init__(self) -> None:
        self._claims: dict[Path, Path] = {}
        self._drafts: dict[Path, Path] = {}
        self._patterns: dict[Path, Path] = {}  # for each still of a series, its numbered target
        self._tidying = ExitStack()
        self.written: list[Path] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        with self._tidying:
            if failure is None:
                self._publish()

    def prepare(self, target: Path) -> None:
        """Make the folder and prove that it can be written, before the long work starts."""
        with reported(target):
            for folder in (_real(target).parent, target.parent):
                folder.mkdir(parents=True, exist_ok=True)
            sweep(target)
            claim = _real(target).with_name(f"{_prefix(target)}.{os.urandom(6).hex()}.part")
            self._tidying.enter_context(held(claim))
            self._claims[target] = claim

    def new(self, target: Path, pattern: Path | None = None) -> Path:
        claim = self._claims[pattern or target]
        draft = claim.with_stem(f"{claim.stem}-{len(self._drafts)}")
        self._tidying.callback(_remove, draft)
        start_draft(draft, target)
        self._drafts[target] = draft
        if pattern:
            self._patterns[target] = pattern
        return draft

    def each(self, target: Path, items: Sequence[T]) -> list[tuple[Path, T]]:
        """A draft for every item if the target is numbered; otherwise one, for the last."""
        if not is_numbered(target):
            return [(self.new(target), items[-1])]
        return [(self.new(numbered(target, k), target), item) for k, item in enumerate(items, 1)]

    def _publish(self) -> None:
        for still, pattern in self._patterns.items():
            with reported(still):
                draft = self._drafts[still]
                draft.write_bytes(marked(draft.read_bytes(), still, pattern))
        for target in self._drafts:  # one may have been opened during the drawing
            with reported(target):
                check_replaceable(target)
        for target, draft in self._drafts.items():
            with reported(target):
                replace(draft, _real(target))
            self.written.append(target)
        # Last, so that a failure above costs none of the earlier stills.
        for pattern in dict.fromkeys(self._patterns.values()):
            remove_leftovers(pattern, self.written)


def check_target(target: Path, inputs: Sequence[os.stat_result]) -> None:
    with reported(target):
        real = _real(target)
        for parent in real.parents:
            if parent.is_file():
                raise InputError(f"the output {target} cannot be made, as {parent} is not a folder")
        series = real.parent.glob("*") if is_numbered(target) else ()
        for path in filter(Path.exists, [real, *(p for p in series if is_one_of(p, real))]):
            if not path.is_file():
                raise InputError(f"the output {target} is a folder or a device: give a file's name")
            if any(_is_same(path.stat(), read) for read in inputs):
                raise InputError(f"the output {target} is also the input: choose another name")
            with reported(target.with_name(path.name) if is_numbered(target) else target):
                check_replaceable(path)


def sweep(target: Path) -> None:
    """Remove the drafts that a killed run left for this target, but none of a run that lives."""
    form = re.compile(rf"({re.escape(_prefix(target))}\.[0-9a-f]{{12}})(-\d+)?\.part")
    for leftover in _real(target).parent.glob(".*.part"):
        if match := form.fullmatch(leftover.name):
            claim = leftover.with_name(f"{match[1]}.part")
            remove_unless_held(claim)
            if leftover != claim and not claim.exists():
                _remove(leftover)


@contextmanager
def reported(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as problem:
        raise OutputError(f"cannot write {target}: {problem.strerror or problem}") from None


def _real(target: Path) -> Path:
    """Where the file will be: a link is written through, not replaced."""
    return Path(os.path.realpath(target))


def _prefix(target: Path) -> str:
    name = _real(target).name
    if len(os.fsencode(name)) > 200:  # a draft's name must fit wherever its target's does
        name = f"{name[:20]}{crc32(os.fsencode(name))}"
    return f".{name}"


def _remove(draft: Path) -> None:
    with suppress(OSError):
        draft.unlink()


def _is_same(now: os.stat_result, read: os.stat_result) -> bool:
    # A deleted file's number can pass to a new file, which the time of change tells apart.
    return os.path.samestat(now, read) and now.st_mtime_ns == read.st_mtime_ns
