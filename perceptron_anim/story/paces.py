"""How long each phase of a step takes."""

from typing import NamedTuple

from .moments import Phase


class Pace(NamedTuple):
    seconds: dict[Phase, tuple[float, float]]  # slow enough to talk over, and brisk
    hurried: float  # for each correct pick that is hurried through
    slow_updates: int
    whole_steps: int  # an ordered run up to this long is shown step by step, if it fits
    flowing: tuple[Phase, ...] = ()  # the phases that open with a movement
    gradual_steps: int = 2  # shown before the long movement of a gradual run


WATCHING = Pace(
    {
        Phase.PICK: (0.6, 0.25),
        Phase.VERDICT: (1.0, 0.4),
        Phase.MOVE: (0.9, 0.5),
        Phase.REST: (0.5, 0.25),
    },
    hurried=0.12,
    slow_updates=3,
    whole_steps=12,
)
# Only the lines move: no point is picked out.
GLIDING = WATCHING._replace(
    seconds={Phase.MOVE: (0.7, 0.5), Phase.REST: (0.4, 0.1)}, hurried=0.04, gradual_steps=0
)
READING = Pace(
    {
        Phase.PICK: (1.0, 0.4),
        Phase.SUM: (2.6, 1.2),
        Phase.PREDICT: (1.5, 0.7),
        Phase.ERROR: (1.5, 0.6),
        Phase.VERDICT: (3.0, 1.4),
        Phase.MOVE: (0.9, 0.5),
        Phase.REST: (0.8, 0.3),
    },
    hurried=0.2,
    slow_updates=2,
    whole_steps=56,
    flowing=(Phase.SUM,),
    gradual_steps=5,
)
FLOWING = READING._replace(flowing=(Phase.SUM, Phase.PREDICT))
ADDING = READING._replace(
    seconds={
        Phase.PICK: (1.0, 0.4),
        Phase.VERDICT: (3.2, 1.6),
        Phase.MOVE: (1.2, 0.7),
        Phase.REST: (1.6, 0.7),
    },
    slow_updates=3,
    flowing=(Phase.VERDICT,),
)
