"""One palette for a whole GIF, fixed before its first frame so that nothing flickers."""

import numpy as np
from numpy.typing import NDArray

from ..canvas import Theme

UNCHANGED = 0  # the transparent index
_SIZE = 256


class Palette:
    def __init__(self, theme: Theme) -> None:
        ends = np.array(theme.blends)[..., :3] * 255
        shares = np.linspace(0, 1, 25)[:, None, None]
        blends = (ends[:, 0] + shares * (ends[:, 1] - ends[:, 0])).reshape(-1, 3).round()
        flat = [tuple(colour) for colour in ends.reshape(-1, 3).round().tolist()]
        # Whole regions fade between the shades, so those steps are fine ones.
        fades = (np.linspace(theme.shades[0][:3], theme.shades[1][:3], 12) * 255).round().tolist()
        chosen = list(dict.fromkeys([*flat, *map(tuple, fades)]))
        gaps = _distances(blends, np.array(chosen)).min(axis=1)
        while len(chosen) < _SIZE - 1:  # each time, the blend that is worst served so far
            chosen.append(tuple(blends[gaps.argmax()]))
            gaps = np.minimum(gaps, ((blends - chosen[-1]) ** 2).sum(axis=1))
        self.colours = np.array([chosen[0], *chosen], np.uint8)
        self._known = np.zeros(1 << 24, np.uint8)  # by colour; filled in as colours turn up

    def indices(self, pixels: NDArray[np.uint32]) -> NDArray[np.uint8]:
        colours = pixels & 0xFFFFFF
        found = self._known.take(colours)
        if not found.all():
            new = _distinct(colours[found == UNCHANGED])
            self._known[new] = self._nearest(new)
            found = self._known.take(colours)
        return found

    def _nearest(self, colours: NDArray[np.uint32]) -> NDArray[np.intp]:
        channels = colours.view(np.uint8).reshape(-1, 4)[:, :3]
        return np.asarray(_distances(channels, self.colours[1:]).argmin(axis=1) + 1)


def _distinct(values: NDArray[np.uint32]) -> NDArray[np.uint32]:
    values = np.sort(values)
    return values.compress(np.append(True, values[1:] != values[:-1]))


def _distances(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Squared. In float32 they are still exact, being whole numbers under 2**24."""
    a, b = first.astype(np.float32), second.astype(np.float32)
    return np.asarray((a * a).sum(axis=1)[:, None] - 2 * a @ b.T + (b * b).sum(axis=1))
