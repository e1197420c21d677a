"""One sum sweeping through five activation functions."""

from ..pictures.activations import activations, activations_table
from . import PORTRAIT, Brief, Story, cue_story, number


def storyboard(brief: Brief) -> Story:
    say, sums = brief.say, brief.value("z", "-1, 0, 2.5")
    cues = [brief.cue("activations.opening", 4)]
    for z in sums:
        side = "below" if z < 0 else "above" if z > 0 else "zero"
        cues.append(brief.cue(f"activations.{side}", 2.5, z=number(z, brief.precision, say)))
    cues += [brief.cue("activations.sloping", 2.5), brief.cue("activations.closing", 0.6)]
    return cue_story(
        say("activations.title"),
        cues,
        lambda box, look: activations(box, sums, look),
        [activations_table(sums, say)],
        PORTRAIT,
    )
