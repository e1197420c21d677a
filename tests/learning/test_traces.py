"""A trace drawn again is the clip of the run that wrote it."""

import csv
import json
import zlib
from fractions import Fraction
from pathlib import Path

import pytest
from examples import MARKS, ROOT
from loops import by_hand, descent, network, rings
from reading import last_words, text_faults

import perceptron_anim as pa

STORED = ROOT / "tests/releases/0.1.0/traces"
RUNS = {
    "demo": lambda: pa.train(),
    "marks": lambda: pa.train(MARKS, order="shuffled"),
    "iris": lambda: pa.train("iris", order="mistakes", rule="sign-error"),
    "cycle": lambda: pa.train("and", threshold=0.5, rate=0.5, init="zeros", order="cyclic"),
    "listed": lambda: pa.train("and", order="1,2", init="1,1,1", rule="sign", tie="mistake"),
    "no bias": lambda: pa.train("offset", no_bias=True, max_steps=50),
    "no steps": lambda: pa.train("or", init="1,1,-0.5"),
    "side by side": lambda: {
        "Ours": pa.train("xor"),
        "Theirs": pa.record("xor", weights=[[1, 1], [1, 2]]),
    },
    "bug": lambda: by_hand(-1)[0],
    "descent": descent,
    "network": lambda: network(40),
    "rings": rings,
}


def everything(animation):
    clip = animation.clip
    frames = [(zlib.crc32(frame.pixels), frame.ticks) for frame in clip.frames()]
    files = [path.read_bytes() for path in animation.save("b.json", "b.md", "b.csv")]
    return frames, [stop.notes for stop in clip.stops], files


@pytest.mark.parametrize("name", RUNS)
def test_the_same_clip_tables_and_trace(name):
    options = {
        "size": "480x270",
        "fps": 4,
        "layout": "lecture" if name in ("cycle", "iris") else None,
    }
    animation = pa.animate(RUNS[name](), **options)
    animation.save("a.json")
    assert everything(pa.animate("a.json", **options)) == everything(animation)


@pytest.mark.parametrize("path", sorted(STORED.glob("*.json")), ids=lambda path: path.stem)
def test_a_trace_of_the_first_release_opens_whole(path, cli):
    assert cli("render", path, "-o", "again.json", "-o", "again.csv")[0] == 0
    old, new = (json.loads(p.read_text(), parse_float=Fraction) for p in (path, Path("again.json")))
    if "tables" in old:
        assert new == old
        assert (
            next(csv.reader(Path("again.csv").read_text().splitlines()))
            == old["tables"][0]["columns"]
        )
        assert "holds a lesson's tables" in cli("render", path, "-o", "a.png")[2]
        return
    for was, now in zip(old.get("runs", [old]), new.get("runs", [new]), strict=True):
        assert {key: now[key] for key in was} == was
    assert text_faults(pa.animate(path).clip, 5) == []


def test_rounded_z_scores_are_not_passed_off_as_exact(cli):
    cli("render", STORED / "standardized.json", "-o", "again.json")
    for path in (STORED / "standardized.json", "again.json"):
        assert "x₁ ≈ (cgpa − 6.35) / 0.8078" in last_words(pa.animate(path))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda trace: trace.pop("points"), "it has no 'points'"),
        (lambda trace: trace.update(format=2), "later version"),
        (lambda trace: trace["steps"][2].update(bias=7), "step 3 do not follow"),
        (lambda trace: trace["steps"][0].update(point=9), "step 1 picks a point"),
        (lambda trace: trace["targets"].pop(), "differ in number"),
        (lambda trace: trace.update(rate="fast"), "--rate"),
    ],
)
def test_a_damaged_trace_is_refused(change, message):
    pa.animate(pa.train("and")).save("a.json")
    trace = json.loads(Path("a.json").read_text())
    change(trace)
    Path("a.json").write_text(json.dumps(trace))
    with pytest.raises(pa.InputError, match=message):
        pa.animate("a.json")


def test_a_trace_takes_only_picture_options_and_gets_no_advice_on_others(cli):
    cli("render", "blobs", "--max-steps", 2, "-o", "a.json")
    assert "leave out --rate" in cli("render", "a.json", "--rate", 1)[2]
    assert "is also the input" in cli("render", "a.json", "-o", "a.json")[2]
    status, printed, _ = cli("render", "a.json", "--theme", "dark", "-o", "a.png")
    assert (status, "--max-steps" in printed) == (0, False)
    assert cli("render", "--vary", "data=a.json,or", "-o", "b.png")[0] == 0
