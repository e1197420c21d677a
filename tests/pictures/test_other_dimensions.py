"""One feature, three and more: what is painted is checked against the data and the weights."""

import re
from fractions import Fraction

import numpy as np
import pytest
from examples import long_named
from matplotlib.path import Path
from pypdf import PdfReader
from reading import number, plot_of, sampled_moments, text_faults, words

import perceptron_anim as pa
from perceptron_anim.canvas import Box, Dots, Fill, Stroke, Text
from perceptron_anim.errors import InputError, Notice
from perceptron_anim.pictures.space.camera import Camera
from perceptron_anim.pictures.space.poses import Pose, Poses
from perceptron_anim.story import Phase, Shot

SIZES = ["1280x720", "960x720", "720x720", "720x1280"]


def cloud(features, size=40, seed=0, noise=0.0):
    draw = np.random.default_rng(seed)
    X = draw.normal(0.3, 1, (size, features)).round(2)
    return X, (X @ draw.normal(size=features) + draw.normal(0, noise, size) > 0.2).astype(int)


def picture_of(scene):
    return max(scene.panels, key=lambda panel: panel.box.width * panel.box.height)


def drawn(scene, moment):
    panel = picture_of(scene)
    return panel.draw(panel.state(moment))


def markers_in(shapes, theme):
    """Each as its place, its class, whether it is hollow, and its turn to be painted."""
    return [
        (place, theme.classes.index(colour), shape.edge == colour, turn)
        for turn, shape in enumerate(shapes)
        if isinstance(shape, Dots)
        for colour in {shape.fill, shape.edge} & {*theme.classes}
        for place in np.reshape(shape.points, (-1, 2))
    ]


def sums(run, moment):
    *w, b = run.floats(run.updates_by(moment.steps_done))
    return run.data.original.floats @ w + b


def read_scale(plot):
    """From the ticks below a plot."""
    ticks = [s for s in plot.backdrop if isinstance(s, Text) and re.fullmatch(r"−?[\d.]+", s.text)]
    below = [tick for tick in ticks if tick.box.top > plot.box.bottom]
    return np.poly1d(
        np.polyfit([t.box.x for t in below], [float(number(t.text)) for t in below], 1)
    )


def fitted_camera(points, places):
    """The 3 × 4 matrix that takes these points to these places, found from them alone."""
    rows = []
    for point, (u, v) in zip(np.c_[points, np.ones(len(points))], places / 500, strict=True):
        rows += [[*point, 0, 0, 0, 0, *(-u * point)], [0, 0, 0, 0, *point, *(-v * point)]]
    matrix = np.linalg.svd(rows)[2][-1].reshape(3, 4) * [[500], [500], [1]]
    seen = np.c_[points, np.ones(len(points))] @ matrix.T
    assert abs(seen[:, :2] / seen[:, 2:] - places).max() < 0.01
    return matrix


