"""What stands beside the plots is true of them, and labels keep clear."""

import re

import numpy as np
import pytest
from PIL import Image
from reading import equation_of, number, plot_of, plots_of, texts, words

import perceptron_anim as pa
from perceptron_anim.canvas import CENTRE, Box, Dots, Fill, Stroke, Text
from perceptron_anim.lessons import Phase


def drawn(panel, moment):
    return panel.draw(panel.state(moment))


def test_the_coordinates_cover_no_point():
    checked = 0
    for data in ("blobs", "offset"):
        clip = pa.animate(pa.train(data)).clip
        for scene, beat, _ in clip.beats:
            shapes = drawn(plot_of(scene), beat.moment)
            labels = [s.box for s in shapes if isinstance(s, Text) and s.text.startswith("(")]
            for marks in (s for s in shapes if isinstance(s, Dots) and s.fill and labels):
                boxes = (Box.around(*p, 2 * marks.radius, 2 * marks.radius) for p in marks.points)
                assert min(map(labels[0].gap_to, boxes)) > 0
                checked += 1
    assert checked > 50


def test_a_line_that_can_be_seen_is_not_called_out_of_view():
    clip, said = pa.lesson("learning-rate", rate=0.3).clip, 0
    for scene, moment, _ in clip.moments():
        for shapes in (drawn(plot, moment) for plot in plots_of(scene)):
            if any(isinstance(s, Text) and "out of view" in s.text for s in shapes):
                lines = [s for s in shapes if isinstance(s, Stroke) and s.width > 3.3]
                assert clip.look.theme.ink not in [line.colour for line in lines]
                said += 1
    assert said


def test_each_gates_table_gives_the_outputs_of_its_equation():
    lesson = pa.lesson("gates")
    for scene, moment, *_ in (s for s in lesson.clip.stops if s.moment.phase != Phase.START):
        tables = [p for p in scene.panels if any(getattr(s, "text", "") == "ŷ" for s in p.backdrop)]
        lines = [equation_of(w) for w in words(scene, moment) if re.fullmatch(r"[^z]* = 0", w)]
        assert len(tables) == 4
        for table, (a, b, c), targets in zip(
            tables, lines, ["0001", "0111", "1110", "1000"], strict=True
        ):
            cells = [s.text for s in drawn(table, moment) if isinstance(s, Text)]
            inputs = [list(map(int, each.split(","))) for each in cells[::3]]
            assert "".join(cells[1::3]) == targets
            assert cells[2::3] == [str(int(a * x + b * y + c > -1e-9)) for x, y in inputs]


def test_the_tallies_share_one_scale():
    lesson = pa.lesson("learning-rate")
    scene, moment, *_ = lesson.clip.stops[-5]  # before the bars of all the rates
    alone = (drawn(panel, moment) for panel in scene.panels)
    bars = [shapes[0] for shapes in alone if len(shapes) == 1 and isinstance(shapes[0], Fill)]
    scales = []
    for fill, run in zip(bars, lesson.runs, strict=True):
        heights = np.ptp(np.reshape(fill.points, (-1, 5, 2))[:, :4, 1], axis=1)
        assert len(heights) == run.updates + 1
        is_tall = heights > 2
        scales += list(heights[is_tall] / run.misclassified[is_tall])
    assert np.ptp(scales) < 1e-9


def test_the_bias_slider_counts_with_the_equation():
    seen = set()
    for scene, moment, _ in pa.lesson("bias", fps=4).clip.moments():
        said = words(scene, moment)
        biases = [number(w[4:]) for w in said if w.startswith("b = ")]
        lines = [equation_of(w) for w in said if re.fullmatch(r"[^z]*x[₁₂].* = 0", w)]
        assert list(map(float, biases)) == [line[2] for line in lines]
        seen.add(biases[1])
    assert len(seen) > 15


def test_the_gauge_puts_the_sum_where_it_is_between_zero_and_the_threshold():
    clip = pa.lesson("threshold", inputs="3,2,1,0,0", weights="0.8,0.7,0.6,1,1").clip
    stop = next(stop for stop in clip.stops if stop.moment.phase == Phase.PREDICT)
    x = {shape.text: shape.box.x for shape, _ in texts(*stop[:2])}
    assert (x["z"] - x["0"]) / (x["θ = 3"] - x["0"]) == pytest.approx(4.4 / 3)


def test_the_trick_opens_on_its_plan():
    stops = pa.lesson("trick").clip.stops
    assert "The plan" in words(*stops[0][:2]) and "The plan" not in words(*stops[2][:2])
    assert "of 60 misclassified" in words(*stops[2][:2])


def test_a_gates_start_line_has_both_its_regions_named():
    said = " ".join(words(*pa.lesson("worked-or").clip.stops[0][:2]))
    assert "predict 0" in said and "predict 1" in said


def test_lines_break_outside_formulas_and_evenly():
    look = pa.lesson("bias", lang="zh").clip.look
    pen, text = look.pen, "Here the small η = 0.01 took longer than the large η = 1 did"
    for width in range(130, 500, 7):
        assert sum("η = 0.01" in row or "η = 1" in row for row in pen.wrap(text, width, 25)) == 2
    chinese = "感知机只在预测错误的时候才会改变它的权重和偏置"
    box = Box(0, 0, pen.width(chinese, 25) - 60, 70)
    first, second = pen.paragraph(chinese, box, 25, look.theme.ink, CENTRE)
    assert first.text + second.text == chinese and len(first.text) - len(second.text) < 5


def test_a_transparent_stills_key_has_no_paper_in_it():
    animation = pa.animate(pa.train(), background="transparent")
    animation.save("a.png")
    scene = animation.clip.stops[-1].scene
    (key,) = (p.box for p in scene.panels if any(isinstance(s, Dots) for s in p.backdrop))
    pixels = np.asarray(Image.open("a.png").convert("RGBA").crop(tuple(map(round, key))))
    assert pixels[..., 3].any()
    assert not ((pixels[..., :3].min(axis=2) > 200) & (pixels[..., 3] > 60)).any()
