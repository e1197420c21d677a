// The row of tools under the picture, and the hint for the one that is chosen.

import { $, setText } from "./dom.js";
import * as edits from "./edits.js";
import { onScreen, screen } from "./screen.js";
import * as work from "./work.js";

const buttons = [...$("#tools").children];
const HINTS = {
  pick: "Click a point to make it the next pick.",
  negative: "Click to add a point.",
  positive: "Click to add a point.",
  flip: "Click a point to change its class.",
  remove: "Click a point to remove it.",
};
let chosen = work.kept("tool") ?? "pick";

export const tool = () => chosen;

export function choose(name) {
  chosen = name;
  work.keep("tool", name);
  update();
}

// Counted from 1. Gives the tool's hint.
export function chooseNumber(number) {
  buttons[number - 1].click();
  return `${buttons[number - 1].textContent}: ${HINTS[chosen].toLowerCase()}`;
}

function hint({ refusal, line }) {
  if (refusal) return refusal;
  if (screen.outline.lack) return HINTS[chosen];
  const start = screen.frame.isStart ? ", or the line by its handles" : ", or go back to the start to drag the line";
  return `${HINTS[chosen]} Drag any point${line ? start : ""}.`;
}

function update() {
  if (!screen.outline) return;
  const { handles } = screen.outline;
  const isEditable = Boolean(handles.plots) && !screen.problem;
  document.body.classList.toggle("editable", isEditable);
  for (const button of buttons) {
    button.disabled = !isEditable;
    button.setAttribute("aria-pressed", button.dataset.tool === chosen);
  }
  $("#tools").querySelectorAll("span").forEach((label, side) => setText(label, `Add ${handles.names?.[side] ?? ""}`));
  setText($("#hint"), screen.problem ? "" : hint(handles));
  $("#swap").hidden = !(isEditable && handles.line?.canSwap && screen.frame.isStart);
  $("#fit").hidden = !edits.holdsAxes(work.current()) || Boolean(screen.outline.lack);
  $("#forget").hidden = !work.current().options.picks;
}

for (const button of buttons) button.onclick = () => choose(button.dataset.tool);
$("#fit").onclick = () => work.commit(edits.fitted(work.current()));
$("#forget").onclick = () => work.commit(edits.withPicks(work.current(), []));
onScreen(update);
