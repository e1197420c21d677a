"""Built-in sets and users' tables, checked, as a `Dataset`."""

from .builtin import GATES, NAMES, generated
from .dataset import Dataset
from .lift import lifted
from .load import load
from .sheets.matching import matched_points
from .standardize import needs_standardizing, standardized

__all__ = [
    "GATES",
    "NAMES",
    "Dataset",
    "generated",
    "lifted",
    "load",
    "matched_points",
    "needs_standardizing",
    "standardized",
]
