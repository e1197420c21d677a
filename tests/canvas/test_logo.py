"""The logo has a corner to itself, and keeps its colours in every format."""

import io
from base64 import b64decode
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from examples import SMALL, long_named, needs, or_by_hand, run_program
from PIL import Image
from reading import gif_frames, rgb, text_faults

import perceptron_anim as pa
from perceptron_anim import limits
from perceptron_anim.lessons import LESSONS
from perceptron_anim.pictures.layouts import LAYOUTS

GREEN, PURPLE = [0, 166, 81], [128, 0, 255]


@pytest.fixture(autouse=True)
def logo(in_empty_folder):
    """Green above; below, purple on the left, and on the right clear and then half clear."""
    pixels = np.zeros((100, 400, 4), np.uint8)
    pixels[:50], pixels[50:, :200], pixels[50:, 300:] = (
        [*GREEN, 255],
        [*PURPLE, 255],
        [0, 0, 0, 128],
    )
    Image.fromarray(np.pad(pixels, [(30, 5), (9, 60), (0, 0)])).save("logo.png")


def samples(picture, look):
    """From the green, the purple, the clear and the half clear."""
    box, scale = look.logo.box, len(picture) / look.frame.height
    places = [(0.5, 0.25), (0.25, 0.75), (0.62, 0.75), (0.88, 0.75)]
    return [
        picture[int((box.top + y * box.height) * scale), int((box.left + x * box.width) * scale)]
        for x, y in places
    ]


def assert_shown(picture, look, tolerance=1):
    expected = [GREEN, PURPLE, [255] * 3, [127] * 3]
    assert np.abs(np.array(samples(picture, look), int) - expected).max() <= tolerance


def assert_apart(make):
    """With a logo of clear pixels, bar two faint corners, its place shows only the paper."""
    pixels = np.zeros((100, 400, 4), np.uint8)
    pixels[0, 0, 3] = pixels[-1, -1, 3] = 1
    Image.fromarray(pixels).save("faint.png")
    clip = make(logo="faint.png").clip
    box = clip.look.logo.box
    assert box.depth_in(clip.look.frame) > 0
    for scene in {scene for scene, _, _ in clip.beats}:
        assert all(panel.box.gap_to(box) > 0 for panel in scene.panels)
    left, top, right, bottom = (round(edge * clip.look.scale) for edge in box.inset(-3, -3))
    for still in clip.stills(clip.stops[:: len(clip.stops) // 3 + 1]):
        assert rgb(still[top:bottom, left:right]).min() >= 254
    faults = text_faults(clip, 3)
    if clip.look.frame.height > 720:  # a layout scaled down to fit has small text, logo or not
        faults = [fault for fault in faults if not fault.startswith("small")]
    assert faults == []


@pytest.mark.parametrize("size", ["640x360", "360x360"])
@pytest.mark.parametrize("name", LESSONS)
def test_it_overlaps_nothing_in_a_lesson(name, size):
    assert_apart(lambda **logo: pa.lesson(name, size=size, fps=5, **logo))


@pytest.mark.parametrize("size", ["640x360", "360x360", "360x640"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_it_overlaps_nothing_in_a_layout(layout, size):
    run = pa.train(long_named(3 if layout == "space" else 2), standardize=True, max_steps=20)
    assert_apart(lambda **logo: pa.animate(run, layout=layout, size=size, fps=5, **logo))


def test_it_is_upright_and_true_in_pixels_and_in_vectors():
    animation = pa.animate(or_by_hand(), logo="logo.png", duration=3, fps=2)
    animation.save("a.png", "a.gif", "a.pdf", "a.svg")
    look = animation.clip.look
    assert look.logo.box.width / look.logo.box.height == pytest.approx(4)
    with Image.open("a.png") as still:
        assert_shown(np.asarray(still), look)
    for frame, _ in gif_frames("a.gif"):
        assert_shown(frame, look)
        assert [each.tolist() for each in samples(frame, look)[:2]] == [GREEN, PURPLE]
    (element,) = ElementTree.parse("a.svg").findall(".//{*}image")
    data = element.get("{http://www.w3.org/1999/xlink}href").partition(",")[2]
    assert Image.open(io.BytesIO(b64decode(data))).size == (400, 100)
    run_program(needs("pdftoppm"), "-png", "-singlefile", "-r", "72", "a.pdf", "page")
    with Image.open("page.png") as page:
        assert_shown(np.asarray(page), look, 2)


def test_a_jpeg_is_turned_as_its_camera_says():
    turned = Image.Exif()
    turned[0x0112] = 6
    Image.new("CMYK", (40, 80)).save("a.jpg", exif=turned)
    box = pa.animate(or_by_hand(), logo="a.jpg").clip.look.logo.box
    assert box.width / box.height == pytest.approx(2)


def test_sixteen_bit_grey_stays_grey():
    Image.fromarray(np.full((20, 20), 0x8080, np.uint16)).save("grey.png")
    clip = pa.animate(or_by_hand(), logo="grey.png").clip
    assert samples(rgb(next(clip.stills(clip.stops))), clip.look)[0].tolist() == [128] * 3


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("missing.png", "cannot be read: No such file"),
        ("logo.svg", "not a whole PNG or JPEG"),
        ("logo.gif", "not a whole PNG or JPEG"),
        ("cut.png", "not a whole PNG or JPEG"),
        ("clear.png", "wholly transparent"),
        ("vast.png", "more than 25,000,000 pixels"),
        ("heavy.png", "larger than 20 MB"),
    ],
)
def test_a_file_that_will_not_do_is_refused(name, message, cli):
    Path("logo.svg").write_text("<svg/>")
    Path("cut.png").write_bytes(Path("logo.png").read_bytes()[:200])
    with Path("heavy.png").open("wb") as file:
        file.truncate(limits.LOGO_BYTES + 1)
    Image.new("RGB", (9, 9)).save("logo.gif")
    Image.new("RGBA", (9, 9)).save("clear.png")
    Image.new("1", (5001, 5000)).save("vast.png")
    status, _, errors = cli("render", "or", "--logo", name, "-o", "a.png")
    assert status == 2
    assert message in " ".join(errors.split())


def test_no_output_replaces_it():
    with pytest.raises(pa.InputError, match="also the input"):
        pa.join(pa.lesson("xor"), pa.lesson("regions", logo="logo.png")).save("logo.png")
    Path("logo.png").rename("logo-1.png")
    for output in ("logo-1.png", "logo-%d.png"):
        clips = [{"data": "or", "logo": "logo-1.png", "output": "a.png"}]
        with pytest.raises(pa.InputError, match="an input of clip 1"):
            pa.batch([*clips, {"data": "and", "output": output}])


def test_a_batch_finds_it_beside_the_course_and_notices_a_change():
    Path("term").mkdir()
    Path("logo.png").rename("term/logo.png")
    Path("term/course.toml").write_text('[[clip]]\ndata="or"\nlogo="logo.png"\noutput="a.png"')

    def status():
        return pa.batch("term/course.toml", jobs=1, defaults=SMALL)[0].status

    assert [status(), status()] == ["made", "up to date"]
    Image.new("RGB", (9, 9), "red").save("term/logo.png")
    assert status() == "made"
