"""The figures in docs/performance.md: python scripts/benchmark [SECTION ...]

Run it alone on a Unix machine, with the project installed. RUNS=5 sets the number of turns.
`quality` needs gifsicle, `others` needs manim and `beyond` needs scikit-learn.
`studio` needs Chromium and playwright.
"""

import compileall
import json
import os
import shlex
import subprocess
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from timing import RUNS, Command, in_turn, ours, table

HERE = Path(__file__).resolve().parent
RUNS_TO_TIME = {"demo": "render", "long run": "render narrow --points 300 --seed 5 --rate 0.002"}
Rows = Iterator[list[object]]


def probe(name: str, arguments: str) -> Any:
    command = [sys.executable, HERE / "probes.py", name, *shlex.split(arguments)]
    return json.loads(subprocess.check_output(command))


def megabytes(name: str) -> float:
    return Path(name).stat().st_size / 1e6


def against(ways: list[str], clip: str, suffix: str, runs: int) -> Rows:
    Path("plan.json").write_text(json.dumps(probe("plan", clip)))
    return compared(ours(f"{clip} -o ours.{suffix}"), "peers.py", ways, suffix, runs)


def compared(command: Command, script: str, ways: list[str], suffix: str, runs: int) -> Rows:
    peers = [[sys.executable, str(HERE / script), w, "plan.json", f"{w}.{suffix}"] for w in ways]
    own, *theirs = in_turn([command, *peers], runs)
    for way, peer in zip(ways, theirs, strict=True):
        sizes = f"{megabytes(f'ours.{suffix}'):.1f} / {megabytes(f'{way}.{suffix}'):.1f}"
        peaks = f"{own.megabytes:.0f} / {peer.megabytes:.0f}"
        yield [way, own.seconds, peer.seconds, f"{peer.over(own):.1f}x", peaks, sizes]


def peers() -> Rows:
    """Clip | Format | Peer | Ours (s) | Peer (s) | Ratio | Peak MB | File MB"""
    for suffix in ("gif", "mp4"):
        for name, clip in RUNS_TO_TIME.items():
            for size in ("720p", "1080p"):
                for row in against(["tuned"], f"{clip} --size {size}", suffix, RUNS):
                    yield [f"{name}, {size}", suffix, *row]


def others() -> Rows:
    """Clip | Format | Peer | Ours (s) | Peer (s) | Ratio | Peak MB | File MB"""
    for suffix in ("gif", "mp4"):
        for row in against(["funcanimation", "manim"], "render", suffix, 1):
            yield ["demo, 720p", suffix, *row]


def beyond() -> Rows:
    """Clip | Format | Peer | Ours (s) | Peer (s) | Ratio | Peak MB | File MB"""
    curved = [sys.executable, str(HERE / "beyond.py"), "recorded", "plan.json"]
    for suffix in ("gif", "mp4"):
        Path("plan.json").write_text(json.dumps(probe("plan", "render blobs3")))
        own = ours(f"render blobs3 -o ours.{suffix}")
        for row in compared(own, "beyond.py", ["mplot3d"], suffix, RUNS):
            yield ["3-D, 720p", suffix, *row]
        Path("plan.json").write_text(json.dumps(probe("curved", "")))
        for row in compared([*curved, f"ours.{suffix}"], "beyond.py", ["display"], suffix, RUNS):
            yield ["curved, 720p", suffix, *row]


def quality() -> Rows:
    """Clip | GIF (MB) | Over gifsicle -O3 | MP4's worst luma PSNR (dB)"""
    for name, clip in RUNS_TO_TIME.items():
        for size in ("720p", "1080p"):
            in_turn(
                [
                    ours(f"{clip} --size {size} -o a.gif"),
                    ["gifsicle", "-O3", "a.gif", "-o", "b.gif"],
                ],
                1,
            )
            excess = f"{megabytes('a.gif') / megabytes('b.gif') - 1:+.0%}"
            yield [
                f"{name}, {size}",
                megabytes("a.gif"),
                excess,
                probe("psnr", f"{clip} --size {size}"),
            ]


def features() -> Rows:
    """Clip | Frames | GIF (s) | In Python | Each frame | MP4 (s) | In Python | Each frame"""
    names = ["plane", "minimal", "lecture", "neuron", "geometry", "code"]
    layouts = [f"render --layout {name}" for name in names]
    layouts += ["render blobs3", "render moons --learner network", "render iris --features 1,2,3,4"]
    listing = subprocess.check_output(ours("lesson"), text=True).splitlines()
    lessons = [f"lesson {line.split()[0]}" for line in listing]
    demo_frames = probe("calls", "gif render")[0]
    for clip in [*layouts, "render --vary rate=0.01,0.1,1,10", *lessons]:
        cells: list[object] = []
        for suffix in ("gif", "mp4"):
            frames, seconds, demo = probe("calls", f"{suffix} {clip}")
            (command,) = in_turn([ours(f"{clip} -o a.{suffix}")])
            cells += [command.seconds, seconds, f"{seconds / frames / (demo / demo_frames):.1f}x"]
        yield [f"`{clip}`", frames, *cells]


