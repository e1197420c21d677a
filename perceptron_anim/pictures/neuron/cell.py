"""A nerve cell and its model, whose matching parts light up together: one for each cue."""

import math
from collections.abc import Callable, Iterator
from functools import partial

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
    mix,
)
from ...words.figures import subscript

_ACROSS = (0.15, 0.46, 0.82)  # where the three parts stand
Tones = list[Colour]
Picture = Callable[[Box, Tones], list[Shape]]


def cell_and_model(box: Box, inputs: int, look: Look) -> list[Panel]:
    pen, theme = look.pen, look.theme
    halves = box.columns(None, None, gap=50) if box.width > 860 else box.rows(None, None, gap=6)

    def panel(half: Box, picture: Picture, names: tuple[str, str, str]) -> Panel:
        half = Box.around(half.x, half.y, half.width, min(half.height, 0.78 * half.width))
        art, labels = half.rows(None, 34)

        def draw(lit: tuple[float, ...]) -> list[Shape]:
            colours = theme.classes[1], theme.accent, theme.good
            tones = [mix(theme.hairline, *each) for each in zip(colours, lit, strict=True)]
            words = [
                pen.at(
                    look.say(f"cell.parts.{name}"),
                    art.left + share * art.width,
                    labels.y,
                    22,
                    tone,
                    CENTRE,
                    True,
                )
                for name, share, tone, shown in zip(names, _ACROSS, tones, lit, strict=True)
                if shown
            ]
            return [*picture(art, tones), *words]

        return Panel(half, lambda moment: tuple(map(moment.through, (1, 2, 3))), draw)

    return [
        panel(halves[0], partial(_cell, look), ("dendrites", "body", "axon")),
        panel(halves[1], partial(_model, look, inputs), ("inputs", "sum", "output")),
    ]


def _cell(look: Look, box: Box, tones: Tones) -> list[Shape]:
    paper, size = look.theme.paper, min(box.height, 0.72 * box.width)
    x, y, end = box.left + 0.42 * box.width, box.y, box.right - 0.17 * size
    angles = np.radians([103, 142, 180, 218, 257])
    shapes: list[Shape] = [
        twig
        for angle in angles
        for twig in _branches((x, y), angle, 0.23 * size, 0.026 * size, 3, tones[0])
    ]
    shapes += [Stroke([(x, y), (end, y)], tones[2], 0.018 * size)]
    shapes += [
        t
        for angle in (-0.8, 0, 0.8)
        for t in _branches((end, y), angle, 0.085 * size, 0.012 * size, 1, tones[2])
    ]
    sheath = Box(x + 0.17 * size, y - 0.028 * size, end - 10, y + 0.028 * size)
    shapes += [
        Card(part, mix(paper, tones[2], 0.3), tones[2], 20)
        for part in sheath.columns(None, None, None, gap=9)
    ]
    around = np.linspace(0, math.tau, 160)
    bulges = sum(np.exp(22 * (np.cos(around - angle) - 1)) for angle in [*angles, 0])
    radii = size * (0.092 + 0.04 * bulges)
    body = np.column_stack([x + radii * np.cos(around), y + radii * np.sin(around)])
    return [
        *shapes,
        Fill(body, mix(paper, tones[1], 0.3)),
        Stroke(body, tones[1], 3),
        Dots((x, y), 0.04 * size, tones[1]),
    ]


def _branches(
    start: Point, angle: float, length: float, width: float, depth: int, tone: Colour
) -> Iterator[Shape]:
    end = start[0] + length * math.cos(angle), start[1] + length * math.sin(angle)
    yield Stroke([start, end], tone, width)
    for turn, share in ((-0.42, 0.56), (0.36, 0.48)) if depth else ():
        yield from _branches(end, angle + turn, length * share, width * 0.62, depth - 1, tone)


def _model(look: Look, inputs: int, box: Box, tones: Tones) -> list[Shape]:
    pen, theme, rows = look.pen, look.theme, min(inputs, 4)
    left, middle, right = (box.left + share * box.width for share in _ACROSS)
    pitch, shapes = min(110, box.height / rows), list[Shape]()

    def node(centre: Point, radius: float, text: str, tone: Colour) -> list[Shape]:
        return [
            Dots(centre, radius, theme.tint(tone), tone, 3),
            pen.at(text, *centre, max(20, radius * 0.8), theme.ink, CENTRE),
        ]

    for row in range(rows):
        spot = left, box.y + (row - (rows - 1) / 2) * pitch
        name = "…" if row == 2 and inputs > 4 else subscript("x", inputs if row == 3 else row + 1)
        tip = between(spot, (middle, box.y), 1 - 48 / math.dist(spot, (middle, box.y)))
        shapes += arrow(spot, tip, tones[0], 3.4)
        shapes += node(spot, min(30, pitch * 0.44), name, tones[0])
    shapes += arrow((middle, box.y), (right - 34, box.y), tones[2], 3.4)
    return [
        *shapes,
        *node((middle, box.y), 45, "Σ", tones[1]),
        *node((right, box.y), 30, "ŷ", tones[2]),
    ]
