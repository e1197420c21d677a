"""Tables as Markdown."""

import re
from pathlib import Path

from ..decimals import MINUS
from .source import Source
from .targets.drafts import Drafts

# Entities, because a backslash does not stop every renderer from reading tags or maths.
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}


def write(target: Path, drafts: Drafts, source: Source) -> None:
    with drafts.new(target).open("w", encoding="utf-8", newline="\n") as file:
        for index, table in enumerate(source.tables(rounded=True)):
            file.write("\n" * bool(index) + f"## {_as_text(table.title)}\n\n")
            file.writelines(f"- {_as_text(fact)}\n" for fact in (*table.facts, *table.answers))
            names = " | ".join(_as_text(column.symbol) for column in table.columns)
            file.write(f"\n| {names} |\n|{' ---: |' * len(table.columns)}\n")
            file.writelines(f"| {' | '.join(row).replace('-', MINUS)} |\n" for row in table.rows())


def _as_text(text: str) -> str:
    return re.sub(r"[][\\`*_{}|$#~^@&<>]", lambda m: _ENTITIES.get(m[0], "\\" + m[0]), text)
