"""All that there is to show and to tabulate, before any of it is drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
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


def one_after_another(*stories: Story) -> Story:
    """Under the first one's title. They share the time equally."""

    def scenes(look: "Look", title: str, seconds: float) -> list["Scene"]:
        each = seconds / len(stories)
        return [scene for story in stories for scene in story.scenes(look, title, each)]

    def check() -> None:
        for story in stories:
            story.check()

    # A run that two of them show is tabulated once.
    named = {
        run: name for s in stories[::-1] for run, name in zip(s.runs, s.run_names, strict=True)
    }
    runs = list(dict.fromkeys(run for story in stories for run in story.runs))
    longest = sum(story.longest for story in stories)
    names = [named[run] for run in runs]
    return replace(
        stories[0], scenes=scenes, runs=runs, run_names=names, longest=longest, check=check
    )
