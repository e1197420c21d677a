"""Real processes that are interrupted, killed, or out of room."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from examples import PROGRAM, files_here, needs, run_program

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")
LONG = ["--duration", "600", "--size", "1080p"]
COURSE = '[[clip]]\ndata = "blobs"\nsweep = {seed = [1, 2]}\noutput = "a{seed}.mp4"\n'


def start(*arguments):
    """A render that has begun to write, and its descendants."""
    process = psutil.Popen(
        [*PROGRAM, *arguments],
        stderr=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        text=True,
        start_new_session=True,
    )
    deadline = time.monotonic() + 90
    while not any(path.exists() and path.stat().st_size for path in Path().glob(".*.mp4.*.part")):
        assert process.poll() is None
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return process, process.children(recursive=True)


def still_running(processes):
    _, alive = psutil.wait_procs(processes, 0.1)
    for _ in range(1500):  # an orphaned ffmpeg first encodes what it was sent
        if not (
            alive := [p for p in alive if p.is_running() and p.status() != psutil.STATUS_ZOMBIE]
        ):
            break
        time.sleep(0.1)
    return alive


def encoders(processes):
    return [each for each in processes if "ffmpeg" in each.name()]


def assert_clean_failure(status, errors, message):
    assert (status, errors.count("\n")) == (1, 1), errors
    assert message in errors
    assert files_here() == ["a.mp4"]
    assert Path("a.mp4").read_text() == "earlier"


@posix
@pytest.mark.parametrize("fault", ["ctrl-c", "SIGTERM", "SIGHUP", "ffmpeg"])
def test_a_stopped_render_leaves_earlier_outputs_whole(fault):
    Path("a.mp4").write_text("earlier")
    process, children = start("render", *LONG, "-o", "a.mp4", "-o", "a.gif")
    if fault == "ctrl-c":
        os.killpg(process.pid, signal.SIGINT)
    elif fault != "ffmpeg":
        process.send_signal(getattr(signal, fault))
    else:
        encoders(children)[0].kill()
    errors = process.communicate(timeout=60)[1]
    assert_clean_failure(
        process.returncode, errors, "a.mp4: ffmpeg" if fault == "ffmpeg" else "interrupted"
    )
    assert still_running(children) == []


@posix
def test_after_a_hard_kill_the_next_run_finishes_and_tidies_up():
    Path("a.mp4").write_text("earlier")
    process, children = start("render", *LONG, "-o", "a.mp4")
    process.kill()
    process.communicate()
    assert still_running(children) == []
    assert Path("a.mp4").read_text() == "earlier"
    run_program(*PROGRAM, "render", "--duration", "3", "--size", "360p", "-o", "a.mp4")
    assert files_here() == ["a.mp4"]


@posix
def test_ctrl_c_stops_a_batch_cleanly():
    Path("course.toml").write_text(COURSE + 'duration = 600\nsize = "1080p"')
    process, children = start("batch", "course.toml", "--jobs", "2")
    os.killpg(process.pid, signal.SIGINT)
    errors = process.communicate(timeout=60)[1]
    assert (process.returncode, errors) == (
        1,
        "perceptron-anim: interrupted: earlier outputs are untouched\n",
    )
    assert still_running(children) == []
    assert files_here() == ["course.toml"]


@posix
def test_the_workers_of_a_killed_batch_end_too():
    Path("course.toml").write_text(COURSE + 'duration = 600\nsize = "1080p"')
    process, children = start("batch", "course.toml", "--jobs", "2")
    process.kill()
    assert still_running(children) == []
    process.communicate()
    assert not list(Path().glob("*.mp4"))


@posix
def test_a_killed_worker_does_not_stop_a_batch():
    Path("course.toml").write_text(COURSE)
    process, children = start("batch", "course.toml", "--jobs", "2")
    encoders(children)[0].parent().kill()
    process.communicate(timeout=200)
    assert process.returncode == 0
    assert [name for name in files_here() if not name.startswith(".perceptron-anim/")] == [
        "a1.mp4",
        "a2.mp4",
        "course.toml",
    ]


@posix
@pytest.mark.parametrize("suffix", ["gif", "mp4", "pdf", "pptx", "html", "png"])
def test_running_out_of_room(suffix):
    Path("a.mp4").write_text("earlier")
    limited = (
        "import resource, runpy; resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000));"
        "import matplotlib.font_manager; runpy.run_module('perceptron_anim', run_name='__main__')"
    )
    run_program(sys.executable, "-c", "import matplotlib.font_manager")  # its cache needs room
    done = subprocess.run(
        [sys.executable, "-B", "-c", limited, "render", "-o", f"a.{suffix}"],
        capture_output=True,
        text=True,
    )
    assert_clean_failure(done.returncode, done.stderr, f"cannot write a.{suffix}")


@posix
def test_an_unwritable_folder():
    Path("a.mp4").write_text("earlier")
    # Root may write anywhere, unless it gives that up.
    drop = [needs("setpriv"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    Path().chmod(0o555)
    done = subprocess.run(
        [*drop, *PROGRAM, "render", "-o", "a.mp4"], capture_output=True, text=True
    )
    Path().chmod(0o755)
    assert_clean_failure(done.returncode, done.stderr, "cannot write a.mp4: Permission denied")


@pytest.mark.parametrize(
    "output", ["marks.csv", "./sub/../marks.csv", "none/../marks.csv", "link.csv"]
)
def test_no_command_overwrites_its_input(cli, output):
    Path("marks.csv").write_text(content := "1,2,0\n3,4,1\n")
    Path("sub").mkdir()
    os.link("marks.csv", "link.csv")
    for command in (["render"], ["lesson", "trick"]):
        status, _, errors = cli(*command, "marks.csv", "-o", output)
        assert (status, "is also the input" in errors) == (2, True)
    assert Path("marks.csv").read_text() == content
