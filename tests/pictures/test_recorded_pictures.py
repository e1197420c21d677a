"""Recordings on screen: true of the model, and of nothing that was not recorded."""

import copy
import re
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from examples import needs, run_program
from loops import MOONS, by_hand, descent, network, ring, rings
from PIL import Image
from pypdf import PdfReader
from reading import gif_frames, last_words, levels, plot_of, rgb, screen_to_data, text_faults, words

import perceptron_anim as pa
from perceptron_anim.canvas import Dots, Fill, Stroke


def assert_shaded_as_predicted(picture, plot, predict):
    """Away from the boundary, blue is positive and orange negative."""
    box, (to_x, to_y) = plot.box, screen_to_data(plot)
    x, y = np.mgrid[
        int(box.left) + 4 : int(box.right) - 4 : 7, int(box.top) + 4 : int(box.bottom) - 4 : 7
    ]
    around = [
        predict(np.column_stack([to_x(x + dx).ravel(), to_y(y + dy).ravel()])).reshape(x.shape)
        for dx, dy in ((-4, -4), (4, -4), (-4, 4), (4, 4))
    ]
    flat = (picture[y, x] == picture[y + 3, x + 3]).all(axis=-1) & (
        picture[y, x].min(axis=-1) > 200
    )
    blueness = picture[y, x].astype(int) @ [-1, 0, 1]
    judged = flat & (np.ptp(around, axis=0) == 0) & (abs(blueness) > 4)
    assert judged.mean() > 0.55
    assert ((blueness > 0) != around[0])[judged].mean() < 0.003  # the rims of markers


def test_decoded_shading_agrees_with_the_networks_own_predictions():
    models = []
    animation = pa.animate(network(each=lambda model: models.append(copy.deepcopy(model))), fps=5)
    animation.save("a.gif")
    frames = [frame for frame, delay in gif_frames("a.gif") for _ in range(delay // 200)]
    assert len(animation.clip.stops) > 5
    for stop in animation.clip.stops:
        assert_shaded_as_predicted(
            frames[stop.tick], plot_of(stop.scene), models[stop.moment.step].predict
        )


def test_a_function_with_a_hole_is_vector_in_pdf_and_svg():
    animation = pa.animate(rings())
    animation.save("a.pdf", "a.svg", "a.png")
    assert not any(page.images for page in PdfReader("a.pdf").pages)
    assert "<image" not in Path("a.svg").read_text(encoding="utf-8")
    last = str(len(animation.clip.stops))
    run_program(needs("pdftoppm"), "-png", "-singlefile", "-f", last, "-r", "72", "a.pdf", "page")
    for name in ("a.png", "page.png"):
        with Image.open(name) as image:
            plot, picture = (
                plot_of(animation.clip.stops[-1].scene),
                np.asarray(image.convert("RGB")),
            )
            assert_shaded_as_predicted(picture, plot, lambda points: (ring(0.7)(points) >= 0) * 1)


def test_a_curve_moves_smoothly_and_its_bands_are_exact_in_the_gif():
    animation = pa.animate(network(), size="640x360")
    animation.save("a.gif")
    blue = [rgb(frame.pixels)[40:320, 60:430] @ [-1, 0, 1] > 0 for frame in animation.clip.frames()]
    changes = [(a != b).mean() for a, b in pairwise(blue)]
    assert max(changes) < 0.08
    assert sum(change > 0 for change in changes) > 300
    end, (*_, (shown, _)) = (
        rgb(next(animation.clip.stills(animation.clip.stops[-1:]))),
        gif_frames("a.gif"),
    )
    stop = animation.clip.stops[-1]
    plot = plot_of(stop.scene)
    bands = {s.colour for s in plot.draw(plot.state(stop.moment)) if isinstance(s, Fill)}
    assert len(bands) > 10
    for colour in map(levels, bands):
        assert np.unique(shown[(end == colour).all(axis=2)], axis=0).tolist() == [colour.tolist()]


def test_a_sign_error_is_drawn_diverging():
    recording, kept = by_hand(-1)
    animation = pa.animate(recording)
    stops = animation.clip.stops
    said = " ".join(word for stop in stops for word in words(stop.scene, stop.moment))
    assert "works against it" in said
    assert f"worse than it began: 60 wrong, up from {recording.misclassified[0]}" in last_words(
        animation
    )
    picture = rgb(next(animation.clip.stills(stops[-1:])))
    assert_shaded_as_predicted(
        picture, plot_of(stops[0].scene), lambda p: (p @ kept[-1, :2] + kept[-1, 2] >= 0) * 1
    )


@pytest.mark.parametrize("layout", ["plane", "minimal", "geometry"])
@pytest.mark.parametrize("loop", [descent, lambda: by_hand()[0]])
def test_nothing_is_made_up(loop, layout):
    recording = loop()
    clip = pa.animate(recording, layout=layout).clip
    ringed = set()
    for stop in clip.stops:
        said = " ".join([*words(stop.scene, stop.moment), stop.notes.title, *stop.notes.lines])
        assert not re.search("η|ŷ|Random|trick|epoch|×", said)
        plot = plot_of(stop.scene)
        ringed.add(
            any(isinstance(s, Dots) and not s.fill for s in plot.draw(plot.state(stop.moment)))
        )
    assert any(ringed) == (recording[0].point is not None)


def test_the_loss_is_plotted_to_scale():
    recording = descent()
    stop = pa.animate(recording).clip.stops[-1]
    (panel,) = (
        p for p in stop.scene.panels if getattr((p.backdrop or [0])[0], "text", "") == "Loss"
    )
    top, zero = panel.backdrop[2:4]
    value, curve, _ = panel.draw(panel.state(stop.moment))
    assert isinstance(curve, Stroke)
    losses = (zero.box.y - curve.points[:, 1]) / (zero.box.y - top.box.y) * float(top.text)
    assert (losses[0], losses[-1]) == pytest.approx((recording.losses[0], recording[-1].loss))
    assert value.text == f"≈{recording[-1].loss:.3f}"


@pytest.mark.parametrize("size", ["1280x720", "720x720", "720x1280"])
@pytest.mark.parametrize("loop", [descent, rings, lambda: network(30), lambda: by_hand(-1)[0]])
def test_text_fits(loop, size):
    assert text_faults(pa.animate(loop(), size=size).clip, 15) == []


@pytest.mark.parametrize("duration", [None, 3, 100])
def test_recordings_stand_beside_our_runs_in_every_format(duration):
    runs = [pa.train(*MOONS), descent(), network(30)]
    assert text_faults(pa.animate(runs, duration=duration).clip, 10) == []
    animation = pa.animate(runs[1:], size="320x180", fps=2, duration=duration)
    animation.save(
        *(f"a.{suffix}" for suffix in ("gif", "mp4", "pptx", "html", "pdf", "tex", "csv"))
    )
    assert sum(delay for _, delay in gif_frames("a.gif")) == animation.duration * 1000
    assert len(PdfReader("a.pdf").pages) == len(animation.clip.stops)
