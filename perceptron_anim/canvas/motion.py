"""The verbs of motion. Each takes a share from 0 to 1, and gives things as they then are."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

import numpy as np

from ..decimals import rounded
from .shapes import Card, Dots, Point, Shape, Stroke, Text, between
from .theme import faded


def fade(shapes: Iterable[Shape], share: float) -> list[Shape]:
    """In from nothing."""

    def one(shape: Shape) -> Shape:
        if isinstance(shape, Card):
            return shape._replace(
                fill=faded(shape.fill, share), edge=shape.edge and faded(shape.edge, share)
            )
        if isinstance(shape, Dots):
            fill, edge = (each and faded(each, share) for each in (shape.fill, shape.edge))
            return shape._replace(fill=fill, edge=edge)
        return shape._replace(colour=faded(shape.colour, share))

    return list(shapes) if share >= 1 else [one(shape) for shape in shapes if share > 0]


def draw(stroke: Stroke, share: float) -> Stroke:
    """From its first point, at an even speed."""
    if share >= 1:
        return stroke
    points = np.asarray(stroke.points, float)
    covered = np.append(0, np.cumsum(np.hypot(*np.diff(points, axis=0).T)))
    reach = share * covered[-1]
    tip = [np.interp(reach, covered, axis) for axis in points.T]
    return stroke._replace(points=np.vstack([points[covered < reach], tip]))


def move(shapes: Iterable[Shape], away: Point, share: float) -> list[Shape]:
    """To where they stand, from so far away."""
    x, y = between(away, (0, 0), share)

    def one(shape: Shape) -> Shape:
        if isinstance(shape, Text | Card):
            return shape._replace(box=shape.box.shifted(x, y))
        return shape._replace(points=np.add(shape.points, (x, y)))

    return list(map(one, shapes))


def give_way(shapes: Iterable[Shape], travellers: Sequence[Shape]) -> list[Shape]:
    """Text fades out as a travelling number nears it, so that the two are never read as one."""
    boxes = [each.box for each in travellers if isinstance(each, Text)]
    kept = list[Shape]()
    for shape in shapes:
        if boxes and isinstance(shape, Text):
            kept += fade([shape], min(map(shape.box.gap_to, boxes)) / 3)
        else:
            kept.append(shape)
    return kept


def count(start: Fraction, end: Fraction, share: float, places: int) -> Fraction:
    """With no more decimals than these on the way."""
    return end if share >= 1 else rounded(start + (end - start) * Fraction(share), places)


def stage(share: float, first: float, last: float) -> float:
    """The share of a part of a movement, which runs from `first` to `last` of the whole."""
    return min(1.0, max(0.0, (share - first) / (last - first)))
