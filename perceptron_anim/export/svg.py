"""The last frame, or every stop, as SVG. Letters are outlines, so no font is needed."""

from pathlib import Path

from ..canvas.vector import default_settings, save_page
from .source import Source
from .targets.drafts import Drafts


def write(target: Path, drafts: Drafts, source: Source) -> None:
    clip = source.clip
    with default_settings():
        for path, stop in drafts.each(target, clip.stops):
            about = {"Title": stop.notes.title, "Date": None}
            save_page(stop, path, "svg", about)
