"""One line on a board, for the lessons on lines."""

from .coefficients import Shot, coefficients
from .line import Spot, equation, line_of, near, unit
from .probes import probing

__all__ = ["Shot", "Spot", "coefficients", "equation", "line_of", "near", "probing", "unit"]
