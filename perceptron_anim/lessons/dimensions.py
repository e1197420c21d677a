"""The same examples with one feature, two, three and all of them."""

from dataclasses import replace
from typing import Any

from ..canvas import Look, Scene
from ..learning import Run
from ..words import Notation
from . import (
    PORTRAIT,
    Brief,
    InputError,
    Moment,
    Narrator,
    Part,
    Phase,
    Shot,
    Story,
    Stretches,
    ending,
    outlook,
    run_story,
)

IRIS = ("petal_length", "sepal_width", "sepal_length", "petal_width")
SEED = 37  # each run then takes a handful of updates
FREE = dict.fromkeys(["init", "no_bias", "threshold"])  # each boundary must be there, and move
SECONDS = {1: 19, 2: 20, 3: 27}  # by the number of features
SECONDS_FOR_MORE = 24


def train(brief: Brief) -> list[Run]:
    """On the first feature, on the first two and the first three, and on all."""
    own: dict[str, Any] = {"order": "mistakes"}
    if not brief.has("data"):
        own |= {"features": IRIS, "standardize": True, "seed": SEED}
    whole = brief.train("iris", FREE, **own)
    names, alike = whole.data.features, {**FREE, "standardize": bool(whole.data.scaling)}
    fewer = [{**alike, "features": names[:count]} for count in range(1, min(4, len(names)))]
    return [*(brief.train("iris", fixed, **own) for fixed in fewer), whole]


def narrator_of(run: Run, brief: Brief) -> Narrator:
    say, notation = brief.say, Notation(run, brief.picture)
    shape, count, stretches = notation.shape, len(notation.inputs), Stretches([run])

    def narrator(moment: Moment) -> str:
        if moment.phase == Phase.START and moment.cue == Part.POINTS:
            return say("dimensions.points", shape=shape, features=count)
        if moment.phase == Phase.START:
            threshold = notation.threshold
            return say(
                "dimensions.boundary", shape=shape, sum=notation.sum_rule, threshold=threshold
            )
        if moment.phase != Phase.END:
            stretch = stretches.at(moment)
            if stretch.order == 0:
                return say("dimensions.learning", shape=shape)
            return outlook(run, stretch, say)
        if moment.shot == Shot.ALONG:
            return say("lift.gap" if run.outcome == "converged" else "lift.no_gap")
        return say.sentences(ending(run, say), say("dimensions.moral") if count > 3 else "")

    return narrator


def storyboard(brief: Brief) -> Story:
    if brief.picture.layout not in (None, "plane", "minimal"):
        raise InputError(
            "this lesson has a picture for each number of features: leave out --layout"
        )
    say, runs = brief.say, train(brief)
    names = [say("dimensions.features", count=len(run.data.features)) for run in runs]
    picture = replace(brief.picture, labels=None)
    names = list(brief.picture.labels or names)
    if len(names) != len(runs):
        raise InputError(f"--labels needs a name for each of the {len(runs)} runs")
    parts = [
        run_story([run], picture, narrator=narrator_of(run, brief), builds=True) for run in runs
    ]
    shares = [SECONDS.get(len(run.data.features), SECONDS_FOR_MORE) for run in runs]

    def scenes(look: Look, title: str, seconds: float) -> list[Scene]:
        found: list[Scene] = []
        for part, name, share in zip(parts, names, shares, strict=True):
            heading = say("title.in_section", section=title, title=name) if title else name
            found += part.scenes(look, heading, seconds * share / sum(shares))
        return found

    return Story(say("dimensions.title"), scenes, runs, names, (), sum(shares), PORTRAIT)
