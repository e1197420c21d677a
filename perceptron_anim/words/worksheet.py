"""The worked table: a starting row, then a row for each step."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache, partial

from ..decimals import plain, plain_units, spell
from ..learning.run import NO_ROW
from . import outcome
from .notation import Notation
from .scaling import formulas
from .table import Column, Table

_SETTINGS = ("run", "rate", "rule", "tie", "threshold")  # columns that a spreadsheet adds
_GIVEN = ("step", "epoch", "point", "x", "y")  # the kinds of column that an exercise fills in
_OF_A_PICK = ("point", "x", "y", "z", "prediction", "error")


class Worksheet:
    def __init__(self, notation: Notation) -> None:
        self.notation, self.run = notation, notation.run
        groups = self._groups()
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
            known = [*weights, *self._results(0)]
            yield ["0", *[""] * (len(self.columns) - len(known) - 1), *known]
        for step, row, update, is_update in run.walk(range(max(1, steps.start), steps.stop)):
            cells, changes = [str(step)], unchanged
            if run.epoch_length:
                cells.append(str((step - 1) // run.epoch_length + 1))
            if row == NO_ROW:
                cells += no_pick
            else:
                z, prediction = judge(update, row)
                cells += [*given(row), z, str(codes[prediction])]
                if has_error:
                    cells.append(str(codes[targets.item(row)] - codes[prediction]))
            if is_update:
                changes = self._in_order(run.history.plain_change(update + 1))
                weights = self._in_order(run.history.plain(update + 1))
            cells += changes
            cells += weights
            yield cells if run.learner else cells + self._results(step)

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
        if run.learner or run.has_picks:
            suffix = "_scaled" if run.data.scaling else ""
            features = [name + suffix for name in run.data.features]
            groups["point"] = [(say("table.point"), "point")]
            groups["x"] = list(zip(notation.inputs, features, strict=True))
            groups |= {"y": [("y", "y")], "z": [("z", "z")], "prediction": [("ŷ", "prediction")]}
        if run.learner and run.learner.has_error:
            groups["error"] = [(say("table.error"), "error")]
        if run.is_linear:
            names = [f"w{number}" for number in range(1, len(notation.inputs) + 1)]
            names = notation.ordered(names, notation.picture.notation)
            weights = list(zip(notation.weights, names, strict=True))
            groups["change"] = [(f"Δ{symbol}", f"delta_{name}") for symbol, name in weights]
            groups["weight"] = weights
        if not run.learner:
            groups["wrong"] = [(say("table.wrong"), "misclassified")]
        if run.losses:
            groups["loss"] = [(say("table.loss"), "loss")]
        return groups

    def _in_order(self, weights: list[str]) -> list[str]:
        return weights and self.notation.ordered(weights[:-1], weights[-1])

    def _results(self, step: int) -> list[str]:
        """What a recording has in place of arithmetic."""
        run = self.run
        if run.learner:
            return []
        results = [str(run.misclassified[run.updates_by(step)])]
        if run.losses:
            results.append(plain(Fraction(repr(run.losses[step]))) if step in run.losses else "")
        return results

    def _settings(self) -> dict[str, str]:
        run, settings = self.run, {}
        if run.learner:
            options = run.options
            settings = {"rate": plain(options.rate), "rule": options.rule, "tie": options.tie}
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
        return [*self._method(), *data, say("table.rows")]

    def _method(self) -> list[str]:
        """All that a student needs to work the table."""
        notation, run, say = self.notation, self.run, self.notation.say
        start = zip(notation.weights, notation.values(run.exact(0)), strict=True)
        numbers = [
            say("table.starts", weights=", ".join(f"{name} = {spell(v)}" for name, v in start)),
            say("table.rate", rate=spell(run.options.rate)),
        ]
        if notation.threshold == "θ":
            numbers.append(say("table.threshold", threshold=spell(run.decision.threshold)))
        prediction = notation.predict_rule(with_ties=False)
        predicting = [
            say("table.predict", sum=notation.sum_rule, prediction=prediction),
            say(f"table.tie.{run.decision.tie}", threshold=notation.threshold),
        ]
        rule = say(f"choice.{run.options.rule}")
        updating = say("table.update", rule=rule, updates=", ".join(notation.update_rules))
        return [say.sentences(*numbers), say.sentences(*predicting), updating]
