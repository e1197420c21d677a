"""What is on screen agrees with itself, and with the numbers."""

import random
import re
from fractions import Fraction
from itertools import pairwise

import matplotlib
import numpy as np
import pytest
from examples import PROGRAM, SMALL, WORKED, far_and, run_program, worked_run
from reading import (
    equation_of,
    gif_frames,
    last_words,
    levels,
    plot_of,
    rgb,
    sampled_moments,
    screen_to_data,
    words,
)

import perceptron_anim as pa
from perceptron_anim.canvas import Box, Card, Dots, Fill, Panel, Scene, Stroke, Text
from perceptron_anim.canvas.raster import Canvas
from perceptron_anim.canvas.shapes import Rules
from perceptron_anim.story.moments import Phase


def covered(shapes, x, y):
    """Which of these spots a mark, a line or a label could touch."""
    spots, hit = np.stack([x, y], axis=-1), np.zeros(x.shape, bool)
    for shape in shapes:
        if isinstance(shape, Card | Text):
            box = shape.box.inset(-5, -5)
            hit |= (abs(spots - (box.x, box.y)) < (box.width / 2, box.height / 2)).all(axis=-1)
            continue
        points = np.reshape(shape.points, (-1, 2))
        if isinstance(shape, Dots):
            for point in points:
                hit |= abs(spots - point).max(axis=-1) < shape.radius + shape.width + 2
            continue
        # Of a filled shape, only the rim. An arrow's head is all rim.
        for start, end in pairwise(points if isinstance(shape, Stroke) else [*points, points[0]]):
            way = end - start
            along = np.clip((spots - start) @ way / (way @ way or 1), 0, 1)
            gap = np.linalg.norm(spots - start - along[..., None] * way, axis=-1)
            hit |= gap < (shape.width / 2 + 2 if isinstance(shape, Stroke) else 5)
    return hit


@pytest.mark.parametrize("motion", ["together", "split"])
@pytest.mark.parametrize("name", ["demo", "iris", "li-hang", "vertical"])
def test_decoded_shading_agrees_with_the_line_and_its_equation(name, motion):
    run = {"li-hang": worked_run(WORKED[3]), "vertical": worked_run(WORKED[6])}.get(name)
    run = run or pa.train("iris" if name == "iris" else "blobs")
    animation = pa.animate(run, motion=motion, fps=5)
    animation.save("a.gif")
    clip, theme, checked = animation.clip, animation.clip.look.theme, {"line": 0, "equation": 0}
    ticks = (frame for frame, delay in gif_frames("a.gif") for _ in range(round(delay / 200)))
    for scene, moment, length in clip.moments():
        frame, plot = [next(ticks) for _ in range(length)][-1], plot_of(scene)
        x, y = np.mgrid[
            int(plot.box.left) + 2 : int(plot.box.right) - 1 : 9,
            int(plot.box.top) + 2 : int(plot.box.bottom) - 1 : 9,
        ]
        shapes = plot.draw(plot.state(moment))
        is_bare = ~covered(shapes, x + 0.5, y + 0.5)
        x, y = x[is_bare], y[is_bare]
        negative, positive = ((frame[y, x] == levels(shade)).all(axis=1) for shade in theme.shades)
        drawn = [s for s in shapes if isinstance(s, Stroke) and s.width > 4]
        if len(drawn) == 1 and drawn[0].colour == theme.ink:
            (x0, y0), (x1, y1) = drawn[0].points
            side = (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) > 0
            assert not {*side[negative].tolist()} & {*side[positive].tolist()}
            along = np.linspace((y0, x0), (y1, x1), 30)[3:-3].astype(int)
            assert np.median(frame[*along.T].max(axis=1)) < 90
            checked["line"] += 1
        shown = [w for w in words(scene, moment) if re.fullmatch(r"[^z]*x[₁₂].* = 0", w)]
        if moment.progress == 1 and shown:
            a, b, c = equation_of(shown[0])
            to_x, to_y = screen_to_data(plot, second=bool(run.data.scaling))
            z = a * to_x(x + 0.5) + b * to_y(y + 0.5) + c
            is_won = np.zeros(len(z), bool)  # by the update that is being shown
            if swept := plot.state(moment)[0].swept:
                a, b, c = map(float, (*swept[0].weights.w, swept[0].weights.b))
                before = a * to_x(x + 0.5) + b * to_y(y + 0.5) + c
                is_won = (before > 0) != (z > 0) if a or b else is_won
            assert np.where(z > 0, positive, negative)[~is_won].all()
            is_blue = frame[y, x, 2] > frame[y, x, 0]
            assert (is_blue == (z > 0)).all()
            assert len(z) > 1000
            checked["equation"] += 1
    assert min(checked.values()) > 4


