// The user's files. The browser keeps a copy of each, for a server that was started again.

import { Refusal, parsed, post, setup } from "./api.js";

const FORGOTTEN = 410;
const KEPT_FOR = 24 * 60 * 60 * 1000;

const settled = (request) =>
  new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => resolve(undefined); // a private window may keep nothing
  });

const opening = indexedDB.open("studio");
opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "key" });
const database = settled(opening);

async function copies(use) {
  const store = (await database)?.transaction("files", "readwrite").objectStore("files");
  return store && settled(use(store));
}

const send = async (name, content) => parsed(await post(`upload?name=${encodeURIComponent(name)}`, content));

// Gives what a document calls the file.
export async function upload(file) {
  if (file.size > setup.mostBytes) {
    throw new Refusal(`${file.name} is larger than ${setup.mostBytes / 1e6} MB, the limit`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(`${file.name} cannot be read: drop a file, and not a folder`);
  });
  const content = new Blob([bytes]);
  const known = await send(file.name, content);
  await copies((store) => store.put({ ...known, content, time: Date.now() }));
  return known;
}

// A request about a document.
export async function ask(name, request, signal) {
  const body = JSON.stringify(request);
  try {
    return await post(name, body, signal);
  } catch (problem) {
    if (problem.status !== FORGOTTEN) throw problem;
    const copy = await copies((store) => store.get(request.document.data.file.key));
    if (!copy) throw problem;
    await send(copy.name, copy.content);
    return post(name, body, signal);
  }
}

export async function deleteOldCopies(inUse) {
  for (const { key, time } of (await copies((store) => store.getAll())) ?? []) {
    if (Date.now() - time > KEPT_FOR && !inUse.includes(key)) copies((store) => store.delete(key));
  }
}
