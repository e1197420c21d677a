"""The learning rule, and the exact record of a run."""

from .run import Run, Snapshot, Weights

__all__ = ["Run", "Snapshot", "Weights"]
