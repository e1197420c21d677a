// The document, with its undo history. Documents are never changed in place.

import { setup } from "./api.js";

const MOST_UNDOS = 200;
const listeners = [];
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export function kept(name) {
  return JSON.parse(sessionStorage.getItem(name));
}

// Says whether there was room.
export function keep(name, value) {
  try {
    sessionStorage.setItem(name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

const state = kept("work") ?? { launch: setup.document, past: [], now: setup.document, future: [] };
let draft = null;

export const current = () => state.now;
export const past = () => state.past;
export const canRedo = () => state.future.length > 0;
export const onChange = (listener) => listeners.push(listener);

// What a drag would make of the document, if it ended here.
export const dragged = () => draft;
export const latest = () => draft ?? state.now;

export function drag(document) {
  draft = document;
  for (const listener of listeners) listener();
}

export function commit(document) {
  if (!same(document, state.now)) {
    Object.assign(state, { past: [...state.past, state.now].slice(-MOST_UNDOS), now: document, future: [] });
  }
  changed();
}

export const undo = () => travel(state.past, state.future);
export const redo = () => travel(state.future, state.past);

function travel(from, to) {
  if (draft || !from.length) return;
  to.push(state.now);
  state.now = from.pop();
  changed();
}

function changed() {
  // Where the whole history does not fit, the nearest part of it does.
  for (const most of [MOST_UNDOS, 20, 1]) {
    if (keep("work", { ...state, past: state.past.slice(-most), future: state.future.slice(-most) })) break;
  }
  drag(null);
}

if (!same(state.launch, setup.document)) {
  state.launch = setup.document; // the studio was started on something else, and undo leads back
  commit(setup.document);
}
