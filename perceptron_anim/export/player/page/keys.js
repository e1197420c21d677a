// The keyboard, and a presenter's clicker. A control with the focus keeps the keys that it uses.
const KEYS = {
  ArrowRight: next, ArrowDown: next, PageDown: next,
  ArrowLeft: previous, ArrowUp: previous, PageUp: previous,
  Home: () => restAt(0), End: () => restAt(last),
  " ": isSlide ? ({ shiftKey }) => (shiftKey ? previous() : next()) : playOrPause,
  f: toggleFullScreen, F: toggleFullScreen, c: toggleCaptions, C: toggleCaptions,
};
const SLIDER_KEYS = { ArrowUp: next, ArrowDown: previous }; // up is more

function belongsTo(target, key) {
  if (target.matches("button")) return key === " ";
  if (target.matches("select")) return !/^(Page|ArrowLeft|ArrowRight)/.test(key);
  // Words that overflow can be given the focus, to scroll them.
  return words.contains(target) && /^(Arrow(Up|Down)|Home|End| )$/.test(key);
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  const action = (target === scrubber && SLIDER_KEYS[key]) || KEYS[key];
  if (!action || belongsTo(target, key) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action(event);
});