@pytest.mark.parametrize("elevation", [3, 20, 55, 85])
@pytest.mark.parametrize("size", [40, 200])
def test_from_every_angle_the_plane_veils_the_points_that_lie_behind_it(
    monkeypatch, size, elevation
):
    X, y = cloud(3, size, seed=elevation, noise=0.5)
    X = X * (1, 30, 0.2) + (0, 100, 5)
    run = pa.train(X, y, max_steps=30)
    clip = pa.animate(run).clip
    scene, moment = next((s.scene, s.moment) for s in clip.stops if s.moment.phase == Phase.END)
    z, veiled, clear = sums(run, moment), 0, 0
    for azimuth in range(0, 360, 15):
        pose = Pose(Camera(azimuth, elevation))
        monkeypatch.setattr(Poses, "at", lambda *_, pose=pose: pose)
        monkeypatch.setattr(Poses, "after", lambda *_, pose=pose: pose)
        shapes = drawn(scene, moment)
        found = markers_in(shapes, clip.look.theme)
        # The places only say which marker is which row. The eye is worked out from them.
        places = picture_of(scene).draw.__self__._space.seen(pose).places
        eye = np.linalg.svd(fitted_camera(X, places))[2][-1]
        eye = eye[:3] / eye[3]
        assert eye[2] > X[:, 2].mean()  # from above, and so not a mirror image
        ((turn, plane),) = [
            (k, s) for k, s in enumerate(shapes) if isinstance(s, Fill) and 0 < s.colour[3] < 1
        ]
        assert len(found) == size
        for place, side, hollow, painted in found:
            row = np.hypot(*(places - place).T).argmin()
            assert (side, hollow) == (y[row], (z[row] >= 0) != y[row])
            # The ray from the eye meets the plane at this share of the way to the point.
            at_eye = eye @ run.weights + run.bias
            is_behind = 0 < at_eye / (at_eye - z[row]) < 1
            assert (painted < turn) == is_behind
            if Path(plane.points).contains_point(place):
                veiled, clear = veiled + is_behind, clear + (not is_behind)
        corners = [*plane.points]
        for u, v in corners:  # each corner of the plane as drawn is the picture of a point of it
            matrix = fitted_camera(X, places)
            ray = [matrix[0] - u * matrix[2], matrix[1] - v * matrix[2], [*run.weights, run.bias]]
            point = np.linalg.svd(ray)[2][-1]
            spread = abs(point[:3] / point[3] - (X.min(0) + X.max(0)) / 2) / np.ptp(X, axis=0)
            assert spread.max() == pytest.approx(0.5 + 1 / 14, abs=0.01)  # on the box
    assert min(veiled, clear) > 20  # both cases were met


@pytest.mark.parametrize("seed", range(6))
def test_it_ends_looking_along_the_plane(seed):
    clip = pa.animate(pa.train(*cloud(3, seed=seed))).clip
    shapes, theme = drawn(clip.stops[-1].scene, clip.stops[-1].moment), clip.look.theme
    (plane,) = [s for s in shapes if isinstance(s, Fill) and 0 < s.colour[3] < 1]
    middle = np.mean(plane.points, axis=0)
    _, (length, width), (_, across) = np.linalg.svd(plane.points - middle)
    assert width < 1e-6 * length
    sides = {(side, (place - middle) @ across > 0) for place, side, *_ in markers_in(shapes, theme)}
    assert sides in ({(0, False), (1, True)}, {(0, True), (1, False)})


def test_the_camera_rests_at_stops_and_while_the_plane_moves():
    clip = pa.animate(pa.train("blobs3")).clip
    states = [(m, picture_of(scene).state(m)) for scene, m, _ in clip.moments()]
    assert len({s.pose for m, s in states if Phase.START < m.phase < Phase.END}) == 1
    cameras = np.array([state.pose.camera[:2] for _, state in states])
    assert 0 < abs(np.diff(cameras, axis=0)).max() < 3  # degrees a frame
    assert all(stop.moment.progress == 1 for stop in clip.stops)


@pytest.mark.parametrize("features", [4, 9, 40])
@pytest.mark.parametrize("standardize", [False, True])
def test_each_point_stands_at_its_signed_distance(features, standardize):
    X, y = cloud(features)
    run = pa.train(X * 2, y, standardize=standardize)
    clip = pa.animate(run).clip
    scale = read_scale(plot_of(clip.stops[0].scene))
    for stop in clip.stops:
        w, b = run.exact(run.updates_by(stop.moment.steps_done))
        z = run.data.points.floats @ np.array(w, float) + float(b)
        distances = z / np.linalg.norm(np.array(w, float))
        shapes = drawn(stop.scene, stop.moment)
        found = sorted((scale(p[0]), *rest[:2]) for p, *rest in markers_in(shapes, clip.look.theme))
        rows = np.argsort(distances)
        assert [each[0] for each in found] == pytest.approx(distances[rows], abs=1e-6)
        assert [each[1:] for each in found] == [(y[k], (z[k] >= 0) != y[k]) for k in rows]
        (line,) = [s for s in shapes if isinstance(s, Stroke) and s.colour == clip.look.theme.ink]
        assert scale(np.array(line.points)[:, 0]) == pytest.approx([0, 0], abs=1e-6)


