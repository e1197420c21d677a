"""One step's arithmetic, as it would go on the blackboard. Every line is true as shown."""

from ..notation import Notation
from .batch import BatchBoard
from .board import Blackboard
from .hinge import HingeBoard
from .network import NetworkBoard

__all__ = ["Blackboard", "board_for"]

_OWN_BOARDS = {"batch": BatchBoard, "hinge": HingeBoard, "network": NetworkBoard}


def board_for(notation: Notation) -> type[Blackboard]:
    return _OWN_BOARDS.get(notation.run.options.learner, Blackboard)
