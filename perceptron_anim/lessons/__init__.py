"""The lessons. Each is one file with a `storyboard`, and one line in this table."""

from collections.abc import Callable
from importlib import import_module

from ..errors import InputError, listing, quoted, suggestion
from ..pictures.layouts import cue_story, run_story, with_epilogue
from ..story import Cue, Moment, Narrator, Part, Phase, Shot, Story
from ..story.story import one_after_another
from .brief import Brief
from .endings import ending, number
from .stretches import Stretch, Stretches, news, outlook

__all__ = [
    "LESSONS",
    "PORTRAIT",
    "Brief",
    "Cue",
    "InputError",
    "Moment",
    "Narrator",
    "Part",
    "Phase",
    "Shot",
    "Story",
    "Storyboard",
    "Stretch",
    "Stretches",
    "cue_story",
    "ending",
    "news",
    "number",
    "one_after_another",
    "outlook",
    "run_story",
    "tell",
    "with_epilogue",
]

Storyboard = Callable[[Brief], Story]
PORTRAIT = 405  # the width of a 9:16 frame, as the `narrowest` of a story that can fill one

LESSONS = {
    "neuron": "a nerve cell beside its model, and values flowing through",
    "threshold": "a spam filter, its error, and why a threshold is a bias",
    "activations": "one sum through step, sign, sigmoid, tanh and ReLU",
    "regions": "the positive and the negative side of a line",
    "transformations": "what A, B and C each do to the line Ax + By + C = 0",
    "trick": "a random line, a random point, move if it is wrong, repeat",
    "bias": "the same picks without a bias and with one",
    "worked-or": "OR by hand, row by row, up to a clean epoch",
    "gates": "AND, OR, NAND and NOR learned side by side",
    "learning-rate": "three rates from one start",
    "xor": "why one perceptron fails, and how three succeed",
    "convergence": "updates as vectors, counted against the theorem's bound",
    "dimensions": "a point, a line, a plane, and any number of features",
    "lift": "points rise into a third feature, and a plane comes down as a curve",
    "scaling": "the same marks, raw and standardized, and why one crawls",
    "pocket": "on overlapping classes, keep the best line so far, or the mean",
    "margin": "any line that works, or the one down the middle",
    "sigmoid": "the step softens into a probability, and every point pushes",
    "network": "hidden units' lines move, and together bend the boundary",
}


def lesson_named(given: str) -> str:
    name = str(given).lower()
    if name not in LESSONS:
        hint = suggestion(name, LESSONS) or f"; there are {listing(LESSONS)}"
        raise InputError(f"there is no lesson {quoted(given)}{hint}")
    return name


def tell(lesson: str | Storyboard, brief: Brief) -> Story:
    if not callable(lesson):
        name = lesson_named(lesson)
        return tell(import_module(f".{name.replace('-', '_')}", __name__).storyboard, brief)
    story = lesson(brief)
    if not isinstance(story, Story):
        raise InputError("a storyboard must return a story, from run_story or cue_story")
    brief.refuse_unused()
    return story
