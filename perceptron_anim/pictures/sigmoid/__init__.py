"""The step softening into the sigmoid, and the error that then drives each point's push."""

from .scene import arrange

__all__ = ["arrange"]
