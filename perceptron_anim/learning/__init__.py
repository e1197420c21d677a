"""Runs as plain records, the models in them, and what makes them: a learner or a recording."""

from .diagnosis import is_unscaled, needs_a_curve
from .exact.margin import Bound, mistake_bound
from .learners import learner_for
from .learners.perceptron import Perceptron, one_step
from .margins import margin, widest
from .model import Decision, Model, Weights
from .network import Network
from .run import Run
from .snapshot import Snapshot

__all__ = [
    "Bound",
    "Decision",
    "Model",
    "Network",
    "Perceptron",
    "Run",
    "Snapshot",
    "Weights",
    "is_unscaled",
    "learner_for",
    "margin",
    "mistake_bound",
    "needs_a_curve",
    "one_step",
    "widest",
]
