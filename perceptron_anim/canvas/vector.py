"""A stop as a matplotlib figure, to be saved as a vector page."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import matplotlib
from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties

from .box import Box
from .clip import Stop
from .look import Look
from .painter import Paint, Painter
from .shapes import Text

# Those that matplotlib's writers read, and that no argument can give.
_SETTINGS = ("pdf.", "ps.fonttype", "svg.", "path.s", "path.effects", "text.kerning_factor")
_SALT = {"svg.hashsalt": "perceptron-anim"}  # the same page, the same bytes
_settings_in_use = threading.RLock()


@contextmanager
def default_settings() -> Iterator[None]:
    """So that the user's settings cannot change a page.

    All threads share them, so as few as possible are changed, and by one thread at a time.
    """
    current: Any = matplotlib.rcParams
    defaults = {k: v for k, v in matplotlib.rcParamsDefault.items() if k.startswith(_SETTINGS)}
    with _settings_in_use:
        ours = {key: value for key, value in (defaults | _SALT).items() if current[key] != value}
        theirs = {key: current[key] for key in ours}
        try:
            current.update(ours)
            yield
        finally:  # but one that another thread has set meanwhile stays
            current.update({key: theirs[key] for key in ours if current[key] == ours[key]})


def save_page(stop: Stop, file: Any, suffix: str, about: dict[str, Any] | None = None) -> None:
    """One point for each unit, so 16:9 is 1280 by 720 points at any size in pixels."""
    look = stop.look
    inches = look.frame.width / 72, look.frame.height / 72
    figure = Figure(inches, 72, frameon=True)
    figure.set_layout_engine("none")
    figure.add_artist(_Picture(stop, look))
    figure.savefig(
        file,
        format=suffix,
        metadata=about,
        dpi=72,
        facecolor=look.ground,
        edgecolor="none",
        transparent=False,
        bbox_inches=False,
    )


class _Picture(Artist):
    def __init__(self, stop: Stop, look: Look) -> None:
        super().__init__()
        self.stop, self.look = stop, look

    def draw(self, renderer: RendererBase) -> None:
        height = self.look.frame.height
        painter = _VectorPainter(renderer, self.look)
        for shapes, clip in self.stop.scene.layers(self.stop.moment):
            painter.paint(shapes, clip)
        if self.look.logo:
            self.look.logo.embed(renderer, height)


class _VectorPainter(Painter):
    def __init__(self, renderer: RendererBase, look: Look) -> None:
        super().__init__(renderer, 1, look.frame.height)
        self._typeface = look.pen.typeface

    def _written(self, text: Text, clip: Box | None) -> Paint:
        return partial(self._write, self._ink(clip, text.colour), text)

    def _write(self, ink: GraphicsContextBase, text: Text) -> None:
        x, y = self._origin(text)
        stretches = self._typeface.stretches(text.text, text.bold, text.code)
        for stretch, path, start, enlarged in stretches:
            along = start * text.size
            left, up = (x, y + along) if text.sideways else (x + along, y)
            font = FontProperties(fname=path, size=text.size * enlarged)
            down = self.height - up if self.renderer.flipy() else up
            self.renderer.draw_text(ink, left, down, stretch, font, 90 if text.sideways else 0)
