"""Fits beats into the clip's length, in whole ticks of the frame rate."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate

from .moments import Beat, Moment, Phase, ease

FINAL_HOLD = 2.0
_ENTRANCE = 0.08  # seconds
_BRISK = 0.45  # seconds: a shorter beat opens with a cut, as all its time is needed for reading


def allot(beats: Sequence[Beat], fps: int, seconds: float, exactly: bool) -> list[int]:
    """Ticks for each beat. They last at most `seconds`, or exactly that."""
    if not exactly:
        seconds = min(seconds, sum(beat.seconds for beat in beats))
    ends = [round(time * fps) for time in accumulate(_lengths(beats, seconds))]
    fewest = [1, *(int(beat.stop) for beat in beats[1:-1]), math.ceil(FINAL_HOLD * fps)]
    if sum(fewest) > ends[-1]:  # too short for every stop to have a frame
        fewest[1:-1] = [0] * (len(beats) - 2)
    for index in range(len(ends) - 1):
        ends[index] = max(ends[index], (ends[index - 1] if index else 0) + fewest[index])
    for index in reversed(range(len(ends) - 1)):
        ends[index] = min(ends[index], ends[index + 1] - fewest[index + 1])
    return [end - start for start, end in zip([0, *ends], ends, strict=False)]


def moments(beat: Beat, before: Beat | None, ticks: int, fps: int) -> Iterator[tuple[Moment, int]]:
    """Each picture of a beat, and how long it stays. After its entrance, a pause is one picture."""
    opening = min(round(_ENTRANCE * fps), ticks // 2) if before and beat.seconds > _BRISK else 0
    if before and beat.moment.phase == before.moment.phase in (Phase.HURRY, Phase.SKIP):
        opening = 0  # one stretch, however many beats it takes
    for tick in range(1, (ticks if beat.moves else opening) + 1):
        moment = beat.moment
        if beat.moves:
            progress = ease(tick / ticks) if beat.eased else tick / ticks
            moment = moment._replace(progress=progress, seconds=ticks / fps)
        if before and tick <= opening:
            moment = moment._replace(entrance=tick / (opening + 1), before=before.moment)
        yield moment, 1
    if not beat.moves:
        yield beat.moment, ticks - opening


def _lengths(beats: Sequence[Beat], total: float) -> list[float]:
    if len(beats) == 1:
        return [total]
    natural, least = sum(beat.seconds for beat in beats), sum(beat.least for beat in beats)
    if total >= natural:
        return [beat.seconds * total / natural for beat in beats]
    if total >= least:
        share = (total - least) / (natural - least)
        return [beat.least + share * (beat.seconds - beat.least) for beat in beats]
    share = (total - FINAL_HOLD) / (least - beats[-1].least)
    return [*(beat.least * share for beat in beats[:-1]), FINAL_HOLD]
