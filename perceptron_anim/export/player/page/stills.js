// At a stop, its exact picture covers the video. Most stills are patches on the one before.
const still = part("still");
const stills = [{ whole: true, webp: part("first").src.split(",")[1] }, ...clip.stills];
const sheet = Object.assign(element("canvas"), { width, height });
let painted = -1; // the stop that is on the sheet
let wanted = -1;
let painting = Promise.resolve();

// How many pixels of the page one of the picture takes.
const zoom = () => Math.min(part("screen").clientWidth / width, part("screen").clientHeight / height);

// A browser shrinks a canvas coarsely, so the copy has no more pixels than the screen gives it.
function copySheet() {
  const scale = Math.min(1, zoom() * devicePixelRatio) || 1;
  still.width = Math.round(width * scale);
  still.height = Math.round(height * scale);
  const context = still.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(sheet, 0, 0, still.width, still.height);
}

async function paint(index) {
  const whole = stills.findLastIndex((each, place) => each.whole && place <= index);
  const from = whole <= painted && painted <= index ? painted + 1 : whole;
  const blobs = stills.slice(from, index + 1).map(({ webp }) => blobOf(webp, "image/webp"));
  for (const patch of await Promise.all(blobs.map((blob) => createImageBitmap(blob)))) {
    sheet.getContext("2d").drawImage(patch, 0, 0);
    patch.close();
  }
  painted = index;
}

// Shows a stop, or with -1 none. What was there stays until then, so that nothing flashes.
// Stops are painted one at a time, and those that a quick scrub has passed are never painted.
function coverWith(index) {
  wanted = index;
  painting = painting.then(async () => {
    if (index >= 0 && wanted === index) await paint(index);
    if (index < 0 || wanted !== index || painted !== index) return;
    copySheet();
    still.setAttribute("aria-label", stops[index].title);
    still.hidden = false;
    part("first")?.remove();
  }).catch(reportError);
}

// For when the video has the right picture.
function uncoverIfStale() {
  if (painted !== wanted) still.hidden = true;
  part("first")?.remove();
}

new ResizeObserver(copySheet).observe(part("screen"));
