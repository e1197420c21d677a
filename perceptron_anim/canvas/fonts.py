"""Which font file draws each character, and how wide text is."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, groupby
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
import matplotlib
from matplotlib.ft2font import FT2Font, LoadFlags

from ..errors import InputError, listing, quoted, suggestion
from . import faces
from .faces import BUNDLED, Face, faces_in, regular_and_bold
from .symbols import italic_places

_OWN = Path(font_source_sans_pro.font_directory)
_DEFAULT = (str(_OWN / "SourceSansPro-Regular.ttf"), str(_OWN / "SourceSansPro-Semibold.ttf"))
_FALLBACK = (str(BUNDLED / "DejaVuSans.ttf"), str(BUNDLED / "DejaVuSans-Bold.ttf"))
_ITALIC = (str(BUNDLED / "STIXGeneralItalic.ttf"), str(BUNDLED / "STIXGeneralBolIta.ttf"))
_CODE = str(BUNDLED / "DejaVuSansMono.ttf")
# These faces have small letters for their size, and are enlarged to read as well as the rest.
_ENLARGED = dict.fromkeys(_DEFAULT, 1.08) | dict.fromkeys(_ITALIC, 1.17)
_AROUND_SYMBOLS = 0.035  # ems, for what leans out of an italic letter
_MEASURED_AT = 100
_SHAPED = re.compile("[\u0590-\u1dff]")  # from Hebrew, through the scripts of Asia
_REGIONS = {
    ("zh-Hant", "zh-TW", "zh-HK"): ("TC", "JhengHei"),
    ("zh",): ("SC", "GB", "CN", "YaHei"),
    ("ko",): ("KR",),
}
_widths: dict[tuple[str, str], float] = {}  # by text and font file, for all clips


class Stretch(NamedTuple):
    """Text in one font. Lengths are in ems."""

    text: str
    path: str
    start: float
    size: float


class Typeface:
    """The chosen font, then the default, then installed fonts for what those lack."""

    def __init__(self, font: str | None, language: str = "") -> None:
        self._families = [_family(font, language) if font else _DEFAULT, _FALLBACK]
        self._chosen = font
        self._open: dict[str, FT2Font] = {}
        self._files: dict[tuple[str, bool], str] = {}
        self._users: list[str] = []
        self._language = ""
        self._set = lru_cache(4096)(self._stretches)

    def keep_upright(self, texts: Iterable[str], language: str) -> None:
        """The user's own words, in which no letter is taken for a symbol."""
        self._users = [text for text in texts if len(text) > 2]
        self._language = language

    def require(self, text: str, language: str = "") -> None:
        """Find fonts for all of this text now, or say which characters have none."""
        if not faces.HAS_MATPLOTLIB_3_11:
            _refuse_shaped(text)
        missing = [c for c in dict.fromkeys(text) if not self._file_with(c, False)]
        missing = [c for c in missing if not _is_invisible(c)]
        while missing:
            # A chosen collection may hold other families than the one in use.
            offered = chain(faces_in(self._chosen) if self._chosen else (), faces.installed())
            cover = {face: _covered(font, missing) for face, font in offered}
            best = max(cover, key=lambda f: (len(cover[f]), _suits(f, language)), default=None)
            if not best or not cover[best]:
                names = listing((f"{c} (U+{ord(c):04X})" for c in missing), most=8)
                raise InputError(
                    f"no installed font has {names}: install one that does, or give its file "
                    "with --font"
                )
            whole = [face for face in cover if cover[face] == cover[best]]
            self._families.append(regular_and_bold(_named(best.family, whole)))
            missing = [c for c in missing if c not in cover[best]]

    def font(self, path: str, pixels: float = _MEASURED_AT) -> FT2Font:
        if path not in self._open:
            self._open[path] = faces.opened(path)
        self._open[path].set_size(pixels, 72)
        return self._open[path]

    def stretches(self, text: str, bold: bool, code: bool = False) -> list[Stretch]:
        return self._set(text, bold, code)[0]

    def width(self, text: str, bold: bool, code: bool = False) -> float:
        """In ems."""
        return self._set(text, bold, code)[1]

    def _stretches(self, text: str, bold: bool, code: bool) -> tuple[list[Stretch], float]:
        italic = set() if code else italic_places(text, self._users, self._language)
        paths = [_CODE if code else self._file(character, bold) for character in text]
        for place in italic:
            paths[place] = _ITALIC[bold]
        found, start, first = [], 0.0, 0
        for path, same in groupby(paths):
            part = text[first : first + len(list(same))]
            first += len(part)
            if path:
                room = _AROUND_SYMBOLS if path in _ITALIC else 0
                found.append(Stretch(part, path, start + room, _ENLARGED.get(path, 1)))
                start += self.advance(part, path) * found[-1].size + 2 * room
        return found, start

    def advance(self, text: str, path: str) -> float:
        """Adding up characters is far quicker than shaping, where a script allows it."""
        parts = [text] if needs_shaping(text) else text
        total = 0.0
        for part in parts:
            if (part, path) not in _widths:
                _widths[part, path] = self._shaped(part, path)
            total += _widths[part, path]
        return total

    def _shaped(self, text: str, path: str) -> float:
        font = self.font(path)
        if len(text) == 1:
            advance = font.load_char(ord(text), LoadFlags.NO_HINTING).linearHoriAdvance
            return advance / 65536 / _MEASURED_AT
        # The box of ink ends with the last glyph, so a space follows the text, and is taken off.
        font.set_text(text + " ", flags=LoadFlags.NO_HINTING)
        return font.get_width_height()[0] / 64 / _MEASURED_AT - self.advance(" ", path)

    def _file(self, character: str, bold: bool) -> str:
        if (character, bold) not in self._files:
            self.require(character)
            self._files[character, bold] = self._file_with(character, bold)
        return self._files[character, bold]

    def _file_with(self, character: str, bold: bool) -> str:
        paths = (path for family in self._families for path in (family[bold], family[0]))
        return next((path for path in paths if self.font(path).get_char_index(ord(character))), "")


