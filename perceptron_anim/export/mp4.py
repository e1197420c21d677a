"""An MP4, with a chapter for each section."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ..canvas import Clip, Frame
from .encoding.h264 import encoder
from .source import Source


@contextmanager
def recorder(path: Path, source: Source) -> Iterator[Callable[[Frame], None]]:
    clip = source.clip
    with ExitStack() as stack:
        inputs, options = list[str](), list[str]()
        if clip.sections:
            folder = stack.enter_context(TemporaryDirectory())
            inputs, options = _chapters(clip, Path(folder, "chapters"))
        yield stack.enter_context(encoder(path, clip, options, inputs))


def _chapters(clip: Clip, file: Path) -> tuple[list[str], list[str]]:
    """ffmpeg's arguments for a second input, and for the output.

    Only the times go in the file. Names go as arguments, where no character has a meaning.
    """
    lines, options = [";FFMETADATA1"], ["-map_chapters", "1", "-metadata", f"title={clip.title}"]
    for index, (name, _, ticks) in enumerate(clip.sections):
        lines += [
            "[CHAPTER]",
            f"TIMEBASE=1/{clip.fps}",
            f"START={ticks.start}",
            f"END={ticks.stop}",
        ]
        options += [f"-metadata:c:{index}", f"title={name}"]
    file.write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")
    return ["-f", "ffmetadata", "-i", f"file:{file}"], options
