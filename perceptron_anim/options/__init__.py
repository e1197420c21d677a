"""Every option, declared once for the command line, Python and batch files."""

from .declare import Options, flag, split
from .groups import (
    DataOptions,
    LessonOptions,
    PictureOptions,
    RecordingOptions,
    TrainingOptions,
    VaryOptions,
)

GROUPS = (
    DataOptions,
    TrainingOptions,
    RecordingOptions,
    PictureOptions,
    VaryOptions,
    LessonOptions,
)

__all__ = [
    "GROUPS",
    "DataOptions",
    "LessonOptions",
    "Options",
    "PictureOptions",
    "RecordingOptions",
    "TrainingOptions",
    "VaryOptions",
    "flag",
    "split",
]
