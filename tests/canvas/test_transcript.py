"""A stop's picture, read back as lines and tables."""

import pytest
from examples import or_by_hand
from pptx import Presentation

import perceptron_anim as pa
from perceptron_anim.canvas.breaks import rejoined
from perceptron_anim.canvas.transcript import transcript

XOR = [["0", "0", "0"], ["0", "1", "1"], ["1", "0", "1"], ["1", "1", "0"]]


def tables(stop):
    return [passage for passage in stop.transcript if len(passage.rows) > 1]


def test_a_lessons_table_keeps_its_rows_and_columns_in_the_decks_notes():
    animation = pa.lesson("xor", size="160x90", fps=2)
    (table,) = tables(animation.clip.stops[-2])
    assert table.has_headings
    assert [row[:3] for row in table.rows] == [["x₁", "x₂", "XOR"], *XOR]
    animation.save("a.pptx")
    notes = (
        Presentation("a.pptx")
        .slides[len(animation.clip.stops) - 2]
        .notes_slide.notes_text_frame.text
    )
    assert all("\n" + "\t".join(row) in notes for row in XOR)


def test_empty_cells_keep_the_others_under_their_headings():
    (table,) = tables(pa.animate(or_by_hand(), layout="lecture").clip.stops[3])
    start = dict(zip(*table.rows[:2], strict=True))
    filled = {heading: cell for heading, cell in start.items() if cell}
    assert filled == {"step": "start", "w₁": "0.1", "w₂": "0.3"}


def test_a_scales_marks_are_left_out_but_not_the_count():
    run = pa.train()
    lines = [row for each in pa.animate(run).clip.stops[0].transcript for row in each.rows]
    count = str(run.misclassified[0])
    assert [count, "of 60 misclassified"] in lines
    (plot,) = (row for row in lines if "z ≥ 0: predict 1" in row)
    assert set(plot) == {"x₁", "x₂", "w", "z ≥ 0: predict 1", "z < 0: predict 0"}


@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_wrapped_caption_is_one_line_again_and_is_not_said_twice(lang):
    clip = pa.lesson("threshold", size="360x640", lang=lang).clip
    for stop in clip.stops:
        passages = transcript(stop.scene, stop.moment, clip.look.theme)
        caption = stop.moment.caption
        assert caption in [each.rows[0][0] for each in passages]
        assert caption not in [each.rows[0][0] for each in stop.transcript]


def test_chinese_lines_are_joined_with_no_space():
    assert rejoined("误差等于，", "目标值") == "误差等于，目标值"
    assert rejoined("答案是", "0") == "答案是 0"


def test_a_framed_table_is_not_run_together_with_the_lines_beside_it():
    *_, scorecard = tables(pa.lesson("worked-or").clip.stops[-1])
    assert scorecard.rows == [
        ["epoch", "(0, 0)", "(0, 1)", "(1, 0)", "(1, 1)"],
        ["1", *"✓✗✗✓"],
        ["2", *"✓✓✗✓"],
        ["3", *"✓✓✓✓"],
    ]
