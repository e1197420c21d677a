// The video shows movement. At a stop, that stop's lossless picture covers it.
const part = (id) => document.getElementById(id);
const { fps, ticks, stops, sections, video: movie } = JSON.parse(part("clip").textContent);
const video = part("video"), still = part("still"), scrubber = part("scrubber");
const last = stops.length - 1;
let tick = 0;
let goal = null; // while playing, the stop at which to rest

function describe() {
  const index = stops.findIndex((stop) => stop.tick >= tick), stop = stops[index];
  scrubber.value = tick;
  part("place").value = `${index + 1} / ${stops.length}`;
  if (document.body.dataset.stop !== String(index)) {
    document.body.dataset.stop = index;
    const section = sections.findLastIndex((section) => section.stop <= index);
    part("section").selectedIndex = section;
    part("heading").textContent = still.alt =
      section < 0 ? stop.title : `${sections[section].name} · ${stop.title}`;
    part("lines").textContent = stop.lines.join("   |   ");
  }
  document.body.classList.toggle("running", goal !== null);
  part("play").ariaLabel = part("play").dataset[goal === null ? "play" : "pause"];
}

function seek(to) {
  goal = null;
  tick = to;
  video.pause();
  video.currentTime = (tick + 0.5) / fps;
  const stop = stops.find((stop) => stop.tick === tick);
  if (stop) still.src = `data:image/png;base64,${stop.png}`;
  else still.hidden = true;
  // Shown only once it is ready, or the stop before would flash.
  if (stop) still.decode().then(() => goal === null && tick === to && (still.hidden = false), () => {});
  describe();
}

function playTo(index) {
  goal = index;
  describe();
  // A browser that cannot play the video still steps through the pictures.
  video.play().catch((problem) => problem.name === "AbortError" || seek(stops[index].tick));
}

function follow() {
  requestAnimationFrame(follow);
  if (goal === null || video.seeking) return;
  tick = Math.max(tick, Math.floor(video.currentTime * fps));
  // A beat ends on a pause, so resting a little early keeps the next one from showing.
  if (tick + 2 * video.playbackRate >= stops[goal].tick || video.ended) return seek(stops[goal].tick);
  if (!video.paused) still.hidden = true;
  describe();
}

function next() {
  const index = stops.findIndex((stop) => stop.tick > tick);
  if (index < 0) return;
  if (goal === null) playTo(index);
  else seek(stops[index].tick); // a second press does not wait
}

function previous() {
  seek((stops.findLast((stop) => stop.tick < tick) ?? stops[0]).tick);
}

function toggle() {
  if (goal !== null) return seek(tick);
  if (tick >= stops[last].tick) seek(stops[0].tick);
  playTo(last);
}

function fullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

const keys = {
  ArrowRight: next, ArrowDown: next, PageDown: next,
  ArrowLeft: previous, ArrowUp: previous, PageUp: previous,
  " ": toggle, f: fullScreen,
  Home: () => seek(stops[0].tick), End: () => seek(stops[last].tick),
};
document.addEventListener("keydown", (event) => {
  const choosing = event.target.tagName === "SELECT" && /^Arrow(Up|Down)/.test(event.key);
  if (!keys[event.key] || choosing || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  keys[event.key]();
});
// Otherwise Firefox would also press the button that has the focus.
document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
part("next").onclick = part("screen").onclick = next;
part("previous").onclick = previous;
part("play").onclick = toggle;
part("full").onclick = fullScreen;
part("full").hidden = !document.fullscreenEnabled;
part("speed").onchange = (event) => {
  video.playbackRate = video.defaultPlaybackRate = Number(event.target.value);
};
part("section").append(...sections.map(({ name, stop }) => new Option(name, stop)));
part("section").hidden = !sections.length;
part("section").onchange = (event) => seek(stops[event.target.value].tick);
scrubber.max = ticks - 1;
scrubber.oninput = () => seek(Number(scrubber.value));
const bytes = Uint8Array.from(atob(movie), (character) => character.charCodeAt(0));
video.src = URL.createObjectURL(new Blob([bytes], { type: "video/mp4" }));
seek(stops[0].tick);
follow();
