// Asks for frames and paints them. One request is out at a time, and only the latest waits.

import { Stopped, parsed } from "./api.js";
import { $ } from "./dom.js";
import { ask } from "./files.js";
import * as work from "./work.js";

const RETRY = 1500;
const PATIENCE = 800;
const CANCELLED = 409;
const canvas = $("#picture");
const listeners = [];

// `document` is the one that was painted, and `problem` why the latest could not be.
export const screen = { frame: null, outline: null, document: null, problem: null };
export const onScreen = (listener) => listeners.push(listener);

// For what changes only with the document, and so not in playback or during a drag.
export function onOutline(listener) {
  let told;
  onScreen(() => {
    const news = screen.problem ?? screen.outline;
    if (news === told || work.dragged()) return;
    told = news;
    listener();
  });
}

let place = work.kept("place") ?? {};
let isWanted = false;
let request = null; // the one that is out
let drawing = Promise.resolve();
let side = 720;

// Settles when nothing more is to be painted.
export function show(wanted = place) {
  place = wanted;
  isWanted = true;
  if (!request) drawing = drawAll();
  return drawing;
}

// A change cancels the work before it. A drag waits a while for its own, or no frame would arrive.
export function refresh() {
  const isWorthWaiting = work.dragged() && request?.isOfDrag && performance.now() - request.sentAt < PATIENCE;
  if (!isWorthWaiting) request?.control.abort();
  return show();
}

async function drawAll() {
  while (isWanted) {
    isWanted = false;
    request = { control: new AbortController(), sentAt: performance.now(), isOfDrag: Boolean(work.dragged()) };
    const { signal } = request.control;
    const isNew = work.latest() !== screen.document;
    document.body.classList.toggle("busy", isNew && !request.isOfDrag);
    try {
      await draw(signal);
      screen.problem = null;
    } catch (problem) {
      isWanted ||= problem.status === CANCELLED; // an older request overtook it
      if (signal.aborted || problem.status === CANCELLED) continue;
      screen.problem = problem;
      if (problem instanceof Stopped) setTimeout(show, RETRY);
    }
    document.body.classList.remove("busy");
    for (const listener of listeners) listener();
  }
  request = null;
}

// The kind of quick clip that has the picture at this place, if any has.
function sketchFor({ end, tick }) {
  if (end) return "end";
  return tick ? "" : "start";
}

async function draw(signal) {
  const draft = work.dragged();
  const document = work.latest();
  const sketch = draft && !document.lesson ? sketchFor(place) : "";
  // A new size means a new clip, which playback cannot wait for.
  if (document !== screen.document) side = draft ? Math.min(720, sharpEnough()) : sharpEnough();
  const bytes = await ask("picture", { document, place, side, sketch, shown: screen.frame?.frame }, signal);
  const newline = bytes.indexOf(10);
  const { outline = screen.outline, ...frame } = parsed(bytes.subarray(0, newline));
  paint(outline.size, frame.areas, bytes.subarray(newline + 1));
  Object.assign(screen, { frame, outline, document });
  if (!isWanted) {
    place = frame.isEnd ? { end: true } : { tick: frame.tick, mark: frame.mark };
    work.keep("place", place);
  }
}

function paint([width, height], areas, pixels) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  // Kept off the graphics card, where each small patch would be a slow upload.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  let offset = pixels.byteOffset;
  for (const [left, top, right, bottom] of areas) {
    const [across, down] = [right - left, bottom - top];
    const part = new Uint8ClampedArray(pixels.buffer, offset, 4 * across * down);
    context.putImageData(new ImageData(part, across, down), left, top);
    offset += part.length;
  }
}

// And no larger, as a browser that shrinks a canvas by more than half breaks up its text.
function sharpEnough() {
  const shown = Math.min(canvas.clientWidth, canvas.clientHeight) * devicePixelRatio;
  if (shown > 780) return 1080;
  return shown > 360 ? 720 : 360;
}

new ResizeObserver(() => {
  if (!screen.frame || work.dragged() || side === sharpEnough()) return;
  side = sharpEnough();
  show();
}).observe(canvas);
