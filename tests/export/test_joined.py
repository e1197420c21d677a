"""Several animations as one, in every format, opened by other programs."""

import csv
import json
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from examples import AWKWARD, SMALL, files_here, needs, or_by_hand, run_program
from PIL import Image
from pptx import Presentation
from pypdf import PdfReader
from reading import gif_frames, mp4_facts, mp4_frames, rgb

import perceptron_anim as pa

NAMES = [" ".join(AWKWARD) + ' "q" ]]>', "#1; [CHAPTER] a=b\\", "感知器 Ünï"]
LOOK = {"size": "320x180", "fps": 10}


@pytest.fixture
def parts():
    return [
        pa.animate(or_by_hand(), duration=3, **LOOK),
        pa.lesson("regions", theme="dark", duration=4, **LOOK),
        pa.lesson("gates", background="#fdf6e3", colors="teal,purple", duration=5, **LOOK),
    ]


@pytest.fixture
def lecture(parts):
    return pa.join(*parts, title="Week <3>", names=NAMES)


def stills(parts):
    return [rgb(pixels) for part in parts for pixels in part.clip.stills(part.clip.stops)]


def every_tick(parts):
    frames = (frame for part in parts for frame in part.clip.frames())
    return [rgb(frame.pixels) for frame in frames for _ in range(frame.ticks)]


def first_stops(parts):
    return np.cumsum([0, *(len(part.clip.stops) for part in parts)]).tolist()


def test_the_parts_share_one_clock(lecture, parts):
    clip, tick = lecture.clip, 0
    assert (lecture.duration, clip.ticks, clip.fps) == (12, 120, 10)
    assert sum(ticks for _, _, ticks in clip.beats) == 120
    for _, moment, ticks in clip.moments():
        assert moment.time == tick / 10
        tick += ticks
    assert [(stop.tick, stop.notes) for stop in clip.stops] == [
        (start + stop.tick, stop.notes)
        for part, start in zip(parts, [0, 30, 70], strict=True)
        for stop in part.clip.stops
    ]
    assert np.array_equal(every_tick([lecture]), every_tick(parts))


