"""The learning rule, and the exact record of a run."""

from .run import Run, Snapshot, Weights
from .trainer import fit

__all__ = ["Run", "Snapshot", "Weights", "fit"]