@pytest.mark.parametrize(
    "run", [pa.train(), far_and(), pa.train("overlap"), pa.train("iris", standardize=True)]
)
def test_the_count_is_the_number_of_hollow_points(run):
    clip = pa.animate(run).clip
    for scene, moment in sampled_moments(clip, 60):
        plot = plot_of(scene)
        dots = [s for s in plot.draw(plot.state(moment)) if isinstance(s, Dots)]
        hollow = sum(len(s.points) for s in dots if s.fill == clip.look.theme.paper)
        count = next(
            p
            for p in scene.panels
            if any(getattr(s, "text", "").endswith(" misclassified") for s in p.backdrop)
        )
        assert count.draw(count.state(moment))[0].text == str(hollow)
        if moment.phase in (Phase.REST, Phase.HURRY, Phase.END):
            assert hollow == run.misclassified[run.updates_by(moment.step)]


@pytest.mark.parametrize(
    "name", ["plane", "lecture", "neuron", "geometry", "gates", "xor", "activations", "regions"]
)
def test_a_moment_is_the_same_after_any_others(name):
    is_layout = name in ("plane", "lecture", "neuron", "geometry")
    options = {"size": "641x361"}
    clip = (
        pa.animate(pa.train(), layout=name, **options) if is_layout else pa.lesson(name, **options)
    ).clip
    moments, canvas = sampled_moments(clip), Canvas(clip.look)
    for scene, moment in random.Random(0).choices(moments, k=25):
        canvas.show(scene, moment)
        fresh = Canvas(clip.look)
        fresh.show(scene, moment)
        assert (canvas.pixels == fresh.pixels).all()


@pytest.mark.parametrize("case", WORKED, ids=lambda case: case["name"])
@pytest.mark.parametrize("layout", ["plane", "lecture", "geometry"])
def test_worked_cases_render(case, layout):
    animation = pa.animate(worked_run(case), layout=layout, size="320x180", fps=6)
    animation.save("a.gif")
    assert sum(delay for _, delay in gif_frames("a.gif")) == pytest.approx(
        animation.duration * 1000, abs=10
    )
    assert "Converged" in last_words(animation)


def test_the_frame_says_why_there_is_no_line_and_how_the_run_ended():
    stops = pa.animate(worked_run(WORKED[2])).clip.stops
    (after_four,) = (s for s in stops if s.moment[:2] == (Phase.REST, 4))
    assert {"w = 0: no line", "z = −2 everywhere"} <= {*words(after_four.scene, after_four.moment)}
    assert "out of view" in last_words(pa.animate(pa.train("or", init="1,1,50", max_steps=0)))
    assert re.search(
        "best line met: 1 wrong.*Not separable", last_words(pa.animate(pa.train("xor")))
    )
    assert "Step limit" in last_words(pa.animate(far_and(max_steps=100), layout="minimal"))


def test_the_arrow_is_called_w_only_when_the_scales_are_equal():
    def has_w(scale):
        stop = pa.animate(
            pa.train([[0, 0], [3, 2 * scale]], [0, 1], init=[1, Fraction(1, scale), -1])
        ).clip.stops[0]
        return "w" in words(stop.scene, stop.moment)

    assert has_w(1)
    assert not has_w(100)


def test_fast_forward_does_not_flash():
    clip, is_blue = pa.animate(far_and(), size="320x180").clip, []
    for frame in clip.frames():
        blue = rgb(frame.pixels)[30:150, 30:210].astype(int) @ [-1, 0, 1]
        is_blue += [np.median(blue) > 0] * frame.ticks
    reversals = np.flatnonzero(np.diff(is_blue))
    assert len(reversals) > 2
    assert (reversals[4:] - reversals[:-4] > 25).all()  # a reversal is there and back


def test_the_users_matplotlib_settings_neither_change_our_picture_nor_are_changed():
    def files(folder):
        names = [f"{folder}/a.{suffix}" for suffix in ("png", "svg", "pdf")]
        return [path.read_bytes() for path in pa.animate(pa.train(), **SMALL).save(*names)]

    theirs = {
        "font.family": "serif",
        "text.usetex": True,
        "path.sketch": (2, 50, 2),
        "savefig.bbox": "tight",
        "savefig.transparent": True,
        "text.hinting": "auto",
        "lines.antialiased": False,
    }
    plain = files("plain")
    with matplotlib.rc_context(theirs):
        before, state = (
            dict.copy(matplotlib.rcParams),
            (random.getstate(), np.random.get_state()[1].tolist()),
        )
        assert files("styled") == plain
        assert dict.copy(matplotlib.rcParams) == before
        assert (random.getstate(), np.random.get_state()[1].tolist()) == state


