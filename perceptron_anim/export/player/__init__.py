"""One HTML file that plays the clip and steps between its stops, offline."""

import html
import json
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from ...canvas import Clip, Frame
from ...canvas.theme import hex_code
from ..encoding.h264 import encoder
from ..source import Source
from .stills import stills
from .timeline import timeline

_PAGE = Path(__file__).with_name("page")
# They share one scope, and each uses only those before it.
_SCRIPTS = [
    "clip",
    "stills",
    "playback",
    "captions",
    "layout",
    "slides",
    "controls",
    "keys",
    "address",
]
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
    "go_to",
    "captions",
    "in_picture",
]


@contextmanager
def recorder(path: Path, source: Source) -> Iterator[Callable[[Frame], None]]:
    clip = source.clip
    with TemporaryDirectory() as folder:
        video = Path(folder, "clip.mp4")
        with encoder(video, clip) as add:
            yield add
        page = _page(clip, video.read_bytes())
    path.write_text(page, encoding="utf-8", newline="\n")


def _page(clip: Clip, video: bytes) -> str:
    say, theme, opening = clip.look.say, clip.look.theme, clip.stops[0].notes
    # The first still is in the page itself, to be seen with scripts off.
    first, *later = ({"whole": whole, "webp": _as_text(webp)} for whole, webp in stills(clip))
    data = {**timeline(clip), "stills": later, "video": _as_text(video)}
    words = {
        "language": say.language,
        "title": clip.title or say("title.table"),
        "opening": say.sentences(say.ended(opening.title), *map(say.ended, opening.lines)),
        **{key: say(f"player.{key}") for key in _LABELS},
    }
    colours = {"paper": theme.paper, "ink": theme.ink, "muted": theme.muted, "accent": theme.accent}
    return Template(_part("page.html")).substitute(
        {key: html.escape(text) for key, text in words.items()},
        colours="".join(f"--{name}:{hex_code(colour)};" for name, colour in colours.items()),
        shape="{} / {}".format(*clip.size),
        first=first["webp"],
        style=_part("style.css"),
        script="\n".join(_part(f"{name}.js") for name in _SCRIPTS),
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _as_text(content: bytes) -> str:
    return b64encode(content).decode()


def _part(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")
