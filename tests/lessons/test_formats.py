"""Every lesson in every format, opened again and compared with what it was made from."""

import csv
import html
import io
import json
import re
from base64 import b64decode
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from pptx import Presentation
from pypdf import PdfReader
from reading import gif_frames, mp4_frames, number, picture_of, rgb, words

import perceptron_anim as pa
from perceptron_anim.export import FORMATS
from perceptron_anim.lessons import LESSONS


def picture(content):
    with Image.open(io.BytesIO(content)) as image:
        return np.asarray(image.convert("RGB"))


def stills(clip):
    return [rgb(pixels) for pixels in clip.stills(clip.stops)]


def assert_shows(frames, clip):
    """A frame for every tick, and each stop's picture at its tick, but for the losses of coding."""
    assert len(frames) == clip.ticks
    for stop, still in zip(clip.stops, stills(clip), strict=True):
        assert_alike(frames[stop.tick], still)


def assert_alike(frame, still):
    assert (np.abs(frame.astype(int) - still).mean(axis=2) > 48).mean() < 0.001


def assert_plays(video, clip):
    Path("inner.mp4").write_bytes(video)
    assert_shows(mp4_frames("inner.mp4", clip.fps), clip)


def letters(text):
    return "".join(text.split())


def assert_says_all(lines, stop):
    """Every text of the picture that is more than a bare number, which may be a scale's mark."""
    said = letters("".join(lines))
    worded = (text for text in words(stop.scene, stop.moment) if re.search(r"[^\d.,−]", text))
    assert [text for text in worded if letters(text) not in said] == []


def cells(animation):
    return [list(row) for table in animation.tables() for row in table.rows()]


def shown(cell):
    """With a power of ten as Markdown or LaTeX has it."""
    text = re.sub(r"\\times ?10", "e", cell.removeprefix("≈"))
    return number(re.sub(r"[\^{}]", "", text))


def assert_tabulates(rows, animation):
    """Every digit, or else twelve decimals after ≈."""
    for row, true in zip(rows, cells(animation), strict=True):
        for cell, value in zip(row, true, strict=True):
            if cell != value:
                error = abs(shown(cell) - Fraction(value))
                assert error <= Fraction(1, 2 * 10**12) if "≈" in cell else error == 0


def check_gif(path, animation):
    frames, tick = [], 1000 / animation.clip.fps
    for frame, delay in gif_frames(path):
        frames += [frame] * round(delay / tick)
    assert_shows(frames, animation.clip)


def check_mp4(path, animation):
    assert_shows(mp4_frames(path, animation.clip.fps), animation.clip)


def check_pptx(path, animation):
    clip = animation.clip
    *slides, whole = Presentation(path).slides
    assert len(slides) - len(clip.stops) in (0, 1)  # the outcome may be a video, then a still
    pictures = stills(clip)
    for slide, stop, still in zip(slides, clip.stops, pictures, strict=False):
        assert slide.shapes.title.text == stop.notes.title
        assert_says_all([stop.notes.title, slide.notes_slide.notes_text_frame.text], stop)
        if links := slide.element.xpath(".//a:videoFile/@r:link"):
            Path("beat.mp4").write_bytes(slide.part.related_part(*links).blob)
            assert_alike(mp4_frames("beat.mp4")[-1], still)
        else:
            assert np.array_equal(picture_of(slide), still)
    assert np.array_equal(picture_of(slides[-1]), pictures[-1])
    (video,) = (rel for rel in whole.part.rels.values() if rel.reltype.endswith("/video"))
    assert_plays(video.target_part.blob, clip)


def check_html(path, animation):
    clip = animation.clip
    data = json.loads(re.search(r'id="clip"[^>]*>(.*?)</script>', path.read_text("utf-8"), re.S)[1])
    first = re.search(r'"data:image/webp;base64,(.*?)"', path.read_text("utf-8"))[1]
    patches = [{"whole": True, "webp": first}, *data["stills"]]
    for shown, patch, stop, still in zip(
        data["stops"], patches, clip.stops, stills(clip), strict=True
    ):
        assert (shown["tick"], shown["title"]) == (stop.tick, stop.notes.title)
        if patch["whole"]:
            sheet = Image.new("RGBA", clip.size)
        sheet.alpha_composite(Image.open(io.BytesIO(b64decode(patch["webp"]))).convert("RGBA"))
        assert np.array_equal(np.asarray(sheet.convert("RGB")), still)
        rows = [" ".join(row) for passage in shown["transcript"] for row in passage["rows"]]
        assert_says_all([shown["title"], *stop.notes.lines, *rows], stop)
    assert_plays(b64decode(data["video"]), clip)


