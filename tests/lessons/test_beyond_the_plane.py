"""The captions of `dimensions` and `lift` follow what happens."""

import pytest

import perceptron_anim as pa
from perceptron_anim.errors import InputError


def captions(*arguments, **options):
    clip = pa.lesson(*arguments, **options).clip
    return " ".join(dict.fromkeys(beat.moment.caption for _, beat, _ in clip.beats))


def test_lift_says_that_no_line_works_only_where_none_does():
    assert "No straight line can separate" in captions("lift")
    assert "No straight line can separate" not in captions("lift", "blobs")
    assert "No straight line can separate" not in captions("lift", "offset", no_bias=True)


def test_lift_takes_the_third_feature_that_works_unless_told():
    assert "x₃ = x₁x₂" in captions("lift", "xor")
    told = captions("lift", "circles", lift="product")
    assert "did not converge" in told and "each class is on its own side" not in told


def test_lift_promises_no_curve_where_the_height_has_no_weight():
    told = captions("lift", "and", lift="product", init="1,1,0,-1.5")
    assert "comes down straight" in told and "is a curve" not in told


@pytest.mark.parametrize(
    ("data", "counts"), [(None, [1, 2, 3, 4]), ("blobs3", [1, 2, 3]), ("blobs", [1, 2])]
)
def test_dimensions_adds_one_feature_at_a_time(data, counts):
    runs = pa.lesson("dimensions", data).runs
    assert [run.data.features for run in runs] == [runs[-1].data.features[:k] for k in counts]
    told = captions("dimensions", data)
    assert ("hyperplane" in told) == ("cannot draw 4 features" in told) == (4 in counts)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("dimensions", {"no_bias": True}),
        ("dimensions", {"init": "zeros"}),
        ("dimensions", {"lift": "product"}),
        ("dimensions", {"layout": "neuron"}),
        ("lift", {"lift": "none"}),
        ("lift", {"layout": "lecture"}),
        ("xor", {"lift": "product"}),
    ],
)
def test_options_that_would_make_the_captions_false_are_refused(name, options):
    with pytest.raises(InputError, match=f"--{next(iter(options)).replace('_', '-')}"):
        pa.lesson(name, **options)
