"""One step's arithmetic, as it would go on the blackboard. Every line is true as shown."""

from ..notation import Notation
from .batch import BatchBoard
from .board import Blackboard
from .hinge import HingeBoard
from .network import NetworkBoard

__all__ = ["Blackboard", "board_for"]


def board_for(notation: Notation) -> type[Blackboard]:
    run = notation.run
    if notation.is_network:
        return NetworkBoard
    if run.learner and run.learner.has_margin:
        return HingeBoard
    return BatchBoard if run.is_batch else Blackboard
