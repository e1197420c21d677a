import math

import numpy as np
import pytest

from perceptron_anim.canvas import Box
from perceptron_anim.pictures.plane.straight import Straight, Turn

BOX = Box(0, 0, 800, 600)


def line(degrees, offset):
    return Straight(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)), offset, BOX)


@pytest.mark.parametrize("seed", range(20))
def test_a_glide_turns_about_the_crossing_at_an_even_pace(seed):
    angle, turn, *offsets = np.random.default_rng(seed).uniform(
        [0, 10, -200, -200], [360, 140, 200, 200]
    )
    start, end = line(angle, offsets[0]), line(angle + turn, offsets[1])
    crossing = np.linalg.solve([start[:2], end[:2]], [-start.c, -end.c]) + np.array([BOX.x, BOX.y])
    lines = [Turn(start, end).at(progress, 10) for progress in np.linspace(0, 1, 21)]
    assert all(abs(each.distance(*crossing)) < 1e-6 for each in lines)
    assert lines[0][:3] + lines[-1][:3] == pytest.approx(start[:3] + end[:3])
    if all(each.in_view for each in lines):
        moves = np.abs(
            np.diff([each.distance(*np.array(BOX.corners).T) for each in lines], axis=0)
        ).max(axis=1)
        assert moves.max() < 1.2 * moves.min()


def test_it_fades_where_it_cannot_glide():
    assert Turn(line(0, 0), line(180, 5)).at(0.5, 10) is None
    assert Turn(Straight(0, 0, 1, BOX), line(0, 0)).at(0.5, 10) is None
    assert Turn(line(0, 0), line(120, 0)).at(0.5, 0.2) is None


def test_a_vertical_line_is_ordinary():
    assert sorted(line(0, 100).chord()) == [(300, 0), (300, 600)]
    assert sorted(line(0, 100).side(BOX.corners)) == [(300, 0), (300, 600), (800, 0), (800, 600)]
    assert line(0, 401).chord() is None