def test_a_number_line_has_each_point_and_the_cut_at_its_value():
    run = pa.train("iris", features="petal_length")
    clip = pa.animate(run).clip
    scale, theme = read_scale(plot_of(clip.stops[0].scene)), clip.look.theme
    for stop in clip.stops:
        shapes = drawn(stop.scene, stop.moment)
        values = sorted(scale(place[0]) for place, *_ in markers_in(shapes, theme))
        assert values == pytest.approx(sorted(run.data.original.floats[:, 0]))
        w, b = run.floats(run.updates_by(stop.moment.steps_done))
        (cut,) = [s for s in shapes if isinstance(s, Stroke) and s.width > 4]
        assert scale(cut.points[0][0]) == pytest.approx(-b / w)


@pytest.mark.parametrize("features", [1, 3, 4])
@pytest.mark.parametrize("kind", ["perceptron", "recording"])
def test_a_frame_agrees_with_itself_in_mid_motion(features, kind):
    X, y = cloud(features, seed=2, noise=0.3)
    run = pa.train(X, y, max_steps=40)
    if kind == "recording":
        history = np.array([run.floats(k) for k in range(run.updates + 1)]) / 3
        run = pa.record(X, y, weights=history[:, :-1], bias=history[:, -1])
    clip, checked = pa.animate(run, size="1600x720").clip, 0
    for scene, moment in sampled_moments(clip, 60):
        found, shown = markers_in(drawn(scene, moment), clip.look.theme), words(scene, moment)
        if not found:  # two pictures are cross-fading
            continue
        hollow = len({tuple(place) for place, _, is_hollow, _ in found if is_hollow})
        assert shown.count("of 40 misclassified") == 1
        (count,) = [
            shape.text
            for shapes, _ in scene.layers(moment)
            for shape in shapes
            if isinstance(shape, Text) and shape.size > 40
        ]
        assert int(count) == hollow
        (equation,) = [text for text in shown if re.fullmatch(r"[−\d].*x[₁-₄].* = 0", text)]
        if "…" not in equation:
            z = np.array([value_of(equation, x) for x in X])
            wrong, close = (z >= 0) != y, abs(z) < 0.02 * np.ptp(z)
            assert (wrong & ~close).sum() <= hollow <= (wrong | close).sum()
            checked += moment.progress < 1
    assert checked > 10 or features > 3


def value_of(equation, x):
    for symbol, value in zip("₁₂₃₄", x, strict=False):
        equation = equation.replace(f" x{symbol}", f"×({value})")
    return float(number(equation.removesuffix(" = 0")))


@pytest.mark.parametrize("features", [1, 3, 5])
def test_the_frame_says_why_there_is_no_boundary(features):
    def first_words(init):
        stop = pa.animate(pa.train(*cloud(features), init=init, max_steps=5)).clip.stops[0]
        return " ".join(words(stop.scene, stop.moment))

    assert "w = 0: no boundary" in first_words("zeros")
    assert "out of view" in first_words([1] * features + [500])


@pytest.mark.parametrize("features", [1, 3, 5])
def test_both_regions_are_named_at_the_end(features):
    stop = pa.animate(pa.train(*cloud(features, seed=1))).clip.stops[-1]
    shown = " ".join(words(stop.scene, stop.moment))
    assert "z < 0" in shown and "z ≥ 0" in shown


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("features", [1, 3, 4, 12])
@pytest.mark.parametrize("layout", ["plane", "minimal", "beside"])
def test_text_fits(layout, features, size):
    runs = [pa.train(long_named(features), rate=0.1, standardize=size in SIZES[::2])]
    if layout == "beside":
        runs += [pa.train(long_named(features), rate=rate) for rate in (1, 10)]
    clip = pa.animate(runs, size=size, layout=None if runs[1:] else layout).clip
    assert text_faults(clip, 25) == []


