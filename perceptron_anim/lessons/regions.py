"""The two sides of a line, found by putting points into its equation."""

from ..pictures.line_board import check_drawable, equation, line_of, near, probing
from ..words import SETTINGS, Figures, Table
from . import PORTRAIT, Brief, Story, cue_story, number

PROBES = {"first": (-1.5, 2.6), "second": (-2, -1.8), "third": (2.2, 1.6), "fourth": (1.6, -2.2)}


def storyboard(brief: Brief) -> Story:
    say, line = brief.say, line_of(*brief.value("line", "2, 3, 5"))
    check_drawable(line)
    probes = [near(line, along, across) for along, across in PROBES.values()]
    cues = [brief.cue("regions.opening")]
    for name, probe in zip(PROBES, probes, strict=True):
        z = number(line.z(probe), brief.precision, say)
        point = Figures(SETTINGS).vector(probe)
        cues.append(brief.cue(f"regions.{name}", 3.2, point=point, z=z))
    cues += [brief.cue("regions.painted", 1.5), brief.cue("regions.negated", 1.5)]

    rows = [(*probe, line.z(probe)) for probe in probes]
    facts = [say("regions.facts", equation=next(equation(line, SETTINGS)))]
    table = Table.of_numbers(say("regions.table"), ["x", "y"], ["z"], rows, facts)
    return cue_story(
        say("regions.title"),
        cues,
        lambda box, look: probing(box, line, probes, look),
        [table],
        PORTRAIT,
    )
