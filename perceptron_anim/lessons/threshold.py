"""A spam filter, or the lecturer's own example: its threshold, its error, and then its bias."""

from ..canvas import Look, Page, Scene
from ..learning import one_step
from ..pictures.neuron import OUTPUTS, example_scenes, example_table
from ..words import SETTINGS, Notation
from . import PORTRAIT, Brief, Phase, Story, number


def storyboard(brief: Brief) -> Story:
    say, cue, classes = brief.say, brief.cue, brief.picture.class_names
    x, w, names = brief.example("3, 2, 1", "0.8, 0.7, 0.6")
    threshold, rate = brief.value("threshold", 3), brief.value("rate", 0.1)
    story = "threshold.own"
    if not (names or classes or brief.has("inputs") or brief.has("weights")):
        story = "threshold.spam"
        names = tuple(say(f"{story}.{name}") for name in ("links", "free", "attachments"))
        classes = say(f"{story}.negative"), say(f"{story}.positive")
    answers = [f"{side}: {classes[side]}" if classes else str(side) for side in (0, 1)]
    sides = classes or OUTPUTS

    said = one_step(x, True, init=w, threshold=threshold)[0].prediction
    fixed = one_step(x, not said, names, init=w, threshold=threshold, rate=rate)
    biased = one_step(x, not said, names, init=(*w, -threshold), rate=rate)
    learned = biased.exact(1)
    again = one_step(x, not said, names, init=(*learned.w, learned.b), rate=rate)
    precision = Notation(fixed, brief.picture).precision

    deciding = [
        cue(f"{story}.opening", 0, Phase.PICK),
        cue(f"{story}.sum", 5, Phase.SUM, z=number(fixed[0].exact_z, precision, say)),
        cue(
            f"{story}.reaches" if said else f"{story}.below",
            1.4,
            Phase.PREDICT,
            threshold=number(threshold, SETTINGS, say),
            answer=answers[said],
        ),
        cue("threshold.error", 0, Phase.ERROR, answer=answers[1 - said]),
    ]
    learning = [
        cue("threshold.bias", 4, Phase.SUM),
        cue("threshold.change", 0, Phase.VERDICT, rate=number(rate, SETTINGS, say)),
        cue("threshold.slide", 3, Phase.MOVE),
    ]
    result = f"{story}.wrong" if again[0].mistake else f"{story}.right"
    checking = [
        cue(f"{story}.again", 2.4, Phase.SUM, z=number(again[0].exact_z, precision, say)),
        cue(result, 1.2, Phase.PREDICT, answer=answers[again[0].prediction]),
    ]

    def scenes(look: Look, title: str, _: float) -> list[Scene]:
        parts = {fixed: deciding, biased: learning, again: checking}
        return list(example_scenes(Page(look, title), parts, sides))

    table = example_table(say(f"{story}.table"), fixed, say)
    return Story(say("threshold.title"), scenes, tables=[table], narrowest=PORTRAIT)
