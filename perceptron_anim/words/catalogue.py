"""Every word for the screen comes from here, as a whole sentence or a whole name."""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from ..options import PictureOptions

_CATALOGUES = Path(__file__).with_name("catalogues")


class Words:
    """`say("heading.start")`, with a value for each {placeholder} in the entry."""

    def __init__(self, entries: Mapping[str, Any]) -> None:
        self._entries = entries

    @staticmethod
    def of(options: PictureOptions) -> "Words":
        return english()

    def __call__(self, key: str, **values: object) -> str:
        """An entry with variants gives the one for `count` or for `shape`, or else its `other`."""
        entry: Any = self._entries
        for part in key.split("."):
            entry = entry[part]
        while not isinstance(entry, str):
            wanted = ["one" if values.get("count") == 1 else None, values.get("shape"), "other"]
            entry = next(entry[variant] for variant in wanted if variant in entry)
        return entry.format_map({name: _spelled(value) for name, value in values.items()})

    def listing(self, items: Iterable[object], most: int = 20) -> str:
        """'a, b and c', cut short after `most` items."""
        *first, last = [_spelled(item) for item in items] or [""]
        if len(first) >= most:
            shown = self("list.comma").join(first[:most])
            return self("list.more", items=shown, count=len(first) + 1 - most)
        return self("list.and", items=self("list.comma").join(first), last=last) if first else last


def _spelled(value: object) -> str:
    return f"{value:,}" if isinstance(value, int) else str(value)


@cache
def english() -> Words:
    return Words(tomllib.loads((_CATALOGUES / "en.toml").read_text(encoding="utf-8")))
