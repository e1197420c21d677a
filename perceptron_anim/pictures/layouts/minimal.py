"""The plot alone, under one quiet line that ends on the outcome."""

from ...canvas import Scene
from ...story.paces import WATCHING
from ..choice import picture_of
from ..readouts.status import status
from .page import RunPage


def arrange(page: RunPage) -> Scene:
    plot, line = page.body, page.free_heading
    if not line:
        plot, line = page.body.rows(None, 28, gap=2)
    plane = picture_of(plot, page.notations[0], page.look)
    beats = page.direct(WATCHING, [plane])
    return page.scene([plane.panel(beats), status(line, plane)], beats)
