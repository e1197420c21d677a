"""One palette for a whole GIF, fixed before its first frame so that nothing flickers."""

from collections.abc import Collection, Sequence

import numpy as np

from ...canvas import Colour, Colours, Theme
from .encoder import distances

_SIZE = 255  # one more index is transparent
_MOST_OWN = 96  # colours of the scene's own, which leaves room for the blends at their edges
_MOST_EXACT = 200  # only a clip of many themes comes near this
_MOST_VEILED = 48
_LOGO_SAMPLES = 4000
_NEAR_ENOUGH = 18  # in RGB. Finer steps at the edges of shapes cannot be seen, and compress badly


def palette(theme: Theme, drawn: Colours) -> list[list[int]]:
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
    flat += [
        [round(255 * part) for part in each[:3]] for each in sorted(drawn.veiled)[:_MOST_VEILED]
    ]
    chosen = list(dict.fromkeys(map(tuple, flat)))[:_MOST_EXACT]
    gaps = distances(blends, np.array(chosen)).min(axis=1)
    enough = 0 if drawn.of_logos else _NEAR_ENOUGH**2  # a logo may have smooth gradients
    while len(chosen) < _SIZE and gaps.max() > enough:
        chosen.append(tuple(blends[gaps.argmax()]))  # the blend that is worst served so far
        gaps = np.minimum(gaps, ((blends - chosen[-1]) ** 2).sum(axis=1))
    return [list(map(int, colour)) for colour in chosen]


def _beyond(blends: Sequence[tuple[Colour, Colour]], drawn: Collection[Colour]) -> list[Colour]:
    """The colours that the themes' blends lack; of too many, those that differ most."""
    known = sorted({colour for pair in blends for colour in pair})
    others = sorted({(*colour[:3], 1.0) for colour in drawn} - {*known})
    if len(others) <= _MOST_OWN:
        return others
    values = np.array(others)[:, :3] * 255
    gaps, chosen = distances(values, np.array(known)[:, :3] * 255).min(axis=1), list[Colour]()
    while len(chosen) < _MOST_OWN:
        chosen.append(others[gaps.argmax()])
        gaps = np.minimum(gaps, ((values - values[gaps.argmax()]) ** 2).sum(axis=1))
    return chosen
