"""Moments, the beats that hold them, and captions that get time to be read."""

from collections.abc import Callable, Sequence
from enum import IntEnum, auto
from itertools import groupby
from typing import NamedTuple
from unicodedata import east_asian_width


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


class Part(IntEnum):
    """The cues of a start that is built a piece at a time."""

    POINTS = 1
    LINE = 2
    REGIONS = 3


class Shot(IntEnum):
    """What a picture in 3-D does before the run and after it, in order."""

    FIRST = -3  # stands still
    TURN = -2  # to the view that the run is watched from
    RISE = -1  # lifted points, to their third feature
    RUN = 0
    ALONG = 1  # turns to look along the last plane
    CURVE = 2  # turns back, and draws where the plane cuts the lifted surface
    DOWN = 3  # the points and the curve come down
    ABOVE = 4  # turns to look down on the two given features


class Moment(NamedTuple):
    """All that decides one picture."""

    phase: Phase
    step: int = 0
    since: int = 0  # the step whose result a movement starts from
    span: tuple[int, int] = (0, 0)  # the first and last step hurried or skipped, now or just before
    progress: float = 1.0  # eased, through a movement
    seconds: float = 0.0  # that the whole movement takes
    caption: str = ""
    cue: int = 0  # from 0: in a scene of cues, or of the parts of a fast-forward
    time: float = 0.0  # seconds into the clip
    entrance: float = 1.0  # rises to 1 as a beat opens, while what is new comes in
    before: "Moment | None" = None  # during the entrance, the end of the beat before
    shot: Shot = Shot.RUN

    @property
    def in_step(self) -> bool:
        """Whether one step is being shown."""
        return Phase.PICK <= self.phase <= Phase.REST

    @property
    def is_judged(self) -> bool:
        """Whether the viewer knows by now if the step's point was right."""
        return Phase.ERROR <= self.phase <= Phase.HURRY

    @property
    def is_applied(self) -> bool:
        """Whether the step's update has begun to change the model."""
        return self.phase > Phase.VERDICT

    def through(self, cue: int) -> float:
        """How far this cue's movement has gone: 0 before it, and 1 once it is over."""
        return self.progress if self.cue == cue else float(self.cue > cue)

    def built(self, part: "Part") -> float:
        """How far this part of a run's picture has come in. Only a lesson builds it by parts."""
        return self.through(part) if self.phase == Phase.START and self.cue else 1.0

    @property
    def counted_step(self) -> int:
        """In a fast-forward, counters change halfway, when the picture does."""
        return self.since if self.phase == Phase.SKIP and self.progress < 0.5 else self.step

    @property
    def steps_done(self) -> int:
        """Those whose update the picture shows."""
        return self.counted_step if self.is_applied else self.since

    @property
    def reached(self) -> Phase:
        """The last phase whose result is known: not one whose values are still flowing."""
        is_flowing = self.progress < 1 and self.phase < Phase.VERDICT
        return Phase(self.phase - 1) if is_flowing else self.phase


class Beat(NamedTuple):
    moment: Moment
    seconds: float
    least: float  # the shortest time in which it still makes sense
    moves: bool = False
    stop: bool = False  # whether a presenter stops at its end
    eased: bool = True  # false for a movement that runs on into the next


Narrator = Callable[[Moment], str | None]  # None keeps the caption before


def ease(time: float) -> float:
    return time * time * (3 - 2 * time)


def _length(caption: str) -> int:
    """A Chinese character takes about as long to read as two letters."""
    return sum(2 if east_asian_width(character) == "W" else 1 for character in caption)


def captioned(beats: Sequence[Beat], narrator: Narrator, held: bool = True) -> list[Beat]:
    """The beats with captions, held longer wherever a caption could not be read in time."""
    told, caption = [], ""
    for beat in beats:
        caption = narrator(beat.moment) or caption
        told.append(beat._replace(moment=beat.moment._replace(caption=caption)))
    if not held:
        return told
    result, said = list[Beat](), set[str]()
    for caption, same in groupby(told, lambda beat: beat.moment.caption):
        *first, last = same
        reading = 1.0 + _length(caption) / 17  # the pace of television subtitles
        seconds = max(last.seconds, reading - sum(beat.seconds for beat in first))
        least = max(last.least, 0.85 * reading - sum(beat.least for beat in first))
        # A caption that no stop would show gets one, the first time that it is said.
        unseen = caption not in said and not any(beat.stop for beat in first)
        stop = last.stop or (unseen and last.moment.phase < Phase.VERDICT)
        result += [*first, last._replace(seconds=seconds, least=min(least, seconds), stop=stop)]
        said.add(caption)
    return result
