"""Decks, PDF pages and stills, opened by other programs."""

import io
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from examples import AWKWARD, ROOT, files_here, needs, or_by_hand, run_program
from PIL import Image
from pptx import Presentation
from pypdf import PdfReader
from reading import mp4_frames, rgb

import perceptron_anim as pa

TITLE = " ".join(AWKWARD)


@pytest.fixture
def lecture():
    return pa.animate(
        or_by_hand(), layout="lecture", title=TITLE, class_names=AWKWARD[1:3], show="2-3", fps=10
    )


def stills(animation):
    return [rgb(pixels) for pixels in animation.clip.stills(animation.clip.stops)]


def difference(picture, still):
    """The share of pixels that plainly differ, once both are a little blurred."""
    a, b = (
        np.asarray(Image.fromarray(p).resize((320, 180), Image.LANCZOS), int)
        for p in (picture, still)
    )
    return (np.abs(a - b).max(axis=2) > 48).mean()


def pages_of(pdf):
    run_program(needs("pdftoppm"), "-png", "-scale-to-x", "1280", "-scale-to-y", "720", pdf, "page")
    return [
        np.asarray(Image.open(io.BytesIO(p.read_bytes())).convert("RGB"))
        for p in sorted(Path().glob("page-*.png"))
    ]


def test_each_slide_plays_one_beat_and_rests_on_its_stop(lecture):
    lecture.save("deck.pptx")
    slides, stops, pictures = (
        list(Presentation("deck.pptx").slides),
        lecture.clip.stops,
        stills(lecture),
    )
    assert len(slides) == len(stops) + 1
    lengths = [*np.diff([stop.tick for stop in stops]), lecture.clip.ticks]
    for slide, length, picture in zip(
        slides[1:], lengths, [*pictures[1:], pictures[-1]], strict=True
    ):
        (media,) = (
            rel.target_part for rel in slide.part.rels.values() if rel.reltype.endswith("/video")
        )
        Path("beat.mp4").write_bytes(media.blob)
        frames = mp4_frames("beat.mp4")
        assert len(frames) == length
        assert difference(frames[-1], picture) == 0
        assert slide.element.xpath(".//p:video//p:cond/@delay") == ["0"]
    assert all(
        slide.shapes.title.text and slide.element.xpath(".//p:pic//@descr") for slide in slides
    )
    assert TITLE in slides[-1].shapes.title.text
    assert any(
        "w₂ = 0.3 + 0.2 × 1 × 1 = 0.5" in s.notes_slide.notes_text_frame.text for s in slides
    )


def test_the_xml_that_we_write_follows_the_schema(lecture):
    lecture.save("deck.pptx")
    with zipfile.ZipFile("deck.pptx") as deck:
        root, slide = (
            ElementTree.fromstring(deck.read(f"ppt/{name}.xml"))
            for name in ("presentation", "slides/slide2")
        )
        links = deck.read("ppt/_rels/presentation.xml.rels").decode()
    order = [child.tag.rpartition("}")[2] for child in root]
    assert order[:5] == [
        "sldMasterIdLst",
        "notesMasterIdLst",
        "sldIdLst",
        "sldSz",
        "notesSz",
    ]  # CT_Presentation
    (link,) = root[1][0].attrib.values()
    assert re.search(f'Id="{link}" Type="[^"]*/notesMaster"', links)
    assert root[3].attrib == {"cx": "12192000", "cy": "6858000"}
    assert [alpha.attrib for alpha in slide.findall(".//{*}srgbClr/{*}alpha")] == [{"val": "0"}]
    ids = [each.get("id") for each in slide.findall(".//{*}cNvPr")]
    assert len(set(ids)) == len(ids)


def test_libreoffice_shows_a_picture_on_every_slide(lecture, tmp_path):
    lecture.save("deck.pptx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    run_program(needs("soffice"), profile, "--headless", "--convert-to", "pdf", "deck.pptx")
    pictures = stills(lecture)
    for page, picture in zip(pages_of("deck.pdf"), [*pictures, pictures[-1]], strict=True):
        assert difference(page, picture) < 0.004


def test_pdf_pages_are_vector_selectable_and_look_like_the_clip(lecture):
    lecture.save("a.pdf")
    pages = PdfReader("a.pdf").pages
    assert not any(page.images for page in pages)
    text = run_program(needs("pdftotext"), "a.pdf", "-")
    assert TITLE in text
    assert "z = 0.1 × 0 + 0.3 × 1 = 0.3" in text
    for page, picture in zip(pages_of("a.pdf"), stills(lecture), strict=True):
        assert difference(page, picture) < 0.004


def test_stills_are_the_last_frame_or_every_stop(lecture):
    lecture.save("end.png", "100%/step-%02d.png", "step-%d.svg")
    pictures = stills(lecture)
    assert len(files_here()) == 1 + 2 * len(pictures)
    for name, picture in (("end.png", pictures[-1]), ("100%/step-01.png", pictures[0])):
        with Image.open(name) as image:
            assert (np.asarray(image) == picture).all()
    assert ElementTree.parse("step-2.svg").find(".//{*}script") is None


def test_the_documented_beamer_example_compiles():
    (source,) = re.findall(
        r"```latex\n(.*?)```", (ROOT / "docs/slides.md").read_text(encoding="utf-8"), re.S
    )
    animation = pa.animate(or_by_hand(), layout="lecture")
    animation.save("or.pdf", "or.tex")
    Path("talk.tex").write_text(source, encoding="utf-8")
    run_program(needs("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", "talk.tex")
    assert len(PdfReader("talk.pdf").pages) == len(animation.clip.stops) + 1
