"""What a run needs to know of whatever trained it."""

from typing import TYPE_CHECKING, NamedTuple, Protocol

from ..options import TrainingOptions

if TYPE_CHECKING:
    from .run import Run, Snapshot


class Working(NamedTuple):
    """The numbers that explain a step, with the classes coded as the learner codes them."""

    target: int
    prediction: int
    factor: int  # the update adds rate × factor × x


class Learner(Protocol):
    options: TrainingOptions
    codes: tuple[int, int]  # y for the negative and the positive class
    factor: str  # in symbols, such as (y − ŷ)
    has_error: bool  # whether it works out y − ŷ, or only asks if the two differ

    def train(self) -> "Run": ...

    def explain(self, step: "Snapshot") -> Working: ...
