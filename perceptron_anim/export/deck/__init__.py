"""A PowerPoint deck: each click plays on to the next stop; last comes the whole clip."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ...canvas import Frame
from ..gif.encoder import Palette
from ..gif.palette import palette
from ..source import Source
from .media import Media
from .presentation import presentation
from .slides import slides


@contextmanager
def recorder(path: Path, source: Source) -> Iterator[Callable[[Frame], None]]:
    clip, tick = source.clip, 0
    colours = Palette(palette(clip.look.theme, clip.colours()))
    with TemporaryDirectory() as folder, ExitStack() as encoders:
        media = [
            encoders.enter_context(Media(slide, clip, Path(folder, f"{number}.mp4"), colours))
            for number, slide in enumerate(slides(clip))
        ]

        def add(frame: Frame) -> None:
            nonlocal tick
            for each in media:
                each.add(frame, tick)
            tick += frame.ticks

        yield add
        with path.open("wb") as file:
            presentation(clip, media).save(file)
