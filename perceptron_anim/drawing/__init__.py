"""What pictures are made of: shapes, colours, lettering and panels. Nothing here paints."""

from .box import Box
from .look import Look
from .panel import Panel
from .shapes import Card, Colour, Dots, Fill, Shape, Stroke, Text, arrow
from .theme import Theme, faded, mix

__all__ = [
    "Box",
    "Card",
    "Colour",
    "Dots",
    "Fill",
    "Look",
    "Panel",
    "Shape",
    "Stroke",
    "Text",
    "Theme",
    "arrow",
    "faded",
    "mix",
]
