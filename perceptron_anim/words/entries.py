"""A catalogue's entries under dotted keys, from TOML and back."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

PLURALS = ("zero", "one", "two", "few", "many")  # CLDR's, beside `other`
SHAPES = ("cut", "line", "plane")
Variants = Mapping[str, str]  # `other` is always there, and often alone
Entries = Mapping[str, Variants]

_CATALOGUES = Path(__file__).with_name("catalogues")


@cache
def built_in(language: str) -> Entries:
    tables = tomllib.loads((_CATALOGUES / f"{language}.toml").read_text(encoding="utf-8"))
    texts = dict(flattened(tables))
    entries: dict[str, dict[str, str]] = {}
    for key, text in texts.items():
        parent, _, variant = key.rpartition(".")
        if f"{parent}.other" in texts:
            entries.setdefault(parent, {})[variant] = text
        else:
            entries[key] = {"other": text}
    return entries


def flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        if isinstance(value, Mapping):
            yield from flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def as_toml(entries: Entries) -> str:
    tables: dict[str, list[str]] = {}
    for key, variants in entries.items():
        table, _, name = key.partition(".")
        for variant, text in variants.items():
            full_name = f"{name}.{variant}" if len(variants) > 1 else name
            tables.setdefault(table, []).append(f"{full_name} = {_quoted(text)}\n")
    return "".join(f"\n[{table}]\n{''.join(lines)}" for table, lines in tables.items())


def _quoted(text: str) -> str:
    """No-break spaces are spelt out, as an editor would show them as ordinary ones."""
    quoted = json.dumps(text, ensure_ascii=False)
    return re.sub("[\u00a0\u202f]", lambda space: f"\\u{ord(space[0]):04x}", quoted)
