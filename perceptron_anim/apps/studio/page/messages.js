// Problems and advice over the picture, and notes beside it.

import { $, capitalised, element, setText } from "./dom.js";
import { labelOf, markWrong, reveal } from "./options.js";
import { onOutline, onScreen, screen } from "./screen.js";
import { dragged } from "./work.js";

const FLAG = /(?<![\w-])--([a-z][a-z-]*[a-z])/;
const READING_TIME = 4500;
let passing = null; // a message that is about no document
let timer;

const optionOf = (flag) => [flag, flag.replace(/^no-/, "")].map((each) => each.replaceAll("-", "_")).find(labelOf);

// The server's messages name options by their flags. Here each leads to its field.
export function worded(message) {
  const parts = message.split(FLAG).map((part, index) => {
    if (index % 2 === 0) return part;
    const name = optionOf(part);
    if (!name) return `--${part}`;
    const label = part.startsWith("no-") && !name.startsWith("no_") ? `${labelOf(name)}: no` : labelOf(name);
    return element("button", { className: "link", onclick: () => reveal(name) }, label);
  });
  // A file's name is left as it is.
  return /^[a-z-]+ /.test(parts[0]) ? parts.with(0, capitalised(parts[0])) : parts;
}

export const advise = (message) => pass({ message, isAdvice: true }, READING_TIME);
export const complain = (message) => pass({ message }, 3 * READING_TIME);

export function dismiss() {
  passing = null;
  showAlert();
}

function pass(message, time) {
  passing = message;
  clearTimeout(timer);
  timer = setTimeout(dismiss, time);
  showAlert();
}

let alerted = "";

function showAlert() {
  const { problem, outline } = screen;
  const { message = "", isAdvice = false } = passing ?? problem ?? { message: outline?.lack, isAdvice: true };
  if (message === alerted) return;
  alerted = message;
  $("#alert").classList.toggle("advice", isAdvice);
  $("#alert").classList.toggle("lack", message === outline?.lack);
  $("#alert").replaceChildren(...(message ? worded(message) : []));
}

function showNotes() {
  const outline = screen.problem ? null : screen.outline;
  const { summary, notices = [], unused = [] } = outline ?? {};
  const flags = unused.map((name) => (name === "data" ? "your data" : `--${name.replaceAll("_", "-")}`));
  const notes = [summary, ...notices, flags.length && `not used here: ${flags.join(", ")}`].filter(Boolean);
  $("#outcome div").replaceChildren(...notes.map((note) => element("p", {}, ...worded(note))));
  $("#outcome").hidden = !notes.length;
}

onScreen(() => {
  const { problem, frame } = screen;
  document.body.classList.toggle("failed", Boolean(problem));
  document.body.classList.toggle("dragging", Boolean(dragged()));
  if (frame) setText($("#description"), [frame.heading, ...frame.text].join(" "));
  showAlert();
});
onOutline(() => {
  const flag = screen.problem?.message.match(FLAG);
  markWrong(flag?.index === 0 ? optionOf(flag[1]) : null);
  showNotes();
});
