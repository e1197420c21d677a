"""The two lessons on lines, read from the screen as a student would."""

import re

import numpy as np
import pytest
from reading import number, screen_to_data, text_faults, texts, words

import perceptron_anim as pa
from perceptron_anim.canvas import Stroke

LINES = ["0,1,2", "1,0,0", "1,1,500", "-0.003,0.001,0.002", "123.456,-7.89,1000.5"]
EXTREMES = ["0.000001,0,0.9", "1000000,-1000000,0.000001", "0.000001,1000000,1000000"]


@pytest.mark.parametrize("options", [{}, {"line": "1,0,-2", "point": "-1,2"}, {"line": "-4,1,30"}])
def test_in_mid_motion_the_numbers_belong_to_the_line_on_screen(options):
    clip, seen = pa.lesson("transformations", fps=10, **options).clip, set()
    for scene, moment, _ in clip.moments():
        said = " ".join(words(scene, moment))
        sliders = [number(re.search(rf"{name} = (\S+)", said)[1]) for name in "ABC"]
        assert not re.search(r"(?<![\d.])1[xy]", said)
        spelled = re.sub(r"(?<=[ −])(?=[xy] [+−] )", "1", said)
        equation = re.search(r"(\S+)x ([+−] \S+)y ([+−] \S+) = 0", spelled)
        assert list(map(number, equation.groups())) == sliders
        plot = scene.panels[-2]
        shapes = plot.draw(plot.state(moment))
        (line,) = (each for each in shapes if isinstance(each, Stroke) and each.width == 4)
        (a, b, c), (to_x, to_y) = map(float, sliders), screen_to_data(plot)
        for x, y in line.points:
            assert abs(a * to_x(x) + b * to_y(y) + c) < 1e-6 * np.hypot(a, b)
        seen.add((a, b, c))
    assert len(seen) > 80


def test_a_probes_coordinates_travel_to_their_places():
    moments = [each[:2] for each in pa.lesson("regions").clip.moments() if each[1].cue == 2]

    def boxes(wanted, scene, moment):
        return [shape.box for shape, _ in texts(scene, moment) if shape.text == wanted]

    (label,), (place,) = boxes("(0, −4)", *moments[-1]), boxes("(−4)", *moments[-1])
    path = [(box.x, box.y) for each in moments for box in boxes("(−4)", *each)]
    distances = np.hypot(*np.subtract(path, (place.x, place.y)).T)
    assert np.hypot(path[0][0] - label.x, path[0][1] - label.y) < 120
    assert (np.diff(distances) <= 1e-6).all() and np.count_nonzero(distances > 1) > 10
    assert all(np.allclose(path[-1], (place.x, place.y)) for m in moments if boxes("= −7", *m))
    assert not any(boxes("= −7", *each) for each in moments if not boxes("(−4)", *each))


@pytest.mark.parametrize("name", ["regions", "transformations"])
@pytest.mark.parametrize("line", LINES + EXTREMES)
def test_any_line(name, line):
    assert text_faults(pa.lesson(name, line=line, fps=5).clip, 10) == []


@pytest.mark.parametrize("name", ["regions", "transformations"])
@pytest.mark.parametrize("line", LINES)
def test_in_a_narrow_frame_long_numbers_shrink_to_fit(name, line):
    faults = text_faults(pa.lesson(name, line=line, size="720x1280", fps=5).clip, 10)
    assert [fault for fault in faults if not fault.startswith("small")] == []


def test_probes_out_of_view_are_still_worked():
    assert text_faults(pa.lesson("regions", xlim="50,60", fps=5).clip, 20) == []


@pytest.mark.parametrize("point", ["0,0", "-1,-1", "0.25,-1.5", "40,-300", "1000000,0.000001"])
def test_the_update_corrects_any_point(point):
    lesson = pa.lesson("transformations", point=point, fps=5)
    x, y = map(float, point.split(","))
    first, *_, last = (list(map(float, row)) for row in lesson.tables()[0].rows())
    before, after = (np.dot(line, (x, y, 1)) for line in (first, last))
    assert after < 0 if before >= 0 else after > 0
    assert lesson.clip.stops[-1].moment.caption.endswith(", on its own side.")
    assert text_faults(lesson.clip, 10) == []


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("regions", {"line": "1e-9,0,1e28"}, "--line has a number too long to show"),
        ("transformations", {"line": "1e-9,0,1e28"}, "--line has a number too long to show"),
        ("transformations", {"line": "0.001,0,5000"}, "more than 1000000 from the origin"),
        ("transformations", {"point": "1e9,0"}, "--point has a number too long to show"),
        ("transformations", {"point": "1,2,3"}, "must be X,Y"),
        ("regions", {"point": "1,2"}, "no use for --point"),
    ],
)
def test_what_cannot_be_shown_is_refused(name, options, message):
    with pytest.raises(pa.InputError, match=message):
        pa.lesson(name, **options)
