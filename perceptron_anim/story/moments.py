"""Moments, the beats that hold them, and captions that get time to be read."""

from collections.abc import Callable, Sequence
from enum import IntEnum, auto
from itertools import groupby
from typing import NamedTuple


class Phase(IntEnum):
    """From PICK to REST, in the order that a step goes through them."""

    START = auto()
    PICK = auto()
    SUM = auto()
    PREDICT = auto()
    ERROR = auto()
    VERDICT = auto()
    SHIFT = auto()  # only b changes
    TURN = auto()  # only w changes
    MOVE = auto()  # both change
    REST = auto()
    HURRY = auto()  # through picks that change nothing
    SKIP = auto()  # fast-forward through updates
    END = auto()


MOVES = (Phase.SHIFT, Phase.TURN, Phase.MOVE)


class Moment(NamedTuple):
    """All that decides one picture."""

    phase: Phase
    step: int = 0  # in a storyboard, the cue
    since: int = 0  # the step whose result a movement starts from
    span: tuple[int, int] = (0, 0)  # the first and last step being hurried or skipped
    progress: float = 1.0  # eased, through a movement
    seconds: float = 0.0  # that the whole movement takes
    caption: str = ""

    @property
    def counted_step(self) -> int:
        """In a fast-forward, counters change halfway, when the picture does."""
        return self.since if self.phase == Phase.SKIP and self.progress < 0.5 else self.step

    @property
    def reached(self) -> Phase:
        """The last phase whose result is known: not one whose values are still flowing."""
        return Phase(self.phase - (self.progress < 1 and self.phase < Phase.VERDICT))


class Beat(NamedTuple):
    moment: Moment
    seconds: float
    least: float  # the shortest time in which it still makes sense
    moves: bool = False
    stop: bool = False  # whether a presenter stops at its end


Narrator = Callable[[Moment], str | None]  # None keeps the caption before


def ease(time: float) -> float:
    return time * time * (3 - 2 * time)


def captioned(beats: Sequence[Beat], narrator: Narrator) -> list[Beat]:
    """The beats with captions, held longer wherever a caption could not be read in time."""
    told, caption = [], ""
    for beat in beats:
        caption = narrator(beat.moment) or caption
        told.append(beat._replace(moment=beat.moment._replace(caption=caption)))
    result, said = list[Beat](), set[str]()
    for caption, same in groupby(told, lambda beat: beat.moment.caption):
        *first, last = same
        reading = 1.0 + len(caption) / 17  # the pace of television subtitles
        seconds = max(last.seconds, reading - sum(beat.seconds for beat in first))
        least = max(last.least, 0.85 * reading - sum(beat.least for beat in first))
        # A caption that no stop would show gets one, the first time that it is said.
        unseen = caption not in said and not any(beat.stop for beat in first)
        stop = last.stop or (unseen and last.moment.phase < Phase.VERDICT)
        result += [*first, last._replace(seconds=seconds, least=min(least, seconds), stop=stop)]
        said.add(caption)
    return result
