"""Seeded mixes of awkward data and options: each gives a sound clip."""

import random

import pytest
from reading import text_faults

from perceptron_anim.api import compose

OPTIONS = {
    "rate": [1, 1e-5, 0.123456789],
    "init": ["zeros", "ones"],
    "order": ["cyclic", "mistakes", "1,2"],
    "tie": ["negative", "mistake"],
    "rule": ["sign", "sign-error"],
    "no_bias": [True],
    "threshold": [-3],
    "standardize": [True],
    "motion": ["split"],
    "size": ["960x720", "720x720"],
    "duration": [3, 120],
    "notation": ["w0"],
    "xlim": ["0,1"],
    "title": ["", "A very long title " * 6],
}
PICTURES = [
    *({"layout": name} for name in ("plane", "minimal", "lecture", "neuron", "geometry")),
    {"layout": "geometry", "no_bias": True},
    {"vary": "max_steps=0,5,50"},
    *({"lesson": name} for name in ("trick", "worked-or", "convergence")),
]


@pytest.mark.parametrize("seed", range(80))
def test_a_random_clip_is_sound(seed):
    draw = random.Random(seed)
    scale, offset = draw.choice([1, 1e-4, 1e-15, 1e18]), draw.choice([0, 0, 1e9])
    data = [
        [*((draw.randint(-9, 9) + offset) * scale for _ in "xy"), k % 2]
        for k in range(draw.choice([2, 9]))
    ]
    options = {
        name: draw.choice(values) for name, values in OPTIONS.items() if draw.random() < 0.15
    }
    options |= {"max_steps": draw.choice([0, 7, 300]), **PICTURES[seed % len(PICTURES)]}
    clip = compose(data, options.pop("lesson", None), options).clip
    assert text_faults(clip, 5) == []
    assert all(stop.notes.title for stop in clip.stops)
    assert len(list(clip.stills(clip.stops[-1:]))) == 1
