"""Subtitles say what is on screen when it is there, and captions can leave the picture."""

import re
from itertools import groupby, pairwise
from pathlib import Path

import imageio_ffmpeg
import pytest
from examples import run_program
from reading import plot_of, words

import perceptron_anim as pa


def read(name):
    """Each subtitle's start, end and text."""
    clock = r"(\d\d):(\d\d):(\d\d)" + ("," if name.endswith("srt") else r"\.") + r"(\d{3})"
    found = re.findall(f"{clock} --> {clock}\n(.+?)\n\n", Path(name).read_text("utf-8"), re.S)

    def seconds(parts):
        return sum(int(part) * unit for part, unit in zip(parts, (3600, 60, 1, 0.001), strict=True))

    return [(seconds(each[:4]), seconds(each[4:8]), each[8]) for each in found]


@pytest.mark.parametrize("name", ["a.srt", "a.vtt"])
def test_each_caption_is_timed_to_its_frames(name):
    animation = pa.lesson("xor", fps=30, captions=False)
    animation.save(name)
    expected = []
    for caption, same in groupby(animation.clip.moments(), lambda each: each[1].caption):
        moments = [(moment.time, ticks) for _, moment, ticks in same]
        times = moments[0][0], moments[-1][0] + moments[-1][1] / 30
        expected.append((*(pytest.approx(time, abs=0.001) for time in times), caption))
    assert read(name) == expected
    assert expected[-1][1] == animation.duration


@pytest.mark.parametrize("rates", [[0.1], [0.1, 1]])
def test_a_run_without_captions_gets_its_verdicts(rates):
    runs = [pa.train(rate=rate) for rate in rates]
    animation = pa.animate(runs)
    animation.save("a.srt")
    subtitles = read("a.srt")
    assert all(end - start > 0.79 for start, end, _ in subtitles)
    assert all(a[1] <= b[0] for a, b in pairwise(subtitles))
    assert "The start" in subtitles[0][2]
    assert subtitles[-1][1] == pytest.approx(animation.duration)
    assert subtitles[-1][2] in (
        f"Converged. Every point is classified correctly after {runs[0].updates} updates.",
        "rate = 0.1: Converged; rate = 1: Converged",
    )


@pytest.mark.parametrize("name", ["a.srt", "a.vtt"])
def test_a_player_finds_no_markup_in_users_text(name):
    Path("w.toml").write_text("regions.opening.caption = '<i>a</i> & b --> {{\\an8}} z < 0'")
    pa.lesson("regions", words="w.toml").save(name)
    run_program(imageio_ffmpeg.get_ffmpeg_exe(), "-i", name, "a.ass")
    shown = Path("a.ass").read_text(encoding="utf-8")
    assert r"{\an8}" not in shown
    assert "<i>a</i> & b --> " in shown.replace("\u2060", "")


def test_without_captions_the_picture_takes_the_room():
    with_them, without = (
        pa.lesson("trick", captions=wanted).clip.stops[1] for wanted in (True, False)
    )
    caption = without.moment.caption
    assert caption in words(with_them.scene, with_them.moment)
    assert caption not in words(without.scene, without.moment)
    assert caption in without.notes.lines
    assert plot_of(without.scene).box.height > plot_of(with_them.scene).box.height + 50
