"""A run as a Python program."""

from pathlib import Path

from .source import Source
from .targets.drafts import Drafts


def write(target: Path, drafts: Drafts, source: Source) -> None:
    with drafts.new(target).open("w", encoding="ascii", newline="\n") as file:
        file.writelines(line + "\n" for line in source.program())
