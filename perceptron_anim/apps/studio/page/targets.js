// What can be taken hold of in the picture, and the marks that show it.

import { $, shape } from "./dom.js";
import { between, contains, distance, distanceToLine, shifted, spotOf } from "./plot.js";
import { onOutline, screen } from "./screen.js";
import { latest } from "./work.js";

const overlay = $("#overlay");
const GRIP = 11;

onOutline(() => screen.outline && overlay.setAttribute("viewBox", `0 0 ${screen.outline.units.join(" ")}`));

// Null while the picture on screen is not one to edit.
export function handles() {
  const { outline, problem, document } = screen;
  if (problem || !outline?.handles.plots) return null;
  // Quick edits need not wait for their pictures, as their points are in the document.
  const isCurrent = latest().data?.table || document.data === latest().data;
  return isCurrent ? outline.handles : null;
}

export const rows = () => (latest().data?.table ?? handles().table).rows;

export function spotUnder(event) {
  const { left, top, width } = overlay.getBoundingClientRect();
  const scale = screen.outline.units[0] / width;
  return [(event.clientX - left) * scale, (event.clientY - top) * scale];
}

// Two spots on the starting line, in a plot, while that line is the one shown.
export function grips(plot) {
  const { line, plots } = handles();
  if (!line || !screen.frame.isStart) return null;
  return [0.15, 0.85].map((share) => shifted(between(...line.ends, share), plots[0].box, plot.box));
}

// A plot by its `index`, with the `grip`, the `row` or the line that the pointer is on.
export function targetOf(event) {
  if (!handles()) return null;
  const { plots, radius } = handles();
  const spot = spotUnder(event);
  const index = plots.findIndex((plot) => contains(plot, spot));
  if (index < 0) return null;
  const finger = event.pointerType === "touch" ? (14 * screen.outline.units[0]) / overlay.clientWidth : 0;
  const ends = grips(plots[index]);
  const near = [
    ...(ends ?? []).map((at, grip) => ({ grip, at, reach: GRIP + 4 })),
    ...rows().map((point, row) => ({ row, at: spotOf(plots[index], point), reach: radius + 4 })),
  ].filter(({ at, reach }) => distance(at, spot) <= Math.max(reach, finger));
  const [nearest] = near.sort((a, b) => distance(a.at, spot) - distance(b.at, spot));
  const isLine = Boolean(!nearest && ends && distanceToLine(spot, ends) <= Math.max(6, finger / 2));
  return { index, spot, isLine, ...nearest };
}

// As Python draws a point. It is seen only while the picture is late.
function carried([x, y], radius, side) {
  if (side) return shape("circle", { cx: x, cy: y, r: radius, class: "carried positive" });
  const half = 0.9 * radius;
  return shape("rect", { x: x - half, y: y - half, width: 2 * half, height: 2 * half, class: "carried negative" });
}

// `halo` is a spot to ring, `side` the class of a point dragged there, and `held` a drag's grips.
export function mark({ halo, side, held } = {}) {
  const shapes = [];
  const circle = ([cx, cy], r, kind) => shapes.push(shape("circle", { cx, cy, r, class: kind }));
  if (handles()) {
    const { line, plots, radius } = handles();
    for (const ends of held ? [held] : plots.map(grips).filter(Boolean)) {
      const [[x1, y1], [x2, y2]] = ends;
      if (line?.unseen) shapes.push(shape("line", { x1, y1, x2, y2, class: "offered" }));
      for (const end of ends) {
        circle(end, GRIP, "handle");
        circle(end, 3, "dimple");
      }
    }
    if (halo) circle(halo, radius + 6, "halo");
    if (side !== undefined) shapes.push(carried(halo, radius, side));
  }
  overlay.replaceChildren(...shapes);
}
