"""The beats before a run and after it, in which a picture in 3-D turns, or lifts its points."""

from collections.abc import Callable, Collection, Iterator

from .moments import Beat, Moment, Narrator, Part, Shot, captioned
from .ticks import FINAL_HOLD

# The seconds that each moves for, and then rests for at a stop.
_SECONDS = {
    Shot.FIRST: (0, 0.8),
    Shot.TURN: (1.3, 0),
    Shot.RISE: (2.0, 1.2),
    Shot.ALONG: (1.7, 2.0),
    Shot.CURVE: (1.8, 1.2),
    Shot.DOWN: (1.6, 0),
    Shot.ABOVE: (1.6, 2.0),
}
_MOST_SHARE = 0.55  # of a clip


def with_shots(
    direct: Callable[[float], list[Beat]],
    shots: Collection[Shot],
    seconds: float,
    narrator: Narrator | None,
) -> list[Beat]:
    """`direct` gives the beats of the run itself, to fit in so many seconds."""
    if not shots:
        return direct(seconds)
    needed = sum(sum(_SECONDS[shot]) for shot in shots)
    *beats, end = direct(seconds - min(needed, _MOST_SHARE * seconds))
    start, rises = beats[0].moment, Shot.RISE in shots
    first = start._replace(cue=Part.POINTS) if rises else start
    opening = list(_beats(first, sorted(shot for shot in shots if shot < Shot.RUN)))
    if narrator:  # a mere turn shares the caption of the start, which is held long enough already
        opening = captioned(opening, narrator, held=rises)
    if rises and not start.cue:  # no plane can be shown before the points have risen
        parts = (start._replace(cue=part) for part in (Part.LINE, Part.REGIONS))
        opening += [Beat(moment, 0.6, 0.4, moves=True) for moment in parts]
    closing = list(_beats(end.moment, sorted(shot for shot in shots if shot > Shot.RUN)))
    if closing:
        closing[-1] = closing[-1]._replace(seconds=end.seconds, least=FINAL_HOLD)
        end = end._replace(seconds=1.2, least=0.6)
    ending = [end, *closing]
    return [*opening, *beats, *(captioned(ending, narrator) if narrator else ending)]


def _beats(moment: Moment, shots: list[Shot]) -> Iterator[Beat]:
    for shot in shots:
        moving, resting = _SECONDS[shot]
        if moving:
            yield Beat(moment._replace(shot=shot), moving, 0.75 * moving, moves=True)
        if resting:
            yield Beat(moment._replace(shot=shot), resting, 0.5 * resting, stop=True)
