"""What a run needs to know of whatever trained it."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from ..data.dataset import Dataset
from ..options import TrainingOptions
from .model import Weights

if TYPE_CHECKING:
    from .run import Run
    from .snapshot import Snapshot


class Working(NamedTuple):
    """The numbers that explain a step. It adds rate × factor × inputs to the weights."""

    factor: Fraction
    inputs: tuple[Fraction, ...]  # with the bias's last
    output: Fraction = Fraction(0)  # the value of the learner's `output`


class Kept(Protocol):
    """The weights that a learner keeps beside its own, as its answer."""

    is_best: bool  # the best so far, which needs a recount at each update; or else a mean

    def __call__(self, step: int) -> Weights: ...


class Learner(Protocol):
    takes: frozenset[str]  # of the options that only some learners have
    options: TrainingOptions
    codes: tuple[int, int]  # y for the negative and the positive class
    output: str  # what it compares y with, in symbols: ŷ, z or σ(z)
    factor: str  # in symbols, such as (y − ŷ)
    is_batch: bool  # each step takes all the points at once
    is_linear: bool  # its model is a weight for each feature, and a bias
    has_margin: bool  # a point pushes until it clears z = ±1
    seeks_separation: bool  # its best model parts the classes, if any can

    def __init__(self, data: Dataset, options: TrainingOptions) -> None: ...

    @staticmethod
    def defaults(data: Dataset, options: TrainingOptions) -> dict[str, Any]:
        """Its own values for options that the user left out."""

    def train(self) -> "Run": ...

    def replay(self, rows: Sequence[int], weights: Sequence[Sequence[str]] = ()) -> "Run":
        """The run that picks these rows. `weights` are a trace's: the start's and each step's."""

    def explain(self, step: "Snapshot") -> Working: ...


class StrayStep(ValueError):
    """A stored step's weights do not follow from the rule."""

    def __init__(self, step: int) -> None:
        super().__init__(
            f"the weights of step {step:,} do not follow from its rule; draw another loop's "
            "weights with --history"
        )
