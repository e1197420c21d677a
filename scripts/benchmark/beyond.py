"""Clips beyond a straight line, ours and the usual ones: beyond.py WAY PLAN.json OUTPUT

A peer gets our clip's data, size and frame lengths, and draws only the boundary, the points and
one caption. Both sides of the curved clip train the same network, and are timed with that.
"""

import json
import sys
from collections.abc import Callable, Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any

import numpy as np
from peers import save_frames

EPOCHS = 200


def training(plan: dict) -> Iterator[Any]:
    """The one network, after each epoch."""
    from sklearn.neural_network import MLPClassifier

    network = MLPClassifier((8,), "tanh", learning_rate_init=0.03, random_state=0)
    for _ in range(EPOCHS):
        yield network.partial_fit(np.array(plan["points"]), plan["targets"], classes=[0, 1])


def recorded(plan: dict, output: str) -> None:
    """Ours."""
    import perceptron_anim as pa

    recording = pa.record(plan["points"], plan["targets"])
    for network in training(plan):
        recording.add(network, loss=network.loss_)
    pa.animate(recording, size="{}x{}".format(*plan["size"])).save(output)


def display(plan: dict, output: str) -> None:
    """scikit-learn's DecisionBoundaryDisplay, on cleared axes for each frame."""
    from sklearn.inspection import DecisionBoundaryDisplay

    networks, points = [deepcopy(each) for each in training(plan)], np.array(plan["points"])
    axes = _figure(plan).add_subplot()

    def show(share: float) -> None:
        epoch = round(share * (EPOCHS - 1))
        axes.clear()
        DecisionBoundaryDisplay.from_estimator(networks[epoch], points, ax=axes, cmap="RdBu")
        axes.scatter(*points.T, c=plan["targets"], cmap="RdBu", edgecolors="w")
        axes.set_title(f"epoch {epoch + 1}", fontsize=20)

    _save(axes.figure, show, plan, output)


def mplot3d(plan: dict, output: str) -> None:
    """The points are drawn once, and the plane is replaced for each frame."""
    points, lines = np.array(plan["points"]), np.array(plan["lines"])
    low, high = points.min(axis=0), points.max(axis=0)
    axes = _figure(plan).add_subplot(projection="3d", xlabel="x1", ylabel="x2", zlabel="x3")
    axes.scatter(*points.T, c=plan["targets"], cmap="RdBu", s=60)
    axes.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]), zlim=(low[2], high[2]))
    x, y = np.meshgrid(*np.linspace(low[:2], high[:2], 10).T)

    def show(share: float) -> None:
        time = share * (len(lines) - 1)
        a, b, c, d = (np.interp(time, range(len(lines)), column) for column in lines.T)
        for surface in axes.collections[1:]:
            surface.remove()
        axes.plot_surface(x, y, -(a * x + b * y + d) / c, alpha=0.4, color="grey")
        axes.view_init(20, -60 + 40 * share)
        axes.set_title(f"{a:+.2f} x1 {b:+.2f} x2 {c:+.2f} x3 {d:+.2f} = 0", fontsize=20)

    _save(axes.figure, show, plan, output)


def _figure(plan: dict) -> Any:
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    return FigureCanvasAgg(Figure(np.divide(plan["size"], 100), dpi=100)).figure


def _save(figure: Any, show: Callable[[float], None], plan: dict, output: str) -> None:
    shares = np.linspace(0, 1, len(plan["ticks"])).repeat(plan["ticks"])
    save_frames(figure, show, shares, output)


if __name__ == "__main__":
    way, plan_path, output = sys.argv[1:]
    ways = {each.__name__: each for each in (recorded, display, mplot3d)}
    ways[way](json.loads(Path(plan_path).read_text()), output)
