// Joins the parts. The document is in work.js; Python trains it and draws it, through screen.js.

import "./columns.js";
import { $ } from "./dom.js";
import "./downloads.js";
import { deleteOldCopies } from "./files.js";
import "./keys.js";
import { dismiss } from "./messages.js";
import { pause } from "./playback.js";
import { onOutline, refresh, screen } from "./screen.js";
import "./sources.js";
import * as work from "./work.js";

function changed() {
  $("#undo").disabled = !work.past().length;
  $("#redo").disabled = !work.canRedo();
  pause();
  dismiss();
  refresh();
}

// The page takes its shape and its colours from the picture.
onOutline(() => {
  if (!screen.outline) return;
  const { size, paper, colours, isDark } = screen.outline;
  const root = document.documentElement;
  root.classList.toggle("dark", isDark);
  const properties = { shape: size[0] / size[1], paper, negative: colours[0], positive: colours[1] };
  for (const [name, value] of Object.entries(properties)) root.style.setProperty(`--${name}`, value);
});

$("#undo").onclick = work.undo;
$("#redo").onclick = work.redo;
work.onChange(changed);
changed();
deleteOldCopies([...work.past(), work.current()].map(({ data }) => data?.file?.key));
