"""Whatever the user gave as data, as a `Dataset`."""

import os
from dataclasses import replace
from typing import Any

from ..errors import InputError, Unused, listing, suggestion
from ..options import DataOptions, flag
from ..options.values import is_json, path_of
from . import builtin
from .dataset import Dataset
from .files.content import Upload
from .files.formats import read_file, read_upload
from .sheets.arrays import sheet_from_memory, with_labels
from .sheets.columns import dataset_from_sheet
from .sheets.sheet import Sheet


def load(source: Any, labels: Any, options: DataOptions, seed: int) -> Dataset:
    name = source.lower() if isinstance(source, str) and source.lower() in builtin.NAMES else ""
    for option in ("points", "data_seed"):
        if getattr(options, option) is not None and name not in builtin.GENERATORS:
            sets = listing(builtin.GENERATORS)
            raise Unused(f"{flag(option)} is for the generated sets {sets}: leave it out", [option])
    if isinstance(source, Dataset):
        return source
    if isinstance(source, Upload):
        return dataset_from_sheet(read_upload(source, options), options)
    if not isinstance(source, str | os.PathLike):
        sheet = sheet_from_memory(source)
        if labels is not None and options.label:
            raise InputError("the classes were given twice: leave out either y or label")
        data = dataset_from_sheet(sheet if labels is None else with_labels(sheet, labels), options)
    elif labels is not None:
        raise InputError("y goes with an array or a frame; name a file's class column with label=")
    elif name:
        data = _built_in(name, options, seed if options.data_seed is None else options.data_seed)
    else:
        data = _from_file(str(path_of(source)), options)
    return data


def _from_file(path: str, options: DataOptions) -> Dataset:
    if path != "-" and not os.path.exists(path):  # noqa: PTH110 - Path raises on odd names
        raise InputError(
            f"there is no file or built-in data {path!r}{suggestion(path, builtin.NAMES)}; "
            f"built in are {listing(builtin.NAMES)}"
        )
    if is_json(path):
        raise InputError(
            f"{path} is not a table of points: a .json trace is drawn by render or animate, and "
            "other JSON must be saved as .csv"
        )
    sheet, identity = read_file(path, options)
    return replace(dataset_from_sheet(sheet, options), sources=identity)


def _built_in(name: str, options: DataOptions, seed: int) -> Dataset:
    if name == "iris":
        features = options.features or ("sepal_length", "petal_length")
        first = "versicolor" if (options.negative or "").lower() == "setosa" else "setosa"
        options = replace(options, features=features, positive=options.positive or first)
        sheet = replace(read_file(str(builtin.IRIS), options)[0], source=name)
        return replace(dataset_from_sheet(sheet, options), name=name)
    if name in builtin.GATES:
        data = builtin.gate(name)
    else:
        data = builtin.generated(name, options.points or 60, seed)
    if not (options.features or options.label or options.positive or options.negative):
        return data
    columns = [[f"{units}e-{data.points.places}" for units in each] for each in data.points.units.T]
    columns.append([str(int(target)) for target in data.targets])
    sheet = Sheet(name, [*data.features, "y"], columns, list(range(1, len(data.points) + 1)))
    return replace(dataset_from_sheet(sheet, options), class_column="")
