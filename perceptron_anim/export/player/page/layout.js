// Where the words go: under the picture, beside it, or to screen readers only.
const modes = document.body.classList;
// How much larger a picture each is worth: words in a column, and no caption that has to scroll.
const COLUMN = 1.15, WHOLE = 1.6;

function worthOf(isBeside) {
  modes.toggle("beside", isBeside);
  const isWhole = part("captions").offsetTop + part("captions").offsetHeight <= words.clientHeight;
  return zoom() * (isBeside ? COLUMN : 1) * (isWhole ? WHOLE : 1);
}

function placeCaptions() {
  modes.add("measuring");
  const hasChoice = modes.contains("captioned") && innerWidth > innerHeight;
  modes.toggle("beside", hasChoice && worthOf(true) > worthOf(false));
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
