"""Which font file draws each character, and how wide text is."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path

import matplotlib
from matplotlib.ft2font import FaceFlags, FT2Font, LoadFlags, StyleFlags

from ..errors import InputError, listing, quoted, suggestion

_BUNDLED = Path(matplotlib.get_data_path(), "fonts", "ttf")
_DEFAULT = (str(_BUNDLED / "DejaVuSans.ttf"), str(_BUNDLED / "DejaVuSans-Bold.ttf"))
_MEASURED_AT = 100
_REGIONS = {
    ("zh-Hant", "zh-TW", "zh-HK"): ("TC", "JhengHei"),
    ("zh",): ("SC", "GB", "CN", "YaHei"),
    ("ko",): ("KR",),
}


class Typeface:
    """The chosen font, then the default, then installed fonts for what those lack."""

    def __init__(self, font: str | None) -> None:
        self._families = [_family(font), _DEFAULT] if font else [_DEFAULT]
        self._open: dict[str, FT2Font] = {}
        self._files: dict[tuple[str, bool], str] = {}
        self._widths: dict[tuple[str, bool], float] = {}

    def require(self, text: str, language: str = "") -> None:
        """Find fonts for all of this text now, or say which characters have none."""
        missing = [c for c in dict.fromkeys(text) if not self._file_with(c, False)]
        missing = [c for c in missing if not _is_invisible(c)]
        while missing:
            cover, suits, family, bolds = {}, {}, {}, dict[str, str]()
            for path, font in _installed():
                cover[path], family[path] = _covered(font, missing), font.family_name
                suits[path] = _suits(font, language)
                if font.style_name == "Bold":
                    bolds.setdefault(font.family_name, path)
            best = max(cover, key=lambda path: (len(cover[path]), suits[path]), default="")
            if not cover.get(best):
                names = listing((f"{c} (U+{ord(c):04X})" for c in missing), most=8)
                raise InputError(
                    f"no installed font has {names}: install one that does, or give its file "
                    "with --font"
                )
            self._families.append((best, bolds.get(family[best], best)))
            missing = [c for c in missing if c not in cover[best]]

    def font(self, path: str, pixels: float = _MEASURED_AT) -> FT2Font:
        if path not in self._open:
            self._open[path] = FT2Font(path, face_index=getattr(path, "face_index", 0))
        self._open[path].set_size(pixels, 72)
        return self._open[path]

    def stretches(self, text: str, bold: bool) -> Iterator[tuple[str, str, float]]:
        """Each stretch in one font: its text, its file, and its start in ems."""
        start = 0.0
        for path, characters in groupby(text, lambda c: self._file(c, bold)):
            stretch = "".join(characters)
            if path:
                yield stretch, path, start
                start += self.width(stretch, bold)

    def width(self, text: str, bold: bool) -> float:
        """In ems. Adding up characters is far quicker than shaping, where a script allows it."""
        if (text, bold) not in self._widths:
            if len(text) > 1 and not any("\u0590" <= c < "\u1e00" for c in text):
                return sum([self.width(c, bold) for c in text])
            stretches = groupby(text, lambda c: self._file(c, bold))
            self._widths[text, bold] = sum(self._shaped("".join(s), p) for p, s in stretches if p)
        return self._widths[text, bold]

    def _shaped(self, text: str, path: str) -> float:
        font = self.font(path)
        if len(text) == 1:
            advance = font.load_char(ord(text), LoadFlags.NO_HINTING).linearHoriAdvance
            return advance / 65536 / _MEASURED_AT
        font.set_text(text + " ", flags=LoadFlags.NO_HINTING)
        return font.get_width_height()[0] / 64 / _MEASURED_AT

    def _file(self, character: str, bold: bool) -> str:
        if (character, bold) not in self._files:
            self.require(character)
            self._files[character, bold] = self._file_with(character, bold)
        return self._files[character, bold]

    def _file_with(self, character: str, bold: bool) -> str:
        paths = (path for family in self._families for path in (family[bold], family[0]))
        return next((path for path in paths if self.font(path).get_char_index(ord(character))), "")


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def _covered(font: FT2Font, characters: list[str]) -> list[str]:
    return [character for character in characters if font.get_char_index(ord(character))]


def _suits(font: FT2Font, language: str) -> bool:
    """Whether its name says that it draws Chinese characters as this language's readers do."""
    marks = next((marks for code, marks in _REGIONS.items() if language.startswith(code)), ())
    return any(word in marks for word in font.family_name.split())


def _installed() -> Iterator[tuple[str, FT2Font]]:
    """Outline fonts, plain sans-serif ones first. Matplotlib's own list misses new installs."""
    from matplotlib.font_manager import FontPath, findSystemFonts

    def rank(path: str) -> tuple[bool, bool, int, str]:
        name = Path(path).stem.lower()
        return "bold" in name, "sans" not in name, len(name.replace("regular", "")), path

    for path in sorted({*findSystemFonts(), *map(str, _BUNDLED.glob("DejaVu*"))}, key=rank):
        with suppress(OSError, RuntimeError):
            font = FT2Font(path)
            if font.scalable and FaceFlags.COLOR not in font.face_flags:
                yield path, font
                for index in range(1, font.num_faces):  # a .ttc holds several
                    yield FontPath(path, index), FT2Font(path, face_index=index)


def _family(name: str) -> tuple[str, str]:
    """The regular and the bold file."""
    if Path(name).is_file():
        try:
            FT2Font(name).set_size(_MEASURED_AT, 72)
        except (OSError, RuntimeError):
            raise InputError(f"--font: {name} is not a .ttf, .otf or .ttc outline font") from None
        return name, name
    styles: dict[str, dict[StyleFlags, str]] = {}
    for path, font in _installed():
        styles.setdefault(font.family_name.lower(), {}).setdefault(font.style_flags, path)
    if not (found := styles.get(name.lower())):
        raise InputError(
            f"--font: there is no font file or installed family {quoted(name)}"
            f"{suggestion(name, styles) or '; DejaVu Sans and DejaVu Serif always work'}"
        )
    regular = found.get(StyleFlags.NORMAL, next(iter(found.values())))
    return regular, found.get(StyleFlags.BOLD, regular)
