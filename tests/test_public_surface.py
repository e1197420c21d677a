"""What editors, type checkers and authors of lessons rely on."""

import ast
import re
import runpy
import subprocess
import sys
import tomllib
from importlib import import_module
from pathlib import Path
from string import Formatter

import numpy as np
import pytest
from examples import ROOT
from reading import gif_frames, last_words

import perceptron_anim as pa
from perceptron_anim.canvas import Card, Panel, mix
from perceptron_anim.lessons import LESSONS, Cue, cue_story

PACKAGE = ROOT / "perceptron_anim"
RIGHT = """
import numpy as np
import perceptron_anim as pa
run = pa.train(np.eye(2), [0, 1], rate=0.5, init=[1, 2], order="cyclic", max_steps=9, positive=1)
step: pa.Snapshot = run[0]
steps: list[pa.Snapshot] = run[:2]
for theme in ("light", "dark"):
    pa.animate({"a": run}, theme=theme, size=(640, 360), show="1-4", xlim=[0, 1.5]).save("a.gif")
recording = pa.record("or", threshold=0.5)
recording.add([1, 2], 0.5, row=np.int64(1), loss=0.3)
shown: pa.Run = pa.animate(recording, run).runs[0]
pa.record("or", tie="negative")
pa.lesson("regions", line=(1, 2, 3), fps=10)
pa.join(pa.animate(run, logo="a.png"), pa.lesson("xor"), title="A", names=["B", None]).save("a.pdf")
pa.batch("course.toml", jobs=2)
"""
WRONG = [
    'pa.train("or", rtae=1)',
    "pa.animte",
    "pa.animate(run, theme=3)",
    "pa.animate(run, rate=1)",
    'pa.lesson("trick", sed=1)',
    'pa.record("or", rate=1)',
    'pa.batch("course.toml", job=2)',
    'pa.join(pa.lesson("xor"), titel="A")',
    "run[0].wieghts",
]


def test_mypy_accepts_right_calls_and_rejects_each_wrong_one(monkeypatch):
    Path("script.py").write_text(RIGHT + "\n".join(WRONG))
    monkeypatch.setenv("MYPYPATH", str(ROOT))
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", "script.py"]
    printed = subprocess.run(command, capture_output=True, text=True).stdout
    first = RIGHT.count("\n") + 1
    assert {int(n) for n in re.findall(r"script.py:(\d+): error", printed)} == {
        *range(first, first + len(WRONG))
    }, printed


def test_the_keywords_are_those_of_the_options():
    written = runpy.run_path(str(ROOT / "scripts/keywords.py"))["source"]()
    stored = (PACKAGE / "options/keywords.py").read_text(encoding="utf-8")
    assert ast.dump(ast.parse(stored)) == ast.dump(ast.parse(written)), "run scripts/keywords.py"


@pytest.mark.parametrize("name", LESSONS)
def test_a_built_in_lesson_uses_only_public_names(name):
    tree = ast.parse((PACKAGE / f"lessons/{name.replace('-', '_')}.py").read_text(encoding="utf-8"))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) and node.level]
    assert imports
    for node in imports:
        module = import_module("." * node.level + (node.module or ""), "perceptron_anim.lessons")
        assert {alias.name for alias in node.names} <= {*module.__all__}


def swatches(brief):
    count, colour = brief.option("count", 2), brief.option("colour", "0.5,0,0.5", read_colour)

    def picture(box, look):
        def draw(shares):
            cells = zip(box.columns(*[None] * count), shares, strict=True)
            return [Card(cell, mix(look.theme.paper, colour, share)) for cell, share in cells]

        return [
            Panel(box, lambda moment: np.arange(1, count + 1) / count * moment.through(1), draw)
        ]

    return cue_story(
        "Swatches", [Cue("Blank", "Nothing."), Cue("Full", f"{count} of them.", 1)], picture
    )


def read_colour(text):
    return (*map(float, text.split(",")), 1.0)


def test_a_lesson_declares_its_options_and_its_colours_reach_the_gif():
    animation = pa.lesson(swatches, count="3", colour="0.6,0,1", size="320x180")
    animation.save("a.gif")
    *_, (frame, _) = gif_frames("a.gif")
    assert [frame[80, x].tolist() for x in (50, 160, 270)] == [
        [221, 170, 255],
        [187, 85, 255],
        [153, 0, 255],
    ]
    assert "3 of them." in last_words(animation)
    clip = {"lesson": swatches, "sweep": {"count": [1, 4]}, "output": "{count}.png"}
    assert [result.status for result in pa.batch([clip], jobs=1)] == ["made", "made"]
    assert Path("1.png").read_bytes() != Path("4.png").read_bytes()


@pytest.mark.parametrize(
    ("storyboard", "options", "message"),
    [
        (swatches, {"cuont": 3}, "did you mean count"),
        (swatches, {"count": 1.5}, "count '1.5' must be a whole number"),
        (swatches, {"colour": "red"}, "colour 'red'"),
        (lambda brief: brief.value("rtae", 1), {}, "did you mean rate"),
        (lambda brief: brief.value("gap", 1), {}, "brief.option"),
        (lambda brief: brief.option("rate", 1), {}, "already an option"),
        (lambda brief: None, {}, "must return a story"),
        ("trick", {"thme": "dark"}, "did you mean theme"),
    ],
)
def test_a_mistake_in_a_lesson_is_named(storyboard, options, message):
    with pytest.raises(pa.InputError, match=message):
        pa.lesson(storyboard, **options)


def leaves(table, path=()):
    for key, entry in table.items():
        if isinstance(entry, dict):
            yield from leaves(entry, (*path, key))
        else:
            yield ".".join((*path, key)), entry


def test_every_key_that_the_code_names_is_in_the_catalogue():
    catalogue = tomllib.loads((PACKAGE / "words/catalogues/en.toml").read_text(encoding="utf-8"))
    entries = dict(leaves(catalogue))
    source = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    named = set(re.findall(rf"""["']((?:{"|".join(catalogue)})\.[a-z_.]+[a-z])["']""", source))
    named.discard("trick.gif")
    assert len(named) > 150
    assert [
        key for key in named if not any(f"{e}.".startswith((f"{key}.", f"{key}_")) for e in entries)
    ] == []
    for entry in entries.values():
        assert all(
            name.isidentifier() for _, name, _, _ in Formatter().parse(entry) if name is not None
        )
