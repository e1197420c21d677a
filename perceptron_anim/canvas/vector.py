"""A stop as a matplotlib figure, to be saved as a vector page."""

from collections.abc import Iterator
from contextlib import contextmanager

import matplotlib
from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties

from .clip import Stop
from .look import Look
from .painter import Painter
from .shapes import Text


@contextmanager
def default_settings() -> Iterator[None]:
    """Matplotlib's own defaults for a while, so the user's settings cannot change a page."""
    with matplotlib.rc_context():
        matplotlib.rcdefaults()
        matplotlib.rcParams["svg.hashsalt"] = "perceptron-anim"  # the same page, the same bytes
        yield


def page(stop: Stop) -> Figure:
    """One point for each unit, so 16:9 is 1280 by 720 points at any size in pixels."""
    look = stop.look
    figure = Figure((look.frame.width / 72, look.frame.height / 72), 72, facecolor=look.ground)
    figure.add_artist(_Picture(stop, look))
    return figure


class _Picture(Artist):
    def __init__(self, stop: Stop, look: Look) -> None:
        super().__init__()
        self.stop, self.look = stop, look

    def draw(self, renderer: RendererBase) -> None:
        height = self.look.frame.height

        def write(gc: GraphicsContextBase, text: Text, x: float, y: float) -> None:
            stretches = self.look.pen.typeface.stretches(text.text, text.bold, text.code)
            for stretch, path, start, enlarged in stretches:
                along = start * text.size
                left, up = (x, y + along) if text.sideways else (x + along, y)
                font = FontProperties(fname=path, size=text.size * enlarged)
                down = height - up if renderer.flipy() else up
                renderer.draw_text(gc, left, down, stretch, font, 90 if text.sideways else 0)

        painter = Painter(renderer, 1, height, write)
        for shapes, clip in self.stop.scene.layers(self.stop.moment):
            painter.paint(shapes, clip)
        if self.look.logo:
            self.look.logo.embed(renderer, height)
