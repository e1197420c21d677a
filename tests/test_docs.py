"""The manual's examples run, and its references are complete."""

import json
import re
import sys
from pathlib import Path

import pytest
from examples import ROOT, WORKED, run_program
from manual import blocks, commands, run_command, run_python

import perceptron_anim as pa
from perceptron_anim.data import NAMES
from perceptron_anim.export import FORMATS
from perceptron_anim.lessons import LESSONS
from perceptron_anim.options import GROUPS, flag
from perceptron_anim.pictures.layouts import LAYOUTS

PAGES = {path.stem: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def undocumented(names, manual):
    """Those that are not a whole word of any code in the manual's tables."""
    tables = "\n".join(line for line in manual.splitlines() if line.startswith("|"))
    words = {word for code in re.findall(r"`([^`]+)`", tables) for word in code.split()}
    return [name for name in names if name not in words]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if page != "gallery" and commands(PAGES[page])]
)
def test_commands_run(page, cli):
    Path("marks.csv").write_text(blocks(PAGES["data"], "csv")[0])
    Path("weights.csv").write_text(blocks(PAGES["recordings"], "csv")[0])
    Path("course.toml").write_text(blocks(PAGES["batch"], "toml")[0])
    for command in commands(PAGES[page]):
        assert run_command(cli, command) == "", command


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(PAGES[page], "python")])
def test_python_examples_run(page):
    run_python(PAGES[page])
    assert any(Path().iterdir())


def test_the_documented_trace_is_what_is_written():
    pa.animate(pa.train("or", **WORKED[0]["options"], max_steps=1)).save("t.json")
    assert (
        json.loads(Path("t.json").read_text()).items()
        >= json.loads(blocks(PAGES["outputs"], "json")[0]).items()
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
    assert undocumented(names, text("options") + text("outputs") + text("lessons")) == []


def test_a_longer_name_or_a_passing_mention_documents_nothing():
    manual = "| `--labels A,B` | Names |\n\nSee `--label`."
    assert undocumented(["--label", "--labels"], manual) == ["--label"]


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", text(page))
    assert [link for link in links if not (PAGES[page].parent / link).exists()] == []


@pytest.mark.parametrize("page", PAGES)
def test_links_to_headings_find_them(page):
    for file, anchor in re.findall(r"\]\(([^)#]*)#([^)]+)", text(page)):
        headings = re.findall(r"^#+ (.*)", text(Path(file).stem or page), re.M)
        anchors = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
        assert anchor in anchors, file


def test_the_gallery_is_complete_and_small():
    clips = list((ROOT / "outputs/gallery").iterdir())
    assert {ROOT / command[-1] for command in commands(PAGES["gallery"])} == set(clips)
    assert {clip.stem for clip in clips} >= {
        *(f"layout-{k}" for k in LAYOUTS),
        *(f"lesson-{k}" for k in LESSONS),
    }
    assert sum(clip.stat().st_size for clip in clips) < 15 * 10**6
