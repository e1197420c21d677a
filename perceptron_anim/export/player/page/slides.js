// In a deck's iframe, with ?slide in the address: the deck may send "next" and "previous",
// and gets back each one for which the clip has no stop left.
const isSlide = parent !== window && new URLSearchParams(location.search).has("slide");

function handBack(step) {
  if (isSlide) parent.postMessage({ perceptronAnim: step }, "*");
}

const next = () => stepOn() || handBack("next");
const previous = () => stepBack() || handBack("previous");

addEventListener("message", ({ source, data }) => {
  if (!isSlide || source !== parent) return;
  if (data?.perceptronAnim === "next") next();
  if (data?.perceptronAnim === "previous") previous();
  if (data === "slide:stop" && goal !== null) seek(tick); // reveal.js has left the slide
});
