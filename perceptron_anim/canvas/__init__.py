"""What pictures are made of: shapes, colours, lettering and panels. Nothing here paints."""

from .box import Box
from .clip import Clip, Frame, Stop
from .look import Look
from .panel import Panel
from .scene import Notes, Scene
from .shapes import Card, Colour, Dots, Fill, Shape, Stroke, Text, arrow
from .theme import Theme, faded, mix

__all__ = [
    "Box",
    "Card",
    "Clip",
    "Colour",
    "Dots",
    "Fill",
    "Frame",
    "Look",
    "Notes",
    "Panel",
    "Scene",
    "Shape",
    "Stop",
    "Stroke",
    "Text",
    "Theme",
    "arrow",
    "faded",
    "mix",
]
