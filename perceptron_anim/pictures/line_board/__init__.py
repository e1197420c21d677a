"""One line on a board, for the lessons on lines."""

from .coefficients import Shot, coefficients
from .line import Spot, check_drawable, equation, line_of, mending_rate, near, unit
from .probes import probing

__all__ = [
    "Shot",
    "Spot",
    "check_drawable",
    "coefficients",
    "equation",
    "line_of",
    "mending_rate",
    "near",
    "probing",
    "unit",
]
