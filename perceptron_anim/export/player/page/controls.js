// The buttons, the menus and the scrubber. They only ever show what playback.js holds.
const SPEEDS = [0.5, 1, 1.5, 2, 4];
const scrubber = part("scrubber");
const shareOf = (at) => `${(100 * at) / Math.max(1, ticks - 1)}%`;

// An open menu flickers if it is set again on every frame.
function choose(menu, index) {
  if (menu.selectedIndex !== index) menu.selectedIndex = index;
}

function refreshControls() {
  const index = stopReached(tick), isRunning = goal !== null;
  scrubber.value = tick;
  scrubber.setAttribute("aria-valuetext", stops[index].place);
  part("track").style.setProperty("--played", shareOf(tick));
  part("place").textContent = `${index + 1} / ${stops.length}`;
  choose(part("stop"), index);
  choose(part("section"), sectionAt(tick));
  choose(part("speed"), SPEEDS.indexOf(video.playbackRate));
  modes.toggle("running", isRunning);
  part("play").setAttribute("aria-label", part("play").dataset[isRunning ? "pause" : "play"]);
}

function listStops() {
  let group = part("stop");
  stops.forEach((stop, index) => {
    const section = sections.find((each) => each.stop === index);
    if (section) {
      group = part("stop").appendChild(element("optgroup"));
      group.label = section.name;
      part("section").append(new Option(section.name, index));
    }
    group.append(new Option(stop.title, index));
    const mark = part("marks").appendChild(element("i", section ? "section" : ""));
    mark.style.left = shareOf(stop.tick);
  });
  part("section").hidden = !sections.length;
}

async function toggleFullScreen() {
  if (!document.fullscreenEnabled) return;
  if (document.fullscreenElement) return document.exitFullscreen();
  await document.documentElement.requestFullscreen();
  // A phone turns to suit the picture. Other screens refuse.
  if (width > height) screen.orientation?.lock?.("landscape").catch(() => {});
}

listStops();
const decimal = new Intl.NumberFormat(document.documentElement.lang);
part("speed").append(...SPEEDS.map((speed) => new Option(`${decimal.format(speed)}×`, speed)));
part("speed").onchange = ({ target }) => setSpeed(Number(target.value));
part("stop").onchange = part("section").onchange = ({ target }) => restAt(Number(target.value));
part("next").onclick = part("screen").onclick = () => void next();
part("previous").onclick = () => void previous();
part("play").onclick = playOrPause;
part("captioned").onclick = toggleCaptions;
part("full").onclick = toggleFullScreen;
part("full").hidden = !document.fullscreenEnabled;
scrubber.max = ticks - 1;
scrubber.oninput = () => seek(Number(scrubber.value));
part("controls").hidden = false;
showCaptions(!isSlide);
watchers.push(refreshControls);