def test_the_gif_plays_each_part_in_its_own_colours(lecture, parts):
    lecture.save("a.gif")
    shown = [frame for frame, delay in gif_frames("a.gif") for _ in range(delay // 100)]
    for frame, expected in zip(shown, every_tick(parts), strict=True):
        errors = np.abs(frame.astype(int) - expected).max(axis=2)
        assert errors[0, 0] == 0
        assert errors.mean() < 1.5
        assert (errors > 24).mean() < 0.002


def test_many_themes_still_fit_one_palette():
    papers = [[20 * k, 255 - 20 * k, 99] for k in range(12)]
    run = pa.train("or", max_steps=0)
    codes = ["#" + bytes(paper).hex() for paper in papers]
    pa.join(pa.animate(run, background=code, fps=1, **SMALL) for code in codes).save("a.gif")
    corners = dict.fromkeys(tuple(frame[0, 0].tolist()) for frame, _ in gif_frames("a.gif"))
    assert list(map(list, corners)) == papers


def test_the_mp4_has_chapters(lecture, parts):
    lecture.save("a.mp4")
    chapters = re.findall(
        r"start ([\d.]+), end ([\d.]+)\s+Metadata:\s+title +: (.*)", mp4_facts("a.mp4")
    )
    assert [(float(start), float(end), name) for start, end, name in chapters] == list(
        zip([0, 3, 7], [3, 7, 12], NAMES, strict=True)
    )
    for frame, expected in zip(mp4_frames("a.mp4", 10), every_tick(parts), strict=True):
        assert np.abs(frame.astype(int) - expected).mean() < 4


def test_the_deck_has_sections(lecture, parts):
    lecture.save("a.pptx")
    slides, starts = list(Presentation("a.pptx").slides), [0]
    for part in parts:  # each has the slides of its own deck, less the whole clip
        starts.append(starts[-1] + len(Presentation(*part.save("part.pptx")).slides) - 1)
    with zipfile.ZipFile("a.pptx") as deck:
        root = ElementTree.fromstring(deck.read("ppt/presentation.xml"))
    extension = "{*}extLst/{*}ext[@uri='{521415D9-36F7-43E2-AB2F-B90AF26B5E84}']"
    p14 = "{http://schemas.microsoft.com/office/powerpoint/2010/main}"
    sections = root.findall(f"{extension}/{p14}sectionLst/{p14}section")
    assert [section.get("name") for section in sections] == [*NAMES, "The whole clip"]
    assert len({section.get("id") for section in sections}) == 4
    assert [[int(slide.get("id")) for slide in section[0]] for section in sections] == [
        [slide.slide_id for slide in slides[start:end]]
        for start, end in zip(starts, [*starts[1:], None], strict=True)
    ]
    ends = [start - 1 for start in starts[1:]]
    assert not any(slides[k].element.xpath(".//p:video") for k in starts[:3] + ends)
    papers = [str(slides[k].background.fill.fore_color.rgb) for k in starts[:3]]
    assert papers == [bytes(stills([part])[0][0, 0]).hex().upper() for part in parts]


def test_libreoffice_opens_the_deck(lecture, tmp_path):
    lecture.save("a.pptx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    run_program(needs("soffice"), profile, "--headless", "--convert-to", "pdf", "a.pptx")
    assert len(PdfReader("a.pdf").pages) == len(Presentation("a.pptx").slides)


def test_the_pdf_has_bookmarks_and_the_same_bytes_each_time(lecture, parts):
    lecture.save("a.pdf", "b.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    document, (*starts, pages) = PdfReader("a.pdf", strict=True), first_stops(parts)
    marks = [(mark.title, document.get_destination_page_number(mark)) for mark in document.outline]
    assert marks == list(zip(NAMES, starts, strict=True))
    assert (len(document.pages), document.metadata.title) == (pages, "Week <3>")
    listed = run_program(needs("pdftohtml"), "-xml", "-stdout", "-i", "a.pdf")
    assert f'<item page="{starts[2] + 1}">{NAMES[2]}</item>' in listed


def test_stills_are_numbered_across_the_parts(lecture, parts):
    files = lecture.save("s-%02d.png")
    for path, expected in zip(files, stills(parts), strict=True):
        with Image.open(path) as still:
            assert np.array_equal(still, expected)


def test_every_table_is_under_its_section(parts):
    pa.join(parts, names=["Or", "Sides", "Gates"]).save("a.md", "a.csv", "a.tex")
    titles = ["Or", "Sides", *(f"Gates: {gate}" for gate in ("AND", "OR", "NAND", "NOR"))]
    assert re.findall("## (.*)", Path("a.md").read_text(encoding="utf-8")) == titles
    assert re.findall(r"textbf\{(.*?)\}", Path("a.tex").read_text(encoding="utf-8")) == titles
    rows = list(csv.DictReader(Path("a.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert list(dict.fromkeys(row["run"] for row in rows)) == titles
    assert sum(row["run"] == "Or" for row in rows) == or_by_hand().steps + 1


def test_a_trace_of_runs_is_drawn_again(cli):
    pair = {"a": pa.train("and"), "b": pa.train("or")}
    lecture = pa.join(pa.animate(or_by_hand(), **SMALL), pa.animate(pair, **SMALL), title="Week")
    lecture.save("a.json", "a.gif")
    options = "--size", SMALL["size"], "--duration", SMALL["duration"]
    assert cli("render", "a.json", *options, "-o", "b.gif", "-o", "b.json")[0] == 0
    assert Path("b.gif").read_bytes() == Path("a.gif").read_bytes()
    assert Path("b.json").read_bytes() == Path("a.json").read_bytes()


def test_a_trace_with_a_part_that_has_no_run_gives_only_tables(lecture):
    lecture.save("a.json")
    assert [part["name"] for part in json.loads(Path("a.json").read_bytes())["parts"]] == NAMES
    assert len(pa.animate("a.json").tables()) == 6
    with pytest.raises(pa.InputError, match=r"part 2: a\.json holds a lesson's tables"):
        pa.animate("a.json").save("a.gif")


def test_sections_go_by_title_unless_they_are_named():
    one, bare = pa.animate(or_by_hand(), title="A"), pa.animate(or_by_hand(), title="")
    inner = pa.join({"B": one, "C": one})
    clip = pa.join(one, bare, one, inner).clip
    assert [section.name for section in clip.sections] == ["A", "Part 2", "A (part 3)", "B", "C"]
    assert (inner.title, inner.summary) == ("B and C", "B and C: 2 parts")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda a: pa.join(), "1 to 50 parts"),
        (lambda a: pa.join([a] * 51), "1 to 50 parts"),
        (lambda a: pa.join(or_by_hand()), "join takes animations"),
        (lambda a: pa.join(a, "b.gif"), "join takes animations"),
        (lambda a: pa.join(a, a, names=["x"]), "not 1 name for 2 parts"),
        (lambda a: pa.join(a, names=["x\0"]), "not text"),
        (lambda a: pa.join(a, title="x\uffff"), "not text"),
        (lambda a: pa.join(a, pa.lesson("xor", fps=10)), "part 2 is 1280x720 at 10 fps, but"),
        (lambda a: pa.join(a, pa.lesson("xor", size="360p")), "part 2 is 640x360 at 25 fps, but"),
    ],
)
def test_mistakes_are_named(call, message):
    with pytest.raises(pa.InputError, match=message):
        call(pa.animate(or_by_hand()))
    assert files_here() == []