def test_pyplot_is_never_imported_nor_matplotlib_for_a_table():
    script = """import sys, perceptron_anim as pa
clip = pa.animate(pa.train(), size="320x180", duration=3)
clip.save("a.json", "a.csv", "a.md", "a.tex")
pa.lesson("bias").save("b.md")
assert "matplotlib" not in sys.modules
clip.save("a.gif", "a.pdf", "a.svg")
assert "matplotlib.pyplot" not in sys.modules"""
    run_program(PROGRAM[0], "-c", script)


@pytest.mark.parametrize("size", ["641x361", "1920x1080"])
def test_repainting_a_part_gives_what_painting_it_all_would(size):
    look, rng = pa.animate(pa.train(), size=size).clip.look, random.Random(3)
    box = Box(100, 100, 701, 503)

    def shape():
        points = [(rng.uniform(60, 740), rng.uniform(60, 540))]
        points += [np.add(points[0], (rng.gauss(0, 40), rng.gauss(0, 40))) for _ in range(2)]
        colour, size = (rng.random(), rng.random(), 0.2, rng.choice([0.4, 1])), rng.uniform(1, 40)
        text = look.pen.at(rng.choice(["fjord", "Ẳ̂̂y", "w₁ = −3"]), *points[0], 9 + size, colour)
        return rng.choice(
            [
                Stroke([*points, (np.nan, np.nan)], colour, size, rng.random() < 0.5),
                Fill(points, colour),
                Dots(points, size, colour, look.theme.ink, size / 3, rng.random() < 0.5),
                Dots([], size, colour),
                Card(Box(*points[0], *np.add(points[0], size)), colour, look.theme.ink),
                text,
                text._replace(sideways=True),
            ]
        )

    shapes, backdrop = [shape() for _ in range(12)], [Stroke(box.corners[::2], look.theme.ink, 9)]
    canvas, scene = Canvas(look), Scene([Panel(box, int, lambda _: shapes, backdrop)], [], None)
    canvas.show(scene, 0)
    for moment in range(1, 80):
        place = rng.randrange(len(shapes) + 1)
        shapes[place : place + rng.choice([0, 1, 1, 2])] = [shape()]
        before, changed, fresh = canvas.pixels.copy(), canvas.show(scene, moment), Canvas(look)
        fresh.show(scene, moment)
        assert (canvas.pixels == fresh.pixels).all()
        assert np.array_equal(changed, np.flatnonzero(before != fresh.pixels))


@pytest.mark.parametrize("size", ["641x361", "720p", "4k"])
def test_a_grid_is_painted_as_agg_would_stroke_it(size):
    clip = pa.animate(pa.train(), size=size).clip
    scene, moment, _ = next(clip.moments())
    plot = plot_of(scene)
    grid = next(each for each in plot.draw(plot.state(moment)) if isinstance(each, Rules))
    pictures = []
    for kind in (Rules, Stroke):
        canvas, shape = Canvas(clip.look), kind(grid.points, clip.look.theme.ink, grid.width)
        canvas.show(Scene([Panel(plot.box, draw=lambda _, s=shape: [s])], [], None), moment)
        left, top, right, bottom = (round(edge * clip.look.scale) for edge in plot.box)
        pictures.append(canvas.pixels[top + 1 : bottom - 1, left + 1 : right - 1])  # less the caps
    assert len(np.unique(pictures[0])) == 2
    assert (pictures[0] == pictures[1]).all()


def test_no_shape_paints_outside_its_panel():
    look = pa.animate(pa.train(), size="641x361").clip.look
    box, ink = Box(100, 100, 301, 303), look.theme.ink
    shapes = [
        Dots(box.corners, 30, ink),
        Stroke(box.corners, ink, 30),
        Card(box.inset(-9, -9), ink),
    ]
    shapes += [look.pen.at("███", *corner, 60, ink, 0.5) for corner in box.corners]
    canvas, scene = Canvas(look), Scene([Panel(box, bool, lambda on: shapes * on)], [], None)
    canvas.show(scene, True)
    assert len(np.unique(canvas.pixels)) > 1
    canvas.show(scene, False)
    assert len(np.unique(canvas.pixels)) == 1
