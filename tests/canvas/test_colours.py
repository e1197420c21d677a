"""The lecturer's colours stay readable, and a transparent still is truly so."""

import random
import re
from colorsys import rgb_to_hls
from xml.etree import ElementTree

import numpy as np
import pytest
from examples import files_here, needs, or_by_hand, run_program
from matplotlib.colors import to_hex
from PIL import Image
from reading import levels

import perceptron_anim as pa
from perceptron_anim.canvas import Theme
from perceptron_anim.options import PictureOptions


def theme_of(**options):
    return Theme.of(PictureOptions.of(options))


def ratio(*colours):
    """WCAG 2's contrast ratio."""
    parts = np.array(colours)[:, :3]
    linear = np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
    lights = linear @ [0.2126, 0.7152, 0.0722] + 0.05
    return lights.max() / lights.min()


def test_the_ratio_is_the_published_one():
    assert ratio((0, 0, 0), (1, 1, 1)) == pytest.approx(21)
    assert ratio([0x76 / 255] * 3, (1, 1, 1)) == pytest.approx(4.54, abs=0.005)


def test_any_choice_of_colours_reads():
    draw = random.Random(0)
    for _ in range(400):
        paper, ink, accent, *classes = (f"#{draw.randrange(1 << 24):06x}" for _ in range(5))
        given = {"background": paper, "ink": ink, "accent": accent, "colors": classes}
        given = {name: value for name, value in given.items() if draw.random() < 0.7}
        theme = theme_of(theme=draw.choice(["light", "dark"]), **given)
        if "background" in given:
            assert to_hex(theme.paper) == paper
        for tone in (theme.ink, theme.muted, theme.accent, theme.good):
            assert ratio(tone, theme.paper) >= 4.5, given
            assert all(ratio(tone, ground) >= 3 for ground in (*theme.shades, theme.tint(tone)))
            assert ratio(theme.ink, theme.tint(tone)) >= 3, given
        for colour, text, shade in zip(theme.classes, theme.class_inks, theme.shades, strict=True):
            assert ratio(colour, theme.paper) >= 3, given
            assert ratio(colour, shade) >= 2, given
            assert ratio(text, shade) >= 3, given


def test_colours_that_read_are_as_given():
    theme = theme_of(background="#fdf6e3", ink="#5b3a1a", accent="#8b0000", colors="navy,teal")
    found = [theme.paper, theme.ink, theme.accent, *theme.classes]
    assert list(map(to_hex, found)) == ["#fdf6e3", "#5b3a1a", "#8b0000", "#000080", "#008080"]


def test_navy_on_the_dark_theme_is_a_lighter_blue():
    theme = theme_of(theme="dark", colors="navy,gold")
    assert 4 < ratio(theme.classes[0], theme.paper) < 4.6
    assert rgb_to_hls(*theme.classes[0][:3])[0] == pytest.approx(2 / 3)
    assert to_hex(theme.classes[1]) == "#ffd700"


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({"background": "black"}, "dark"),
        ({"background": "white", "theme": "dark"}, "light"),
        ({"background": "transparent", "ink": "white"}, "dark"),
        ({"background": "Transparent", "theme": "dark"}, "dark"),
    ],
)
def test_the_other_tones_follow(options, name):
    theme, named = theme_of(**options), Theme.named(name)
    assert (theme.accent, theme.good, theme.classes) == (named.accent, named.good, named.classes)


@pytest.mark.parametrize("flag", ["--background", "--ink", "--accent"])
def test_a_wrong_colour_is_named(flag, cli):
    status, _, errors = cli("render", "or", flag, "bleu", "-o", "a.png")
    assert status == 2
    assert f"{flag}: 'bleu' is not a colour" in errors


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_transparent_png_on_its_paper_is_the_opaque_one_and_has_no_fringe(theme):
    pa.animate(or_by_hand(), theme=theme, background="transparent").save("clear.png")
    pa.animate(or_by_hand(), theme=theme).save("solid.png")
    with Image.open("clear.png") as clear, Image.open("solid.png") as solid:
        assert (clear.mode, solid.mode) == ("RGBA", "RGB")
        pixels, expected = np.asarray(clear, float), np.asarray(solid)
    colours, alpha, tones = pixels[..., :3], pixels[..., 3:] / 255, Theme.named(theme)
    assert np.abs(colours * alpha + levels(tones.paper) * (1 - alpha) - expected).max() <= 4
    assert alpha[0].max() == 0
    title = np.s_[:62, :400]
    edges = colours[title][(alpha[title][..., 0] > 0) & (alpha[title][..., 0] < 1)]
    assert len(edges) > 500
    assert np.abs(edges - levels(tones.ink)).max() <= 2


def test_transparent_vector_pages_have_no_ground():
    pa.animate(or_by_hand(), background="transparent").save("a.pdf", "a.svg")
    ground = ElementTree.parse("a.svg").find(".//{*}g[@id='patch_1']/{*}path")
    assert re.search(r"fill: none|opacity: 0(;|$)", ground.get("style"))
    run_program(needs("pdftocairo"), "-png", "-transp", "-singlefile", "-r", "36", "a.pdf", "a")
    with Image.open("a.png") as page:
        assert [page.getpixel(place)[3] for place in [(2, 2), (200, 200)]] == [0, 255]


@pytest.mark.parametrize("suffix", ["gif", "mp4", "pptx", "html"])
def test_moving_formats_refuse_transparency_before_anything_is_written(suffix):
    clear = pa.animate(or_by_hand(), background="transparent")
    for animation in (clear, pa.join(pa.animate(or_by_hand()), clear)):
        with pytest.raises(pa.InputError, match=r"transparent is for \.png, \.svg and \.pdf"):
            animation.save("a.png", f"a.{suffix}")
    assert files_here() == []


def test_a_notebook_shows_a_transparent_animation_as_a_still():
    bundle = pa.animate(or_by_hand(), background="transparent")._repr_mimebundle_()
    assert list(bundle) == ["image/png"]
