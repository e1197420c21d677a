"""A course's clips that are lectures in parts."""

import json
from pathlib import Path

import pytest
from examples import ROOT, SMALL, files_here
from manual import blocks
from PIL import Image

import perceptron_anim as pa
from perceptron_anim.lessons import run_story

COURSE = """
[defaults]
size = "320x180"
duration = 3
rate = 0.5

[[clip]]
title = "Week"
data = "marks.csv"
order = "cyclic"
sweep = { seed = [7] }
output = ["week-{seed}.json", "week.gif"]
parts = [
    { name = "Seed {seed}" },
    { lesson = "regions", theme = "dark" },
    { data = "more.csv", rate = 2, title = "Quick" },
]
"""


@pytest.fixture
def course():
    Path("term").mkdir()
    Path("term/marks.csv").write_text("a,b,c\n1,2,0\n3,4,1\n")
    Path("term/more.csv").write_text("d,e,c\n1,2,0\n3,4,1\n")
    Path("term/course.toml").write_text(COURSE)
    return Path("term/course.toml")


def test_parts_inherit_from_their_clip_and_the_defaults(course):
    pa.batch(course, jobs=1)
    trace = json.loads(Path("term/week-7.json").read_text())
    first, _, last = trace["parts"]
    assert (trace["title"], first["name"], last["name"]) == ("Week", "Seed 7", "Quick")
    assert (first["features"], first["rate"], first["order"]) == (["a", "b"], 0.5, "cyclic")
    assert (last["features"], last["rate"], last["order"]) == (["d", "e"], 2, "cyclic")
    training = {"order": "cyclic", "seed": 7}
    pa.join(
        pa.animate(pa.train("term/marks.csv", rate=0.5, **training), **SMALL),
        pa.lesson("regions", theme="dark", **SMALL),
        pa.animate(pa.train("term/more.csv", rate=2, **training), title="Quick", **SMALL),
    ).save("same.gif")
    assert Path("term/week.gif").read_bytes() == Path("same.gif").read_bytes()


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("marks.csv", "3,4", "3,5"),
        ("more.csv", "3,4", "3,5"),
        ("course.toml", "Seed {", "Start {"),
        ("course.toml", "rate = 2", "rate = 3"),
        ("course.toml", '"Week"', '"Month"'),
    ],
)
def test_a_change_to_a_part_makes_the_whole_stale(course, file, old, new):
    pa.batch(course, jobs=1)
    Path("term").rename("moved")
    assert pa.batch("moved/course.toml", dry_run=True)[0].status == "up to date"
    Path("moved", file).write_text(Path("moved", file).read_text().replace(old, new))
    assert pa.batch("moved/course.toml", dry_run=True)[0].status == "to make"


def test_the_faults_of_all_parts_are_listed_together():
    Path("marks.csv").write_text("a,b,c\n1,2,0\n3,4,1\n")
    faulty = [
        {"data": "or", "rtae": 1},
        {"lesson": "xro"},
        {"data": "or", "fps": 0, "output": "b.gif"},
        {"lesson": "regions", "rate": 1},
        {"data": "or", "logo": "none.png"},
        {},
        "trick",
    ]
    clips = [
        {"parts": faulty, "output": "a.gif"},
        {"parts": [{"data": "or"}, {"data": "or", "fps": 5}], "output": "c.gif"},
        {"parts": [{"data": "marks.csv"}], "output": "marks.csv"},
        {"parts": [], "output": "d.gif"},
    ]
    with pytest.raises(pa.InputError) as refusal:
        pa.batch(clips)
    for fault in [
        "clip 1: part 1: there is no key 'rtae' (did you mean rate?)",
        "clip 1: part 2: there is no lesson 'xro'",
        "clip 1: part 3: --fps '0' must be",
        "clip 1: part 3: there is no key 'output'; it goes in the clip",
        "clip 1: part 4: this lesson has no use for --rate",
        "clip 1: part 5: --logo",
        "clip 1: part 6: it needs data or a lesson",
        "clip 1: part 7: this must be a table",
        "clip 2: part 2 is 1280x720 at 5 fps",
        "is an input of clip 3",
        "clip 4: parts must list 1 to 50 tables",
    ]:
        assert fault in str(refusal.value)
    assert files_here() == ["marks.csv"]


def test_a_part_may_be_a_storyboard_with_options_of_its_own_or_a_joined_trace():
    def mine(brief):
        return run_story([brief.train(brief.option("gate", "or"))], brief.picture, title="Mine")

    pa.join({"A": pa.lesson("trick"), "B": pa.lesson("bias")}).save("old.json")
    parts = [{"lesson": mine, "gate": "and"}, {"data": "old.json"}]
    pa.batch([{"parts": parts, "output": "a.json"}], jobs=1)
    found = json.loads(Path("a.json").read_text())["parts"]
    assert [part["name"] for part in found] == ["Mine", "A", "B"]
    assert found[0]["targets"] == [0, 0, 0, 1]


def test_the_documented_lecture_passes_its_check(course):
    course.write_text(blocks(ROOT / "docs/batch.md", "toml")[1])
    Image.new("RGB", (9, 9)).save("term/crest.png")
    assert pa.batch(course, dry_run=True)[0].status == "to make"
