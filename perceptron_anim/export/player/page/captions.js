// The words beside the picture: its caption, and at a stop all that it shows.
const words = part("words");
const TERM = /((?:[+−=≈≥≤<>] )?[^\s，。：]+(?: × [^\s，。：]+)+|[+−=≈≥≤<>] [^\s，。：]+|\([^()]{1,24}\)[,.]?)/;
const GAP = /(?<!,) {2,}/; // between the statements of one run among several
let captioned, transcribed, announced;

// A formula breaks only before a sign.
function typeset(text) {
  return text.split(TERM).map((piece, index) => (index % 2 ? element("span", "term", piece) : piece));
}

const spaced = (cells) => cells.flatMap((cell) => [element("span", "", ...typeset(cell)), " "]);

function captionParts({ start, title, lines }) {
  const section = sections[sectionAt(start)];
  const heading = element("h2", "", section ? `${section.name} · ${title}` : title);
  const paragraphs = lines.filter(Boolean).map((line) => {
    const statements = line.split(GAP);
    if (statements.length > 1) return element("p", "cells", ...spaced(statements));
    return element("p", /[=≈].*[^.。।]$/.test(line) ? "formula" : "", ...typeset(line));
  });
  return [heading, ...paragraphs];
}

function passage({ rows, headed }) {
  if (rows.length === 1) return element("p", "cells", ...spaced(rows[0]));
  const made = rows.map((cells, index) => {
    const tag = headed && index === 0 ? "th" : "td";
    return element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
  });
  return element("div", "table", element("table", "", ...made));
}

function describe() {
  const caption = captionAt(tick), stop = stops[stopAt(tick)];
  if (caption !== captioned) {
    captioned = caption;
    part("caption").replaceChildren(...captionParts(caption));
    words.scrollTop = 0;
  }
  // Only at rest, as nobody could read or hear so much while it runs.
  const resting = goal === null ? stop : undefined;
  if (resting !== transcribed) {
    transcribed = resting;
    part("transcript").replaceChildren(...(resting?.transcript ?? []).map(passage));
  }
  part("shown").hidden = !resting?.transcript.length;
  if (resting && resting !== announced) {
    announced = resting;
    part("announcement").textContent = [resting.place, ...caption.lines].join("\n");
  }
}

words.hidden = false;
watchers.push(describe);
