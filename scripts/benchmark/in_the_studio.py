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

_PLACES = {"at the start": ["Home"], "mid-run": ["Home", *["PageDown"] * 4], "at the end": ["End"]}

# For each move, the time to its true picture, and to the first that has the point there. That may
# be the old picture, under the point that the page carries.
_WATCH = """async () => {
  const { screen, onScreen, show } = await import("/screen.js");
  const { onChange, dragged } = await import("/work.js");
  const { handles, rows } = await import("/targets.js");
  const { spotOf } = await import("/plot.js");
  let moved;
  Object.assign(window, { show, view: screen, moves: [], painted: [] });
  const note = (kind, some) => requestAnimationFrame(() => {
    for (const move of some) move[kind] ??= performance.now() - move.time;
  });
  const noteIfLate = () => document.body.matches(".late") && note("carried", [...moves]);
  addEventListener("pointermove", (event) => (moved = event.timeStamp), true);
  new MutationObserver(noteIfLate).observe(document.body, { attributeFilter: ["class"] });
  onChange(() => dragged() && moves.push({ document: dragged(), time: moved }) && noteIfLate());
  onScreen(() => {
    note("true", moves.slice(0, moves.findIndex((each) => each.document === screen.document) + 1));
    painted.push([screen.frame.tick, screen.frame.until]);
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
            for where, keys in _PLACES.items():
                for how, is_steady in (("one move", False), ("a steady drag", True)):
                    _go(page, keys)
                    for what, delays in _drag(page, point, is_steady).items():
                        worst = round(quantiles(delays, n=20)[-1])
                        yield [
                            f"`{clip}`: {how} {where}, {what}",
                            round(median(delays)),
                            worst,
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


def _go(page: Page, keys: list[str]) -> None:
    for key in keys:
        page.keyboard.press(key)
        page.evaluate("show()")
    page.wait_for_selector("body:not(.playing)")
    page.evaluate("show().then(() => (moves.length = 0))")


def _drag(page: Page, point: list[float], is_steady: bool) -> dict[str, list[float]]:
    """Milliseconds from each move to a picture with it. A steady drag does not wait for them."""
    page.mouse.move(*point)
    page.mouse.down()
    for move in range(1, _MOVES + 1):
        angle = math.tau * move / _MOVES
        page.mouse.move(point[0] + 70 * (math.cos(angle) - 1), point[1] + 70 * math.sin(angle))
        if not is_steady:
            page.evaluate("show().then(() => new Promise(requestAnimationFrame))")
    moves = page.evaluate(
        """show().then(() => new Promise(requestAnimationFrame))
        .then(() => moves.map((move) => [move.carried ?? move.true, move.true]))"""
    )
    page.keyboard.press("Escape")
    page.mouse.up()
    return {"first picture": list(map(min, moves)), "true picture": [true for _, true in moves]}


def _play(page: Page) -> list[float]:
    """For each second of the clip, how many of its 25 frames had their own picture."""
    page.evaluate("painted.length = 0")
    page.keyboard.press("Space")
    page.wait_for_selector("body:not(.playing)", timeout=120_000)
    ticks, first = page.evaluate("[view.outline.ticks, painted[0][0]]")
    shown = {*range(first), *(tick for each in page.evaluate("painted") for tick in range(*each))}
    return [float(len(shown & {*range(k, k + 25)})) for k in range(0, ticks - 25, 25)]
