"""One palette for a whole GIF, fixed before its first frame so that nothing flickers."""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from ..canvas import Colour, Colours, Theme

UNCHANGED = 0  # the transparent index
_SIZE = 256
_MOST_OWN = 96  # colours of the scene's own, which leaves room for the blends at their edges
_MOST_EXACT = 200  # only a clip of many themes comes near this
_LOGO_SAMPLES = 4000
_NEAR_ENOUGH = 18  # in RGB. Finer steps at the edges of shapes cannot be seen, and compress badly


class Palette:
    def __init__(self, theme: Theme, drawn: Colours) -> None:
        """Flat areas get their exact colour: the theme's, and any others that are `drawn`."""
        themes = list(dict.fromkeys([theme, *drawn.themes]))
        pairs = [pair for each in themes for pair in each.blends]
        own = _beyond(pairs, drawn.of_shapes)
        neighbours = [colour for each in themes for colour in (each.paper, each.ink, *each.shades)]
        pairs += [(colour, other) for colour in own for other in neighbours]
        ends = np.array(pairs)[..., :3] * 255
        shares = np.linspace(0, 1, 25)[:, None, None]
        blends = (ends[:, 0] + shares * (ends[:, 1] - ends[:, 0])).reshape(-1, 3).round()
        flat = ends.reshape(-1, 3).round().tolist()
        for logo in drawn.of_logos:
            colours, counts = np.unique(logo, axis=0, return_counts=True)
            flat += colours[counts > len(logo) / 100].tolist()
            blends = np.concatenate([blends, colours[:: len(colours) // _LOGO_SAMPLES + 1]])
        for each in themes:  # whole regions fade between the shades, so those steps are fine ones
            flat += (np.linspace(each.shades[0][:3], each.shades[1][:3], 12) * 255).round().tolist()
        chosen = list(dict.fromkeys(map(tuple, flat)))[:_MOST_EXACT]
        gaps = _distances(blends, np.array(chosen)).min(axis=1)
        enough = 0 if drawn.of_logos else _NEAR_ENOUGH**2  # a logo may have smooth gradients
        while len(chosen) < _SIZE - 1 and gaps.max() > enough:
            chosen.append(tuple(blends[gaps.argmax()]))  # the blend that is worst served so far
            gaps = np.minimum(gaps, ((blends - chosen[-1]) ** 2).sum(axis=1))
        self.colours = np.array(
            [chosen[0], *chosen, *chosen[:1] * (_SIZE - 1 - len(chosen))], np.uint8
        )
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


def _beyond(blends: Sequence[tuple[Colour, Colour]], drawn: Collection[Colour]) -> list[Colour]:
    """The colours that the themes' blends lack; of too many, those that differ most."""
    known = sorted({colour for pair in blends for colour in pair})
    others = sorted({(*colour[:3], 1.0) for colour in drawn} - {*known})
    if len(others) <= _MOST_OWN:
        return others
    values = np.array(others)[:, :3] * 255
    gaps, chosen = _distances(values, np.array(known)[:, :3] * 255).min(axis=1), list[Colour]()
    while len(chosen) < _MOST_OWN:
        chosen.append(others[gaps.argmax()])
        gaps = np.minimum(gaps, ((values - values[gaps.argmax()]) ** 2).sum(axis=1))
    return chosen


def _distinct(values: NDArray[np.uint32]) -> NDArray[np.uint32]:
    values = np.sort(values)
    return values.compress(np.append(True, values[1:] != values[:-1]))


def _distances(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Squared. In float32 they are still exact, being whole numbers under 2**24."""
    a, b = first.astype(np.float32), second.astype(np.float32)
    return np.asarray((a * a).sum(axis=1)[:, None] - 2 * a @ b.T + (b * b).sum(axis=1))
