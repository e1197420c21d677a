// Each change that can be made, as a function from a document to a new one.

import { setup } from "./api.js";
import { without } from "./dom.js";

const LIMITS = ["xlim", "ylim"];
const OF_THE_POINTS = [...LIMITS, "picks", "init", "standardize", "reference", "xlabel", "ylabel", "class_names"];
const RESHAPING = ["layout", "size", "vary", "overlay"];
const OF_THE_LOOK = ["lang", "theme", "size", "fps", "colors", "background", "ink", "accent", "logo", "font", "words"];

const withTable = (document, table) => ({ ...document, data: { table } });
const changing = (document, changes) => withTable(document, { ...document.data.table, ...changes });

export function withData(document, data, reading = {}) {
  const options = { ...without(document.options, [...setup.reading, ...OF_THE_POINTS]), ...reading };
  return { ...document, data, options };
}

// A lesson opens as it was written, in the look that was chosen.
export function withLesson(document, lesson) {
  if (!lesson) return { ...document, lesson: null, data: document.data ?? "blobs" };
  const options = Object.entries(document.options).filter(([name]) => OF_THE_LOOK.includes(name));
  return { lesson, data: null, options: Object.fromEntries(options) };
}

export function emptied(document) {
  const table = { columns: ["x1", "x2", "y"], classes: ["0", "1"], rows: [], held: { standardize: false } };
  return withData({ ...document, lesson: null }, { table });
}

// An empty value stands for the default.
export function withOption(document, name, value) {
  const options = value === "" ? without(document.options, [name]) : { ...document.options, [name]: value };
  const changed = { ...document, options };
  const table = document.data?.table;
  if (!table) return changed;
  const redraws = name === "init" || (["seed", "vary"].includes(name) && !table.start?.through);
  const released = redraws ? changing(changed, { start: null }) : changed;
  return RESHAPING.includes(name) ? fitted(released) : released;
}

export const holdsAxes = (document) => Boolean(document.data?.table?.held.xlim);

export function fitted(document) {
  const { held, rows } = document.data.table;
  const hasBothClasses = new Set(rows.map(([, , side]) => side)).size === 2;
  return hasBothClasses ? changing(document, { held: without(held, LIMITS) }) : document;
}

// As a table, with the axes, the standardizing and the start held as they are on screen.
export function held(document, handles) {
  const table = document.data?.table ?? handles.table;
  const first = { ...handles.options, ...without(document.options, setup.reading) };
  const options = document.data?.table ? document.options : first;
  const held = { standardize: handles.standardize ?? false, ...handles.held, ...table.held };
  return withTable({ ...document, options }, { ...table, held, start: table.start ?? handles.start });
}

// The rest take a document that is held.

export function withPoint(document, point, side) {
  return changing(document, { rows: [...document.data.table.rows, [...point, side]] });
}

export function moved(document, row, point) {
  const { rows } = document.data.table;
  return changing(document, { rows: rows.with(row, [...point, rows[row][2]]) });
}

export function flipped(document, row) {
  const { rows } = document.data.table;
  const [x, y, side] = rows[row];
  return changing(document, { rows: rows.with(row, [x, y, 1 - side]) });
}

// The picks, and an order that lists rows, go on naming the same points.
export function removed(document, row) {
  const stays = (number) => number !== row + 1;
  const renumbered = (number) => (number > row + 1 ? number - 1 : number);
  const picks = picksOf(document)
    .filter(([, picked]) => stays(picked))
    .map(([step, picked]) => [step, renumbered(picked)]);
  const rest = withPicks(changing(document, { rows: document.data.table.rows.toSpliced(row, 1) }), picks);
  const order = String(document.options.order).split(",").map(Number);
  if (order.some(Number.isNaN)) return rest;
  return withOption(rest, "order", order.filter(stays).map(renumbered).join(","));
}

export function withStart(document, handles, through) {
  const options = without(document.options, ["init"]);
  return changing({ ...document, options }, { start: { ...handles.start, through } });
}

export const withScaling = (document, scaling) => changing(document, { scaling });

// Picks need no table.

export function picksOf(document) {
  const pairs = String(document.options.picks ?? "").matchAll(/(\d+):(\d+)/g);
  return [...pairs].map(([, step, row]) => [Number(step), Number(row)]);
}

export function withPicks(document, picks) {
  return withOption(document, "picks", picks.map((pair) => pair.join(":")).join(","));
}

// Later picks were chosen for a run that is now another.
export function picked(document, step, row) {
  return withPicks(document, [...picksOf(document).filter(([earlier]) => earlier < step), [step, row + 1]]);
}
