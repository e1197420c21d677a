"""The studio's page in a real Chromium, used as a lecturer would."""

import base64
import io
import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from examples import needs
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from reading import rgb
from studios import QUIET, Studio

import perceptron_anim as pa
from perceptron_anim.options import GROUPS

NASTY = "<img src=x id=run>&amp;"
POINTS = "a,b,y\n-2,-1,0\n-1,-2,0\n1,2,1\n2,1,1\n"
BLUE = (11, 108, 181)
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    (folder / "four.csv").write_text(POINTS)
    with Studio(
        folder, "four.csv", "--init", "1,-1,0", "--order", "cyclic", "--duration", 6
    ) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=needs("chromium"), args=QUIET)


@pytest.fixture
def page(browser, studio):
    page = browser.new_page(viewport={"width": 1100, "height": 700})
    page.set_default_timeout(60_000)
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
    page.goto(studio.address)
    settled(page)
    yield page
    page.close()
    assert faults == []


def settled(page):
    """What is on screen, once nothing more is to come."""
    return page.evaluate("import('/screen.js').then((s) => s.show().then(() => s.screen))")


def rested(page):
    page.wait_for_selector("body:not(.playing)")
    return settled(page)["frame"]


def pixels(page):
    settled(page)
    address = page.evaluate("picture.toDataURL()")
    return np.asarray(Image.open(io.BytesIO(base64.b64decode(address[22:]))).convert("RGB"))


def in_frame(page, x, y):
    plot = settled(page)["outline"]["handles"]["plots"][0]
    left, top, right, bottom = plot["box"]
    return np.interp(x, plot["x"], (left, right)), np.interp(y, plot["y"], (bottom, top))


def spot(page, x, y):
    box = page.locator("#picture").bounding_box()
    across, down = np.array(in_frame(page, x, y)) * box["width"] / 1280
    return box["x"] + across, box["y"] + down


def download(page, ending):
    page.click("#download")
    with page.expect_download() as saved:
        page.click(f"#kinds [name='{ending}']")
    page.click("#close")
    return Path(saved.value.path()).read_bytes()


def trace(page):
    return json.loads(download(page, ".json"))


def rows(page):
    return settled(page)["outline"]["handles"]["table"]["rows"]


def is_near(row, *wanted):
    return np.allclose(np.array(row, float), wanted, atol=0.03)


def set_text(page, name, text):
    page.fill(f"[name={name}]", text)
    page.press(f"[name={name}]", "Enter")


def test_points_are_added_dragged_flipped_and_removed_and_each_is_undone(page):
    first = pixels(page)
    page.click("[data-tool=positive]")
    page.mouse.click(*spot(page, 2, 2.5))
    assert is_near(rows(page)[4], 2, 2.5, 1)

    plots = settled(page)["outline"]["handles"]["plots"]
    page.mouse.move(*spot(page, 2, 1))
    page.mouse.down()
    page.mouse.move(*spot(page, 3.3, -2), steps=3)
    x, y = map(round, in_frame(page, 3.3, -2))
    assert tuple(pixels(page)[y, x]) == BLUE  # before the button is let go
    page.mouse.up()
    assert is_near(rows(page)[3], 3.3, -2, 1)
    assert settled(page)["outline"]["handles"]["plots"] == plots

    page.keyboard.press("4")
    page.mouse.click(*spot(page, 1, 2))
    page.keyboard.press("5")
    page.mouse.click(*spot(page, -2, -1))
    assert rows(page)[:2] == [["-1", "-2", 0], ["1", "2", 0]]
    last = pixels(page)

    page.reload()
    assert np.array_equal(pixels(page), last)
    for _ in range(4):
        page.keyboard.press("Control+z")
    assert np.array_equal(pixels(page), first)
    page.keyboard.press("Control+Shift+z")
    assert len(rows(page)) == 5


