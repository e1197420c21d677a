"""Lecture animations of the perceptron learning, exact to the last digit.

>>> import perceptron_anim as pa
>>> pa.animate(pa.train("blobs")).save("trick.gif")  # doctest: +SKIP
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import InputError, Notice, OutputError
from .version import __version__

__all__ = [
    "Animation",
    "InputError",
    "Notice",
    "OutputError",
    "Recording",
    "Run",
    "Snapshot",
    "__version__",
    "animate",
    "batch",
    "join",
    "lesson",
    "record",
    "train",
]

if TYPE_CHECKING:
    from .animation import Animation
    from .api import animate, join, lesson, record, train
    from .apps.batches import batch
    from .learning import Snapshot
    from .runs import Recording, Run
else:  # importing on first use lets --help answer before numpy has loaded
    _HOMES = {"batch": ".apps.batches", "Snapshot": ".learning"}

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES.get(name, ".api"), __name__), name)

    def __dir__() -> list[str]:
        return __all__
