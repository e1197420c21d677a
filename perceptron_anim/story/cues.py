"""A scene from a list of captions, each of which may open with a movement."""

from collections.abc import Sequence
from typing import NamedTuple

from ..canvas import Notes, Panel, Scene
from ..pictures.layouts.page import Page
from .moments import Beat, Moment, Phase, captioned


class Cue(NamedTuple):
    title: str  # of its slide
    caption: str
    move: float = 0  # seconds
    phase: Phase | None = None  # to show a run's first step; otherwise a moment's step is its cue


def beats_of(cues: Sequence[Cue]) -> list[Beat]:
    beats = []
    for index, cue in enumerate(cues):
        moment = (
            Moment(cue.phase, 1, 0) if cue.phase else Moment(Phase.MOVE, index, max(0, index - 1))
        )
        # Cues can share a caption, a phase and a step. The span, unused here, tells them apart.
        moment = moment._replace(caption=cue.caption, span=(index, index))
        if cue.move:
            beats.append(Beat(moment, cue.move, cue.move * 0.8, moves=True))
        beats.append(Beat(moment, 2.6, 2, stop=True))
    return captioned(beats, lambda moment: moment.caption)


def cued_scene(page: Page, cues: Sequence[Cue], panels: Sequence[Panel]) -> Scene:
    def notes(moment: Moment, _: Moment | None) -> Notes:
        return Notes(cues[moment.span[0]].title, [moment.caption])

    return Scene([*page.panels, *panels], beats_of(cues), notes)