def test_a_late_picture_is_dimmed_under_the_dragged_point_until_it_has_caught_up(page):
    def colour_at(x, y):
        return Image.open(io.BytesIO(page.screenshot())).getpixel((round(x), round(y)))[:3]

    taken, dropped, other = spot(page, 2, 1), spot(page, 1, -1), spot(page, 1, 2)
    page.keyboard.press("End")
    settled(page)
    held = []
    page.route("**/api/picture", lambda route: held.append(route))
    page.mouse.move(*taken)
    page.mouse.down()
    page.mouse.move(*dropped)
    expect(page.locator(".carried")).to_be_visible()
    expect(page.locator("#picture")).to_have_css("opacity", "0.45")
    assert colour_at(*dropped) == BLUE
    assert colour_at(*other)[0] > 120  # pale
    held[0].continue_()
    expect(page.locator(".carried")).to_be_hidden()
    expect(page.locator("#picture")).to_have_css("opacity", "1")
    assert colour_at(*dropped) == colour_at(*other) == BLUE
    expect(page.locator("#outcome p").first).to_be_hidden()  # it is of the points as they were
    page.unroute("**/api/picture")
    page.mouse.up()
    expect(page.locator("#outcome p").first).to_be_visible()


def test_a_drag_does_not_wait_for_the_clip_of_the_change_before(page):
    taken = spot(page, 2, 1)
    page.route("**/api/picture", lambda _: None)  # which never answers
    page.evaluate("void (performance.now = () => 0)")  # nor does the page lose patience
    page.select_option("[name=theme]", "dark")
    page.mouse.move(*taken)
    page.mouse.down()
    with page.expect_request(lambda asked: asked.post_data_json["sketch"] == "start"):
        page.mouse.move(taken[0], taken[1] + 30)


def test_a_listed_order_names_the_same_points_after_one_is_removed(page):
    page.click("summary")
    set_text(page, "order", "4,2,1,3")
    page.click("[data-tool=remove]")
    page.mouse.click(*spot(page, -1, -2))
    expect(page.locator("[name=order]")).to_have_value("3,1,2")
    assert settled(page)["problem"] is None


def test_a_clicker_steps_while_a_field_has_the_focus(page):
    set_text(page, "rate", "0.5")
    stops = settled(page)["outline"]["stops"]
    page.keyboard.press("PageDown")
    assert rested(page)["tick"] == stops[1]["tick"]


def test_the_start_follows_its_handle_and_can_face_the_other_way(page):
    def start():
        return np.array(settled(page)["outline"]["handles"]["start"]["weights"], float)

    boxes = [each.bounding_box() for each in page.locator(".handle").all()]
    top = min(boxes, key=lambda box: box["y"])
    page.mouse.move(top["x"] + top["width"] / 2, top["y"] + top["height"] / 2)
    page.mouse.down()
    page.mouse.move(*spot(page, -1, 2), steps=2)
    page.mouse.up()
    line = start()
    assert abs(line @ (-1, 2, 1)) < 0.08
    assert line @ (3, 0, 1) > 0  # the same side is positive
    assert np.hypot(*line[:2]) == pytest.approx(2**0.5, abs=0.08)
    page.click("#swap")
    assert start() == pytest.approx(-line, abs=0.03)


def test_the_class_chooses_the_picks(page):
    for step, point in ((1, (1, 2)), (2, (-1, -2))):
        page.mouse.click(*spot(page, *point))
        expect(page.locator("#description")).to_contain_text(f"Step {step}")
        assert rested(page)["mark"][0] == step
    assert [step["point"] for step in trace(page)["steps"][:3]] == [3, 2, 3]
    page.keyboard.press("End")
    page.mouse.click(*spot(page, 1, 2))
    expect(page.locator("#alert")).to_contain_text("The run is over")


def test_steps_scrubbing_and_playing_show_the_clips_pictures_also_when_presenting(page):
    Path("four.csv").write_text(POINTS)
    clip = pa.animate(pa.train("four.csv", init="1,-1,0", order="cyclic"), duration=6).clip
    stills = [rgb(each).copy() for each in clip.stills(clip.stops)]
    frames = [rgb(frame.pixels).copy() for frame in clip.frames() for _ in range(frame.ticks)]
    settled(page)
    page.locator("#scrubber").fill("12")
    assert np.array_equal(pixels(page), frames[12])
    page.click("#reset")
    page.click("#present")
    expect(page.locator("aside")).to_be_hidden()
    assert page.locator("#picture").bounding_box()["width"] == 1100
    settled(page)
    for keys, index in (
        (["PageDown"], 1),
        (["ArrowRight"] * 2, 3),
        (["PageUp"], 2),
        (["Space"], -1),
    ):
        for key in keys:
            page.keyboard.press(key)
        settled(page)
        rested(page)
        assert np.array_equal(pixels(page), stills[index])
    page.keyboard.press("Escape")
    expect(page.locator("aside")).to_be_visible()


