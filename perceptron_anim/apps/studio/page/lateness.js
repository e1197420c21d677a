// Where a drag outruns the training, the picture is dimmed as out of date until it has caught up.

import { onScreen, screen } from "./screen.js";
import * as work from "./work.js";

const PROMPT = 70; // milliseconds from a move: with the frame that shows it, that is under 100
const SLOW = 100;
let unanswered = []; // moves, the oldest first
let wasSlow = false; // the last picture of this drag, so that the next need not be waited for
let timer;

const setLate = (isLate) => document.body.classList.toggle("late", isLate);

function watch() {
  clearTimeout(timer);
  if (!unanswered.length) setLate(false);
  else if (wasSlow) setLate(true);
  else timer = setTimeout(setLate, unanswered[0].time + PROMPT - performance.now(), true);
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
