// Where a drag outruns the training, the page carries the point. A picture that is far behind is
// also dimmed as out of date, until it has caught up.

import { onScreen, screen } from "./screen.js";
import * as work from "./work.js";

const PROMPT = 70; // milliseconds from a move: with the frame that shows it, that is under 100
const SLOW = 100;
const STALE = 250;
let unanswered = []; // moves, the oldest first
let wasSlow = false; // the last picture of this drag, so that the next need not be waited for
let timers = [];

function watch() {
  timers.forEach(clearTimeout);
  if (!unanswered.length) return document.body.classList.remove("late", "stale");
  const waited = performance.now() - unanswered[0].time;
  const markAfter = (time, name) => setTimeout(() => document.body.classList.add(name), time - waited);
  if (wasSlow) document.body.classList.add("late");
  timers = [markAfter(PROMPT, "late"), markAfter(STALE, "stale")];
}

// Call it when the document has become that of a move, made at this time.
export function awaitPicture(time) {
  unanswered.push({ document: work.dragged(), time });
  watch();
}

onScreen(() => {
  const answered = unanswered.findIndex(({ document }) => document === screen.document);
  const isCurrent = screen.problem || screen.document === work.latest();
  if (answered >= 0) wasSlow = performance.now() - unanswered[answered].time > SLOW;
  if (!work.dragged()) wasSlow = false;
  unanswered = isCurrent ? [] : unanswered.slice(answered + 1);
  watch();
});
