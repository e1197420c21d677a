"""What pictures are made of, and what paints them. It knows nothing of learning."""

from .box import Area, Box
from .clip import Clip, Colours, Frame, Stop
from .look import Look
from .motion import count, draw, fade, give_way, move, stage
from .page import Page
from .panel import Layer, Panel
from .pen import CENTRE, LEFT, RIGHT, SMALLEST, Pen
from .scene import Notes, Scene
from .shapes import Card, Colour, Dots, Fill, Point, Shape, Stroke, Text, arrow, between
from .theme import Theme, faded, mix

__all__ = [
    "CENTRE",
    "LEFT",
    "RIGHT",
    "SMALLEST",
    "Area",
    "Box",
    "Card",
    "Clip",
    "Colour",
    "Colours",
    "Dots",
    "Fill",
    "Frame",
    "Layer",
    "Look",
    "Notes",
    "Page",
    "Panel",
    "Pen",
    "Point",
    "Scene",
    "Shape",
    "Stop",
    "Stroke",
    "Text",
    "Theme",
    "arrow",
    "between",
    "count",
    "draw",
    "fade",
    "faded",
    "give_way",
    "mix",
    "move",
    "stage",
]
