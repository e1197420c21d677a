// The dialog of formats.

import { setup } from "./api.js";
import { $, element } from "./dom.js";
import { ask } from "./files.js";
import { worded } from "./messages.js";
import { pause } from "./playback.js";
import * as work from "./work.js";

const HEADINGS = { frames: "Clips and slides", stops: "Stills and subtitles", tables: "The worked run" };
const USES = {
  ".gif": "Loops on any slide",
  ".mp4": "Video",
  ".pptx": "PowerPoint deck",
  ".html": "Web player",
  ".png": "The last picture",
  ".svg": "As vectors",
  ".pdf": "A page for each stop",
  ".srt": "Subtitles",
  ".vtt": "Web subtitles",
  ".json": "Every digit",
  ".csv": "Spreadsheet",
  ".md": "Markdown table",
  ".tex": "LaTeX table",
  ".py": "Python program",
};
const dialog = $("#formats");
let request = null;

function report(isWrong, ...parts) {
  $("#saving").classList.toggle("wrong", isWrong);
  $("#saving").replaceChildren(...parts);
}

function stem({ lesson, data }) {
  return lesson ?? data.file?.name.replace(/\.[^.]*$/, "") ?? (data.table ? "points" : data);
}

async function save(choice, ending) {
  request?.abort();
  const { signal } = (request = new AbortController());
  const document = work.current();
  const name = stem(document) + ending;
  report(false, `Making ${name}… Closing this cancels it.`);
  try {
    const href = URL.createObjectURL(new Blob([await ask("download", { document, ...choice }, signal)], { type: "application/octet-stream" }));
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    report(false, `${name} is in your downloads.`);
  } catch (problem) {
    if (!signal.aborted) report(true, ...worded(problem.message));
  }
}

function button(title, use, choice, ending) {
  const onclick = () => save(choice, ending);
  return element("button", { name: ending, onclick }, element("b", {}, title), element("small", {}, use));
}

function add(heading, buttons) {
  $("#kinds").append(element("h3", {}, heading), element("div", {}, ...buttons));
}

const titleOf = (suffix) => suffix.slice(1).toUpperCase();
const suffixes = (test) => Object.keys(setup.formats).filter((suffix) => test(setup.formats[suffix]));

for (const [takes, heading] of Object.entries(HEADINGS)) {
  const own = suffixes((kind) => kind.takes === takes);
  add(heading, own.map((format) => button(titleOf(format), USES[format] ?? "", { format }, format)));
}
add(
  "Every stop as a file of its own",
  suffixes((kind) => kind.numbered).map((format) =>
    button(titleOf(format), "Numbered, in a zip", { format, everyStop: true }, `-${format.slice(1)}.zip`),
  ),
);
add("To make it again", [
  button("Data and course file", "A zip. perceptron-anim batch course.toml makes this very clip.", { format: "course" }, ".zip"),
]);

$("#download").onclick = () => {
  pause();
  report(false);
  dialog.showModal();
};
$("#close").onclick = () => dialog.close();
dialog.onclose = () => request?.abort();
// An option's field cannot be reached until the dialog has closed.
$("#saving").addEventListener("click", ({ target }) => target.matches(".link") && dialog.close(), true);
