// The clip that Python wrote into the page, and ways to look things up in it.
const part = (id) => document.getElementById(id);
const clip = JSON.parse(part("clip").textContent);
const { fps, ticks, stops, sections } = clip;
const [width, height] = clip.size;
const last = stops.length - 1;

// A stop's picture stands still from its `settled` to its `tick`. Each of these gives -1 for none.
const stopAt = (tick) => stops.findIndex((stop) => stop.settled <= tick && tick <= stop.tick);
const stopAfter = (tick) => stops.findIndex((stop) => stop.settled > tick);
const stopBefore = (tick) => stops.findLastIndex((stop) => stop.tick < tick);

const stopReached = (tick) => Math.max(0, stops.findLastIndex((stop) => stop.settled <= tick));
const captionAt = (tick) => clip.captions.findLast((caption) => caption.start <= tick);
const sectionAt = (tick) => sections.findLastIndex((section) => section.start <= tick);

function blobOf(base64, type) {
  return new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], { type });
}

// Strings among the children become text, never markup.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}
