"""A spam filter, or the lecturer's own example: its threshold, its error, and then its bias."""

from ..canvas import Look, Scene
from ..pictures.layouts.example import example_scene, example_table
from ..pictures.layouts.page import Page
from ..pictures.layouts.story import Story
from ..story.cues import Cue
from ..story.moments import Phase
from ..words.figures import SETTINGS
from ..words.notation import Notation
from ..words.phrases import number
from .brief import Brief, one_step

SPAM_CLASSES = ("not spam", "spam")
SPAM_INPUTS = ("links", "times “free”", "attachments")


def storyboard(brief: Brief) -> Story:
    x, w, names = brief.inputs_and_weights("3, 2, 1", "0.8, 0.7, 0.6")
    bar, rate = brief.value("threshold", 3), brief.value("rate", 0.1)
    is_spam = not (
        names or brief.picture.class_names or brief.has("inputs") or brief.has("weights")
    )
    names = SPAM_INPUTS if is_spam else names
    classes = SPAM_CLASSES if is_spam else brief.picture.class_names
    said = one_step(x, True, init=w, threshold=bar)[0].prediction
    fixed = one_step(x, not said, names, init=w, threshold=bar, rate=rate)
    biased = one_step(x, not said, names, init=(*w, -bar), rate=rate)
    learned = biased.exact(1)
    again = one_step(x, not said, names, init=(*learned.w, learned.b), rate=rate)
    precision = Notation(fixed, brief.picture).precision
    z, new_z = (number(run[0].exact_z, precision) for run in (fixed, again))
    reaches = "reaches" if said else "is below"
    thing, decider = ("mail", "filter") if is_spam else ("example", "perceptron")

    def answer(side: int) -> str:
        return f"{side}: {classes[side]}" if classes else str(side)

    opening = (
        Cue("A mail", "A spam filter counts a few things in a mail. Each count has a weight.")
        if is_spam
        else Cue("An example", "An example has a value for each input. Each input has a weight.")
    )
    deciding = [
        opening._replace(phase=Phase.PICK),
        Cue("The sum", f"The weighted sum of this {thing} is {z}.", 1.8, Phase.SUM),
        Cue(
            "The threshold",
            f"That {reaches} the threshold θ, which is {number(bar, SETTINGS)}, "
            f"so the {decider} says {answer(said)}.",
            1.4,
            Phase.PREDICT,
        ),
        Cue(
            "The error",
            f"Suppose the right answer was {answer(int(not said))}. "
            "The error is the target minus the computed output.",
            0,
            Phase.ERROR,
        ),
    ]
    learning = [
        Cue(
            "Threshold and bias",
            "z ≥ θ says the same as z − θ ≥ 0. So a threshold θ is a bias of −θ, "
            "and the sum is now compared with 0.",
            0,
            Phase.SUM,
        ),
        Cue(
            "What can change",
            "The inputs are given, so the weights and the bias must change: "
            f"each by rate × error × its input. Here the rate is {number(rate, SETTINGS)}.",
            1.4,
            Phase.MOVE,
        ),
    ]
    now = "gets it right" if not again[0].mistake else "needs more updates to get it right"
    checking = [
        Cue("Once more", f"For the same {thing} the sum is now {new_z}.", 1.4, Phase.SUM),
        Cue(
            "The new answer",
            f"The {decider} says {answer(again[0].prediction)}. It {now}.",
            1.2,
            Phase.PREDICT,
        ),
    ]

    def scenes(look: Look, title: str, _: float) -> list[Scene]:
        parts = (fixed, deciding), (biased, learning), (again, checking)
        return [example_scene(Page(look, title), run, cues) for run, cues in parts]

    return Story("A threshold decides", scenes, tables=[example_table(f"A {decider}'s sum", fixed)])
