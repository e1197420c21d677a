"""The worked table: a starting row, then a row for each step."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from ..decimals import plain, plain_units
from ..learning.snapshot import NO_ROW
from . import outcome
from .method import method
from .notation import Notation
from .scaling import formulas
from .table import Column, Table
from .table_columns import Group, of_the_batch, of_the_pick, of_the_result, weight_columns

_SETTINGS = (
    "run",
    "rate",
    "rule",
    "tie",
    "threshold",
    "learner",
    "decay",
    "dead_zone",
)  # columns that a spreadsheet adds
_GIVEN = (
    "step",
    "epoch",
    "point",
    "x",
    "y",
    "network",
)  # the kinds of column that an exercise fills in
_OF_A_PICK = ("point", "x", "y", "z", "prediction", "error")


class Worksheet:
    def __init__(self, notation: Notation, on_screen: bool = False) -> None:
        """`on_screen`, it ends with the weights."""
        self.notation, self.run = notation, notation.run
        self._working = [of_the_batch(notation)] if self.run.is_batch else of_the_pick(notation)
        self._results = [] if on_screen else of_the_result(notation)
        self._has_weights, groups = self.run.is_linear, self._groups()
        # A feature called y or z, or like another, is told apart by its number.
        taken = Counter([*(name for group in groups.values() for _, name in group), *_SETTINGS])
        for k, (symbol, name) in enumerate(groups.get("x", [])):
            groups["x"][k] = symbol, name if taken[name] == 1 else f"{name} (x{k + 1})"
        self.columns = [Column(*names, kind in _GIVEN) for kind in groups for names in groups[kind]]
        self.kinds = [kind for kind, group in groups.items() for _ in group]

    def rows(self, steps: range) -> Iterator[list[str]]:
        """Step 0 is the start."""
        run, codes, targets = self.run, self.notation.codes, self.run.data.targets
        has_error, judge = "error" in self.kinds, run.history.judge
        no_pick = ["" for kind in self.kinds if kind in _OF_A_PICK]
        unchanged = ["0" for kind in self.kinds if kind == "change"]

        @lru_cache(10_000)
        def given(row: int) -> list[str]:
            points = run.data.points
            x = [plain_units(units, points.places) for units in points.units[row].tolist()]
            return [str(row + 1), *x, str(codes[targets.item(row)])]

        weights = self._in_order(run.history.plain(run.updates_by(steps.start - 1)))
        if 0 in steps:
            known = [*weights, *self._cells(self._results, 0)]
            yield ["0", *[""] * (len(self.columns) - len(known) - 1), *known]
        for step, row, update, is_update in run.walk(range(max(1, steps.start), steps.stop)):
            cells, changes = [str(step)], unchanged
            if run.epoch_length:
                cells.append(str((step - 1) // run.epoch_length + 1))
            if self._working:
                cells += [] if self.run.is_batch else given(row)
                cells += self._cells(self._working, step)
            elif row == NO_ROW:
                cells += no_pick
            else:
                z, prediction = judge(update, row)
                cells += [*given(row), z, str(codes[prediction])]
                if has_error:
                    cells.append(str(codes[targets.item(row)] - codes[prediction]))
            if is_update and self._has_weights:
                changes = self._in_order(run.history.plain_change(update + 1))
                weights = self._in_order(run.history.plain(update + 1))
            cells += changes
            cells += weights
            yield cells + self._cells(self._results, step) if self._results else cells

    def table(self, title: str) -> Table:
        run, say = self.run, self.notation.say
        ending = say.sentences(say.ended(outcome.heading(run, say)), outcome.explanation(run, say))
        rows = partial(self.rows, range(run.steps + 1))
        return Table(title, self.columns, rows, self._facts(), self._settings(), [ending], 1)

    def _groups(self) -> dict[str, list[tuple[str, str]]]:
        """The columns of each kind, as a symbol and a name for programs."""
        notation, run, say = self.notation, self.run, self.notation.say
        groups = {"step": [(say("table.step"), "step")]}
        if run.epoch_length:
            groups["epoch"] = [(say("table.epoch"), "epoch")]
        if (run.learner or run.has_picks) and not self.run.is_batch:
            suffix = "_scaled" if run.data.scaling else ""
            features = [name + suffix for name in run.data.features]
            groups["point"] = [(say("table.point"), "point")]
            groups["x"] = list(zip(notation.inputs, features, strict=True))
            groups["y"] = [("y", "y")]
        if self._working:
            groups |= {group.kind: group.columns for group in self._working}
        elif "y" in groups:
            groups |= {"z": [("z", "z")], "prediction": [("ŷ", "prediction")]}
            if notation.error:
                groups["error"] = [(say("table.error"), "error")]
        if run.is_linear:
            weights = weight_columns(notation)
            groups["change"] = [(f"Δ{symbol}", f"delta_{name}") for symbol, name in weights]
            groups["weight"] = weights
        return groups | {group.kind: group.columns for group in self._results}

    def _in_order(self, weights: list[str]) -> list[str]:
        return self.notation.ordered(weights[:-1], weights[-1]) if self._has_weights else []

    def _cells(self, groups: Sequence[Group], step: int) -> list[str]:
        snapshot = self.run.snapshot(step)
        return [cell for group in groups for cell in group.cells(snapshot)]

    def _settings(self) -> dict[str, str]:
        run, settings = self.run, {}
        if run.learner:
            options = run.options
            settings = {"rate": plain(options.rate), "rule": options.rule, "tie": options.tie}
            if "rule" not in run.learner.takes:
                del settings["rule"]
            if options.learner != "perceptron":
                settings["learner"] = options.learner
            if options.decay:
                settings["decay"] = plain(options.decay)
            if options.dead_zone is not None:
                settings["dead_zone"] = plain(options.dead_zone)
        if self.notation.threshold == "θ":
            settings["threshold"] = plain(run.decision.threshold)
        if scaling := run.data.scaling:
            for k, (centre, scale) in enumerate(zip(scaling.centres, scaling.scales, strict=True)):
                settings |= {f"x{k + 1}_centre": plain(centre), f"x{k + 1}_scale": plain(scale)}
        return settings

    def _facts(self) -> list[str]:
        notation, say = self.notation, self.notation.say
        names = [(symbol, notation.feature(k)) for k, symbol in enumerate(notation.inputs)]
        named = [say("table.feature", symbol=symbol, name=name) for symbol, name in names if name]
        meanings = formulas(notation) if self.run.data.scaling else named + formulas(notation)
        meanings += [
            say("table.class", code=notation.code(side), name=notation.classes[side].name)
            for side in (1, 0)
            if notation.classes[side].value != notation.code(side)
        ]
        data = (
            [say("table.data", meanings=say("list.semicolon").join(meanings))] if meanings else []
        )
        if not self.run.learner:
            recorded = say("table.recorded", condition=notation.condition(1))
            return [recorded, *data, say("table.recorded_rows")]
        return [*method(notation), *data, say("table.rows")]
