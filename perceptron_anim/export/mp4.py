"""An MP4."""

from .h264 import encoder as recorder

__all__ = ["recorder"]
