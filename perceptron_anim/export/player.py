"""One HTML file that plays the clip and steps between its stops, offline."""

import html
import json
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from ..canvas import Frame
from .h264 import encoder
from .png import encoded
from .source import Source

_PAGE = Path(__file__).with_name("player_page")
_LABELS = [
    "name",
    "previous",
    "next",
    "play",
    "pause",
    "play_or_pause",
    "position",
    "speed",
    "full_screen",
    "section",
]


@contextmanager
def recorder(path: Path, source: Source) -> Iterator[Callable[[Frame], None]]:
    clip = source.clip
    with TemporaryDirectory() as folder:
        video = Path(folder, "clip.mp4")
        with encoder(video, clip, ["-g", str(4 * clip.fps)]) as add:  # so that scrubbing is quick
            yield add
        movie = b64encode(video.read_bytes()).decode()
    stops = [
        {"tick": stop.tick, **stop.notes._asdict(), "png": b64encode(encoded(pixels)).decode()}
        for stop, pixels in zip(clip.stops, clip.stills(clip.stops), strict=True)
    ]
    data = {"fps": clip.fps, "ticks": clip.ticks, "stops": stops, "video": movie}
    data["sections"] = [{"name": each.name, "stop": each.stops.start} for each in clip.sections]
    theme = clip.look.theme
    colours = {"paper": theme.paper, "ink": theme.ink, "muted": theme.muted, "accent": theme.accent}
    page = Template(_part("page.html")).substitute(
        language=html.escape(clip.look.say.language),
        title=html.escape(clip.title or clip.look.say("title.table")),
        **{key: html.escape(clip.look.say(f"player.{key}")) for key in _LABELS},
        colours="".join(
            f"--{name}:#{bytes(round(255 * part) for part in colour[:3]).hex()};"
            for name, colour in colours.items()
        ),
        style=_part("style.css"),
        script=_part("controls.js"),
        data=json.dumps(data).replace("<", "\\u003c"),
    )
    path.write_text(page, encoding="utf-8", newline="\n")


def _part(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")
