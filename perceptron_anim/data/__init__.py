"""Built-in sets and users' tables, checked, as a `Dataset`."""

from .builtin import NAMES
from .dataset import Dataset
from .load import load, new_points

__all__ = ["NAMES", "Dataset", "load", "new_points"]
