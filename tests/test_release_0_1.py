"""What the manual of release 0.1.0 told its users to type still works."""

import shutil
import sys
from pathlib import Path

import pytest
from examples import ROOT, run_program
from manual import blocks, commands, run_command, run_python

import perceptron_anim as pa

RELEASE = ROOT / "tests/releases/0.1.0"
PAGES = {page.stem: page for page in sorted((RELEASE / "manual").glob("*.md"))}


def outputs(command):
    return [Path(command[index + 1]) for index, word in enumerate(command) if word == "-o"]


@pytest.fixture
def users_files(in_empty_folder):
    for name in ("marks.csv", "course.toml"):
        shutil.copy(RELEASE / name, name)


def test_no_example_is_lost():
    assert sum(len(commands(page)) for page in PAGES.values()) == 31
    assert sum(len(blocks(page, "python")) for page in PAGES.values()) == 6


@pytest.mark.parametrize(
    "page", [page for page in PAGES if page != "gallery" and commands(PAGES[page])]
)
def test_commands_run(page, cli, users_files):
    for command in commands(PAGES[page]):
        run_command(cli, command)
        assert all(path.stat().st_size for path in outputs(command))


@pytest.mark.parametrize(
    "command", commands(PAGES["gallery"]), ids=lambda command: Path(command[-1]).stem
)
def test_gallery_commands_run(command, cli):
    run_command(cli, [*command, "--fps", "2", "--duration", "3"])
    assert outputs(command)[0].read_bytes().startswith(b"GIF89a")


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(PAGES[page], "python")])
def test_python_examples_run(page):
    run_python(PAGES[page])
    assert any(Path().iterdir())


def test_the_course_of_every_lesson_passes_its_check():
    shutil.copytree(RELEASE / "scripts", "scripts")
    results = pa.batch("scripts/course.toml", dry_run=True)
    assert [result.status for result in results] == ["to make"] * 12


def test_the_script_of_exercises_runs():
    run_program(sys.executable, RELEASE / "scripts/exercises.py", "Ada")
    assert {path.name for path in Path().rglob("*.tex")} == {"Ada-exercise.tex", "Ada-key.tex"}


def test_each_stored_trace_has_its_command():
    made = {RELEASE / outputs(command)[0] for command in commands(RELEASE / "README.md")}
    assert made == set((RELEASE / "traces").glob("*.json"))
