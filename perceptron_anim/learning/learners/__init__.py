"""The learners. Each is one file, and one line in this table."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...data.dataset import Dataset
from ...errors import Unused, listing
from ...options import TrainingOptions, flag
from ..learner import Learner
from .adaline import Adaline
from .averaged import Averaged
from .batch import Batch
from .hinge import Hinge
from .logistic import Logistic
from .network import Backpropagation
from .perceptron import Perceptron
from .pocket import Pocket

LEARNERS: dict[str, type[Learner]] = {
    "perceptron": Perceptron,
    "pocket": Pocket,
    "averaged": Averaged,
    "batch": Batch,
    "adaline": Adaline,
    "logistic": Logistic,
    "hinge": Hinge,
    "network": Backpropagation,
}


def learner_for(data: Dataset, given: Mapping[str, Any], among_others: bool = False) -> Learner:
    """`among_others`, it passes over the options that are for other learners."""
    name = TrainingOptions.read("learner", given.get("learner") or "perceptron")
    kind = LEARNERS[name]
    own = {key: value for key, value in given.items() if value is not None and value is not False}
    for key in [key for key in own if key not in kind.takes]:
        if takers := [other for other, each in LEARNERS.items() if key in each.takes]:
            if not among_others:
                who = listing(takers, "or")
                raise Unused(f"{flag(key)} is for --learner {who}, not {name}: leave it out", [key])
            del own[key]
    options = TrainingOptions.of(own)
    defaults = {key: value for key, value in kind.defaults(data, options).items() if key not in own}
    return kind(data, replace(options, **defaults))
