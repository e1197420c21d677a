// Where the words go: under the picture, beside it, or to screen readers only.
const modes = document.body.classList;
const BESIDE_BONUS = 1.1; // a column reads better, which is worth a slightly smaller picture

function tryOut(isBeside) {
  modes.toggle("beside", isBeside);
  const isWhole = part("captions").offsetHeight + part("captions").offsetTop <= words.clientHeight;
  return { isWhole, worth: zoom() * (isBeside ? BESIDE_BONUS : 1) };
}

// Whichever shows the tallest caption whole; if both do or neither, whichever suits the picture.
function placeCaptions() {
  modes.add("measuring");
  const under = tryOut(false), beside = tryOut(true);
  const isBetter = beside.isWhole === under.isWhole ? beside.worth > under.worth : beside.isWhole;
  modes.toggle("beside", isBetter && innerWidth > innerHeight);
  modes.remove("measuring");
}

function showCaptions(areShown) {
  words.classList.toggle("unseen", !areShown);
  modes.toggle("captioned", areShown);
  part("captioned").setAttribute("aria-pressed", areShown);
  placeCaptions();
}

const toggleCaptions = () => showCaptions(!modes.contains("captioned"));

// Unseen copies keep room for the tallest caption, so that the picture never changes size.
const distinct = new Map(clip.captions.map((each) => [[each.title, each.lines].join(), each]));
for (const caption of distinct.values()) {
  part("captions").append(element("div", "caption room", ...captionParts(caption)));
}
addEventListener("resize", placeCaptions);
