"""One step of a run, worked out when it is asked for."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from .learner import Working
from .model import Weights

if TYPE_CHECKING:
    from .run import Run

NO_ROW = -1


@dataclass(frozen=True, slots=True, repr=False)
class Snapshot:
    """One step. `weights`, `bias`, `misclassified` and `updates` are after it."""

    run: "Run"
    step: int

    def __repr__(self) -> str:
        names = ["step"]
        if self.point:
            names += ["point", "z", "prediction", "mistake"]
        names += ["weights", "bias"] if self.run.is_linear else ["misclassified"]
        return f"Snapshot({', '.join(f'{name}={getattr(self, name)}' for name in names)})"

    @property
    def point(self) -> int | None:
        """Counted from 1. None if no row was recorded."""
        row = self.run.picked[self.step - 1]
        return None if row == NO_ROW else row + 1

    @property
    def row(self) -> int:
        """Counted from 0."""
        if not self.point:
            raise AttributeError(f"no row was recorded for step {self.step}")
        return self.point - 1

    @property
    def x(self) -> tuple[Fraction, ...]:
        return self.run.data.points[self.row]

    @property
    def target(self) -> int:
        return int(self.run.data.targets[self.row])

    @property
    def plain_z(self) -> str:
        return self._judged[0]

    @property
    def exact_z(self) -> Fraction:
        return Fraction(self.plain_z)

    @property
    def z(self) -> float:
        return float(self.plain_z) if self.point else math.nan

    @property
    def prediction(self) -> int:
        return self._judged[1]

    @property
    def mistake(self) -> bool:
        return self.point is not None and self.prediction != self.target

    @property
    def updates(self) -> int:
        return self.run.updates_by(self.step)

    @property
    def is_update(self) -> bool:
        return self.updates > self.run.updates_by(self.step - 1)

    @property
    def before(self) -> Weights:
        return self.run.exact(self.run.updates_by(self.step - 1))

    @property
    def after(self) -> Weights:
        return self.run.exact(self.updates)

    @property
    def weights(self) -> tuple[float, ...]:
        return tuple(self.run.floats(self.updates)[:-1])

    @property
    def bias(self) -> float:
        return self.run.floats(self.updates)[-1]

    @property
    def misclassified(self) -> int:
        return int(self.run.misclassified[self.updates])

    @property
    def working(self) -> Working:
        if not self.run.learner:
            raise AttributeError("a recording holds no arithmetic")
        return self.run.learner.explain(self)

    @property
    def kept(self) -> tuple[float, ...] | None:
        """The pocket's weights or the mean, with the bias last."""
        return tuple(self.run.in_users_units(self.run.kept(self.step))) if self.run.kept else None

    @property
    def loss(self) -> float | None:
        return self.run.losses.get(self.step)

    @property
    def _judged(self) -> tuple[str, int]:
        return self.run.history.judge(self.run.updates_by(self.step - 1), self.row)
