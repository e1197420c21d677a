"""A nerve cell and its model, whose matching parts light up together: one for each cue."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ...canvas import (
    CENTRE,
    Box,
    Card,
    Colour,
    Dots,
    Fill,
    Look,
    Panel,
    Point,
    Shape,
    Stroke,
    arrow,
    between,
    draw,
    fade,
    mix,
    stage,
)
from ...story.moments import Moment
from ...words.figures import subscript
from .trials import Trial, pulse

_ACROSS = (0.16, 0.47, 0.83)  # where the three parts stand
_STRENGTHS = (1.2, 0.6, 1.0, 0.75, 1.1)  # of the dendrites, and of the model's wires


class _Part(NamedTuple):
    colour: Colour
    lit: float

    def tone(self, look: Look, first: float = 0, last: float = 1) -> Colour:
        """From grey to its colour, over this share of its cue."""
        return mix(_unlit(look), self.colour, stage(self.lit, first, last))


Picture = Callable[[Box, Sequence[_Part], Trial | None], list[Shape]]


def cell_and_model(box: Box, inputs: int, look: Look) -> list[Panel]:
    pen, theme, is_wide = look.pen, look.theme, box.width > 860
    halves = box.columns(None, None, gap=20) if is_wide else box.rows(None, None, gap=8)
    colours, size = (theme.classes[1], theme.accent, theme.good), 28 if is_wide else 21

    def panel(half: Box, heading: str, picture: Picture, names: tuple[str, str, str]) -> Panel:
        top, art, labels = half.inset(14, 6).rows(1.6 * size, None, 1.7 * size)
        art = Box.around(art.x, art.y, min(art.width, 2.4 * art.height), art.height)

        def state(moment: Moment) -> tuple[tuple[float, ...], Trial | None]:
            return tuple(map(moment.through, (1, 2, 3))), Trial.at(moment)

        def shapes(state: tuple[tuple[float, ...], Trial | None]) -> list[Shape]:
            lit, trial = state
            parts = list(map(_Part, colours, lit))
            axon = parts[2]._replace(lit=trial.axon) if trial else parts[2]  # its name stays lit
            found = picture(art, [*parts[:2], axon], trial)
            for name, across, part in zip(names, _ACROSS, parts, strict=True):
                text, x = look.say(f"cell.parts.{name}"), art.left + across * art.width
                label = pen.at(text, x, labels.y, size, part.colour, CENTRE, True)
                found += fade([label], stage(part.lit, 0, 0.3))
            return found

        title = pen.line(look.say(heading), top, size, theme.muted, bold=True)
        backdrop: list[Shape] = [Card(half.inset(1, 1), theme.paper, theme.hairline, 12), title]
        return Panel(half, state, shapes, backdrop)

    cell, model = partial(_cell, look), partial(_model, look, inputs)
    return [
        panel(halves[0], "cell.opening.title", cell, ("dendrites", "body", "axon")),
        panel(halves[1], "cell.model", model, ("inputs", "sum", "output")),
    ]


def _unlit(look: Look) -> Colour:
    return mix(look.theme.paper, look.theme.muted, 0.6)


def _signal(path: Stroke, share: float, look: Look) -> list[Shape]:
    """A grey path, which takes its colour from the start as far as a signal has run."""
    shapes: list[Shape] = [path._replace(colour=_unlit(look))] if share < 1 else []
    return [*shapes, draw(path, share)] if share else shapes


def _cell(look: Look, box: Box, parts: Sequence[_Part], trial: Trial | None) -> list[Shape]:
    dendrites, body, axon = parts
    paper, size = look.theme.paper, min(1.12 * box.height, 0.9 * box.width)
    x, y, end = box.left + 0.43 * box.width, box.y, box.right - 0.14 * size
    angles, shapes = np.radians([106, 143, 180, 217, 254]), list[Shape]()
    paths = []  # from a tip of each dendrite to the middle
    for angle, strength in zip(angles, _STRENGTHS, strict=True):
        twigs = list(_branches((x, y), angle, 0.23 * size, 0.026 * size * strength, 3))
        paths.append([*(tip for (_, tip), _, _ in twigs[3::-1]), (x, y)])
        for (root, tip), thickness, depth in twigs:
            inwards = Stroke([tip, root], dendrites.colour, thickness)
            shapes += _signal(inwards, stage(dendrites.lit, depth / 4, (depth + 1) / 4), look)
    trunk = Stroke([(x, y), (end, y)], axon.colour, 0.018 * size)
    shapes += _signal(trunk, stage(axon.lit, 0, 0.8), look)
    for angle in (-0.8, 0, 0.8):
        for ends, thickness, depth in _branches((end, y), angle, 0.085 * size, 0.012 * size, 1):
            share = stage(axon.lit, 0.9 - depth / 10, 1 - depth / 10)
            shapes += _signal(Stroke(ends, axon.colour, thickness), share, look)
    sheath = Box(x + 0.16 * size, y - 0.028 * size, end - 6, y + 0.028 * size)
    for piece in sheath.columns(None, None, None, gap=6):
        tone = axon.tone(
            look, *(0.8 * (edge - x) / (end - x) for edge in (piece.left, piece.right))
        )
        shapes.append(Card(piece, mix(paper, tone, 0.3), tone, 20))
    around, tone = np.linspace(0, math.tau, 160), body.tone(look)
    bulges = sum(np.exp(22 * (np.cos(around - angle) - 1)) for angle in [*angles, 0])
    radii = size * (0.092 + 0.04 * bulges)
    outline = np.column_stack([x + radii * np.cos(around), y + radii * np.sin(around)])
    shapes += [Fill(outline, mix(paper, tone, 0.3)), Stroke(outline, tone, 3)]
    nucleus = Dots((x, y), 0.04 * size, tone)
    if not trial:
        return [*shapes, nucleus]
    return [
        *shapes,
        *fade([nucleus], 1 - trial.begun),
        *trial.level((x, y), 0.068 * size, look.theme),
        *(shape for path in paths for shape in trial.signal(path, 0.026 * size, look.theme)),
        *pulse([(x, y), (end, y)], stage(trial.sent, 0, 0.8), 0.04 * size, axon.colour, look.theme),
    ]


def _branches(
    start: Point, angle: float, length: float, width: float, depth: int
) -> Iterator[tuple[tuple[Point, Point], float, int]]:
    """Each twig's ends, its width, and how many forks lie beyond it."""
    end = start[0] + length * math.cos(angle), start[1] + length * math.sin(angle)
    yield (start, end), width, depth
    for turn, share in ((-0.42, 0.56), (0.36, 0.48)) if depth else ():
        yield from _branches(end, angle + turn, length * share, width * 0.62, depth - 1)


