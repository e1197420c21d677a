"""Refusing a table that is past a limit."""

from ... import limits
from ...errors import InputError

SPARE_ROWS = 100  # for titles and headings, until it is known where the points start


def check_size(source: str, rows: int, columns: int) -> None:
    for size, limit, noun in (
        (rows, limits.ROWS, "rows"),
        (columns, limits.COLUMNS, "columns"),
        (rows * columns, limits.CELLS, "cells"),
    ):
        if size > limit:
            raise InputError(
                f"{source} has more than {limit:,} {noun}, the limit: use a part of it"
            )


def check_length(source: str, row: int, characters: int) -> None:
    if characters > limits.ROW_CHARACTERS:
        raise InputError(
            f"{source}, row {row} is longer than {limits.ROW_CHARACTERS:,} characters, the "
            "limit: put each point on a line of its own, and close any open quote"
        )
