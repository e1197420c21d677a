"""The perceptron learning rule. The numbers are whole, so every sum is exact."""

from collections.abc import Iterable, Iterator, Sequence
from operator import mul

Vector = Sequence[int]

# The prediction for a point exactly on the line, if its target is 0 and if it is 1.
ON_THE_LINE = {"positive": (1, 1), "negative": (0, 0), "mistake": (1, 0)}


def learn(
    points: Sequence[Vector],
    targets: Sequence[int],
    picks: Iterable[int],
    weights: Vector,
    rate: int,
    threshold: int,
    tie: str,
) -> Iterator[tuple[int, Vector]]:
    """Yield each picked point, and the weights after it. The bias is the last weight."""
    for picked in picks:
        x, y = points[picked], targets[picked]
        z = sum(map(mul, weights, x))
        prediction = ON_THE_LINE[tie][y] if z == threshold else z > threshold
        if error := y - prediction:
            weights = tuple([w + rate * error * x_i for w, x_i in zip(weights, x, strict=True)])
        yield picked, weights
