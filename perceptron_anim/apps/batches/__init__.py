"""Many clips from one course file: checked together, made in parallel, and only when stale."""

from .job import Result
from .runner import BatchError, batch, results

__all__ = ["BatchError", "Result", "batch", "results"]
