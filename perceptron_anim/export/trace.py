"""JSON with every digit kept, streamed so that a million steps take no memory."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ..decimals import Encoded
from .source import Source
from .targets.drafts import Drafts


def write(target: Path, drafts: Drafts, source: Source) -> None:
    with drafts.new(target).open("w", encoding="ascii", newline="\n") as file:
        file.writelines(_pieces(source.trace(), "\n"))
        file.write("\n")


def _pieces(value: Any, margin: str) -> Iterator[str]:
    """Mappings and iterators take a line for each item; anything else stays on one line."""
    inner = margin + " "
    if isinstance(value, Mapping):
        for index, (key, item) in enumerate(value.items()):
            yield f"{',' if index else '{'}{inner}{json.dumps(key)}: "
            yield from _pieces(item, inner)
        yield margin + "}"
    elif isinstance(value, Iterator):
        yield "["
        for index, item in enumerate(value):
            yield "," + inner if index else inner
            yield from [item] if isinstance(item, Encoded) else _pieces(item, inner)
        yield margin + "]"
    else:
        yield value if isinstance(value, Encoded) else json.dumps(value)