def needs_shaping(text: str) -> bool:
    """Whether its letters join, change places or run from the right."""
    return bool(_SHAPED.search(text))


def _refuse_shaped(text: str) -> None:
    """Letters of those scripts that can stand side by side, such as Georgian ones, pass."""
    for character in dict.fromkeys(text):
        is_mark = unicodedata.category(character).startswith("M") and needs_shaping(character)
        is_jamo = "\u1100" <= character <= "\u11ff"  # a part of a Korean syllable
        runs_left = unicodedata.bidirectional(character) in ("R", "AL")
        if (is_mark or is_jamo or runs_left) and not _is_invisible(character):
            script = unicodedata.name(character).split()[0].title()
            raise InputError(
                f"{script} text needs matplotlib 3.11, and this is {matplotlib.__version__}: "
                'run pip install "matplotlib>=3.11", and in a notebook restart the kernel'
            )


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def _covered(font: FT2Font, characters: list[str]) -> list[str]:
    return [character for character in characters if font.get_char_index(ord(character))]


def _suits(face: Face, language: str) -> bool:
    """Whether its name says that it draws Chinese characters as this language's readers do."""
    marks = next((marks for code, marks in _REGIONS.items() if language.startswith(code)), ())
    return any(word in marks for word in face.family.split())


def installed_families() -> set[str]:
    return {face.family.lower() for face, _ in faces.installed()}


def _named(family: str, among: Sequence[Face]) -> list[Face]:
    return [face for face in among if face.family.lower() == family.lower()]


def _family(name: str, language: str) -> tuple[str, str]:
    """The regular and the bold file."""
    if Path(name).is_file():
        held = [face for face, _ in faces_in(name)]
        if not held:
            raise InputError(f"--font: {name} is not a .ttf, .otf or .ttc outline font of letters")
        best = max(held, key=lambda face: _suits(face, language))
        return regular_and_bold(_named(best.family, held))
    if not (found := _named(name, [face for face, _ in faces.installed()])):
        hint = (
            suggestion(name, installed_families()) or "; DejaVu Sans and DejaVu Serif always work"
        )
        raise InputError(f"--font: there is no font file or installed family {quoted(name)}{hint}")
    return regular_and_bold(found)
