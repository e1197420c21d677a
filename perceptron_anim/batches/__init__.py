"""Many clips from one course file: checked together, made in parallel, and only when stale."""

from .runner import BatchError, Result, batch, results

__all__ = ["BatchError", "Result", "batch", "results"]
