// A field for each option that the server declares.

import { setup } from "./api.js";
import { $, capitalised, element } from "./dom.js";
import { withOption } from "./edits.js";
import { onOutline, screen } from "./screen.js";
import * as work from "./work.js";

const COMMON = ["learner", "rate", "seed", "layout", "lang", "theme"];
const LABELS = { lang: "Language", label: "Class column", positive: "Positive class", negative: "Negative class", init: "Start", fps: "Frame rate", z: "Sums" };
const SWITCH = new Map([["yes", true], ["no", false]]);
const fields = new Map();

export const labelOf = (name) => fields.has(name) && (LABELS[name] ?? capitalised(name.replaceAll("_", " ")));

export function reveal(name) {
  const inColumns = $(`#columns:not([hidden]) [data-option="${name}"]`);
  if (!inColumns && !COMMON.includes(name)) $("#more").open = true;
  (inColumns ?? fields.get(name).control).focus();
}

export function markWrong(wrong) {
  for (const [name, { control }] of fields) control.setAttribute("aria-invalid", name === wrong);
}

function choiceText(name, choice) {
  return name === "lang" ? capitalised(new Intl.DisplayNames([choice], { type: "language" }).of(choice)) : choice;
}

function controlFor({ name, kind, choices, example, default: usual }) {
  if (kind === "text") {
    const input = element("input", { type: "text", placeholder: usual ?? (example.includes(",") ? example : "auto") });
    Object.assign(input, { autocomplete: "off", spellcheck: false });
    if (choices.length) {
      document.body.append(element("datalist", { id: `for-${name}` }, ...choices.map((each) => new Option(each))));
      input.setAttribute("list", `for-${name}`);
    }
    return input;
  }
  if (kind === "file") {
    const file = setup.files[name];
    const choices = file ? [new Option("none", ""), new Option(file.split(/[\\/]/).at(-1), file)] : [];
    return element("select", { disabled: !file }, ...(file ? choices : [new Option(`start with --${name}`, "")]));
  }
  const values = kind === "switch" ? [...SWITCH.keys()] : choices;
  return element("select", {}, new Option("auto", ""), ...values.map((each) => new Option(choiceText(name, each), each)));
}

function fieldFor(option) {
  const { name, kind, meaning } = option;
  const control = Object.assign(controlFor(option), { name });
  const label = element("label", { title: meaning });
  fields.set(name, { label, control });
  label.append(labelOf(name), control, element("small", {}, meaning));
  control.onchange = () => {
    const text = control.value.trim();
    work.commit(withOption(work.current(), name, kind === "switch" ? (SWITCH.get(text) ?? "") : text));
  };
  return label;
}

function textOf(value = "") {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (!Array.isArray(value)) return value;
  return value.map((each) => (/[,"]/.test(each) ? `"${each.replaceAll('"', '""')}"` : each)).join(",");
}

function fill() {
  const { options, lesson } = work.current();
  // Other defaults depend on the data, the learner or the lesson, and are shown as "auto".
  const plain = { theme: "light", lang: options.words ? undefined : "en", learner: lesson ? undefined : "perceptron" };
  for (const [name, { label, control }] of fields) {
    if (name in plain) control.options[0].hidden = Boolean(plain[name]);
    control.value = textOf(options[name] ?? plain[name]);
    if (control.selectedIndex === -1) control.value = textOf(options[name]).toLowerCase();
    label.classList.toggle("set", name in options);
  }
  const count = Object.keys(options).filter((name) => !COMMON.includes(name)).length;
  $("#count").textContent = count ? `· ${count} set` : "";
}

for (const { heading, options } of setup.groups) {
  options.forEach(fieldFor);
  const rest = options.filter(({ name }) => !COMMON.includes(name)).map(({ name }) => fields.get(name).label);
  $("#more").append(element("h3", {}, heading), element("div", { className: "fields" }, ...rest));
}
$("#common").append(...COMMON.map((name) => fields.get(name).label));
fill();
work.onChange(() => work.dragged() || fill());
onOutline(() => {
  for (const [name, { label }] of fields) label.classList.toggle("unused", screen.outline?.unused?.includes(name) ?? false);
});
