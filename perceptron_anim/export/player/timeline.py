"""What the page knows of a clip: when it rests, and what there is to read at each tick."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise

from ...canvas import Clip, Notes, Scene
from ...story.moments import Beat

_LONGEST_LULL = 0.7  # seconds: after longer, a presenter takes a pause for the stop
_EQUALS = re.compile("[=≈]")


def timeline(clip: Clip) -> dict[str, object]:
    return {
        "size": clip.size,
        "fps": clip.fps,
        "ticks": clip.ticks,
        "sections": [
            {"name": each.name, "stop": each.stops.start, "start": each.ticks.start}
            for each in clip.sections
        ],
        "stops": list(_stops(clip)),
        "captions": [{"start": start, **notes._asdict()} for start, notes in _captions(clip)],
        "lulls": list(_lulls(clip)),
    }


def _stops(clip: Clip) -> Iterator[dict[str, object]]:
    for number, stop in enumerate(clip.stops, 1):
        title = stop.notes.title
        yield {
            "settled": stop.tick + 1 - stop.held,
            "tick": stop.tick,
            "title": title,
            "place": clip.look.say(
                "player.place", number=number, total=len(clip.stops), title=title
            ),
            "transcript": [
                {"rows": each.rows, "headed": each.has_headings} for each in stop.transcript
            ],
        }


def _beats(clip: Clip) -> Iterator[tuple[Scene, Beat, range]]:
    """Each with its ticks."""
    ends = accumulate(length for _, _, length in clip.beats)
    for (scene, beat, length), end in zip(clip.beats, ends, strict=True):
        yield scene, beat, range(end - length, end)


def _captions(clip: Clip) -> Iterator[tuple[int, Notes]]:
    """Each with its first tick. Every beat has its own, as the next stop's would run ahead."""
    stops = iter(clip.stops)
    for scene, beat, ticks in _beats(clip):
        if beat.moves:  # the numbers on screen are in between, so no equation is theirs
            title, lines = scene.notes(beat.moment, None)
            words = [t for t in lines if t == beat.moment.caption or not _EQUALS.search(t)]
            yield ticks.start, Notes(title, words)
        if beat.stop:
            yield ticks[-1] if beat.moves else ticks.start, next(stops).notes
        elif not beat.moves:
            yield ticks.start, scene.notes(beat.moment, None)


def _lulls(clip: Clip) -> Iterator[dict[str, int]]:
    """The ends of long pauses between stops, which stepping leaves out.

    A pause that is the last chance to read a caption stays whole.
    """
    kept = max(1, round(_LONGEST_LULL * clip.fps))
    for (_, beat, ticks), (_, following, _) in pairwise(_beats(clip)):
        is_idle = not (beat.moves or beat.stop) and beat.moment.caption == following.moment.caption
        if is_idle and len(ticks) > kept + 1:
            yield {"start": ticks[kept], "end": ticks[-1]}
