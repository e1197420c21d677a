// Lists of a file's sheets, columns and classes. They set the same options as the fields do.

import { parsed } from "./api.js";
import { $, element, without } from "./dom.js";
import { withData, withOption } from "./edits.js";
import { ask } from "./files.js";
import { onOutline, screen } from "./screen.js";
import * as work from "./work.js";

const AXES = ["Horizontal", "Vertical", "Third feature"];
let known = { key: null, sheets: [], columns: [] };
let drawn = "";

function list(title, option, choices, value, change) {
  const select = element("select", {}, ...choices.map(([text, each]) => new Option(text, each)));
  Object.assign(select, { value, onchange: () => work.commit(change(select.value)) });
  Object.assign(select.dataset, { option, title });
  return element("label", {}, title, select);
}

function lists(document, read) {
  const { options } = document;
  const { sheets, columns } = known;
  const pairs = (some) => some.map(({ name, value }) => [name, value]);
  const plain = (texts) => texts.map((text) => [text, text]);
  const find = (wanted) =>
    columns.find(({ value }) => value.toLowerCase() === wanted?.toLowerCase()) ?? columns[Number(wanted) - 1];
  const found = [];
  if (sheets.length > 1) {
    const change = (sheet) => withData(document, document.data, sheet ? { sheet } : {});
    found.push(list("Sheet", "sheet", [["Choose…", ""], ...plain(sheets)], options.sheet ?? "", change));
  }
  if (!columns.length) return found;

  const label = find(options.label ?? read?.label) ?? columns.at(-1);
  const numeric = columns.filter((column) => column.numeric && column !== label);
  const given = typeof options.features === "string" ? options.features.split(",") : options.features;
  const named = (given ?? read?.features ?? []).map(find).filter(Boolean);
  const used = (named.length ? named : numeric).map(({ value }) => value);
  const isMany = used.length > AXES.length;
  AXES.forEach((title, axis) => {
    const change = (value) => {
      const features = used.slice(0, isMany ? 2 : AXES.length);
      // A column that is on another axis changes places with this one's.
      if (features.includes(value)) features[features.indexOf(value)] = features[axis];
      features[axis] = value;
      const chosen = features.filter(Boolean);
      return withOption(document, "features", chosen.length ? chosen : "");
    };
    const first = isMany ? `All ${used.length}` : axis ? "None" : "All";
    found.push(list(title, "features", [[first, ""], ...pairs(numeric)], isMany ? "" : (used[axis] ?? ""), change));
  });

  const relabel = (value) => {
    const stale = ["positive", "negative", ...(given && used.includes(value) ? ["features"] : [])];
    return withOption({ ...document, options: without(options, stale) }, "label", value);
  };
  found.push(list("Class column", "label", pairs(columns), label.value, relabel));
  const usual = { positive: label.classes.length > 2 ? "Choose…" : "auto", negative: "The rest" };
  for (const [name, title] of [["positive", "Positive class"], ["negative", "Negative class"]]) {
    const choices = [[usual[name], ""], ...plain(label.classes)];
    found.push(list(title, name, choices, options[name] ?? "", (value) => withOption(work.current(), name, value)));
  }
  return found;
}

function draw() {
  const document = work.current();
  const read = screen.problem ? undefined : screen.outline?.read;
  const state = JSON.stringify([known, document, read]);
  if (state === drawn) return;
  drawn = state;
  const focused = $("#columns :focus")?.dataset.title;
  const made = lists(document, read);
  $("#columns .fields").replaceChildren(...made);
  $("#columns").hidden = !made.length;
  $(`#columns [data-title="${focused}"]`)?.focus();
}

onOutline(async () => {
  const { data, options } = work.current();
  if (!data?.file) {
    $("#columns").hidden = true;
    drawn = "";
    return;
  }
  const reading = { sheet: options.sheet, header: options.header };
  const key = JSON.stringify([data, reading]);
  if (key !== known.key) {
    const asked = (known = { key, sheets: [], columns: [] });
    try {
      Object.assign(asked, parsed(await ask("columns", { document: { lesson: null, data, options: reading } })));
    } catch {
      asked.key = null; // the picture has the same problem, and shows it
    }
  }
  if (work.current().data?.file) draw();
});
