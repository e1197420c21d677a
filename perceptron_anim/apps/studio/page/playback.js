// Plays by the clock: a slow computer leaves frames out, and is never late.

import { $, element, setText } from "./dom.js";
import { onScreen, screen, show } from "./screen.js";

const scrubber = $("#scrubber");
let playing = null; // the tick to stop at, and whether that is only a step

const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
const lastTick = () => screen.outline.ticks - 1;
const canPlay = () => screen.frame && !screen.problem;

export function pause() {
  setPlaying(null);
}

export function seek(place) {
  pause();
  return show(place);
}

export function toggle() {
  if (playing || !canPlay()) return pause();
  const { isEnd, tick } = screen.frame;
  play(isEnd ? 0 : Math.max(tick, scrubber.valueAsNumber), { last: lastTick() });
}

// A press during a step finishes that one at once, so that no press is lost.
export function forward() {
  if (!canPlay()) return;
  const from = playing?.isStep ? playing.last + 1 : screen.frame.until;
  const stop = screen.outline.stops.find(({ tick }) => tick >= from);
  if (stop) play(from, { last: stop.tick, isStep: true });
  else seek({ end: true });
}

export async function back() {
  await seek();
  if (!canPlay()) return;
  seek({ tick: screen.outline.stops.findLast(({ tick }) => tick < screen.frame.tick)?.tick ?? 0 });
}

// From here to the last stop of a step of the run.
export function playThrough(step) {
  const stop = canPlay() && screen.outline.stops.findLast((each) => each.step <= step);
  if (stop && stop.tick >= screen.frame.until) play(screen.frame.until, { last: stop.tick, isStep: true });
}

async function play(first, run) {
  setPlaying(run);
  const began = performance.now();
  const period = 1000 / screen.outline.fps;
  while (playing === run) {
    const elapsed = Math.floor((performance.now() - began) / period);
    const tick = Math.min(first + elapsed, run.last);
    if (tick < screen.frame.tick || tick >= screen.frame.until) await show({ tick });
    if (playing !== run) return;
    showTime(tick);
    if (tick === run.last || screen.problem) return pause();
    await sleep(Math.ceil(began + (elapsed + 1) * period - performance.now()));
  }
}

function setPlaying(run) {
  playing = run;
  document.body.classList.toggle("playing", Boolean(run));
  $("#play").setAttribute("aria-label", run ? "Pause" : "Play");
}

function showTime(tick) {
  const clock = (ticks) => {
    const seconds = Math.round(ticks / screen.outline.fps);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  };
  scrubber.value = tick;
  scrubber.setAttribute("aria-valuetext", screen.frame.heading || clock(tick));
  setText($("#time"), screen.outline.lack ? "" : `${clock(tick)} / ${clock(lastTick())}`);
}

let marked = null;
let isScrubbing = false;

onScreen(() => {
  const { frame, outline } = screen;
  for (const control of $("#transport").querySelectorAll("button, input")) {
    control.disabled = Boolean(screen.problem || outline.lack);
  }
  if (!frame || outline.isSketch) return;
  if (outline !== marked) {
    marked = outline;
    scrubber.max = lastTick();
    const marks = outline.stops.map(() => element("i"));
    marks.forEach((mark, index) => (mark.style.left = `${(100 * outline.stops[index].tick) / lastTick()}%`));
    $("#marks").replaceChildren(...marks);
  }
  if (playing) return;
  showTime(isScrubbing ? scrubber.valueAsNumber : frame.isEnd ? lastTick() : frame.tick);
});

scrubber.oninput = async () => {
  isScrubbing = true;
  await seek({ tick: scrubber.valueAsNumber });
  isScrubbing = false;
};
$("#reset").onclick = () => seek({});
$("#back").onclick = back;
$("#play").onclick = toggle;
$("#forward").onclick = forward;
$("#end").onclick = () => seek({ end: true });
