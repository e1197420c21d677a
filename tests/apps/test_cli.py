import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from examples import PROGRAM, files_here, run_program

from perceptron_anim.data import NAMES
from perceptron_anim.export import FORMATS
from perceptron_anim.lessons import LESSONS
from perceptron_anim.options import GROUPS, flag


def test_the_summary_is_one_line(cli):
    status, printed, errors = cli(
        "render", "iris", "--size", "360p", "--duration", 3, "-o", "new/a.gif", "-o", "a.json"
    )
    pattern = (
        r"converged after 43 steps, 12 updates; positive class 'setosa'; "
        r"features sepal_length and petal_length, standardized; wrote .*\n"
    )
    assert (status, errors) == (0, "")
    assert re.fullmatch(pattern, printed)
    assert f"a.gif ({round(Path('new/a.gif').stat().st_size / 1000)} kB)" in printed


def test_any_outcome_is_a_success_and_negative_values_work(cli):
    assert cli("render", "--init", "-1,2,-0.5", "xor", "--xlim", "-2,2", "-o", "t.json")[0] == 0
    trace = json.loads(Path("t.json").read_text())
    assert (trace["outcome"], trace["start"]["weights"], trace["start"]["bias"]) == (
        "not-separable",
        [-1, 2],
        -0.5,
    )


def test_vary_takes_lists(cli):
    cli("render", "and", "--vary", "init=0,0/1,-1", "-o", "t.json")
    runs = json.loads(Path("t.json").read_text())["runs"]
    assert [(run["label"], run["start"]["weights"]) for run in runs] == [
        ("init = 0, 0", [0, 0]),
        ("init = 1, −1", [1, -1]),
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("render --rat 1", "did you mean --rate"),
        ("render --rate fast", "--rate 'fast' is not a number"),
        ("render --rate 0", "above 0"),
        ("render --tie sometimes", "positive, negative or mistake"),
        ("render --layout lectur", "did you mean lecture"),
        ("render --size 9000x9000", "90 to 4096"),
        ("render --duration 2", "from 3 to 600"),
        ("render --max-steps 1e9", "10,000,000"),
        ("render --epochs 3", "--order cyclic"),
        ("render and --order 1,5", "rows 1 to 4"),
        ("render --init 1", "needs 2"),
        ("render --colors red,nope", "'nope'"),
        ("render --font Nowhere", "--font"),
        ("render --vary rate=1", "two to four"),
        ("render --vary rat=1,2", "did you mean rate"),
        ("render --vary rate=1,2 --layout neuron", "planes"),
        ("render blob", "did you mean blobs"),
        ("render iris --features 1,2,3,4 --layout space", "'petal_length'"),
        ("render iris --features petal", "its columns are"),
        ("render -o a.avi", ".gif, .mp4"),
        ("render -o a-%d.gif", "numbered"),
        ("lesson bais", "did you mean bias"),
        ("batch missing.toml", "missing.toml"),
        ("rendr", "render"),
    ],
)
def test_a_mistake_is_refused_in_one_line_before_anything_is_written(cli, arguments, message):
    status, printed, errors = cli(*arguments.split())
    assert (status, printed, errors.count("\n")) == (2, "", 1)
    assert message in errors
    assert files_here() == []


def test_help_names_every_option_set_and_format():
    text = " ".join(run_program(*PROGRAM, command, "--help") for command in ("render", "lesson"))
    names = [flag(name) for group in GROUPS for name in group.names()]
    assert [
        name for name in (*names, *NAMES, *FORMATS, "examples:", "training:") if name not in text
    ] == []


def test_lesson_alone_lists_the_lessons(cli):
    assert [line.split()[0] for line in cli("lesson")[1].splitlines()] == list(LESSONS)


def test_a_console_without_unicode_still_gets_the_summary():
    printed = run_program(
        *PROGRAM,
        "lesson",
        "learning-rate",
        "-o",
        "t.md",
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert "converged" in printed


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_long_work_shows_progress_on_a_terminal():
    ours, theirs = os.openpty()
    command = [*PROGRAM, "render", "--duration", "200", "-o", "a.gif"]
    with subprocess.Popen(command, stderr=theirs, env=os.environ | {"TERM": "xterm"}) as process:
        os.close(theirs)
        shown = b""
        while b"Drawing" not in shown:
            shown += os.read(ours, 1000)
        process.terminate()
    os.close(ours)
    assert b"Drawing" in shown
