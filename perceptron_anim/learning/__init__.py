"""Runs as plain records, the models in them, and what makes them: a learner or a recording."""

from .exact.margin import Bound, mistake_bound
from .learners import learner_for
from .learners.perceptron import Perceptron, one_step
from .model import Decision, Model, Weights
from .network import Network
from .run import Run, Snapshot

__all__ = [
    "Bound",
    "Decision",
    "Model",
    "Network",
    "Perceptron",
    "Run",
    "Snapshot",
    "Weights",
    "learner_for",
    "mistake_bound",
    "one_step",
]