def _model(
    look: Look, inputs: int, box: Box, parts: Sequence[_Part], trial: Trial | None
) -> list[Shape]:
    pen, theme, rows = look.pen, look.theme, min(inputs, 4)
    wires, body, axon = parts
    left, middle, right = (box.left + share * box.width for share in _ACROSS)
    pitch = min(140, box.height / rows)
    radius, shapes = min(38, 0.42 * pitch, box.width / 15), list[Shape]()
    centre, large = (middle, box.y), max(32, 1.4 * radius)

    def node(spot: Point, radius: float, text: str, tone: Colour) -> list[Shape]:
        return [
            Dots(spot, radius, theme.tint(tone), tone, 3),
            pen.at(text, *spot, max(20, radius * 0.85), theme.ink, CENTRE),
        ]

    def wire(start: Point, end: Point, gap: float, part: _Part, width: float) -> list[Shape]:
        tip = between(start, end, 1 - (gap + 3) / math.dist(start, end))
        grey = arrow(start, tip, _unlit(look), width) if part.lit < 1 else []
        return grey + arrow(start, between(start, tip, part.lit), part.colour, width)

    for row, strength in zip(range(rows), _STRENGTHS, strict=False):
        spot = left, box.y + (row - (rows - 1) / 2) * pitch
        name = "…" if row == 2 and inputs > 4 else subscript("x", inputs if row == 3 else row + 1)
        shapes += wire(spot, centre, large, wires, strength * large / 12)
        if trial:
            shapes += trial.signal([spot, centre], large / 4.5, theme)
        shapes += node(spot, radius, name, wires.tone(look, 0, 0.2))
        if name != "…" and pitch > 80:
            x, y = between(spot, centre, 0.46)
            rise = 22 if spot[1] > box.y else -24  # on the wire's outer side
            x += 0.1 * abs(spot[1] - box.y)
            weight = pen.at(name.replace("x", "w"), x, y + rise, 26, wires.colour, CENTRE)
            shapes += fade([weight], stage(wires.lit, 0.4, 0.7))
    output, answer = (right, box.y), trial.answer if trial else ""
    disc, sigma = node(centre, large, "Σ", body.tone(look))
    return [
        *shapes,
        *wire(centre, output, radius, axon, large / 12),
        *(pulse([centre, output], trial.sent, large / 3, axon.colour, theme) if trial else ()),
        disc,
        *(trial.level(centre, 0.72 * large, theme) if trial else ()),
        sigma,
        *node(output, radius, answer or "ŷ", axon.tone(look, 0.8, 1)),
    ]
