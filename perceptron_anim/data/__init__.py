"""Built-in sets and users' tables, checked, as a `Dataset`."""

from .builtin import NAMES
from .dataset import Dataset
from .load import load, new_points
from .standardize import needs_standardizing, standardized

__all__ = ["NAMES", "Dataset", "load", "needs_standardizing", "new_points", "standardized"]
