// The keyboard, a presenter's clicker, and the mode that shows only the picture.

import { $ } from "./dom.js";
import { advise } from "./messages.js";
import { back, forward, seek, toggle } from "./playback.js";
import { cancelDrag } from "./pointer.js";
import { chooseNumber } from "./tools.js";
import { redo, undo } from "./work.js";

const isPresenting = () => document.body.classList.contains("presenting");

function present(isOn) {
  document.body.classList.toggle("presenting", isOn);
  document.activeElement?.blur();
  // Where full screen is refused, the picture still fills the window.
  if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

function useTool(number) {
  const hint = chooseNumber(number);
  if (isPresenting()) advise(hint);
}

const KEYS = {
  " ": toggle,
  ArrowRight: forward,
  PageDown: forward,
  ArrowLeft: back,
  PageUp: back,
  Home: () => seek({}),
  End: () => seek({ end: true }),
  f: () => present(!isPresenting()),
  F: () => present(!isPresenting()),
  Escape: () => cancelDrag() || present(false),
  ...Object.fromEntries([1, 2, 3, 4, 5].map((number) => [number, () => useTool(number)])),
};

function actionFor({ key, target, ctrlKey, metaKey, shiftKey, altKey }) {
  if (altKey || $("dialog[open]")) return null;
  const isClicker = key.startsWith("Page"); // which steps wherever the focus was left
  if (target.matches("input[type=text]") && !isClicker) return null;
  if (ctrlKey || metaKey) return { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
  const isItsOwn = target.matches("select") || (key === " " && target.matches("button, summary"));
  return isItsOwn && !isClicker ? null : KEYS[key];
}

addEventListener("keydown", (event) => {
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
// After a click on a button or on the picture, Space still plays.
addEventListener("click", ({ target, detail }) => detail && target.closest("main button, body > header button")?.blur());
$("#overlay").addEventListener("pointerdown", () => document.activeElement?.blur());
document.onfullscreenchange = () => document.fullscreenElement || present(false);
$("#present").onclick = () => present(true);
$("#leave").onclick = () => present(false);
