"""What any plot is made of: a view, axes, lines, markers and a legend."""

from .axes import Axes
from .legend import Entry, Legend
from .lines import Line
from .markers import markers
from .view import View

__all__ = ["Axes", "Entry", "Legend", "Line", "View", "markers"]
