"""A vector page for each stop, with text that can be selected."""

from pathlib import Path

from matplotlib.backends.backend_pdf import PdfPages

from .. import progress
from ..canvas.vector import default_settings, page
from .drafts import Drafts
from .series import is_numbered
from .source import Source


def write(target: Path, drafts: Drafts, source: Source) -> None:
    clip = source.clip
    documents = [[stop] for stop in clip.stops] if is_numbered(target) else [clip.stops]
    about = {"Title": clip.title, "CreationDate": None}
    for path, stops in drafts.each(target, documents):
        with default_settings(), path.open("wb") as file, PdfPages(file, metadata=about) as pages:
            for done, stop in enumerate(stops, 1):
                pages.savefig(page(stop, clip.look))
                progress.report("Drawing", done, len(stops))
