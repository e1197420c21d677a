"""Lecture animations of the perceptron learning, exact to the last digit.

>>> import perceptron_anim as pa
>>> pa.animate(pa.train("blobs")).save("trick.gif")  # doctest: +SKIP
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import InputError, Notice, OutputError
from .version import __version__

if TYPE_CHECKING:
    from .animation import Animation
    from .api import Run, animate, lesson, train
    from .apps.batches import batch
    from .learning import Snapshot

__all__ = [
    "Animation",
    "InputError",
    "Notice",
    "OutputError",
    "Run",
    "Snapshot",
    "__version__",
    "animate",
    "batch",
    "lesson",
    "train",
]
_HOMES = {"batch": ".apps.batches", "Snapshot": ".learning"}


def __getattr__(name: str) -> Any:
    # Importing on first use lets --help answer before numpy has loaded.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES.get(name, ".api"), __name__), name)


def __dir__() -> list[str]:
    return __all__
