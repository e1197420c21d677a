"""Collected only on Windows. scripts/windows.sh runs these under wine."""

import stat
import subprocess
import sys
import time
import urllib.request
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pytest
from examples import PROGRAM, SMALL, files_here, run_program
from PIL import Image
from pptx import Presentation
from pypdf import PdfReader
from reading import gif_frames, mp4_frames

import perceptron_anim as pa
from perceptron_anim import progress
from perceptron_anim.export import FORMATS
from perceptron_anim.export.encoding.programs import running

COURSE = '[[clip]]\ndata = "blobs"\nsweep = {seed = [1, 2]}\noutput = "a{seed}.mp4"\n'
LONG = 'duration = 600\nsize = "1080p"'
# In a console of its own, this starts a command, and presses Ctrl-C when it is sent a line.
KEYBOARD = """
import ctypes, signal, subprocess, sys
signal.signal(signal.SIGINT, lambda *_: None)
ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
command = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, stdout=1, stderr=2)
sys.stdin.readline()
assert ctypes.windll.kernel32.GenerateConsoleCtrlEvent(0, 0)
sys.exit(command.wait())
"""


def wait_until(is_so, seconds=120):
    deadline = time.monotonic() + seconds
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def videos_begun():
    with suppress(FileNotFoundError):
        return sum(bool(path.stat().st_size) for path in Path().glob(".*.mp4.*.part"))


@pytest.fixture
def start():
    """Starts a command in a hidden console. Whatever is left of it is ended after the test."""
    started = []

    def run(*command):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        hidden = subprocess.CREATE_NO_WINDOW
        started.append(subprocess.Popen(command, text=True, creationflags=hidden, **pipes))
        return started[-1]

    yield run
    for process in started:
        with process:
            if process.poll() is None:
                others = descendants(process)
                process.kill()
                end(others)


def descendants(process):
    return psutil.Process(process.pid).children(recursive=True)


def workers(process):
    with suppress(psutil.Error, OSError):  # one that is just starting cannot be read
        return [each for each in descendants(process) if "--multiprocessing-fork" in each.cmdline()]
    return []


def end(processes):
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def assert_end(processes):
    alive = psutil.wait_procs(processes, 30)[1]
    end(alive)
    assert alive == []


def test_the_demo():
    run_program(*PROGRAM, "render", "-o", "demo.gif", "-o", "demo.mp4")
    seconds = pa.animate(pa.train()).duration
    assert sum(delay for _, delay in gif_frames("demo.gif")) == pytest.approx(
        1000 * seconds, abs=10
    )
    assert files_here() == ["demo.gif", "demo.mp4"]


def test_every_format_twice_under_an_awkward_name():
    animation = pa.animate(pa.train("or"), **SMALL)
    names = [f"50%d Prüfung/感知 90%data{suffix}" for suffix in FORMATS]
    for _ in range(2):
        animation.save(names)
    assert files_here() == sorted(names)
    file = Path(names[0]).with_suffix
    assert len(mp4_frames(file(".mp4"), animation.clip.fps)) == animation.clip.ticks
    assert len(PdfReader(file(".pdf")).pages) == len(animation.clip.stops)
    assert len(Presentation(str(file(".pptx"))).slides) > len(animation.clip.stops)
    with Image.open(file(".png")) as still:
        assert still.size == (320, 180)


def test_a_batch():
    Path("course.toml").write_text(COURSE + 'duration = 3\nsize = "320x180"')
    assert "2 made" in run_program(*PROGRAM, "batch", "course.toml", "--jobs", "2")
    assert "2 up to date" in run_program(*PROGRAM, "batch", "course.toml")


