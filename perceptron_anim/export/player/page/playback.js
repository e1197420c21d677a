// Where the clip is, and all the ways to move it.
const video = part("video");
const watchers = []; // called after every change
let tick = 0;
let goal = null; // while it runs, the stop at which to rest
let isStepping = false; // whether it runs for one press, and so leaves out pauses

const changed = () => watchers.forEach((watcher) => watcher());

function wind(to) {
  tick = to;
  video.currentTime = (tick + 0.5) / fps;
}

function seek(to) {
  goal = null;
  video.pause();
  wind(video.error ? stops[stopReached(to)].tick : to);
  coverWith(stopAt(tick));
  changed();
}

const restAt = (index) => seek(stops[index].tick);

function runTo(index, stepping) {
  // A browser that cannot play the video still steps through the stills.
  if (video.error) return restAt(index);
  goal = index;
  isStepping = stepping;
  video.play().catch((problem) => problem.name === "AbortError" || restAt(index));
  changed();
}

function follow() {
  if (goal === null || video.seeking) return;
  tick = Math.max(tick, Math.floor(video.currentTime * fps));
  // After a very short pause the next beat would show, unless the video halts a little early.
  const halt = stops[goal].tick - 2 * video.playbackRate;
  const end = isStepping ? Math.min(stops[goal].settled, halt) : halt;
  if (tick >= end || video.ended) return restAt(goal);
  const lull = isStepping && clip.lulls.find(({ start, end }) => start <= tick && tick < end);
  if (lull) wind(lull.end);
  if (stopAt(tick) !== wanted) coverWith(-1);
  uncoverIfStale();
  changed();
}

// Both say whether there was a stop to go to. No press is lost: one that comes while a beat
// plays finishes that beat, and plays the next.
function stepOn() {
  const wasRunning = goal !== null;
  if (wasRunning && isStepping) restAt(goal);
  else if (stopAt(tick) >= 0) restAt(stopAt(tick)); // past the rest of its pause
  const index = stopAfter(tick);
  if (index >= 0) runTo(index, true);
  return index >= 0 || wasRunning;
}

function stepBack() {
  const index = goal !== null && isStepping ? goal - 1 : stopBefore(tick);
  restAt(Math.max(0, index));
  return index >= 0;
}

function playOrPause() {
  if (goal !== null) return seek(tick);
  if (stopAt(tick) === last) seek(0);
  runTo(last, false);
}

function setSpeed(speed) {
  video.playbackRate = video.defaultPlaybackRate = speed;
  changed();
}

function followEveryFrame() {
  follow();
  if (!video.paused) requestAnimationFrame(followEveryFrame);
}

video.onplay = followEveryFrame;
video.ontimeupdate = follow; // a hidden tab draws no frames
video.onseeked = uncoverIfStale;
// The browser may pause it too, as when the page is left.
video.onpause = () => {
  if (goal === null || !video.paused) return;
  if (isStepping || video.ended) restAt(goal);
  else seek(tick);
};
video.src = URL.createObjectURL(blobOf(clip.video, "video/mp4"));
video.hidden = false;
