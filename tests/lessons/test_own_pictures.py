"""What a storyboard with cues and panels of its own relies on."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from pptx import Presentation
from pypdf import PdfReader
from reading import gif_frames, mp4_frames, rgb

import perceptron_anim as pa
from perceptron_anim.canvas import Box, Dots, Look, Panel
from perceptron_anim.lessons import Cue, Phase, cue_story
from perceptron_anim.options import PictureOptions

BLACK = (0, 0, 0, 1)
THREE = [Cue(title, "Look.") for title in "ABC"]


def lesson(cues, state=lambda moment: None, draw=lambda state: (), **options):
    story = cue_story("Mine", cues, lambda box, look: [Panel(box, state, draw)])
    return pa.lesson(lambda brief: story, size="320x180", fps=4, **options)


@pytest.mark.parametrize("size", [9, 12.5, 17, 17.9, 18])
def test_text_is_as_small_as_was_asked(size):
    pen, text = Look(PictureOptions(), 720).pen, "a few small words"
    snug = Box(0, 0, pen.width(text, size) + 1, 100)
    for shapes in (
        pen.paragraph(text, snug, size, BLACK),
        pen.equation([text], snug, size, BLACK, 50),
        [pen.line([text, "less"], snug, size, BLACK)],
    ):
        assert [(shape.text, shape.size) for shape in shapes] == [(text, size)]
    assert pen.size_for([text], 1000, size) == pen.size_for([text], 5, size) == size
    (cut,) = pen.paragraph(text, Box(0, 0, 60, size), size, BLACK)
    assert (cut.text[0], cut.text[-1], cut.size) == ("a", "…", size)


def test_larger_text_shrinks_no_further_than_18():
    pen, box = Look(PictureOptions(), 720).pen, Box(0, 0, 60, 30)
    assert pen.size_for(["far too many words"], box.width, 30) == 18
    assert pen.paragraph("far too many words", box, 30, BLACK)[0].size == 18


@pytest.mark.parametrize("in_place", [False, True])
@pytest.mark.parametrize(
    ("wrap", "unwrap"),
    [
        (lambda points: points, lambda state: state),
        (lambda points: (1, (points,)), lambda state: state[1][0]),
        (lambda points: {"points": [points]}, lambda state: state["points"][0]),
        (lambda points: (points, lambda: "cannot be pickled"), lambda state: state[0]),
    ],
)
def test_a_state_can_hold_an_array(wrap, unwrap, in_place):
    shared = np.zeros((1, 2))

    def state(moment):
        points = shared if in_place else shared.copy()
        points[0] = 200 + 400 * moment.cue, 300
        return wrap(points)

    clip = lesson(THREE, state, lambda state: [Dots(unwrap(state), 30, BLACK)]).clip
    inked = [(rgb(still)[75, [50, 150, 250], 0] == 0).tolist() for still in clip.stills(clip.stops)]
    assert inked == np.eye(3, dtype=bool).tolist()


def test_an_equal_array_is_not_drawn_again():
    drawn = []
    lesson(THREE, lambda moment: np.ones(3), lambda state: drawn.append(state) or ()).save("a.mp4")
    assert len(drawn) == 1


@pytest.mark.parametrize(
    "cues",
    [
        THREE,
        [Cue("A", "Look."), Cue("B", "Again.", 1), Cue("C", "Look.", 1)],
        [Cue("A", "Look."), Cue("B", ""), Cue("C", "")],
        [Cue(title, "Look.", 0, Phase.PICK) for title in "ABC"],
    ],
)
def test_each_cue_keeps_its_own_title(cues):
    assert [stop.notes.title for stop in lesson(cues).clip.stops] == ["A", "B", "C"]


@pytest.mark.parametrize("duration", [None, 3, 10])
@pytest.mark.parametrize("move", [0, 1])
def test_one_cue_is_enough_for_every_format(move, duration):
    caption = "A caption that takes a good deal longer than three seconds to read."
    animation = lesson([Cue("Only", caption, move)], duration=duration)
    animation.save("a.pptx", "a.html", "a.pdf", "a.gif", "a.mp4", "a-%d.png")
    seconds = duration or animation.duration
    titles = [slide.shapes.title.text for slide in Presentation("a.pptx").slides]
    assert titles == ["Only", "Mine: the whole clip"]
    page = Path("a.html").read_text("utf-8")
    data = json.loads(re.search(r'id="clip"[^>]*>(.*?)</script>', page, re.S)[1])
    assert [(stop["title"], stop["tick"]) for stop in data["stops"]] == [("Only", 4 * seconds - 1)]
    assert len(PdfReader("a.pdf").pages) == len(list(Path().glob("*.png"))) == 1
    assert sum(delay for _, delay in gif_frames("a.gif")) == 1000 * seconds
    assert len(mp4_frames("a.mp4", 4)) == 4 * seconds
