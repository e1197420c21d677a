"""The player in a real Chromium and a real Firefox; the MP4 and the GIF in Chromium."""

import io
import time
from pathlib import Path
from typing import NamedTuple

import firefox
import numpy as np
import pytest
from examples import needs, or_by_hand
from manual import blocks
from PIL import Image
from playwright.sync_api import sync_playwright
from reading import levels, rgb

import perceptron_anim as pa
from perceptron_anim.canvas import Clip
from perceptron_anim.story.moments import Phase

ROOT = Path(__file__).parents[2]
REVEAL = ROOT / "build/node_modules/reveal.js/dist"  # .ci/run installs it
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
NASTY = "</script><script>document.title='run'</script> $$ &amp;"
AT_REST = "video.paused && !video.seeking && !still.hidden"


class Player(NamedTuple):
    clip: Clip
    url: str


def saved(animation, folders):
    path = folders.mktemp("player") / "or.html"
    animation.save(path)
    return Player(animation.clip, path.as_uri())


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    """It has over twelve stops, so that its stills start afresh once."""
    options = {"size": "640x360", "fps": 10, "title": NASTY, "class_names": ["a", NASTY]}
    made = saved(pa.animate(pa.train(), show="1-6", **options), tmp_path_factory)
    assert len(made.clip.stops) > 12
    return made


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    return saved(pa.animate(pa.train()), tmp_path_factory)


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=needs("chromium"), args=[*QUIET, "--force-color-profile=srgb"]
        )
        yield browser
        browser.close()


@pytest.fixture
def page(chromium):
    page = chromium.new_page(viewport={"width": 640, "height": 800})
    page.evaluate_in_frame = lambda expression: page.frames[1].evaluate(expression)
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert [url for url in requests if not url.startswith(("file:", "data:", "blob:"))] == []
    assert errors == []


@pytest.fixture(scope="module")
def firefox_window(tmp_path_factory):
    with firefox.launched(tmp_path_factory.mktemp("profile")) as page:
        page.set_viewport_size({"width": 640, "height": 800})
        yield page


@pytest.fixture(params=["page", "firefox_window"], ids=["chromium", "firefox"])
def either(request):
    page = request.getfixturevalue(request.param)
    page.goto("about:blank")
    return page


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))


def eventually(condition, what):
    for _ in range(1500):
        if condition():
            return
        time.sleep(0.02)
    pytest.fail(f"never true: {what}")


def wait_for(page, expression):
    eventually(lambda: page.evaluate(expression), expression)


def comes_to_show(page, picture, tolerance, share):
    """At the top of the window. A busy browser may take a moment to paint."""
    shots = (pixels(page.screenshot())[:360].astype(int) for _ in range(20))
    return any((np.abs(shot - picture).max(axis=2) > tolerance).mean() <= share for shot in shots)


def rest_at(page, stop):
    wait_for(page, f"scrubber.value == {stop.tick} && {AT_REST}")


def caption(page):
    return page.evaluate("[...caption.children].map((line) => line.textContent)")


def test_the_player_lands_on_every_stop_both_ways(page, player):
    stops = player.clip.stops
    pictures = [rgb(each) for each in player.clip.stills(stops)]
    page.goto(f"{player.url}#speed=4")
    forwards = [(k, ("ArrowRight", "PageDown")[k % 2]) for k in range(1, len(stops))]
    backwards = [(k, ("ArrowLeft", "PageUp")[k % 2]) for k in reversed(range(len(stops) - 1))]
    for index, key in forwards + backwards:
        page.keyboard.press(key)
        rest_at(page, stops[index])
        assert comes_to_show(page, pictures[index], tolerance=0, share=0)
        assert caption(page) == [stops[index].notes.title, *stops[index].notes.lines]
        if key.endswith(("Right", "Down")):  # the video beneath is on the same frame
            # Chromium may not have painted a covered video, and skips a seek to where it is.
            page.evaluate("still.hidden = true; video.currentTime += 0.001")
            assert comes_to_show(page, pictures[index], tolerance=110, share=1e-4)
    assert page.title() == NASTY


def test_no_press_is_lost_however_soon_it_comes(either, player):
    stops = player.clip.stops
    either.goto(player.url)
    for key in ["PageDown"] * 7 + ["PageUp"] * 2 + ["PageDown"]:
        either.keyboard.press(key)
    rest_at(either, stops[6])
    assert comes_to_show(either, rgb(next(player.clip.stills(stops[6:7]))), tolerance=0, share=0)


