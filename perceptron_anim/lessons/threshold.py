"""A spam filter: its threshold, its error, and the threshold as a bias."""

from ..drawing import Look
from ..layouts.page import Page
from ..layouts.story import Story
from ..stage import Scene
from ..timeline.beats import Phase
from .kit.brief import Brief, one_step
from .kit.cues import Cue
from .kit.example import example_scene, example_table
from .kit.phrases import number

CLASSES = ("not spam", "spam")


def storyboard(brief: Brief) -> Story:
    x, w = brief.inputs_and_weights("3, 2, 1", "0.8, 0.7, 0.6")
    bar, rate = brief.value("threshold", 3), brief.value("rate", 0.1)
    names = ("links", "times “free”", "attachments") if len(x) == 3 else ()
    said = one_step(x, True, init=w, threshold=bar)[0].prediction
    fixed = one_step(x, not said, names, init=w, threshold=bar, rate=rate)
    biased = one_step(x, not said, names, init=(*w, -bar), rate=rate)
    learned = biased.exact(1)
    again = one_step(x, not said, names, init=(*learned.w, learned.b), rate=rate)
    reaches = "reaches" if said else "is below"
    deciding = [
        Cue(
            "A mail",
            "A spam filter counts a few things in a mail. Each count has a weight.",
            0,
            Phase.PICK,
        ),
        Cue(
            "The sum",
            f"The weighted sum of this mail is {number(fixed[0].exact_z)}.",
            1.8,
            Phase.SUM,
        ),
        Cue(
            "The threshold",
            f"That {reaches} the threshold θ, which is {number(bar)}, "
            f"so the filter says {said}: {CLASSES[said]}.",
            1.4,
            Phase.PREDICT,
        ),
        Cue(
            "The error",
            f"Suppose the mail was really {CLASSES[not said]}. "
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
            f"each by rate × error × its input. Here the rate is {number(rate)}.",
            1.4,
            Phase.MOVE,
        ),
    ]
    now = "gets it right" if not again[0].mistake else "needs more updates to get it right"
    checking = [
        Cue(
            "Once more",
            f"For the same mail the sum is now {number(again[0].exact_z)}.",
            1.4,
            Phase.SUM,
        ),
        Cue(
            "The new answer",
            f"The filter says {CLASSES[again[0].prediction]}: it {now}.",
            1.2,
            Phase.PREDICT,
        ),
    ]

    def scenes(look: Look, title: str, _: float) -> list[Scene]:
        parts = (fixed, deciding), (biased, learning), (again, checking)
        return [example_scene(Page(look, title), run, cues) for run, cues in parts]

    return Story(
        "A threshold decides", scenes, tables=[example_table("A spam filter's sum", fixed)]
    )
