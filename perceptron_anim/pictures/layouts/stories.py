"""Stories from runs in a layout, or from cues and a picture of one's own."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from ...errors import InputError, listing, quoted, suggestion
from ...learning import Run
from ...options import PictureOptions
from ...story import Cue, Narrator, Story
from ...words import Table, Words
from . import needs

if TYPE_CHECKING:
    from ...canvas import Box, Look, Panel, Scene
    from .page import RunPage

Need = Callable[[Run, str, list[str]], None]
Picture = Callable[["Box", "Look"], Sequence["Panel"]]


class Layout(NamedTuple):
    needs: Need
    longest: float = 90  # seconds, unless --duration says otherwise


LAYOUTS = {
    "plane": Layout(needs.a_picture, 30),
    "space": Layout(needs.three_features, 30),
    "minimal": Layout(needs.a_picture, 30),
    "lecture": Layout(needs.arithmetic),
    "neuron": Layout(needs.arithmetic),
    "geometry": Layout(needs.weights),
    "code": Layout(needs.arithmetic),
}
_NARROWEST = 400  # so that text keeps its size down to 9:16
_OF_THE_DATA = ("plane", "space", "minimal")  # the number of features chooses their picture
_LIFTING = 15  # seconds, for the points to rise and to come down


def layout_named(name: str) -> Layout:
    if name not in LAYOUTS:
        choices = listing(LAYOUTS, "or")
        raise InputError(f"--layout {quoted(name)} must be {choices}{suggestion(name, LAYOUTS)}")
    return LAYOUTS[name]


def run_story(
    runs: Sequence[Run],
    picture: PictureOptions,
    layout: str = "plane",
    labels: Sequence[str] = (),
    title: str | None = None,
    narrator: Narrator | None = None,
    longest: float = 90,
    arrange: "Callable[[RunPage], Scene] | None" = None,
    builds: bool = False,
    of_lines: bool = False,
    slow_until: int = 0,
) -> Story:
    """Runs in a layout. The user's choice of layout and labels comes before the ones given.

    `arrange` takes the place of the given layout's own arrangement. With `builds`, the plane
    layout starts a piece at a time, and the moment's `cue` is the `Part`. A story `of_lines`
    refuses data whose picture would show some other boundary. If there is time, each update is
    shown up to the step `slow_until`, and the rest in a fast-forward.
    """
    is_network = len(runs) == 1 and bool(runs[0].learner) and not runs[0].is_linear
    name, names = picture.layout or layout, picture.labels or labels
    if picture.labels and len(names) != len(runs):
        raise InputError(
            f"--labels has {len(names)} names, but needs one for each run: {len(runs)}"
        )
    chosen, is_plane = layout_named(name), name in _OF_THE_DATA
    module = "side_by_side" if len(runs) > 1 else "plane" if name == "space" else name
    if len(runs) > 1 and picture.overlay:
        module = "overlay"
    if module == "plane" and is_network:
        module = "network"
    if title is None:
        title = _title(module, runs[0], Words.of(picture))

    def check() -> None:
        if len(runs) > 1 and not is_plane:
            raise InputError(f"runs side by side are shown as planes: leave out --layout {name}")
        for run in runs:
            if of_lines and is_plane:
                needs.two_features(run, name, [])
            chosen.needs(run, name, _layouts_for(run) if len(runs) == 1 else [])
        needs.comparison(runs, picture)

    def scenes(look: "Look", title: str, seconds: float) -> list["Scene"]:
        from .page import RunPage

        if is_plane and not narrator:
            needs.note_a_constant(runs[0])
        page = RunPage(look, title, runs, seconds, narrator, names, builds, slow_until)
        if arrange and name == layout:
            return [arrange(page)]
        return [import_module(f".{module}", __package__).arrange(page)]

    longest = longest if narrator and is_plane else chosen.longest
    if is_plane and not narrator and any(run.data.lift for run in runs):
        longest += _LIFTING
    return Story(title, scenes, runs, names, (), longest, _NARROWEST, check)


def cue_story(
    title: str,
    cues: Sequence[Cue],
    picture: Picture,
    tables: Sequence[Table] = (),
    narrowest: float = 720,
) -> Story:
    """One cue after another, under a picture that is given the room it may fill and the look."""
    if not cues:
        raise InputError("a story needs at least one cue")

    def scenes(look: "Look", title: str, _: float) -> list["Scene"]:
        from ...canvas import Page

        page = Page(look, title)
        panels = [panel.with_named_colours() for panel in picture(page.body, look)]
        return [page.cued(cues, panels)]

    return Story(title, scenes, tables=tables, narrowest=narrowest)


def with_epilogue(story: Story, cues: Sequence[Cue], picture: Picture, share: float) -> Story:
    """The story, and then cues under a picture of their own, which get this share of the time."""
    epilogue = cue_story(story.title, cues, picture)

    def scenes(look: "Look", title: str, seconds: float) -> list["Scene"]:
        told = story.scenes(look, title, seconds * (1 - share))
        return [*told, *epilogue.scenes(look, title, seconds * share)]

    return replace(story, scenes=scenes)


def _title(module: str, run: Run, say: Words) -> str:
    learner = run.options.learner if run.learner else ""
    if module == "plane" and not learner:
        return say("title.recording")
    if learner in ("", "perceptron") or module in ("minimal", "side_by_side", "overlay"):
        return say(f"title.{module}")
    name = say(f"learner.{learner}")
    return (
        say(f"title.of_learner.{module}", name=name)
        if f"title.of_learner.{module}" in say
        else name
    )


def _layouts_for(run: Run) -> list[str]:
    found = []
    for name, layout in LAYOUTS.items():
        with suppress(InputError):
            layout.needs(run, name, [])
            found.append(name)
    return found