@pytest.mark.parametrize(("output", "file"), [("感.pptx", "感.pptx"), ("s%d.png", "s2.png")])
def test_an_open_output_is_found_before_drawing(output, file):
    for name in ("a.gif", file):
        Path(name).write_text("earlier")
    drawn = []
    with Path(file).open(), progress.listening(lambda *report: drawn.append(report)):
        with pytest.raises(pa.OutputError, match=f"{file}: .* close it"):
            pa.animate(pa.train("or"), **SMALL).save("a.gif", output)
        with pytest.raises(pa.InputError, match=f"{file}: .* close it"):
            pa.batch([{"data": "or", "output": name} for name in ("a.gif", output)], jobs=1)
    assert [report for report in drawn if report[0] == "Drawing"] == []
    assert {name: Path(name).read_text() for name in files_here()} == {
        "a.gif": "earlier",
        file: "earlier",
    }


def test_an_output_opened_during_the_drawing_costs_no_other():
    for name in ("a.csv", "b.gif"):
        Path(name).write_text("earlier")
    with ExitStack() as opened:

        def open_it(task, *_):
            if task == "Drawing":
                opened.enter_context(Path("b.gif").open())

        with (
            progress.listening(open_it),
            pytest.raises(pa.OutputError, match=r"b\.gif: .* close it"),
        ):
            pa.animate(pa.train("or"), **SMALL).save("a.csv", "b.gif")
    assert [Path(name).read_text() for name in files_here()] == ["earlier", "earlier"]


def test_a_read_only_output_is_named(cli):
    Path("a.csv").touch()
    Path("a.csv").chmod(stat.S_IREAD)
    assert "a.csv: it is read-only" in cli("render", "-o", "a.csv")[2]


def test_two_commands_on_one_output(start):
    first = start(*PROGRAM, "render", "-o", "a.mp4", "--duration", "60")
    wait_until(videos_begun)
    pa.animate(pa.train("or"), **SMALL).save("a.mp4")
    assert first.poll() is None
    assert (first.communicate(timeout=200)[1], files_here()) == ("", ["a.mp4"])


def test_a_killed_batch_takes_its_workers_and_the_next_run_tidies_up(start):
    Path("course.toml").write_text(COURSE + LONG)
    batch = start(*PROGRAM, "batch", "course.toml", "--jobs", "2")
    wait_until(lambda: videos_begun() == 2)
    others = descendants(batch)
    assert len(workers(batch)) == 2
    batch.kill()
    assert_end(others)
    pa.animate(pa.train("or"), **SMALL).save("a1.mp4", "a2.mp4")
    assert files_here() == ["a1.mp4", "a2.mp4", "course.toml"]


@pytest.mark.parametrize("moment", ["starting", "drawing"])
def test_ctrl_c_stops_a_batch_quietly(start, moment):
    Path("course.toml").write_text(COURSE + LONG)
    keyboard = start(
        sys.executable, "-c", KEYBOARD, *PROGRAM, "batch", "course.toml", "--jobs", "2"
    )
    if moment == "starting":
        wait_until(lambda: len(workers(keyboard)) == 2)
        time.sleep(0.5)
    else:
        wait_until(lambda: videos_begun() == 2)
    others = descendants(keyboard)
    errors = keyboard.communicate("\n", timeout=60)[1]
    assert errors == "perceptron-anim: interrupted: earlier outputs are untouched\n"
    assert_end(others)
    assert files_here() == ["course.toml"]


def test_a_child_program_has_no_console_window():
    """It has a console of its own, which only it is attached to, and that has no window."""
    look = (
        "import ctypes, pathlib; kernel = ctypes.windll.kernel32; ids = (ctypes.c_ulong * 9)();"
        "seen = kernel.GetConsoleProcessList(ids, 9), kernel.GetConsoleWindow();"
        "pathlib.Path('seen').write_text(str(seen))"
    )
    with running("a program", [sys._base_executable, "-c", look]):
        pass
    assert Path("seen").read_text() == "(1, 0)"


def test_the_studio_starts(start):
    address = start(*PROGRAM, "studio", "--no-open", "--port", "0").stdout.readline().strip()
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as page:
        assert b"<canvas" in page.read()
