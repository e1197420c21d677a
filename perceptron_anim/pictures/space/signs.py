"""Where the regions' names and the arrow stand in 3-D: in their own side, and off the points."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from ...canvas import Box
from ...learning.model import Floats
from ..hyperplanes import Hyperplane
from ..plane.placement import IMPOSSIBLE, PointCounter, cheapest_route, overlaps
from ..plane.tags import Placed, Tag
from .camera import Lens

ARROW = 0.36  # its length, in the cuboid's coordinates
SHAFT = ARROW * np.array([0, 0.45, 0.9, 1.3])  # places along it, up to its name
_GRID = np.array(list(product(np.linspace(-0.5, 0.5, 17), repeat=2)))
_PROBES = np.array(list(product((-0.54, 0, 0.54), (-0.6, 0.6))))
_ANCHORS = np.array(list(product(np.linspace(-0.75, 0.75, 7), repeat=3)))


class Sight(NamedTuple):
    """A picture at rest."""

    lens: Lens
    levels: Callable[[Floats], Any]  # of points in the cuboid: positive on the positive side
    points: PointCounter
    taken: Sequence[Box]


def tag_places(
    tags: Sequence[Tag], side: int, sights: Sequence[Sight], room: Box
) -> list[Placed | None]:
    """For each sight. A tag stands before a wall of its own shade, and seldom moves."""
    if not tags:
        return [None] * len(sights)
    tags = [*tags[:-1][:2], tags[-1]]
    form = np.repeat(np.arange(len(tags)), len(_GRID))
    sizes = np.array([(tag.width, tag.height) for tag in tags])[form]
    spots = (room.x, room.y) + np.tile(_GRID, (len(tags), 1)) * ((room.width, room.height) - sizes)
    fixed = np.where(form == len(tags) - 1, 30, 4.0 * form)
    rays, costs, sign = {}, [], 1 if side else -1
    for lens, levels, points, taken in sights:
        if lens not in rays:
            rays[lens] = lens.through(spots[:, None] + _PROBES * sizes[:, None])
        enters, leaves, hits = rays[lens]
        depth = (sign * levels(leaves)).min(axis=1)
        cost = fixed + 22 * np.log2(1 + points.inside(spots, *sizes.T)) - 3 * np.minimum(depth, 0.6)
        veiled = sign * levels(enters) < 0  # the plane passes in front
        cost += np.where(veiled.all(axis=1), 27, 50 * veiled.any(axis=1))  # its edge is worse
        cost += 12 * (~hits).sum(axis=1)
        barred = (
            (depth <= 0) | (hits.sum(axis=1) < 4) | overlaps(spots, sizes[:, 0], sizes[:, 1], taken)
        )
        costs.append(np.append(np.where(barred, IMPOSSIBLE, cost), 500))  # the last is to hide
    moves = 12 * (1 - np.eye(len(form) + 1))
    return [
        Placed(tags[form[k]], tuple(spots[k].tolist())) if k < len(form) else None
        for k in cheapest_route(np.array(costs), moves)
    ]


def clearance(placed: Placed, side: int, lens: Lens, plane: Hyperplane) -> float:
    """How far the wall behind a tag lies inside its side."""
    probes = placed.centre + _PROBES * (placed.tag.width, placed.tag.height)
    return float(((1 if side else -1) * plane.distances(lens.through(probes)[1])).min())


def foot_of(points: Floats, plane: Hyperplane) -> Floats:
    """The nearest points of the plane."""
    return np.asarray(points - np.multiply.outer(plane.distances(points), plane.normal))


def arrow_anchor(planes: Sequence[Hyperplane], sights: Sequence[Sight]) -> Floats:
    """One point for the whole clip. The arrow stands at its foot, so it glides with the plane."""
    cuboid = sights[0].lens.cuboid
    anchors = _ANCHORS * cuboid.reach
    costs = 0.3 * np.linalg.norm(anchors, axis=1)
    for plane, (lens, _, points, taken) in zip(planes, sights, strict=True):
        feet = foot_of(anchors, plane)
        costs[~cuboid.holds(feet / 0.92)] += 12
        for along, size in zip(SHAFT, (6, 10, 10, 24), strict=True):
            spots = lens.place(feet + along * plane.normal)
            costs += 2 * np.log2(1 + points.inside(spots, size, size))
            costs[overlaps(spots, size, size, taken) | ~lens.through(spots)[2]] += 5
    return np.asarray(anchors[costs.argmin()])
