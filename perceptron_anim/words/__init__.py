"""Numbers as text, the catalogue of sentences, and a run's symbols, equations and tables.

Where room may be short, a statement comes in several forms, the fullest first.
"""

from . import outcome
from .catalogue import Words
from .figures import SETTINGS, Figures, Precision, elided, spelled_margin, subscript
from .notation import Notation
from .table import Column, Table

__all__ = [
    "SETTINGS",
    "Column",
    "Figures",
    "Notation",
    "Precision",
    "Table",
    "Words",
    "elided",
    "outcome",
    "spelled_margin",
    "subscript",
]
