"""Beats from a list of captions, each of which may open with a movement."""

from collections.abc import Sequence
from typing import NamedTuple

from .moments import Beat, Moment, Phase, captioned


class Cue(NamedTuple):
    title: str  # of its slide
    caption: str
    move: float = 0  # seconds
    phase: Phase = Phase.MOVE  # for a picture of a run: how far its first step has got


def beats_of(cues: Sequence[Cue]) -> list[Beat]:
    beats = []
    for index, cue in enumerate(cues):
        moment = Moment(cue.phase, step=1, caption=cue.caption, cue=index)
        if cue.move:
            beats.append(Beat(moment, cue.move, cue.move * 0.8, moves=True))
        beats.append(Beat(moment, 2.6, 2, stop=True))
    return captioned(beats, lambda moment: moment.caption)
