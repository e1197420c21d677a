"""GIF and MP4, decoded."""

import re
import sys
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from examples import SMALL, far_and, files_here, or_by_hand, run_program
from imageio_ffmpeg import get_ffmpeg_exe
from numpy.lib.stride_tricks import sliding_window_view
from PIL import GifImagePlugin, Image
from reading import gif_frames, levels, mp4_facts, mp4_frames, rgb

import perceptron_anim as pa
from perceptron_anim.export.encoding import cores


@pytest.mark.parametrize("fps", [15, 24, 25, 30, 60, 120])
def test_clips_last_as_long_as_planned(fps):
    animation = pa.animate(pa.train(), size="320x180", duration=7, fps=fps)
    animation.save("a.gif", "a.mp4")
    frames = list(gif_frames("a.gif"))
    assert sum(delay for _, delay in frames) == 7000
    assert min(delay for _, delay in frames) >= 20
    end = rgb(next(animation.clip.stills(animation.clip.stops[-1:])))
    assert np.abs(frames[-1][0].astype(int) - end).mean() < 1
    assert len(mp4_frames("a.mp4", fps)) == 7 * fps
    assert re.search(f"Duration: 00:00:07.00.* {fps} tbr", mp4_facts("a.mp4"), re.S)


@pytest.mark.parametrize("options", [{}, {"theme": "dark", "colors": "gold,#8040c0"}])
def test_the_gif_is_smooth_and_fixed_things_do_not_flicker(options):
    animation = pa.animate(far_and(), fps=10, duration=8, **options)
    animation.save("a.gif")
    decoded = (frame for frame, delay in gif_frames("a.gif") for _ in range(delay // 100))
    before = None
    for frame in animation.clip.frames():
        drawn, shown = rgb(frame.pixels), [next(decoded) for _ in range(frame.ticks)][-1]
        errors = np.abs(drawn.astype(np.int16) - shown)
        assert errors.mean() < 0.8
        assert (errors > 16).mean() < 0.0002
        if before:
            assert (shown == before[1])[(drawn == before[0]).all(axis=2)].all()
        before = drawn, shown
    assert len(np.unique(shown[20:60, 30:400].reshape(-1, 3), axis=0)) > 12  # the title's edges


def test_a_gif_loops_unless_told_not_to():
    for loop in (True, False):
        pa.animate(pa.train(), loop=loop, **SMALL).save("a.gif")
        with Image.open("a.gif") as gif:
            assert gif.info.get("loop") == (0 if loop else None)


def test_a_pause_is_one_frame_a_second_in_an_mp4():
    animation = pa.animate(or_by_hand(), size="320x180", duration=60, fps=10)
    animation.save("a.mp4")
    command = [get_ffmpeg_exe(), "-i", "a.mp4", "-c", "copy", "-f", "framecrc", "-"]
    listed = run_program(*command)
    unit = Fraction(re.search(r"#tb 0: (.*)", listed)[1])
    times = [int(line.split(",")[2]) * unit for line in listed.splitlines() if line[0] != "#"]
    assert all((10 * time).denominator == 1 for time in times)
    assert (times[0], max(np.diff(times)), times[-1]) == (0, 1, Fraction(599, 10))


def test_a_change_in_how_pillow_packs_frames_is_an_error(monkeypatch):
    getdata = GifImagePlugin.getdata
    monkeypatch.setattr(GifImagePlugin, "getdata", lambda *given: getdata(*given, duration=40))
    with pytest.raises(pa.OutputError, match="Pillow"):
        pa.animate(pa.train(), **SMALL).save("a.gif")
    assert files_here() == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_mp4_frame_is_faithful(theme):
    animation = pa.animate(pa.train(), theme=theme, duration=8, fps=10)
    animation.save("a.mp4")
    decoded = iter(mp4_frames("a.mp4", 10, luma=True))
    for frame in animation.clip.frames():
        luma = 16 + rgb(frame.pixels) @ [0.2126, 0.7152, 0.0722] * 219 / 255
        for _ in range(frame.ticks):
            shown = next(decoded)[..., 0]
            assert 10 * np.log10(255**2 / np.mean((shown - luma) ** 2)) > 42
    assert next(decoded, None) is None


def test_the_mp4_is_tagged_padded_and_starts_fast():
    animation = pa.animate(pa.train(), size="641x361", duration=3)
    (path,) = animation.save("a.mp4")
    said = mp4_facts(path)
    assert "h264 (High)" in said
    assert "yuv420p(tv, bt709/bt709/iec61966-2-1, progressive), 642x362" in said
    assert path.read_bytes().index(b"moov") < path.read_bytes().index(b"mdat")
    first, drawn = mp4_frames(path)[0], rgb(next(animation.clip.frames()).pixels)
    for shade in animation.clip.look.theme.shades:
        # Every pixel of the shade whose whole block is plain: video blurs colour near an edge.
        windows = sliding_window_view((drawn == levels(shade)).all(axis=2), (33, 33))
        rows, columns = np.nonzero(windows.all(axis=(2, 3)))
        assert len(rows) > 100
        assert np.abs(first[rows + 16, columns + 16] - levels(shade)).max() <= 4


def test_what_windows_cannot_play_is_refused():
    with pytest.raises(pa.InputError, match="--fps 30"):
        pa.animate(pa.train(), size="4k", fps=60).save("a.mp4")


def test_a_gif_is_the_same_from_one_process_as_from_two(monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path, Path("lecture")])  # as notebooks often have it
    animation = pa.animate(pa.train(), size="641x361", duration=4)
    animation.save("two.gif")
    with cores.only_one():
        animation.save("one.gif")
    assert Path("one.gif").read_bytes() == Path("two.gif").read_bytes()


@pytest.mark.parametrize("name", ["activations", "convergence"])
def test_a_flat_area_under_a_veil_keeps_its_colour_in_a_gif(name):
    animation = pa.lesson(name, size="640x360", fps=2)
    animation.save("a.gif")
    shown = [frame for frame, delay in gif_frames("a.gif") for _ in range(delay // 500)]
    for stop, pixels in zip(
        animation.clip.stops, animation.clip.stills(animation.clip.stops), strict=True
    ):
        colours, counts = np.unique(pixels, return_counts=True)
        is_flat = np.isin(pixels, colours[counts > 2500])
        assert np.abs(shown[stop.tick].astype(int) - rgb(pixels))[is_flat].max() <= 3
