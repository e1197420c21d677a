"""Which slides a clip makes, and the part of the clip that each shows."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...canvas import Clip, Look, Notes, Stop

_BLINK = 0.1  # seconds: words that fade in so quickly are not worth a video


class Slide(NamedTuple):
    ticks: range  # of one, for a still
    look: Look
    notes: Notes
    section: int  # from 0; the whole clip has one of its own, after the others

    @property
    def is_video(self) -> bool:
        return len(self.ticks) > 1


def slides(clip: Clip) -> Iterator[Slide]:
    parts = [section.stops for section in clip.sections] or [range(len(clip.stops))]
    for section, stops in enumerate(parts):
        for stop, ticks in _shown(clip.stops[stops.start : stops.stop], clip.fps):
            yield Slide(ticks, stop.look, _notes(stop), section)
    say = clip.look.say
    title = say("notes.whole_title", title=clip.title or say("title.untitled"))
    yield Slide(range(clip.ticks), clip.look, Notes(title, [say("notes.whole")]), len(parts))


def _shown(stops: Sequence[Stop], fps: int) -> Iterator[tuple[Stop, range]]:
    """A video opens on the stop before, so that nothing jumps at a click.

    It ends as soon as its picture is still, or a click would be spent on ending its pause.
    """
    yield stops[0], _still(stops[0])
    for before, stop in pairwise(stops):
        settled = stop.tick + 1 - stop.held
        moves = settled - before.tick - 1 > _BLINK * fps
        if moves:
            yield stop, range(before.tick, settled + 1)
        if not moves or stop is stops[-1]:  # the outcome is seen where no video plays
            yield stop, _still(stop)


def _still(stop: Stop) -> range:
    return range(stop.tick, stop.tick + 1)


def _notes(stop: Stop) -> Notes:
    """With all that the picture says."""
    title, lines = stop.notes
    shown = ["\t".join(row) for passage in stop.transcript for row in passage.rows]
    heading = [stop.look.say("player.in_picture")] if shown else []
    return Notes(title, [*lines, *heading, *shown])
