"""The plot alone, under one quiet line that ends on the outcome."""

from ..panels.data_plane import DataPlane
from ..panels.status import status
from ..stage import Scene
from ..timeline.paces import WATCHING
from .page import Page


def arrange(page: Page) -> Scene:
    plot, line = (page.body, page.status) if page.status else page.body.rows(None, 28, gap=2)
    plane = DataPlane(plot, page.notations[0], page.look)
    beats = page.direct(WATCHING, [plane])
    return page.scene([plane.panel(beats), status(line, plane)], beats)