def check_png(path, animation):
    assert np.array_equal(picture(path.read_bytes()), stills(animation.clip)[-1])


def check_svg(path, animation):
    # Letters are outlines, and matplotlib puts each string in a comment beside them.
    parser = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_comments=True))
    root, last = ElementTree.parse(path, parser).getroot(), animation.clip.stops[-1]
    said = html.unescape("".join(node.text for node in root.iter(ElementTree.Comment)))
    assert letters(said) == letters("".join(words(last.scene, last.moment)))
    assert len(root.findall(".//{*}use")) >= len(letters(said))


def check_pdf(path, animation):
    for page, stop in zip(PdfReader(path).pages, animation.clip.stops, strict=True):
        assert letters(stop.moment.caption) in letters(page.extract_text())


def check_json(path, animation):
    trace = json.loads(path.read_text())
    if not animation.runs:
        rows = [row for table in trace["tables"] for row in table["rows"]]
        assert rows == [[json.loads(cell or "null") for cell in row] for row in cells(animation)]
        return
    for told, run in zip(trace.get("runs", [trace]), animation.runs, strict=True):
        assert told["outcome"] == run.outcome
        for step, snapshot in zip(told["steps"], run, strict=True):
            assert step["point"] == snapshot.point
            if run.is_linear:  # in the units trained on
                assert step["weights"] == list(map(float, snapshot.after.w))
            else:
                assert step["bias"] == run.history[snapshot.updates].output[-1]


def check_csv(path, animation):
    head, *rows = csv.reader(path.read_text("utf-8-sig").splitlines())
    found = iter(rows)
    for table in animation.tables():
        places = [head.index(column.name) for column in table.columns]
        for row in table.rows():
            written = next(found)
            assert [written[place] for place in places] == list(row)
    assert list(found) == []


def check_md(path, animation):
    bodies = re.findall(r"---: \|\n((?:\|.*\n)+)", path.read_text("utf-8"))
    lines = "".join(bodies).replace("−", "-").splitlines()
    assert_tabulates(
        [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines], animation
    )


def check_tex(path, animation):
    lines = re.findall(r"^(.*) \\\\ \\hline$", path.read_text("utf-8"), re.M)
    rows = [line.replace(r"\hspace*{2.4em}", "").split(" & ") for line in lines]
    spelled = [[cell.replace("$", "").replace(r"\approx", "≈") for cell in row] for row in rows]
    assert_tabulates(spelled, animation)


def check_subtitles(path, animation):
    captions = {stop.moment.caption for stop in animation.clip.stops}
    text = html.unescape(path.read_text(encoding="utf-8")).replace("\u2060", "")
    assert [caption for caption in captions if caption not in text] == []


CHECKS = {
    ".srt": check_subtitles,
    ".vtt": check_subtitles,
    ".gif": check_gif,
    ".mp4": check_mp4,
    ".pptx": check_pptx,
    ".html": check_html,
    ".png": check_png,
    ".svg": check_svg,
    ".pdf": check_pdf,
    ".json": check_json,
    ".csv": check_csv,
    ".md": check_md,
    ".tex": check_tex,
}


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_saves_in_every_format(name):
    shorter = {"max_steps": 200} if name in ("scaling", "margin", "network") else {}
    animation = pa.lesson(name, digits=12, size="320x180", fps=4, duration=5, **shorter)
    assert animation.clip.ticks == 20
    assert cells(animation)
    suffixes = [suffix for suffix in FORMATS if suffix != ".py"]  # which needs exactly one run
    animation.save(*(f"a{suffix}" for suffix in suffixes))
    for suffix in suffixes:
        CHECKS[suffix](Path(f"a{suffix}"), animation)