@pytest.fixture(scope="module")
def slow(tmp_path_factory):
    animation = pa.animate(or_by_hand(), size="160x90", fps=4, duration=200, show="1")
    return saved(animation, tmp_path_factory)


def test_a_step_plays_what_changes_and_leaves_out_the_pauses(either, slow):
    clip, url = slow
    (_, pick, picking), (_, verdict, reading) = clip.beats[1:3]
    assert (pick.stop, verdict.stop) == (False, True)
    assert min(picking, reading) > 8 * clip.fps
    either.goto(url)
    either.keyboard.press("PageDown")
    rest_at(either, clip.stops[1])
    spans = "Array.from(video.played, (_, k) => [video.played.start(k), video.played.end(k)])"
    played = np.array(either.evaluate(spans)) * clip.fps - clip.stops[0].tick

    def was_played(tick):
        return any(start <= tick <= end for start, end in played)

    assert was_played(1.5)
    assert not was_played(0.9 * picking)
    assert not was_played(picking + 0.9 * reading)


def test_between_stops_the_caption_is_that_of_the_picture(page, demo):
    page.goto(demo.url)
    tick, seen = 0, set()
    for _, beat, ticks in demo.clip.beats:
        moment, middle, tick = beat.moment, tick + ticks // 2, tick + ticks
        if beat.stop or (moment.phase in seen and moment.step > 2):
            continue
        seen.add(moment.phase)
        page.locator("#scrubber").fill(str(middle))
        title, *lines = caption(page)
        if moment.phase == Phase.PICK:  # the verdict and the new weights are still to come
            assert title.startswith(f"Step {moment.step}:")
            assert "side" not in title
            assert "w₁" not in "".join(lines)
        if moment.phase == Phase.MOVE:
            assert title == f"Step {moment.step}: A mistake"
            assert "=" not in "".join(lines)
        assert page.inner_text("#transcript") == ""
    assert {Phase.PICK, Phase.MOVE} <= seen


def test_the_demo_is_small_enough_to_mail(demo):
    assert Path(demo.url.removeprefix("file://")).stat().st_size <= 2_000_000


