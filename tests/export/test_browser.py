"""The player, the MP4 and the GIF in a real Chromium."""

import io
from pathlib import Path

import numpy as np
import pytest
from examples import needs, or_by_hand
from PIL import Image
from playwright.sync_api import sync_playwright
from reading import levels, rgb

import perceptron_anim as pa

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
NASTY = "</script><script>document.title='run'</script> $$ &amp;"


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=needs("chromium"), args=[*QUIET, "--force-color-profile=srgb"]
        )
        page = browser.new_page(viewport={"width": 640, "height": 600})
        page.requests, page.errors = [], []
        page.on("request", lambda request: page.requests.append(request.url))
        page.on("pageerror", lambda error: page.errors.append(error))
        yield page
        browser.close()


def open_player(page, **options):
    animation = pa.animate(or_by_hand(), size="640x360", **options)
    animation.save("player.html")
    page.goto(Path("player.html").absolute().as_uri())
    page.add_style_tag(content="#screen { flex: none; height: 360px }")
    return animation.clip


def on_screen(page, selector):
    return np.asarray(Image.open(io.BytesIO(page.locator(selector).screenshot())).convert("RGB"))


def wait_for(page, expression):
    for _ in range(600):
        if page.evaluate(expression):
            return
        page.wait_for_timeout(25)
    pytest.fail(f"never true: {expression}")


def comes_to_show(page, picture, tolerance, share):
    """A busy browser may take a moment to paint."""
    shots = (on_screen(page, "#screen").astype(int) for _ in range(20))
    return any((np.abs(shot - picture).max(axis=2) > tolerance).mean() <= share for shot in shots)


def rest_at(page, tick):
    settled = "!video.seeking && still.complete && !still.hidden"
    wait_for(page, f"scrubber.value == {tick} && video.paused && {settled}")


def test_the_player_names_sections_and_jumps_to_them(page):
    part = pa.animate(or_by_hand(), size="640x360", duration=3)
    lecture = pa.join({"First": part, NASTY: part})
    lecture.save("player.html")
    page.goto(Path("player.html").absolute().as_uri())
    assert page.locator("#section option").all_text_contents() == ["First", NASTY]
    page.select_option("#section", index=1)
    opening = part.clip.stops[0]
    rest_at(page, part.clip.ticks + opening.tick)
    assert page.inner_text("#heading") == f"{NASTY} · {opening.notes.title}"
    page.keyboard.press("ArrowLeft")
    rest_at(page, part.clip.ticks - 1)
    assert page.locator("#section option:checked").text_content() == "First"
    assert page.errors == []


def test_the_player_lands_on_every_stop_both_ways_and_asks_for_nothing(page):
    clip = open_player(page, title=NASTY, class_names=["a", NASTY])
    pictures = [rgb(pixels) for pixels in clip.stills(clip.stops)]
    page.select_option("#speed", "4")
    forwards = [(k, ("ArrowRight", "PageDown")[k % 2]) for k in range(1, len(pictures))]
    backwards = [(k, ("ArrowLeft", "PageUp")[k % 2]) for k in reversed(range(len(pictures) - 1))]
    for index, key in forwards + backwards:
        page.keyboard.press(key)
        rest_at(page, clip.stops[index].tick)
        assert comes_to_show(page, pictures[index], tolerance=0, share=0)
        assert page.inner_text("#heading") == clip.stops[index].notes.title
        page.evaluate("still.hidden = true")  # the video beneath is on the same frame
        assert comes_to_show(page, pictures[index], tolerance=110, share=1e-4)
    assert page.title() == NASTY
    assert [url for url in page.requests[1:] if not url.startswith(("data:", "blob:"))] == []
    assert page.errors == []


def test_play_pause_scrub_and_full_screen(page):
    clip = open_player(page, duration=6)
    page.keyboard.press("Space")
    wait_for(page, "!video.paused && still.hidden")
    page.keyboard.press("Space")
    assert page.evaluate("video.paused")
    page.locator("#scrubber").fill("80")
    assert page.evaluate("Math.floor(video.currentTime * 25)") == 80
    page.click("#play")
    rest_at(page, clip.ticks - 1)
    page.click("#full")
    wait_for(page, "document.fullscreenElement !== null")


@pytest.mark.parametrize("size", [(360, 640), (480, 270)])
def test_the_player_fits_a_phone_and_a_small_iframe(page, size):
    pa.animate(or_by_hand(), size="640x360", duration=3).save("player.html")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(Path("player.html").absolute().as_uri())
    for part in page.locator("nav > :not([hidden]), #screen, #caption").all():
        box = part.bounding_box()
        assert box["x"] + box["width"] <= size[0]
        assert box["y"] + box["height"] <= size[1]
        assert min(box["width"], box["height"]) >= 15


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_mp4_and_the_gif_play_in_the_themes_colours(page, theme):
    animation = pa.animate(pa.train(), size="640x360", theme=theme, duration=3, loop=False)
    animation.save("a.mp4", "a.gif")
    Path("both.html").write_text(
        '<video id="video" src="a.mp4" autoplay muted></video><img src="a.gif">'
    )
    page.set_viewport_size({"width": 1400, "height": 400})
    page.goto(Path("both.html").absolute().as_uri())
    wait_for(page, "video.ended")
    clip = animation.clip
    end = rgb(next(clip.stills(clip.stops[-1:])))
    for selector, tolerance in (("img", 0), ("video", 3)):
        shown = on_screen(page, selector)[:360, :640]
        for colour in (clip.look.theme.paper, *clip.look.theme.shades):
            area = (end == levels(colour)).all(axis=2)
            assert np.abs(np.median(shown[area], axis=0) - levels(colour)).max() <= tolerance
