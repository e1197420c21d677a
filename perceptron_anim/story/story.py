"""All that there is to show and to tabulate, before any of it is drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..canvas import Look, Scene
    from ..learning import Run
    from ..words import Table


@dataclass(frozen=True)
class Story:
    title: str
    scenes: Callable[["Look", str, float], Sequence["Scene"]]  # from a look, a title and seconds
    runs: Sequence["Run"] = ()
    run_names: Sequence[str] = ()  # of runs side by side
    tables: Sequence["Table"] = ()  # of a story with no runs
    longest: float = 90  # seconds, unless --duration says otherwise
    narrowest: float = 720  # the least width it can fill, when the height is 720
    check: Callable[[], None] = lambda: None  # refuses what could be tabulated but not drawn
