"""The weights as a point, and updates as vectors."""

from .corridor import corridor
from .meter import meter
from .proof import Topic, among_points, among_weights

__all__ = ["Topic", "among_points", "among_weights", "corridor", "meter"]
