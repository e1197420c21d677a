// The stop and the speed are in the address, as #stop=5&speed=2, for links, reload and Back.
let written;

function readAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const number = parseInt(asked.get("stop")) || 1, speed = Number(asked.get("speed"));
  written = undefined;
  restAt(Math.min(Math.max(number - 1, 0), last));
  setSpeed(SPEEDS.includes(speed) ? speed : 1);
}

function writeAddress() {
  const index = goal !== null && isStepping ? goal : stopReached(tick), speed = video.playbackRate;
  const hash = `#stop=${index + 1}` + (speed === 1 ? "" : `&speed=${speed}`);
  if (hash === written) return;
  written = hash;
  try {
    history.replaceState(null, "", hash); // so that Back leaves, however many steps were taken
  } catch {
    // A page with no address of its own, as in a notebook, refuses.
  }
}

watchers.push(writeAddress);
addEventListener("hashchange", readAddress);
addEventListener("pageshow", changed); // after the browser has put back old values of its own
readAddress();
