"""Arrangements of panels. Each turns runs into a scene, and is imported only when used."""

from .stories import LAYOUTS, cue_story, layout_named, run_story, with_epilogue

__all__ = ["LAYOUTS", "cue_story", "layout_named", "run_story", "with_epilogue"]
