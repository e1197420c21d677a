"""Every option, declared once for the command line, Python and batch files."""

from .declare import Options, flag, split
from .groups import DataOptions, LessonOptions, PictureOptions, TrainingOptions, VaryOptions

GROUPS = (DataOptions, TrainingOptions, PictureOptions, VaryOptions, LessonOptions)

__all__ = [
    "GROUPS",
    "DataOptions",
    "LessonOptions",
    "Options",
    "PictureOptions",
    "TrainingOptions",
    "VaryOptions",
    "flag",
    "split",
]
