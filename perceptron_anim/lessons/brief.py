"""What the lecturer gave a lesson."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from ..data.dataset import Dataset, Points
from ..decimals import plain, read_units
from ..errors import InputError, Unused, counted, listing
from ..learning import Run
from ..options import DataOptions, LessonOptions, PictureOptions, TrainingOptions, flag
from ..words.figures import Precision

PINS = ("init", "threshold", "no_bias")
_GROUPS = (LessonOptions, TrainingOptions, DataOptions)


class Brief:
    def __init__(
        self,
        given: Mapping[str, Any],
        picture: PictureOptions,
        make_run: Callable[[Any, Mapping[str, Any], frozenset[str], bool], Run],
    ) -> None:
        self.picture, self._make_run = picture, make_run
        self.precision = Precision(picture.digits)
        self._given = {name: value for name, value in given.items() if value is not None}
        self._unused = dict.fromkeys(self._given)

    def has(self, name: str) -> bool:
        return name in self._given

    def value(self, name: str, default: Any) -> Any:
        """The lecturer's value for an option, or else the lesson's. Both are read exactly."""
        self._unused.pop(name, None)
        group = next(group for group in _GROUPS if name in group.names())
        return group.read(name, self._given.get(name, default))

    def train(self, data: Any, fixed: Mapping[str, Any] = {}, **defaults: Any) -> Run:
        """A run with the lecturer's options over the `defaults`, and the `fixed` ones over both."""
        if not isinstance(init := defaults.get("init", ""), str):
            if self.has("data") or self.has("features"):
                del defaults["init"]  # it was chosen for other data
            elif self.has("no_bias") or self.has("threshold"):
                defaults["init"] = init[:2]
        if self.has("order") and self.value("order", None) in ("random", "mistakes"):
            defaults.pop("stop", None)
        names = {"data", *DataOptions.names(), *TrainingOptions.names()} - {*fixed}
        own = {name: value for name, value in self._given.items() if name in names}
        self._unused = {name: None for name in self._unused if name not in own}
        options = {"data": data, **defaults, **own, **fixed}
        preset = frozenset(options.keys() - own.keys())
        # A lesson's own example is worked as it is. The lecturer's data is treated as by render.
        pinned = "data" in preset or bool(
            TrainingOptions.of({name: own.get(name) for name in PINS}).pins
        )
        return self._make_run(options.pop("data"), options, preset, pinned)

    def inputs_and_weights(
        self, inputs: str, weights: str
    ) -> tuple[Sequence[Fraction], Sequence[Fraction], Sequence[str]]:
        """And the inputs' names, if the lecturer gave them."""
        x, w = self.value("inputs", inputs), self.value("weights", weights)
        if len(x) != len(w):
            raise InputError(
                f"there are {counted(len(x), 'input')} but {counted(len(w), 'weight')}: "
                "give --inputs and --weights with as many numbers each"
            )
        names = self.value("input_names", None) if self.has("input_names") else ()
        if names and len(names) != len(x):
            raise InputError(f"--input-names needs a name for each of the {len(x)} inputs")
        return x, w, names

    def refuse_unused(self) -> None:
        if self._unused:
            flags = listing(name if name == "data" else flag(name) for name in self._unused)
            raise Unused(f"this lesson has no use for {flags}: leave that out", [*self._unused])


def one_step(x: Sequence[Fraction], target: bool, names: Sequence[str] = (), **options: Any) -> Run:
    """A run of a single step on a single point, for a lesson that works one example."""
    point = Points.of([[read_units(plain(value))] for value in x])
    features = tuple(names) or tuple(f"x{k}" for k in range(1, len(x) + 1))
    settings = TrainingOptions(max_steps=1, stop="never", **options)
    return Run(Dataset(point, np.array([target]), features), settings)
