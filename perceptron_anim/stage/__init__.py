"""Turns scenes into pixels, or into vector pages from the same shapes."""

from .clip import Clip, Frame, Stop
from .scene import Notes, Scene

__all__ = ["Clip", "Frame", "Notes", "Scene", "Stop"]
