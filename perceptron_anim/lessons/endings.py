"""Words that several lessons share."""

from fractions import Fraction

from ..learning import Run
from ..words import Figures, Precision, Words, outcome


def number(value: Fraction, precision: Precision, say: Words) -> str:
    """For a caption, which says "about" where a formula has ≈."""
    n = Figures(precision)
    text = n(value)
    return text if n.exact else say("lesson.about", number=text)


def ending(run: Run, say: Words) -> str:
    """How the run ended, in whole sentences."""
    if run.outcome == "converged":
        return say("lesson.converged", count=run.updates)
    return say.sentences(say("lesson.not_converged"), outcome.explanation(run, say))
