"""The manual's examples run, and its references are complete."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest
from examples import ROOT, WORKED, run_program

import perceptron_anim as pa
from perceptron_anim.data import NAMES
from perceptron_anim.layouts import LAYOUTS
from perceptron_anim.lessons import LESSONS
from perceptron_anim.options import GROUPS, flag
from perceptron_anim.writers import FORMATS

PAGES = {path.stem: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", text(page), re.S)


def commands(page):
    lines = "".join(blocks(page, "sh")).replace("\\\n", "").splitlines()
    return [
        shlex.split(line, comments=True)[1:] for line in lines if line.startswith("perceptron-anim")
    ]


@pytest.mark.parametrize("page", [page for page in PAGES if page != "gallery" and commands(page)])
def test_commands_run(page, cli):
    Path("marks.csv").write_text(blocks("data", "csv")[0])
    Path("course.toml").write_text(blocks("batch", "toml")[0])
    for command in commands(page):
        status, _, errors = cli(*command, *["--jobs", "1"] * (command[0] == "batch"))
        assert (status, errors) == (0, ""), command


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")])
def test_python_examples_run(page):
    run_program(sys.executable, "-c", "\n".join(blocks(page, "python")))
    assert any(Path().iterdir())


def test_the_documented_trace_is_what_is_written():
    pa.animate(pa.train("or", **WORKED[0]["options"], max_steps=1)).save("t.json")
    assert (
        json.loads(Path("t.json").read_text()).items()
        >= json.loads(blocks("options", "json")[0]).items()
    )


def test_the_notebook_runs_and_its_picture_survives_conversion():
    convert = [sys.executable, "-m", "nbconvert", "--output-dir", ".", "--to"]
    run_program(*convert, "notebook", "--execute", ROOT / "scripts/notebook.ipynb")
    run_program(*convert, "html", "notebook.ipynb")
    page = Path("notebook.html").read_text(encoding="utf-8")
    assert all(
        part in page
        for part in ("converged after 7 steps", "<th>Δw₁</th>", "data:image/gif;base64,R0lGOD")
    )
    assert '"image/png"' in Path("notebook.ipynb").read_text(encoding="utf-8")


def test_everything_is_documented():
    names = [
        *(flag(name) for group in GROUPS for name in group.names()),
        *NAMES,
        *FORMATS,
        *LAYOUTS,
        *LESSONS,
    ]
    assert [name for name in names if f"`{name}" not in text("options") + text("lessons")] == []


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", text(page))
    assert [link for link in links if not (PAGES[page].parent / link).exists()] == []


def test_the_gallery_is_complete_and_small():
    clips = list((ROOT / "outputs/gallery").iterdir())
    assert {ROOT / command[-1] for command in commands("gallery")} == set(clips)
    assert {clip.stem for clip in clips} >= {
        *(f"layout-{k}" for k in LAYOUTS),
        *(f"lesson-{k}" for k in LESSONS),
    }
    assert sum(clip.stat().st_size for clip in clips) < 10**7
