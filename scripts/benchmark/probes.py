"""Measurements from inside Python, each in a process of its own: probes.py NAME [ARGUMENTS]"""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import numpy as np
from imageio_ffmpeg import get_ffmpeg_exe
from PIL import Image, ImageSequence
from timing import RUNS

import perceptron_anim as pa
from perceptron_anim.api import compose
from perceptron_anim.apps.cli.arguments import parse


def _animation(arguments: list[str]) -> pa.Animation:
    given = parse(arguments)
    del given["command"]
    return compose(given.pop("data", None), given.pop("name", None), given)


def plan(*arguments: str) -> dict:
    """The clip's data, lines and frame lengths, for a peer."""
    animation = _animation(list(arguments))
    animation.save("plan.gif", "trace.json")
    trace = json.loads(Path("trace.json").read_text())
    updates = [step for step in trace["steps"] if step["mistake"]]
    return {
        **{key: trace[key] for key in ("points", "targets")},
        "lines": [[*state["weights"], state["bias"]] for state in (trace["start"], *updates)],
        "picks": [step["point"] - 1 for step in updates],
        "size": animation.options.size,
        "ticks": _ticks("plan.gif"),
    }


def curved() -> dict:
    """The same for a recorded network, which our side and its peer each train for themselves."""
    from beyond import recorded

    data = pa.train("moons", points=100, max_steps=0).data
    found = {"points": data.points.floats.tolist(), "targets": data.targets.astype(int).tolist()}
    found["size"] = 1280, 720
    recorded(found, "plan.gif")
    return found | {"ticks": _ticks("plan.gif")}


def _ticks(path: str) -> list[int]:
    with Image.open(path) as gif:
        return [round(frame.info["duration"] / 40) for frame in ImageSequence.Iterator(gif)]


def psnr(*arguments: str) -> float:
    """Of the MP4's worst frame: its luma against the frame as drawn."""
    animation = _animation(list(arguments))
    animation.save("psnr.mp4")
    decoding = f"-v error -i psnr.mp4 -vf fps={animation.clip.fps},extractplanes=y -f rawvideo -"
    command = [get_ffmpeg_exe(), *decoding.split()]
    worst = 0.0
    with subprocess.Popen(command, stdout=subprocess.PIPE) as ffmpeg:
        for frame in animation.clip.frames():
            luma = (
                16
                + frame.pixels.reshape(-1, 1).view(np.uint8)
                @ [0.2126, 0.7152, 0.0722, 0]
                * 219
                / 255
            )
            for _ in range(frame.ticks):
                decoded = np.frombuffer(ffmpeg.stdout.read(len(luma)), np.uint8)
                worst = max(worst, np.mean((decoded - luma) ** 2))
    return 10 * np.log10(255**2 / worst)


def calls(suffix: str, *arguments: str) -> tuple[int, float, float]:
    """Distinct frames; seconds through Python once imports are done; the same for the demo."""
    _animation(["render", "--size", "160x90", "--fps", "1"]).save(f"call.{suffix}")
    times: dict[bool, list[float]] = {True: [], False: []}
    for is_demo in (True, False) * RUNS:
        start = time.perf_counter()
        animation = _animation(["render"] if is_demo else list(arguments))
        animation.save(f"call.{suffix}")
        times[is_demo].append(time.perf_counter() - start)
    return sum(1 for _ in animation.clip.moments()), median(times[False]), median(times[True])


def training(data: str, order: str) -> tuple[float, float]:
    """Seconds for a million exact steps, and for a float loop over the same picks."""
    exact, floats = [], []
    for _ in range(3):
        start = time.perf_counter()
        run = pa.train(data, points=100, order=order, stop="never", max_steps=10**6)
        exact.append(time.perf_counter() - start)
        X, y = run.data.points.units / 100, run.data.targets.astype(int).tolist()
        w, b = np.array(run.exact(0).w, float), float(run.exact(0).b)
        start = time.perf_counter()
        for row in run.picked:
            if error := y[row] - int(w @ X[row] + b >= 0):
                w += 0.1 * error * X[row]
                b += 0.1 * error
        floats.append(time.perf_counter() - start)
    return median(exact), median(floats)


if __name__ == "__main__":
    probe = {each.__name__: each for each in (plan, curved, psnr, calls, training)}[sys.argv[1]]
    print(json.dumps(probe(*sys.argv[2:])))
