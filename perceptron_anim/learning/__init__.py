"""Runs as plain records, the models in them, and what makes them: a learner or a recording."""

from .exact.margin import Bound, mistake_bound
from .model import Decision, Model, Weights
from .perceptron import Perceptron, one_step
from .run import Run, Snapshot

__all__ = [
    "Bound",
    "Decision",
    "Model",
    "Perceptron",
    "Run",
    "Snapshot",
    "Weights",
    "mistake_bound",
    "one_step",
]