@pytest.mark.parametrize("features", [1, 3, 5])
@pytest.mark.parametrize("learner", ["pocket", "averaged", "batch", "adaline", "logistic", "hinge"])
def test_every_learner_is_drawn(learner, features):
    run = pa.train(*cloud(features, noise=0.6), learner=learner, max_steps=200)
    assert text_faults(pa.animate(run).clip, 8) == []


@pytest.mark.parametrize("features", [1, 3, 5])
@pytest.mark.parametrize("scale", ["1e-20", "1e25"])
def test_extreme_numbers(features, scale):
    X, y = cloud(features, 8, seed=1)
    run = pa.train([[f"{v}{scale[1:]}" for v in x] for x in X], y, standardize=False, max_steps=20)
    assert text_faults(pa.animate(run).clip, 8) == []


@pytest.mark.parametrize("features", [3, 5])
def test_a_throng_is_thinned_but_keeps_its_extent(features):
    clip = pa.animate(pa.train(*cloud(features, 60_000), max_steps=20)).clip
    found = markers_in(drawn(clip.stops[-1].scene, clip.stops[-1].moment), clip.look.theme)
    places = np.array([place for place, *_ in found])
    assert 2_000 < len(found) < 30_000
    assert Box(*places.min(axis=0), *places.max(axis=0)).height > 300


def test_pages_in_3d_stay_vector():
    (path,) = pa.animate(pa.train("blobs3"), layout="space").save("a.pdf")
    assert [page.images.keys() for page in PdfReader(path).pages if len(page.images)] == []


def test_refusals_name_a_way_out():
    with pytest.raises(InputError, match=r"needs three features.*add a third with --lift"):
        pa.animate(pa.train("blobs"), layout="space").save("a.png")
    with pytest.raises(InputError, match="this lesson is about a line"):
        pa.lesson("bias", "blobs3").save("a.png")


def test_a_column_of_ones_is_drawn_and_pointed_out():
    X, y = cloud(2)
    with pytest.warns(Notice, match="never changes"):
        pa.animate(pa.train(np.c_[X, np.ones(len(X))], y)).save("a.png")


@pytest.mark.parametrize(("data", "lift"), [("circles", "squares"), ("xor", "product")])
@pytest.mark.parametrize("standardize", [False, True])
def test_a_lifted_plane_comes_down_as_the_curve_where_z_is_0(data, lift, standardize):
    run = pa.train(data, lift=lift, standardize=standardize)
    clip = pa.animate(run).clip
    first, last = (drawn(stop.scene, stop.moment) for stop in (clip.stops[0], clip.stops[-1]))
    assert clip.stops[-1].moment.shot == Shot.ABOVE
    X = run.data.original.floats[:, :2]
    for shapes in (first, last):  # both are plain plots of the two given features
        places = np.array([place for place, *_ in markers_in(shapes, clip.look.theme)])
        fits = [np.polyfit(np.sort(places[:, k] * s), np.sort(X[:, k]), 1) for k, s in AXES]
        for (k, s), fit in zip(AXES, fits, strict=True):
            values = np.polyval(fit, np.sort(places[:, k] * s))
            assert values == pytest.approx(np.sort(X[:, k]), abs=1e-4)
    (curve,) = [s for s in last if isinstance(s, Stroke) and s.width > 4]
    points = np.column_stack([np.polyval(fits[k], curve.points[:, k] * s) for k, s in AXES])
    points = points[~np.isnan(points).any(axis=1)]
    scaling = run.data.scaling
    centres, scales = (scaling.centres, scaling.scales) if scaling else ([Fraction(0)] * 2, [1, 1])
    a, b = ((points[:, k] - float(centres[k])) / float(scales[k]) for k in (0, 1))
    z = np.c_[points, a * b if lift == "product" else a * a + b * b] @ run.weights + run.bias
    assert len(z) > 50
    assert abs(z).max() < 0.002 * np.ptp(sums(run, clip.stops[-1].moment))


AXES = [(0, 1), (1, -1)]  # the second runs up the screen
