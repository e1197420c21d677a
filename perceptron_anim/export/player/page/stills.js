// At a stop, its exact picture covers the video. Most stills are patches on the one before.
const still = part("still");
const stills = [{ whole: true, webp: part("first").src.split(",")[1] }, ...clip.stills];
const sheet = Object.assign(element("canvas"), { width, height });
let painted = -1; // the stop that is on the sheet
let wanted = -1;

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

// Paints a stop, or with -1 none. What was there stays until then, so that nothing flashes.
async function coverWith(index) {
  wanted = index;
  if (index < 0) return;
  const base = painted;
  const whole = stills.findLastIndex((each, place) => each.whole && place <= index);
  const from = whole <= base && base <= index ? base + 1 : whole;
  const decoding = stills.slice(from, index + 1).map(({ webp }) => blobOf(webp, "image/webp"));
  const patches = await Promise.all(decoding.map((blob) => createImageBitmap(blob)));
  if (wanted === index && painted === base) {
    for (const patch of patches) sheet.getContext("2d").drawImage(patch, 0, 0);
    painted = index;
    copySheet();
    still.setAttribute("aria-label", stops[index].title);
    still.hidden = false;
    part("first")?.remove();
  }
  for (const patch of patches) patch.close();
}

// For when the video has the right picture.
function uncoverIfStale() {
  if (painted !== wanted) still.hidden = true;
  part("first")?.remove();
}

new ResizeObserver(copySheet).observe(part("screen"));
