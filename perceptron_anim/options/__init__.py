"""Every option, declared once for the command line, Python and batch files."""

from .declare import Options, flag, split
from .groups import DataOptions, LessonOptions, PictureOptions, TrainingOptions, VaryOptions

__all__ = [
    "DataOptions",
    "LessonOptions",
    "Options",
    "PictureOptions",
    "TrainingOptions",
    "VaryOptions",
    "flag",
    "split",
]
