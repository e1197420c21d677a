"""The data sets that need no file."""

import math
from collections.abc import Callable
from pathlib import Path
from random import Random

import numpy as np

from .dataset import Dataset, Points

# Anderson's measurements, as published by Fisher (1936).
IRIS = Path(__file__).with_name("iris.csv")
GATES = {"and": "0001", "or": "0111", "nand": "1110", "nor": "1000", "xor": "0110"}
Draw = Callable[[], float]


def gate(name: str) -> Dataset:
    corners = Points(np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), places=0)
    return Dataset(corners, np.array([bit == "1" for bit in GATES[name]]), ("x1", "x2"), name=name)


def generated(name: str, size: int, seed: int) -> Dataset:
    # Python promises that random() gives the same numbers in every version.
    draw, place = Random(f"data {seed}").random, GENERATORS[name]
    rows = []
    for index in range(size):
        across, along = place(draw, index // 2)
        across = across * (1 if index % 2 else -1) + _OFFSETS.get(name, 0)
        x, y = 0.5 + 0.8 * across - 0.54 * along, 0.4 + 0.6 * across + 0.72 * along
        rows.append((round(x * 100), round(y * 100)))
    targets = np.arange(size) % 2 == 1
    return Dataset(Points(np.array(rows), places=2), targets, ("x1", "x2"), name=name)


def _cloud(draw: Draw, centre: float, least: float) -> tuple[float, float]:
    """A point of a normal cloud: its distance across the classes' divide, and along it."""
    while True:
        radius, angle = math.sqrt(-2 * math.log(1 - draw())), math.tau * draw()
        across = centre + 0.95 * radius * math.cos(angle)
        if across >= least and radius < 2.6:
            return across, 0.95 * radius * math.sin(angle)


def _blobs(draw: Draw, _: int) -> tuple[float, float]:
    return _cloud(draw, centre=1.9, least=0.4)


def _overlap(draw: Draw, pair: int) -> tuple[float, float]:
    # The first two pairs cross like XOR, so that no seed gives classes a line could part.
    if pair < 2:
        return 0.35 - 0.7 * pair, 0.0
    return _cloud(draw, centre=1.0, least=-math.inf)


def _narrow(draw: Draw, _: int) -> tuple[float, float]:
    return 0.08 + 1.6 * draw() ** 2, 6 * draw() - 3


def _offset(draw: Draw, pair: int) -> tuple[float, float]:
    # Two points of each class flank the way to the origin, so no line through it can work.
    across, along = _cloud(draw, centre=1.9, least=1.0)
    return 0.55 * across, 0.5 - pair if pair < 2 else 0.5 * along


GENERATORS = {"blobs": _blobs, "overlap": _overlap, "narrow": _narrow, "offset": _offset}
_OFFSETS = {"offset": 1.7}  # how far both classes lie from their usual place
NAMES = (*GENERATORS, *GATES, "iris")
