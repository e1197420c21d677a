"""The studio in a real Chromium: how late the picture is in a drag, and the rate of playback."""

import math
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright
from timing import ours

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_DRAGS = ["blobs", "overlap", "overlap --learner logistic", "moons --learner network"]
_CLIPS = ["blobs", "overlap --layout lecture", "moons --learner network"]
_MOVES = 30

# Notes when the pointer made each document, and when a picture of it had been painted.
_WATCH = """async () => {
  const { screen, onScreen, show } = await import("/screen.js");
  const { onChange, dragged } = await import("/work.js");
  const { handles, rows } = await import("/targets.js");
  const { spotOf } = await import("/plot.js");
  let moved, waiting = [];
  Object.assign(window, { show, view: screen, delays: [], painted: [] });
  addEventListener("pointermove", (event) => (moved = event.timeStamp), true);
  onChange(() => dragged() && waiting.push([dragged(), moved]));
  onScreen(() => {
    const met = waiting.splice(0, waiting.findIndex(([each]) => each === screen.document) + 1);
    painted.push([screen.frame.tick, screen.frame.until]);
    requestAnimationFrame(() => delays.push(...met.map(([, time]) => performance.now() - time)));
  });
  await show();
  const { left, top, width } = overlay.getBoundingClientRect();
  const [x, y] = spotOf(handles().plots[0], rows()[1]);
  const scale = width / screen.outline.units[0];
  return [left + x * scale, top + y * scale];
}"""


def measurements() -> Iterator[list[object]]:
    for clip in _DRAGS:
        with _studio(clip) as (page, point):
            for place in ("Home", "End"):
                for is_steady in (False, True):
                    delays = _drag(page, point, place, is_steady)
                    how = "a steady drag" if is_steady else "one move"
                    where = "start" if place == "Home" else "end"
                    worst = quantiles(delays, n=20)[-1]
                    yield [
                        f"`{clip}`: {how} at the {where}",
                        round(median(delays)),
                        round(worst),
                        "ms",
                    ]
    for clip in _CLIPS:
        with _studio(clip) as (page, _):
            rates = _play(page)
            yield [f"`{clip}`: playback", median(rates), quantiles(rates, n=20)[0], "fps"]


@contextmanager
def _studio(clip: str) -> Iterator[tuple[Page, list[float]]]:
    """Its page, and where a point is."""
    command = ours(f"studio {clip} --points 100 --port 0 --no-open")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            with sync_playwright() as playwright:
                program = shutil.which("chromium")
                browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
                page = browser.new_page(viewport={"width": 1632, "height": 920})
                page.goto(server.stdout.readline().strip())
                point = page.evaluate(_WATCH)
                assert page.evaluate("view.outline.size") == [1280, 720]
                yield page, point
        finally:
            server.terminate()


def _drag(page: Page, point: list[float], place: str, is_steady: bool) -> list[float]:
    """Milliseconds from each move to a picture with it. A steady drag does not wait for them."""
    page.keyboard.press(place)
    page.evaluate("show().then(() => (delays.length = 0))")
    page.mouse.move(*point)
    page.mouse.down()
    for move in range(1, _MOVES + 1):
        angle = math.tau * move / _MOVES
        page.mouse.move(point[0] + 70 * (math.cos(angle) - 1), point[1] + 70 * math.sin(angle))
        if not is_steady:
            page.evaluate("show().then(() => new Promise(requestAnimationFrame))")
    delays = page.evaluate(
        "show().then(() => new Promise(requestAnimationFrame)).then(() => delays)"
    )
    page.keyboard.press("Escape")
    page.mouse.up()
    return delays


def _play(page: Page) -> list[float]:
    """For each second of the clip, how many of its 25 frames had their own picture."""
    page.evaluate("painted.length = 0")
    page.keyboard.press("Space")
    page.wait_for_selector("body:not(.playing)", timeout=120_000)
    ticks, first = page.evaluate("[view.outline.ticks, painted[0][0]]")
    shown = {*range(first), *(tick for each in page.evaluate("painted") for tick in range(*each))}
    return [float(len(shown & {*range(k, k + 25)})) for k in range(0, ticks - 25, 25)]