def formats() -> Rows:
    """Output | Demo: command (s) | Python (s) | File MB | 100,000 steps: command (s)"""
    for suffix in ("png", "svg", "pdf", "pptx", "html", "json", "csv", "md", "tex"):
        long = f"render overlap --max-steps 100000 -o b.{suffix}"
        short, large = in_turn([ours(f"render -o a.{suffix}"), ours(long)])
        call = probe("calls", f"{suffix} render")[1]
        yield [f"`.{suffix}`", short.seconds, call, megabytes(f"a.{suffix}"), large.seconds]


def growth() -> Rows:
    """Series | Seconds | Peak MB"""
    draw = Random(0).random
    for features in (10, 100, 300):
        rows = ([*(draw() for _ in range(features)), row % 2] for row in range(400))
        Path(f"400x{features}.csv").write_text("\n".join(",".join(map(str, row)) for row in rows))
    series = {
        "overlap --epochs 5 --order cyclic -o a.png --points": [10_000, 100_000],
        "--max-steps 10 -o a.json": ["400x10.csv", "400x100.csv", "400x300.csv"],
        "overlap --max-steps 1000 -o a.gif --points": [4, 100, 1_000, 10_000, 100_000],
        "overlap -o a.gif --max-steps": [10, 1_000, 10_000, 100_000, 1_000_000],
        "overlap -o a.json --max-steps": [10, 1_000, 10_000, 100_000, 1_000_000],
        "-o a.gif --size": ["360p", "720p", "1080p", "4k"],
        "-o a.mp4 --size": ["360p", "720p", "1080p", "4k"],
        "-o a.gif --size 1080p --duration": [30, 300],
        "-o a.mp4 --size 1080p --duration": [30, 300],
    }
    for clip, values in series.items():
        timings = in_turn([ours(f"render {clip} {value}") for value in values])
        seconds = ", ".join(f"{each.seconds:.1f}" for each in timings)
        peaks = ", ".join(f"{each.megabytes:.0f}" for each in timings)
        yield [f"`{clip}` {', '.join(map(str, values))}", seconds, peaks]


def training() -> Rows:
    """A million steps on 100 points | Exact (s) | NumPy floats (s) | Ratio"""
    for data, order in (("blobs", "random"), ("overlap", "random"), ("overlap", "shuffled")):
        exact, floats = probe("training", f"{data} {order}")
        yield [f"`{data} --order {order}`", exact, floats, f"{exact / floats:.1f}x"]


def start() -> Rows:
    """Command | Seconds | Over importing numpy"""
    Path("marks.csv").write_text("cgpa,iq,placed\n6.8,1.23,yes\n5.9,1.06,no\n")
    commands = ["--help", "render --help", "render or -o a.md", "render marks.csv -o a.tex"]
    numpy, *timings = in_turn(
        [[sys.executable, "-c", "import numpy"], *map(ours, commands)], 7 * RUNS
    )
    for command, timing in zip(commands, timings, strict=True):
        yield [f"`{command}`", timing.seconds, f"{timing.over(numpy):.1f}x"]


def batch() -> Rows:
    """Batch | Seconds | Against --jobs 1 | Peak MB"""
    for count in (4, 24):
        clip = f'data = "blobs"\nsweep.seed = {list(range(count))}\noutput = "{count}/{{seed}}.gif"'
        Path(f"{count}.toml").write_text(f"[[clip]]\n{clip}")
    commands = [
        "24.toml --force --jobs 1",
        "24.toml --force --jobs 2",
        "24.toml",
        "4.toml --force --jobs 1",
    ]
    timings = in_turn([ours(f"batch {command}") for command in commands])
    for command, timing in zip(commands, timings, strict=True):
        ratio = f"{timings[0].over(timing):.2f}x" * command.endswith("2")
        yield [f"`{command}`", timing.seconds, ratio, round(timing.megabytes)]


def studio() -> Rows:
    """In the studio | Median | Worst 5% | Unit"""
    from in_the_studio import measurements

    return measurements()


SECTIONS = [
    peers,
    others,
    beyond,
    quality,
    features,
    formats,
    growth,
    training,
    start,
    batch,
    studio,
]

# A checkout has no bytecode, and with PYTHONDONTWRITEBYTECODE each run would compile it anew.
compileall.compile_dir(Path(find_spec("perceptron_anim").origin).parent, quiet=1)
with TemporaryDirectory() as folder:
    os.chdir(folder)
    for section in SECTIONS:
        if section.__name__ in sys.argv or len(sys.argv) == 1:
            table(section.__doc__, section())
