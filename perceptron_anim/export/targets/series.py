"""The files that a name like step-%03d.png stands for, and those left over from a longer run."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, islice, takewhile
from pathlib import Path

from ...errors import InputError, listing, notify
from .marks import is_ours

# A %d that starts a word, as in top10%data, is text.
_NUMBER = re.compile(r"%0\dd|%d(?![^\W\d_])")


def is_numbered(target: Path) -> bool:
    return bool(_NUMBER.search(target.name))


def numbered(target: Path, number: int) -> Path:
    return target.with_name(_NUMBER.sub(lambda match: match[0] % number, target.name))


def unnumbered(name: str) -> str:
    """For an output that is named after something else."""
    return _NUMBER.sub(lambda match: match[0].replace("%", "_"), name)


def check_apart(targets: Sequence[Path], stops: int) -> None:
    """Refuse two targets that would give one file."""
    givers: dict[str, Path] = {}
    for target in targets:
        for file in islice(_names(target), stops):
            other = givers.setdefault(os.path.realpath(file), target)
            if other != target:
                raise InputError(f"{other} and {target} would both write {file}: rename one")


def files_of(target: Path, written: Sequence[Path]) -> list[Path]:
    """Those of the files that this target names."""
    files = set(written)
    return list(takewhile(lambda name: name in files, _names(target)))


def is_one_of(path: Path, pattern: Path) -> bool:
    """Whether a numbered target could give this name."""
    name = r"\d+".join(map(re.escape, _NUMBER.sub("\0", pattern.name).split("\0")))
    return path.parent == pattern.parent and bool(re.fullmatch(name, path.name))


def has_leftovers(target: Path, current: Sequence[Path]) -> bool:
    """Whether a still of ours lies beside the current files of a numbered target."""
    return is_numbered(target) and any(is_ours(path, target) for path in _others(target, current))


def remove_leftovers(pattern: Path, current: Sequence[Path]) -> None:
    """Remove our stills from an earlier run, and name any other file that looks like one."""
    for path in _others(pattern, current):
        if is_ours(path, pattern):
            with suppress(OSError):  # it is then named below
                path.unlink()
    kept = [path.name for path in _others(pattern, current)]
    if kept:
        notify(
            f"{pattern} also matches {listing(kept, most=5)}, which this render did not write: "
            "move or delete what you do not want in your slides"
        )


def _others(pattern: Path, current: Sequence[Path]) -> list[Path]:
    matching = {path for path in pattern.parent.glob("*") if is_one_of(path, pattern)}
    return sorted(matching.difference(current))


def _names(target: Path) -> Iterator[Path]:
    return (numbered(target, k) for k in count(1)) if is_numbered(target) else iter([target])
