"""Fonts as macOS has them: whole families in one .ttc, and a placeholder for every character.

Each test face draws a bar of its own height, so a picture shows which face was used.
"""

import re
from pathlib import Path

import matplotlib
import numpy as np
import pytest
from examples import files_here, needs, run_program
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from matplotlib import font_manager
from PIL import Image

import perceptron_anim as pa
from perceptron_anim.canvas import Box, Panel, Text, faces
from perceptron_anim.lessons import Cue, cue_story

SIZE, RED = 100, (1.0, 0.0, 0.0, 1.0)
# The style, its weight and its bar in hundredths of an em. The regular face is not the first.
STYLES = [("Light", 300, 20), ("Italic", 400, 30), ("Semibold", 600, 70), ("Regular", 400, 50)]


def face(family, style, weight, bar, characters="感"):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in ((100, 10 * bar), (900, 10 * bar), (900, 0)):
        pen.lineTo(corner)
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "space": TTGlyphPen(None).glyph()}
    glyphs["bar"] = pen.glyph()
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(" "): "space"} | dict.fromkeys(map(ord, characters), "bar"))
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    name = f"{family}-{style}".replace(" ", "")
    font.setupNameTable({"familyName": family, "styleName": style, "psName": name})
    font.updateHead(macStyle=2 if style == "Italic" else 0)
    font.setupOS2(usWeightClass=weight, fsSelection=1 if style == "Italic" else 0)
    font.setupPost()
    return font.font


def collection(*fonts):
    whole = TTCollection()
    whole.fonts = list(fonts)
    whole.save("all.ttc")
    return str(Path("all.ttc").resolve())


@pytest.fixture
def install(monkeypatch):
    def only(*files):
        paths = [str(Path(file).resolve()) for file in files]
        monkeypatch.setattr(font_manager, "findSystemFonts", lambda: paths)

    only()
    return only


@pytest.fixture(params=["as installed", "as on 3.10"])
def either_matplotlib(request, monkeypatch):
    if request.param == "as on 3.10":
        monkeypatch.setattr(faces, "HAS_MATPLOTLIB_3_11", False)


def bars(text="感", **options):
    """The heights of the text in regular and in bold, which are the same in every format."""

    def panels(box, look):
        places = {False: Box(200, 300, 400, 400), True: Box(800, 300, 1000, 400)}
        shapes = [Text(place, text, SIZE, RED, bold) for bold, place in places.items()]
        return [Panel(box, lambda moment: None, lambda state: shapes)]

    story = cue_story("A", [Cue("A", "B")], panels)
    pa.lesson(lambda brief: story, **options).save("a.png", "a.pdf", "a.svg")
    run_program(needs("pdftoppm"), "-r", "72", "-png", "-singlefile", "a.pdf", "pdf")
    found = heights_in_svg()
    for file in ("a.png", "pdf.png"):
        with Image.open(file) as picture:
            is_red = (np.asarray(picture.convert("RGB")) == (255, 0, 0)).all(axis=2)
        heights = [half.any(axis=1).sum() for half in np.hsplit(is_red, 2)]
        assert heights == pytest.approx(found, abs=2), file
    return found


def heights_in_svg():
    drawing = Path("a.svg").read_text(encoding="utf-8")
    outlines = dict(re.findall(r'<path id="(Bars[^"]+)" d="([^"]+)"', drawing))
    used = re.findall(r'href="#(Bars[^"]+)"', drawing)
    tops = (max(map(float, re.findall(r"[\d.]+", outlines[name])[1::2])) for name in used)
    return [round(top / 64) for top in tops]


@pytest.mark.parametrize("how", ["by file", "by name", "for a missing character"])
def test_the_regular_and_the_bold_are_found_in_a_collection(install, either_matplotlib, how):
    file = collection(*(face("Bars", *style) for style in STYLES))
    if how != "by file":
        install(file)
    assert bars(font={"by file": file, "by name": "bars"}.get(how)) == [50, 70]


def test_a_later_family_is_chosen_by_name_by_language_or_for_a_character(
    install, either_matplotlib
):
    file = collection(
        face("Bars JP", "Regular", 400, 20),
        face("Bars KR", "Regular", 400, 40),
        face("Bars Rare", "Regular", 400, 60, "知"),
    )
    Path("korean.toml").write_text('[language]\ncode = "ko"')
    assert bars(font=file) == [20, 20]
    assert bars(font=file, words="korean.toml") == [40, 40]
    assert bars("知", font=file) == [60, 60]
    install(file)
    assert bars(font="Bars KR") == [40, 40]


@pytest.mark.parametrize(
    ("name", "characters"), [(".LastResort", "感知"), ("Boxes", "感知\U00050000")]
)
def test_a_font_of_placeholders_has_no_character(install, cli, name, characters):
    face(name, "Regular", 400, 90, characters).save("a-sans.ttf")
    face("Bars", "Regular", 400, 50).save("real.ttf")
    install("a-sans.ttf", "real.ttf")
    assert bars() == [50, 50]
    assert "no installed font has 知" in cli("render", "--title", "感知", "-o", "a.png")[2]
    assert cli("render", "--font", "a-sans.ttf", "-o", "a.png")[0] == 2


def test_the_real_last_resort_is_passed_over(install, cli):
    install(*Path(matplotlib.get_data_path()).rglob("LastResort*"))  # from matplotlib 3.11
    assert "no installed font has 感" in cli("render", "--title", "感", "-o", "a.png")[2]


@pytest.mark.parametrize(
    ("arguments", "script"),
    [
        (["--lang", "hi"], "Devanagari"),
        (["--title", "שלום"], "Hebrew"),
        (["--xlabel", "س"], "Arabic"),
    ],
)
def test_only_shaped_scripts_ask_for_a_newer_matplotlib(monkeypatch, cli, arguments, script):
    monkeypatch.setattr(faces, "HAS_MATPLOTLIB_3_11", False)
    status, _, errors = cli("render", *arguments, "-o", "a.csv", "-o", "a.gif")
    assert (status, errors.count("\n"), files_here()) == (2, 1, [])
    assert f"{script} text needs matplotlib 3.11" in errors
    assert cli("render", *arguments, "-o", "a.md")[0] == 0
    assert cli("render", "--title", "Ελλάδα Россия ქართული wᵀx", "-o", "a.png")[0] == 0
