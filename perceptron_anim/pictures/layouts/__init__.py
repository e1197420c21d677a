"""Arrangements of panels. Each turns runs into a scene, and is imported only when used."""

import shlex
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from ...errors import InputError, counted, listing, quoted, suggestion
from ...learning import Run

if TYPE_CHECKING:
    from ...canvas import Scene
    from .page import Page


class Layout(NamedTuple):
    title: str
    longest: float  # seconds, unless --duration says otherwise
    narrowest: float  # the least width it can fill, when the height is 720
    needs_plane: bool = False


LAYOUTS = {
    "plane": Layout("The perceptron trick", 30, 400, needs_plane=True),
    "minimal": Layout("", 30, 400, needs_plane=True),
    "lecture": Layout("The perceptron, step by step", 90, 720),
    "neuron": Layout("Inside the perceptron", 90, 720),
    "geometry": Layout("Each update adds a vector", 90, 720),
}
SIDE_BY_SIDE = Layout("Side by side", 30, 720, needs_plane=True)


def layout_named(name: str) -> Layout:
    if name not in LAYOUTS:
        choices = listing(LAYOUTS, "or")
        raise InputError(f"--layout {quoted(name)} must be {choices}{suggestion(name, LAYOUTS)}")
    return LAYOUTS[name]


def check(name: str, runs: Sequence[Run]) -> None:
    """Refuse runs that this layout cannot show."""
    if len(runs) > 1 and not layout_named(name).needs_plane:
        raise InputError(f"runs side by side are shown as planes: leave out --layout {name}")
    for run in runs if layout_named(name).needs_plane else ():
        if len(run.data.features) != 2:
            raise InputError(_no_plane(run, alone=len(runs) == 1))


def _no_plane(run: Run, alone: bool) -> str:
    features, (low, high) = run.data.features, run.data.points.bounds()
    constant = [name for name, a, b in zip(features, low, high, strict=True) if a == b]
    varying = [name for name in features if name not in constant]
    if constant and len(varying) == 2:
        return (
            f"the plane needs two features, and {listing(map(quoted, constant))} never changes. "
            f"The bias needs no column of its own: add --features {shlex.quote(','.join(varying))}"
            ", and --notation w0 to write it as w₀"
        )
    ways = ["choose two with --features"] if len(features) > 2 else []
    ways += ["use --layout lecture or neuron"] if alone else []
    return (
        f"the plane needs two features, but there {'is' if len(features) == 1 else 'are'} "
        f"{counted(len(features), 'column')}, {listing(map(quoted, features))}: "
        f"{', or '.join(ways) or 'give data with two'}"
    )


def arrange(name: str, page: "Page") -> "Scene":
    module = import_module(f".{name if len(page.runs) == 1 else 'side_by_side'}", __name__)
    scene: Scene = module.arrange(page)
    return scene
