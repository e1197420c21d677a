"""A vector page for each stop, with text that can be selected, and a bookmark for each section."""

from pathlib import Path

from matplotlib.backends.backend_pdf import PdfPages

from .. import progress
from ..canvas import Clip
from ..canvas.vector import default_settings, save_page
from .source import Source
from .targets.drafts import Drafts
from .targets.series import is_numbered


def write(target: Path, drafts: Drafts, source: Source) -> None:
    clip = source.clip
    documents = [[stop] for stop in clip.stops] if is_numbered(target) else [clip.stops]
    about = {"Title": clip.title, "CreationDate": None}
    for path, stops in drafts.each(target, documents):
        with default_settings(), path.open("wb") as file, PdfPages(file, metadata=about) as pages:
            for done, stop in enumerate(stops, 1):
                save_page(stop, pages, "pdf")
                progress.report("Drawing", done, len(stops))
        if clip.sections and not is_numbered(target):
            _add_bookmarks(path, clip)


def _add_bookmarks(path: Path, clip: Clip) -> None:
    from pypdf import PdfWriter  # matplotlib writes none

    document = PdfWriter(clone_from=path)
    for section in clip.sections:
        document.add_outline_item(title=section.name, page_number=section.stops.start)
    document.page_mode = "/UseOutlines"
    document.write(path)
