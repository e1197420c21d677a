"""The code on screen, when run, gives the run on screen."""

import runpy
from fractions import Fraction
from pathlib import Path

import pytest
from examples import MARKS
from reading import texts

import perceptron_anim as pa


@pytest.mark.parametrize(
    "data, options",
    [
        ("blobs", {}),
        (MARKS, {"rule": "sign"}),
        ("iris", {"rule": "sign-error", "order": "shuffled"}),
        ("and", {"init": "zeros", "order": "cyclic", "tie": "negative"}),
        ("and", {"init": "zeros", "order": "cyclic", "tie": "mistake"}),
        ("or", {"init": "zeros", "rule": "sign", "tie": "mistake"}),
        ("or", {"threshold": 0.5, "init": [0.1, 0.3]}),
        ("overlap", {"no_bias": True, "max_steps": 80}),
    ],
)
@pytest.mark.parametrize("notation", ["b", "w0"])
def test_the_code_shown_gives_the_run(data, options, notation, capsys):
    run = pa.train(data, **options)
    animation = pa.animate(run, layout="code", notation=notation)
    animation.save("loop.py")
    shown = [shape.text.strip() for shape, _ in texts(*animation.clip.stops[0][:2]) if shape.code]
    saved = [line.strip() for line in Path("loop.py").read_text("utf-8").splitlines()]
    start = saved.index("for x, y in picks:")
    assert shown == saved[start : saved.index("", start)]
    runpy.run_path("loop.py")
    end = run.exact(run.updates)
    assert list(map(Fraction, capsys.readouterr().out.split())) == [*end.w, end.b]


def test_a_recording_has_no_code_of_ours():
    recording = pa.record("and")
    recording.add([1, 1], -1.5)
    for layout, name in (("code", "a.png"), ("plane", "a.py")):
        with pytest.raises(pa.InputError, match=r"record|our own perceptron"):
            pa.animate(recording, layout=layout).save(name)
