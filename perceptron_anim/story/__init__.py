"""What is shown when: moments, and beats planned from a run or from cues."""

from .cues import Cue
from .moments import Moment, Narrator, Part, Phase, Shot
from .story import Story

__all__ = ["Cue", "Moment", "Narrator", "Part", "Phase", "Shot", "Story"]
