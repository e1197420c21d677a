"""The weights as a point, and updates as vectors."""

from .meter import meter
from .proof import Topic, among_points, among_weights

__all__ = ["Topic", "among_points", "among_weights", "meter"]
