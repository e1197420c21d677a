// Between places in the frame and values in the data, by the boxes and ranges that the server gave.

export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const between = (a, b, share) => a.map((start, axis) => start + (b[axis] - start) * share);
export const shifted = (spot, from, to) => spot.map((value, axis) => value + to[axis] - from[axis]);

export function contains({ box: [left, top, right, bottom] }, [x, y]) {
  return left <= x && x <= right && top <= y && y <= bottom;
}

export function keptInside({ box: [left, top, right, bottom] }, [x, y], margin) {
  const clamped = (value, low, high) => Math.max(low + margin, Math.min(high - margin, value));
  return [clamped(x, left, right), clamped(y, top, bottom)];
}

export function spotOf({ box: [left, top, right, bottom], x, y }, point) {
  const share = (value, [low, high]) => (Number(value) - low) / (high - low);
  return [left + share(point[0], x) * (right - left), bottom - share(point[1], y) * (bottom - top)];
}

// As decimals in text, which the server reads exactly.
export function pointAt({ box: [left, top, right, bottom], x, y }, spot, places) {
  const shares = [(spot[0] - left) / (right - left), (bottom - spot[1]) / (bottom - top)];
  return [x, y].map(([low, high], axis) => {
    const value = low + shares[axis] * (high - low);
    return `${BigInt(Math.round(value * 10 ** places[axis]))}e${-places[axis]}`;
  });
}

export function distanceToLine(spot, [a, b]) {
  return Math.abs((b[0] - a[0]) * (spot[1] - a[1]) - (b[1] - a[1]) * (spot[0] - a[0])) / distance(a, b);
}
