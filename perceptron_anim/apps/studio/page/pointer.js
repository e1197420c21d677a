// Clicks and drags on the plot. A drag always moves; a click does what the tool says.

import { $ } from "./dom.js";
import * as edits from "./edits.js";
import { awaitPicture } from "./lateness.js";
import { advise } from "./messages.js";
import { pause, playThrough } from "./playback.js";
import { distance, keptInside, pointAt, shifted } from "./plot.js";
import { onScreen, screen, show } from "./screen.js";
import { grips, handles, mark, spotUnder, targetOf } from "./targets.js";
import { tool } from "./tools.js";
import * as work from "./work.js";

const overlay = $("#overlay");
const SLOP = 4; // a click may slip so far
const SIDES = { negative: 0, positive: 1 };
let press = null;

const isPoint = (target) => target?.row !== undefined;
const isStart = (target) => target?.grip !== undefined || target?.isLine;

overlay.onpointerdown = (event) => {
  if (event.button || press) return;
  const target = targetOf(event);
  if (!target) return;
  pause();
  overlay.setPointerCapture(event.pointerId);
  const found = handles();
  const document = edits.held(work.current(), found);
  press = { ...target, found, document, ends: grips(found.plots[target.index]), id: event.pointerId };
};

overlay.onpointermove = (event) => {
  if (!press) return hover(targetOf(event));
  if (event.pointerId !== press.id || !(isPoint(press) || isStart(press))) return;
  const spot = spotUnder(event);
  if (!press.result && distance(spot, press.spot) < SLOP) return;
  press.result = isPoint(press) ? draggedPoint(spot) : draggedStart(spot);
  mark(press.marks);
  work.drag(edits.withScaling(press.result, press.found.scaling));
  awaitPicture(event.timeStamp);
};

overlay.onpointerup = (event) => {
  if (event.pointerId !== press?.id) return;
  const ended = press;
  press = null;
  if (ended.result) work.commit(ended.result);
  else click(ended);
};

overlay.onpointerleave = () => press || mark();
overlay.onpointercancel = cancelDrag;
onScreen(() => mark(press?.marks));

// Says whether there was one.
export function cancelDrag() {
  if (!press) return false;
  press = null;
  mark();
  work.drag(null);
  return true;
}

function hover(target) {
  const adds = target && tool() in SIDES;
  overlay.style.cursor = isPoint(target) ? "pointer" : isStart(target) ? "move" : adds ? "crosshair" : "";
  mark({ halo: isPoint(target) ? target.at : null });
}

// A tick's label can change the plot's width, so the latest plot is the one that counts.
const plotOf = ({ index, found }) => handles()?.plots[index] ?? found.plots[index];

function draggedPoint(spot) {
  const at = keptInside(plotOf(press), shifted(press.at, press.spot, spot), 3);
  press.marks = { halo: at, side: press.document.data.table.rows[press.row][2] };
  return edits.moved(press.document, press.row, pointAt(plotOf(press), at, press.found.places));
}

function draggedStart(spot) {
  const { ends, grip, isLine, found } = press;
  const plot = plotOf(press);
  const to = keptInside(plot, spot, 3);
  let held = ends.map((end, index) => (isLine || index === grip ? shifted(end, press.spot, to) : end));
  if (found.line.pivot) {
    // With no bias it can only turn, about the origin.
    const pivot = shifted(found.line.pivot, found.plots[0].box, plot.box);
    const along = (axis) => (press.spot[axis] - pivot[axis]) * (ends[1][axis] - ends[0][axis]);
    held = along(0) + along(1) > 0 ? [pivot, to] : [to, pivot];
  }
  press.marks = { held };
  return withStartThrough(press.document, found, plot, held);
}

function withStartThrough(document, found, plot, spots) {
  const places = found.places.map((count) => count + 1);
  return edits.withStart(document, found, spots.map((spot) => pointAt(plot, spot, places)));
}

function click(target) {
  const { document, row, spot, found } = target;
  if (tool() in SIDES) {
    const point = pointAt(plotOf(target), spot, found.places);
    work.commit(edits.withPoint(document, point, SIDES[tool()]));
  } else if (isPoint(target)) {
    if (tool() === "pick") pick(row);
    else work.commit((tool() === "flip" ? edits.flipped : edits.removed)(document, row));
  }
}

async function pick(row) {
  await show();
  const step = screen.frame.nextStep;
  if (screen.outline.lack) return;
  if (!screen.outline.hasPicks) return advise("This learner takes every point at each step, so it has no pick.");
  if (!step) return advise("The run is over. Go back to a step, or to the start, to choose a pick.");
  const document = edits.picked(work.current(), step, row);
  work.commit(document);
  await show();
  if (screen.document === work.current()) playThrough(step);
}

$("#swap").onclick = () => {
  const found = handles();
  if (!found?.line) return;
  const ends = found.line.ends.toReversed();
  work.commit(withStartThrough(edits.held(work.current(), found), found, found.plots[0], ends));
};