def test_every_option_has_a_field_and_a_bad_value_loses_nothing(page):
    names = page.locator("aside [name]").evaluate_all("(all) => all.map((each) => each.name)")
    page.click("summary")
    expect(page.locator("[name=duration]")).to_have_value("6")
    assert {*names, "history"} == {name for group in GROUPS for name in group.names()}
    first = pixels(page)
    set_text(page, "rate", "fast")
    expect(page.locator("#alert")).to_have_text("Rate 'fast' is not a number")
    expect(page.locator("[name=rate]")).to_have_attribute("aria-invalid", "true")
    set_text(page, "rate", "")
    expect(page.locator("#alert")).to_be_hidden()
    assert np.array_equal(pixels(page), first)
    page.select_option("[name=theme]", "dark")
    expect(page.locator("html")).to_have_class("dark")
    page.select_option("#lesson", "regions")
    expect(page.locator("#hint")).to_contain_text("no points to edit")


def test_an_empty_plot_is_filled_by_clicks(page):
    page.select_option("#data", "empty")
    expect(page.locator("#alert")).to_contain_text("The plot is empty")
    assert page.locator("#alert").bounding_box()["y"] > spot(page, 0, 3)[1]  # clear of the title
    expect(page.locator("#time")).to_be_empty()
    page.mouse.click(*spot(page, -2, 1))
    expect(page.locator("#alert")).to_contain_text("one class")
    page.click("[data-tool=positive]")
    page.mouse.click(*spot(page, 2, -1))
    expect(page.locator("#alert")).to_be_hidden()
    negative, positive = rows(page)
    assert is_near(negative, -2, 1, 0)
    assert is_near(positive, 2, -1, 1)


def test_a_dropped_workbook_has_its_columns_chosen_and_its_names_stay_text(page):
    table = pd.DataFrame({NASTY: [1.5, 2, 3, 4], "b": [2, 1, 5, 3], "c": [7.5, 5, 1, 2]})
    table["kind"] = [NASTY, "b", "c", "c"]
    with pd.ExcelWriter("book.xlsx") as book:
        for name in ("first", NASTY):
            table.to_excel(book, sheet_name=name, index=False)
    page.evaluate(
        """([name, bytes]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        [f"{NASTY}.xlsx", list(Path("book.xlsx").read_bytes())],
    )
    expect(page.locator("#alert")).to_contain_text(f"{NASTY}.xlsx has the sheets")
    choices = {"Sheet": NASTY, "Positive class": NASTY, "Third feature": "", "Vertical": "c"}
    for title, value in choices.items():
        page.select_option(f"[data-title='{title}']", value)
        settled(page)
    assert rows(page) == [["1.5", "7.5", 1], ["2", "5", 0], ["3", "1", 0], ["4", "2", 0]]
    expect(page.locator("[data-tool=positive]")).to_have_text(f"Add {NASTY}")
    expect(page.locator("#outcome")).to_contain_text(NASTY)
    assert page.locator("#run").count() == 0


def test_a_stopped_server_is_named_and_a_new_one_carries_on(page, tmp_path):
    with Studio(tmp_path) as first:
        page.goto(first.address)
        settled(page)
        Path("four.csv").write_text(POINTS)
        page.set_input_files("#file", "four.csv")
        expect(page.locator("[data-title=Horizontal]")).to_have_value("a")
    page.select_option("[name=theme]", "dark")
    expect(page.locator("#alert")).to_contain_text("The studio has stopped")
    with Studio(tmp_path, port=first.port):
        expect(page.locator("#alert")).to_be_hidden()
        clip = pa.animate(pa.train("four.csv"), theme="dark").clip
        assert np.array_equal(pixels(page), rgb(next(clip.frames()).pixels))


def test_it_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for control in page.locator("header button:visible, main button:visible, #scrubber").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44
    expect(page.locator("#picture")).to_have_attribute("width", "640")
    page.click("#download")
    page.click("#kinds [name='.srt']")
    expect(page.locator("#saving")).to_contain_text("in your downloads")
    expect(page.locator("#saving")).to_be_in_viewport()
