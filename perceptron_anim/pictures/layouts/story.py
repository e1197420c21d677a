"""All that there is to show and to tabulate, before any of it is drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...errors import InputError
from ...learning import Run
from ...options import PictureOptions
from ...words.table import Table
from . import SIDE_BY_SIDE, arrange, check, layout_named

if TYPE_CHECKING:
    from ...canvas import Look, Scene
    from ...story.moments import Narrator


@dataclass(frozen=True)
class Story:
    title: str
    scenes: Callable[["Look", str, float], Sequence["Scene"]]  # from a look, a title and seconds
    runs: Sequence[Run] = ()
    labels: Sequence[str] = ()  # of runs side by side
    tables: Sequence[Table] = ()  # of a story with no runs
    longest: float = 90
    narrowest: float = 720
    check: Callable[[], None] = lambda: None  # refuses what could be tabulated but not drawn


def run_story(
    runs: Sequence[Run],
    picture: PictureOptions,
    layout: str = "plane",
    labels: Sequence[str] = (),
    title: str | None = None,
    narrator: "Narrator | None" = None,
    longest: float = 90,
) -> Story:
    """Runs in a layout. The user's choice of layout and labels comes before the ones given."""
    name, labels = picture.layout or layout, picture.labels or labels
    if picture.labels and len(labels) != len(runs):
        raise InputError(
            f"--labels has {len(labels)} names, but needs one for each run: {len(runs)}"
        )
    chosen = layout_named(name)
    chosen = SIDE_BY_SIDE if len(runs) > 1 else chosen

    def scenes(look: "Look", title: str, seconds: float) -> list["Scene"]:
        from .page import Page

        return [arrange(name, Page(look, title, runs, seconds, narrator, labels))]

    longest = longest if narrator and chosen.needs_plane else chosen.longest
    narrowest = 720 if narrator else chosen.narrowest
    heading = chosen.title if title is None else title
    return Story(heading, scenes, runs, labels, (), longest, narrowest, lambda: check(name, runs))
