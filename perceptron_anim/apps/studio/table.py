"""Points that were edited by hand. They are read as the CSV that a download holds."""

import csv
import io
from dataclasses import replace
from typing import Any, NamedTuple

from ... import limits
from ...data import Dataset, load, standardized
from ...data.dataset import Scaling
from ...data.files.content import Upload
from ...decimals import plain, plain_units, read_units
from ...errors import InputError
from ...options import DataOptions, values
from ...words import Notation
from .start_line import StartLine

_HELD = ("standardize", "xlim", "ylim")


class Table(NamedTuple):
    columns: list[str]  # two features, and the classes' heading
    classes: tuple[str, ...]  # negative, positive
    rows: list[tuple[str, str, bool]]
    held: dict[str, Any]  # options that would otherwise change with every edit
    start: StartLine | None
    scaling: Scaling | None  # as a drag found it, until that drag ends

    @classmethod
    def of(cls, given: dict[str, Any]) -> "Table":
        if len(given["rows"]) > limits.EDITED_POINTS:
            raise InputError(f"{limits.EDITED_POINTS:,} points are the most that can be edited")
        first, second, label = map(values.text, given["columns"])
        scaling = given.get("scaling")
        return cls(
            [first, second, label],
            values.pair(given["classes"]),
            [(_plain(x), _plain(y), bool(side)) for x, y, side in given["rows"]],
            {name: given["held"][name] for name in _HELD if name in given["held"]},
            StartLine.of(given["start"]) if given.get("start") else None,
            Scaling(values.point(scaling[0]), values.point(scaling[1])) if scaling else None,
        )

    @property
    def lack(self) -> str:
        """Why there is nothing to train on, if there is not."""
        sides = {side for _, _, side in self.rows}
        if not sides:
            return "The plot is empty. Choose a class under the picture, and click to add points."
        return "" if len(sides) == 2 else "All the points are of one class. Add one of the other."

    @property
    def file(self) -> Upload:
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL)
        writer.writerow(self.columns)
        writer.writerows((x, y, self.classes[side]) for x, y, side in self.rows)
        return Upload("points.csv", text.getvalue().encode())

    @property
    def reading(self) -> dict[str, Any]:
        """The options that leave nothing about that file to be guessed."""
        features, positive = self.columns[:2], self.classes[1]
        return {"features": features, "positive": positive, "header": True, "decimal": "point"}

    def dataset(self, options: DataOptions) -> Dataset:
        data = load(self.file, None, options, 0)
        if scaling := self.scaling:
            points = scaling.apply(data.points)
            return replace(data, points=points, scaling=scaling, unscaled=data.points)
        return standardized(data) if options.standardize else data


def table_of(notation: Notation) -> dict[str, Any]:
    """A run's data, as the table that its first edit starts from."""
    data, columns = notation.run.data, list[str]()
    names = [notation.feature(k) or name for k, name in enumerate(data.features)]
    for name in [*names, data.class_column or "y"]:
        columns.append(f"{name} ({len(columns) + 1})" if name in columns else name)
    points = zip(data.original.units.tolist(), data.targets.tolist(), strict=True)
    places = data.original.places
    rows = [[plain_units(x, places), plain_units(y, places), int(side)] for (x, y), side in points]
    return {"columns": columns, "classes": data.classes, "rows": rows, "held": {}}


def scaling_of(data: Dataset) -> list[list[str]] | None:
    if not data.scaling:
        return None
    return [[*map(plain, part)] for part in (data.scaling.centres, data.scaling.scales)]


def _plain(number: str) -> str:
    return plain_units(*read_units(number))
