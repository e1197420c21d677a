"""Tables as one CSV sheet. Settings stand in the starting row, to the right of the weights."""

import csv
from pathlib import Path

from .source import Source
from .targets.drafts import Drafts


def write(target: Path, drafts: Drafts, source: Source) -> None:
    tables = source.tables()
    heads = [[*(column.name for column in table.columns), *table.settings] for table in tables]
    names = ["run"] * (len(tables) > 1) + list(dict.fromkeys(n for head in heads for n in head))
    # Excel reads UTF-8 only after a byte order mark, which plain ASCII is better without.
    plain = "".join([*names, *(table.title for table in tables if len(tables) > 1)]).isascii()
    with drafts.new(target).open(
        "w", encoding="ascii" if plain else "utf-8-sig", newline=""
    ) as file:
        sheet = csv.writer(file)
        sheet.writerow(map(_as_text, names))
        for table, head in zip(tables, heads, strict=True):
            settings, blanks = list(table.settings.values()), [""] * len(table.settings)
            rows = ([*row, *(blanks if k else settings)] for k, row in enumerate(table.rows()))
            if len(tables) > 1:
                title = _as_text(table.title)
                named = (dict(zip(head, row, strict=True)) for row in rows)
                rows = ([title, *(row.get(name, "") for name in names[1:])] for row in named)
            sheet.writerows(rows)


def _as_text(text: str) -> str:
    """A spreadsheet would run text that starts like a formula."""
    return "'" + text if text.startswith(("=", "+", "-", "@")) else text
