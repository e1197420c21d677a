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
Generator = Callable[[Draw, int, bool], tuple[float, ...]]  # a point, from its pair and its class


def gate(name: str) -> Dataset:
    corners = Points(np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), places=0)
    return Dataset(corners, np.array([bit == "1" for bit in GATES[name]]), ("x1", "x2"), name=name)


def is_generated(source: object) -> bool:
    return isinstance(source, str) and source.lower() in GENERATORS


def generated(name: str, size: int, seed: int) -> Dataset:
    # Python promises that random() gives the same numbers in every version.
    draw, place = Random(f"data {seed}").random, GENERATORS[name]
    targets = np.arange(size) % 2 == 1
    rows = [place(draw, index // 2, bool(index % 2)) for index in range(size)]
    units = np.array([[round(value * 100) for value in row] for row in rows])
    features = tuple(f"x{number}" for number in range(1, units.shape[1] + 1))
    return Dataset(Points(units, places=2), targets, features, name=name)


def _mirrored(place: Callable[[Draw, int], tuple[float, float]], offset: float = 0) -> Generator:
    """Classes on either side of a slanting divide, which lies `offset` from its usual place."""

    def point(draw: Draw, pair: int, positive: bool) -> tuple[float, float]:
        across, along = place(draw, pair)
        across = (across if positive else -across) + offset
        return 0.5 + 0.8 * across - 0.54 * along, 0.4 + 0.6 * across + 0.72 * along

    return point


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


def _moons(draw: Draw, pair: int, positive: bool) -> tuple[float, float]:
    angle, radius = math.pi * _spread(draw, pair), 1.7 + 0.44 * (draw() + draw() - 1)
    x, y = radius * math.cos(angle) - 0.85, radius * math.sin(angle) - 0.4
    return (x, y) if positive else (-x, -y)


def _circles(draw: Draw, pair: int, positive: bool) -> tuple[float, float]:
    angle = math.tau * _spread(draw, pair)
    radius = 1.75 + 0.55 * draw() if positive else 0.95 * math.sqrt(draw())
    return radius * math.cos(angle), radius * math.sin(angle)


def _spread(draw: Draw, pair: int) -> float:
    """From 0 to 1. Steps of the golden ratio leave no wide gap, however many are taken."""
    return (0.618034 * pair + 0.04 * draw()) % 1


def _blobs3(draw: Draw, pair: int, positive: bool) -> tuple[float, float, float]:
    (across, along), aside = _blobs(draw, pair), _cloud(draw, 0, -math.inf)[0]
    across = across if positive else -across
    return (
        0.3 + 0.48 * across + 0.6 * along - 0.64 * aside,
        0.2 + 0.36 * across - 0.8 * along - 0.48 * aside,
        0.4 + 0.8 * across + 0.6 * aside,
    )


GENERATORS: dict[str, Generator] = {
    "blobs": _mirrored(_blobs),
    "overlap": _mirrored(_overlap),
    "narrow": _mirrored(_narrow),
    "offset": _mirrored(_offset, offset=1.7),
    "moons": _moons,
    "circles": _circles,
    "blobs3": _blobs3,
}
NAMES = (*GENERATORS, *GATES, "iris")
