"""The worked table: a starting row, then a row for each step."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial
from operator import sub

from ..decimals import plain, plain_units, spell
from . import outcome
from .notation import Notation
from .table import Column, Table

_SETTINGS = ("run", "rate", "rule", "tie", "threshold")  # columns that a spreadsheet adds
_GIVEN = ("step", "epoch", "point", "x", "y")  # the kinds of column that an exercise fills in


class Worksheet:
    def __init__(self, notation: Notation) -> None:
        self.notation, self.run = notation, notation.run
        names = notation.ordered(
            [f"w{number}" for number in range(1, len(notation.inputs) + 1)],
            notation.picture.notation,
        )
        weights = list(zip(notation.weights, names, strict=True))
        suffix = "_scaled" if self.run.data.scaling else ""
        features = [name + suffix for name in self.run.data.features]
        groups = {
            "step": [("step", "step")],
            "epoch": [("epoch", "epoch")] * bool(self.run.epoch_length),
            "point": [("point", "point")],
            "x": list(zip(notation.inputs, features, strict=True)),
            "y": [("y", "y")],
            "z": [("z", "z")],
            "prediction": [("ŷ", "prediction")],
            "error": [("error", "error")] * (self.run.options.rule != "sign"),
            "change": [(f"Δ{symbol}", f"delta_{name}") for symbol, name in weights],
            "weight": weights,
        }
        # A feature called y or z, or like another, is told apart by its number.
        taken = Counter([*(name for group in groups.values() for _, name in group), *_SETTINGS])
        for k, (symbol, name) in enumerate(groups["x"]):
            groups["x"][k] = symbol, name if taken[name] == 1 else f"{name} (x{k + 1})"
        self.columns = [Column(*names, kind in _GIVEN) for kind in groups for names in groups[kind]]
        self.kinds = [kind for kind, group in groups.items() for _ in group]

    def rows(self, steps: range) -> Iterator[list[str]]:
        """Step 0 is the start."""
        run, notation, problem = self.run, self.notation, self.run.problem
        codes, has_error = notation.codes, "error" in self.kinds
        unchanged = ["0"] * len(notation.weights)

        def spelled(units: list[int]) -> list[str]:
            *w, b = [plain_units(each, problem.weight_places) for each in units]
            return notation.ordered(w, b)

        @lru_cache(10_000)
        def given(row: int) -> list[str]:
            x = [
                plain_units(each, problem.input_places)
                for each in run.data.points.units[row].tolist()
            ]
            return [str(row + 1), *x, str(codes[int(run.data.targets[row])])]

        old = run.record.history[run.updates_by(steps.start - 1)].tolist()
        weights = spelled(old)
        if 0 in steps:
            yield ["0", *[""] * (len(self.columns) - len(weights) - 1), *weights]
        for step, row, z, target, new in run.replay(range(max(1, steps.start), steps.stop)):
            epoch = [str((step - 1) // run.epoch_length + 1)] if run.epoch_length else []
            predicted, changes = codes[target ^ bool(new)], unchanged
            if new:
                changes, weights, old = spelled(list(map(sub, new, old))), spelled(new), new
            error = [str(codes[target] - predicted)] * has_error
            total = plain_units(z, problem.z_places)
            yield [
                str(step),
                *epoch,
                *given(row),
                total,
                str(predicted),
                *error,
                *changes,
                *weights,
            ]

    def table(self, title: str) -> Table:
        run, options = self.run, self.run.options
        settings = {"rate": plain(options.rate), "rule": options.rule, "tie": options.tie}
        if options.threshold is not None:
            settings["threshold"] = plain(options.threshold)
        if scaling := run.data.scaling:
            for k, (centre, scale) in enumerate(zip(scaling.centres, scaling.scales, strict=True)):
                settings |= {f"x{k + 1}_centre": plain(centre), f"x{k + 1}_scale": plain(scale)}
        rows = partial(self.rows, range(run.steps + 1))
        ending = f"{outcome.heading(run)}. {outcome.explanation(run)}"
        return Table(title, self.columns, rows, self._facts(), settings, [ending], given_rows=1)

    def _facts(self) -> list[str]:
        notation, run = self.notation, self.run
        start = zip(notation.weights, notation.values(run.exact(0)), strict=True)
        fixed = "" if run.options.threshold is None else f" Threshold θ = {spell(run.threshold)}."
        ties = {"mistake": "is a mistake"}.get(run.options.tie, f"is {run.options.tie}")
        names = [(x, notation.feature(k)) for k, x in enumerate(notation.inputs)]
        meanings = notation.scalings() or [f"{x} is {name}" for x, name in names if name]
        meanings += [
            f"y = {notation.code(side)} means {notation.class_name(side)}"
            for side in (1, 0)
            if notation.classes[side] != notation.code(side)
        ]
        return [
            f"Start: {', '.join(f'{name} = {spell(value)}' for name, value in start)}. "
            f"Learning rate η = {spell(run.options.rate)}.{fixed}",
            f"Predict: {notation.sum_rule}; {notation.predict_rule.partition(';')[0]}. "
            f"A tie (z = {notation.threshold}) {ties}.",
            f"Update on a mistake ({run.options.rule} rule): {', '.join(notation.update_rules)}.",
            *([f"Data: {'; '.join(meanings)}."] if meanings else []),
            "Step 0 is the start. Each row's weights are those after its step.",
        ]
