"""The outline faces in a font file, or in all that are installed. A .ttc holds several."""

import atexit
import mmap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import BinaryIO, NamedTuple, cast

import matplotlib
from matplotlib.ft2font import FaceFlags, FT2Font, StyleFlags

BUNDLED = Path(matplotlib.get_data_path(), "fonts", "ttf")
# Earlier ones shape no text, and open only the first face of a collection.
HAS_MATPLOTLIB_3_11 = matplotlib.__version_info__ >= (3, 11)
_UNASSIGNED = 0x50000
_REGULAR, _SEMIBOLD, _BOLD, _USUAL_WIDTH = 400, 600, 700, 5


class Face(NamedTuple):
    file: str
    place: int | None  # in a collection
    family: str
    weight: int
    width: int
    is_italic: bool

    @property
    def path(self) -> str:
        """What matplotlib knows it by."""
        if self.place is None:
            return self.file
        if not HAS_MATPLOTLIB_3_11:
            return _copy_with_first(self.file, self.place) if self.place else self.file
        from matplotlib.font_manager import FontPath

        return FontPath(self.file, self.place)


def opened(path: str) -> FT2Font:
    place = getattr(path, "face_index", 0)
    return FT2Font(path, face_index=place) if place else FT2Font(path)


def installed() -> Iterator[tuple[Face, FT2Font]]:
    """Plain sans-serif ones first. Matplotlib's own list misses new installs."""
    from matplotlib.font_manager import findSystemFonts

    def rank(file: str) -> tuple[bool, bool, int, str]:
        name = Path(file).stem.lower()
        return "bold" in name, "sans" not in name, len(name.replace("regular", "")), file

    for file in sorted({*findSystemFonts(), *map(str, BUNDLED.glob("DejaVu*"))}, key=rank):
        yield from faces_in(file)


def faces_in(file: str) -> Iterator[tuple[Face, FT2Font]]:
    """None of a file that is no font."""
    with suppress(OSError, RuntimeError):
        first = FT2Font(file)
        for place in range(first.num_faces):
            font = _later_face(file, place) if place else first
            if _has_letters(font):
                yield _described(font, file, place if first.num_faces > 1 else None), font


def regular_and_bold(family: Sequence[Face]) -> tuple[str, str]:
    def nearest(weight: int) -> Face:
        return min(
            family, key=lambda f: (f.is_italic, abs(f.width - _USUAL_WIDTH), abs(f.weight - weight))
        )

    regular, bold = nearest(_REGULAR), nearest(_BOLD)
    return regular.path, (bold if bold.weight >= _SEMIBOLD else regular).path


def _has_letters(font: FT2Font) -> bool:
    """macOS's LastResort, and fonts like it, have only a placeholder for every character."""
    if "lastresort" in font.family_name.lower().replace(" ", ""):
        return False
    is_outline = font.scalable and FaceFlags.COLOR not in font.face_flags
    return is_outline and not font.get_char_index(_UNASSIGNED)


def _described(font: FT2Font, file: str, place: int | None) -> Face:
    table = font.get_sfnt_table("OS/2")  # which some of Apple's fonts lack
    weight, width = _REGULAR, _USUAL_WIDTH
    if table:
        weight, width = table["usWeightClass"], table["usWidthClass"]
    if StyleFlags.BOLD in font.style_flags and weight < _SEMIBOLD:
        weight = _BOLD
    return Face(file, place, font.family_name, weight, width, StyleFlags.ITALIC in font.style_flags)


def _later_face(file: str, place: int) -> FT2Font:
    if HAS_MATPLOTLIB_3_11:
        return FT2Font(file, face_index=place)
    return FT2Font(cast(BinaryIO, _with_first(file, place)))


def _with_first(file: str, place: int) -> mmap.mmap:
    """The collection with this face as its first. After 12 bytes, it lists where each starts."""
    with Path(file).open("rb") as source:
        content = mmap.mmap(source.fileno(), 0, access=mmap.ACCESS_COPY)
    entry = 12 + 4 * place
    content[12:16] = content[entry : entry + 4]
    return content


@cache
def _copy_with_first(file: str, place: int) -> str:
    """The PDF and SVG writers open a font by its file's name."""
    from shutil import rmtree
    from tempfile import mkdtemp

    copy = Path(mkdtemp(prefix="perceptron-anim-"), Path(file).name)
    atexit.register(rmtree, copy.parent, ignore_errors=True)
    with _with_first(file, place) as content:
        copy.write_bytes(content)
    return str(copy)