@pytest.mark.parametrize("size", [(1366, 768), (1024, 768), (390, 844), (844, 390)])
def test_captions_are_whole_and_the_picture_keeps_its_size(page, demo, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(demo.url)
    measure = """[...document.querySelector("#stop").options].map((option) => {
        option.selected = true;
        option.dispatchEvent(new Event("change", { bubbles: true }));
        const box = (id) => document.getElementById(id).getBoundingClientRect();
        const spare = box("words").bottom - caption.lastChild.getBoundingClientRect().bottom;
        const scrolled = words.scrollTop;
        words.scrollTop = 50;
        return [spare, scrolled, words.scrollWidth - words.clientWidth, box("screen").height];
    })"""
    spare, scrolled, sideways, heights = np.transpose(page.evaluate(measure))
    assert len(spare) == len(demo.clip.stops)
    assert spare.min() >= 0
    assert {*scrolled, *sideways} == {0}
    assert len(set(heights)) == 1
    assert heights[0] >= 0.7 * min(size[1], size[0] * 9 / 16)


@pytest.fixture(scope="module")
def lecture(tmp_path_factory):
    part = pa.animate(or_by_hand(), layout="lecture", size="320x180", fps=5, duration=5)
    return saved(pa.join({"First": part, NASTY: part}), tmp_path_factory)


@pytest.mark.parametrize("size", [(320, 568), (844, 390), (480, 270)])
def test_the_controls_suit_a_finger(chromium, lecture, size):
    with chromium.new_context(viewport={"width": size[0], "height": size[1]}, has_touch=True) as it:
        page = it.new_page()
        page.goto(lecture.url)
        for control in page.locator("button, select, input").all():
            box = control.bounding_box()
            assert min(box["width"], box["height"]) >= 44
            assert box["x"] + box["width"] <= size[0]
            assert box["y"] + box["height"] <= size[1]
            middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
            on_top = "(it, middle) => it.contains(document.elementFromPoint(...middle))"
            assert control.evaluate(on_top, middle)
        if size[0] < size[1]:
            assert page.locator("#scrubber").bounding_box()["width"] >= 0.9 * size[0]
            assert page.locator("#shown").bounding_box()["width"] >= 0.85 * size[0]
            assert page.evaluate("parseFloat(getComputedStyle(transcript).fontSize)") >= 16


def test_stops_and_sections_are_named_and_marked(page, lecture):
    stops, second = lecture.clip.stops, lecture.clip.sections[1].stops.start
    page.goto(lecture.url)
    assert page.locator("#section option").all_text_contents() == ["First", NASTY]
    assert page.locator("#stop option").all_text_contents() == [s.notes.title for s in stops]
    page.select_option("#section", index=1)
    rest_at(page, stops[second])
    assert caption(page)[0] == f"{NASTY} · {stops[second].notes.title}"
    page.keyboard.press("ArrowLeft")
    rest_at(page, stops[second - 1])
    assert page.locator("#section option:checked").text_content() == "First"
    page.select_option("#stop", index=1)
    rest_at(page, stops[1])
    mark = page.locator("#marks i").nth(second + 1).bounding_box()
    page.mouse.click(mark["x"], mark["y"] + mark["height"] / 2)
    rest_at(page, stops[second + 1])


def test_the_place_and_the_speed_outlast_reload_and_back(either, player):
    stop = player.clip.stops[4]
    either.goto(f"{player.url}#stop=4")
    either.evaluate("speed.focus()")
    for key in ("ArrowDown", "ArrowDown", "PageDown"):
        either.keyboard.press(key)
    rest_at(either, stop)
    Path("other.html").write_text("<p>Elsewhere")

    def leave_and_return():
        either.goto(Path("other.html").absolute().as_uri())
        either.go_back()

    for journey in (either.reload, leave_and_return):
        journey()
        rest_at(either, stop)
        shown = "[location.hash, speed.value, video.playbackRate, place.textContent]"
        assert either.evaluate(shown) == [
            "#stop=5&speed=2",
            "2",
            2,
            f"5 / {len(player.clip.stops)}",
        ]


@pytest.mark.parametrize(("address", "index"), [("stop=999", -1), ("stop=x&speed=-3", 0)])
def test_a_wrong_address_gives_the_nearest_stop(page, player, address, index):
    page.goto(f"{player.url}#{address}")
    rest_at(page, player.clip.stops[index])
    assert page.evaluate("video.playbackRate") == 1


def test_a_control_with_the_focus_acts_as_usual(either, player):
    stops = player.clip.stops
    either.goto(f"{player.url}#stop=3")
    either.evaluate("document.querySelector('#previous').focus()")
    either.keyboard.press("Space")
    rest_at(either, stops[1])
    either.evaluate("speed.focus()")
    either.keyboard.press("End")
    wait_for(either, f"video.playbackRate == 4 && scrubber.value == {stops[1].tick}")
    either.keyboard.press("ArrowRight")
    rest_at(either, stops[2])
    either.evaluate("scrubber.focus()")
    either.keyboard.press("ArrowUp")
    rest_at(either, stops[3])
    named = f"Stop 4 of {len(stops)}: {stops[3].notes.title}"
    assert either.evaluate("scrubber.getAttribute('aria-valuetext')") == named
    assert either.evaluate("announcement.textContent").startswith(named)
    assert either.evaluate("video.playbackRate") == 4


def test_the_rest_of_a_broken_formula_is_indented(page, tmp_path_factory):
    """Or it would read as an equation of its own."""
    runs = [pa.train(rate=rate, max_steps=2) for rate in (0.1, 1)]
    made = saved(pa.animate(runs, size="320x180", fps=5), tmp_path_factory)
    page.set_viewport_size({"width": 260, "height": 800})
    page.goto(f"{made.url}#stop=2")
    lefts = page.locator("#caption .cells > span", has_text="z =").first.evaluate(
        """(formula) => {
            const range = new Range();
            range.selectNodeContents(formula);
            const [first, ...rest] = range.getClientRects();
            return [first, rest.find((box) => box.top > first.bottom - 5)].map((box) => box.left);
        }"""
    )
    assert lefts[1] > lefts[0] + 10


def test_a_screen_reader_gets_the_table_even_with_captions_off(page, lecture):
    page.set_viewport_size({"width": 1366, "height": 768})
    page.goto(lecture.url)
    page.keyboard.press("End")
    page.keyboard.press("c")
    assert page.get_by_role("button", name="Captions", pressed=False).count() == 1
    assert page.locator("#screen").bounding_box()["width"] == 1366
    table = page.get_by_role("table").filter(has_text="step")
    assert table.get_by_role("columnheader").all_text_contents()[:4] == ["step", "x₁", "x₂", "y"]
    run, row = or_by_hand(), table.get_by_role("row").last.get_by_role("cell").all_text_contents()
    assert [float(row[0]), *map(float, row[-2:])] == [run.steps, *run.weights]


def test_play_pause_scrub_and_full_screen(page, player):
    page.goto(f"{player.url}#speed=0.5")
    page.keyboard.press("Space")
    wait_for(page, "!video.paused && still.hidden")
    page.keyboard.press("Space")
    assert page.evaluate("video.paused")
    tick = player.clip.stops[-2].tick + 1
    page.locator("#scrubber").fill(str(tick))
    assert page.evaluate("Math.floor(video.currentTime * 10)") == tick
    page.select_option("#speed", "4")
    page.click("#play")
    rest_at(page, player.clip.stops[-1])
    page.click("#full")
    wait_for(page, "document.fullscreenElement !== null")


def test_it_steps_through_the_stills_where_the_video_cannot_play(page, player):
    page.add_init_script("URL.createObjectURL = () => 'blob:none'")
    page.goto(player.url)
    wait_for(page, "video.error !== null")
    page.keyboard.press("PageDown")
    second = rgb(next(player.clip.stills(player.clip.stops[1:2])))
    assert comes_to_show(page, second, tolerance=0, share=0)


def test_with_scripts_off_it_shows_the_first_stop(chromium, player):
    size = {"width": 640, "height": 360}
    with chromium.new_context(viewport=size, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(player.url)
        first = rgb(next(player.clip.stills(player.clip.stops)))
        assert comes_to_show(page, first, tolerance=0, share=0)


def test_the_manuals_reveal_deck_is_driven_by_keys_alone(either):
    if not REVEAL.exists():
        pytest.skip("reveal.js is not installed: npm install --prefix build reveal.js")
    animation = pa.animate(or_by_hand(), size="160x90", fps=5, duration=5, show="2")
    animation.save("or.html")
    slide, script = blocks(ROOT / "docs/slides.md", "html")
    Path("deck.html").write_text(
        f"""<!doctype html><link rel="stylesheet" href="{(REVEAL / "reveal.css").as_uri()}">
        <div class="reveal"><div class="slides"><section>A</section>{slide}<section>Z</section>
        </div></div><script src="{(REVEAL / "reveal.js").as_uri()}"></script>
        <script>Reveal.initialize({{ transition: "none" }})</script>{script}"""
    )
    either.goto(Path("deck.html").absolute().as_uri())
    wait_for(either, "document.querySelector('.reveal.ready') !== null")
    ticks = [stop.tick for stop in animation.clip.stops]
    assert len(ticks) > 2

    def press(key, slide, tick):
        either.keyboard.press(key)
        wait_for(either, f"document.querySelectorAll('section')[{slide}].matches('.present')")
        resting = f"scrubber.value == {tick} && video.paused"
        eventually(lambda: either.evaluate_in_frame(resting), resting)

    def go_through(key, slide, ticks, is_clicked):
        press(key, 1, ticks[0])
        if is_clicked:  # the player then has the focus, and the deck hears no key
            either.evaluate("document.querySelector('iframe').focus()")
        for tick in ticks[1:]:
            press(key, 1, tick)
        press(key, slide, ticks[-1])

    go_through("PageDown", 2, ticks, is_clicked=False)
    go_through("ArrowLeft", 0, ticks[::-1], is_clicked=False)
    go_through("Space", 2, ticks, is_clicked=True)
    go_through("PageUp", 0, ticks[::-1], is_clicked=True)
    press("ArrowRight", 1, ticks[0])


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
        shown = pixels(page.locator(selector).screenshot())[:360, :640]
        for colour in (clip.look.theme.paper, *clip.look.theme.shades):
            area = (end == levels(colour)).all(axis=2)
            assert np.abs(np.median(shown[area], axis=0) - levels(colour)).max() <= tolerance
