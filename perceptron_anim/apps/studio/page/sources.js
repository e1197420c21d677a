// Choosing what to show: a built-in set, a lesson, a file or an empty plot.

import { setup } from "./api.js";
import { $, element } from "./dom.js";
import * as edits from "./edits.js";
import { upload } from "./files.js";
import { complain } from "./messages.js";
import { seek } from "./playback.js";
import { choose } from "./tools.js";
import * as work from "./work.js";

const isOwn = ({ data }) => data?.file || data?.table;
// The latest points of the user's own stay on offer, after a look at something else.
const latestOwn = () => [...work.past(), work.current()].findLast(isOwn);

function open(document) {
  work.commit(document);
  seek({});
}

async function openFile(file) {
  if (!file) return;
  try {
    const data = { file: await upload(file) };
    open(edits.withData({ ...work.current(), lesson: null }, data));
  } catch (problem) {
    complain(problem.message);
  }
}

function fill() {
  const document = work.current();
  const own = latestOwn();
  $("#data").replaceChildren(
    ...(document.lesson ? [new Option("The lesson’s own", "")] : []),
    ...(own ? [new Option(own.data.file?.name ?? "Your points", "own")] : []),
    new Option("An empty plot", "empty"),
    element("optgroup", { label: "Built in" }, ...setup.sets.map((name) => new Option(name))),
  );
  $("#data").value = isOwn(document) ? "own" : (document.data ?? "");
  $("#lesson").value = document.lesson ?? "";
}

$("#data").onchange = ({ target: { value } }) => {
  if (value === "empty") {
    choose("negative");
    return open(edits.emptied(work.current()));
  }
  if (value !== "own") return open(edits.withData(work.current(), value || null));
  const { data, options } = latestOwn();
  const reading = Object.entries(options).filter(([name]) => setup.reading.includes(name));
  open(edits.withData(work.current(), data, Object.fromEntries(reading)));
};

const lessons = Object.entries(setup.lessons).map(([name, about]) => new Option(`${name}: ${about}`, name));
$("#lesson").append(new Option("None", ""), ...lessons);
$("#lesson").onchange = ({ target }) => open(edits.withLesson(work.current(), target.value));

$("#open").onclick = () => $("#file").click();
$("#file").onchange = async ({ target }) => {
  await openFile(target.files[0]);
  target.value = ""; // so that the same file can be chosen again
};

const hasFiles = (event) => event.dataTransfer.types.includes("Files");
addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dropping");
  openFile(event.dataTransfer.files[0]);
});

fill();
work.onChange(() => work.dragged() || fill());
