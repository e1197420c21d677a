"""The weights as a point, and updates as vectors."""

from .margin import sizes
from .meter import meter

__all__ = ["meter", "sizes"]
