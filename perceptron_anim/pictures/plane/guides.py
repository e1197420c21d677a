"""What a learner adds to its plane: graded shading, further lines, and their entries in the key."""

from collections.abc import Sequence

from ...canvas import Box, Card, Colour, Layer, Look, Shape, Stroke, draw, faded, mix
from ...learning import Run
from ...story.keyframes import Transition
from ...story.moments import Part
from ...words import Notation
from ..plot.legend import Entry
from .bands import PROBABILITY, Bands, level
from .straight import Straight
from .track import Track

_SAMPLE = 30  # the length of a line in the key


def bands_of(notation: Notation) -> Bands:
    zone = notation.run.decision.dead_zone
    if notation.is_probable:
        return PROBABILITY
    return ((0, 0), (float(zone), 1)) if zone else ()


def guides(track: Track, look: Look) -> Layer:
    """The edges of a hinge's margin or of a dead zone, or the lines of a network's units."""
    run, ink = track.run, faded(look.theme.ink, 0.55)

    def edges(transition: Transition) -> list[Shape]:
        line, *fading = track.projection.boundaries(transition)
        steepness = track.projection.steepness(transition)
        if fading or not steepness:
            return []
        assert isinstance(line, Straight)
        chords = (level(line, steepness, sign * _edge(run)).chord() for sign in (-1, 1))
        return [Stroke(chord, ink, 1.4) for chord in chords if chord]

    def units(state: tuple[Transition, float]) -> list[Shape]:
        from .bent import Bent

        transition, drawn = state
        (bent,) = track.projection.boundaries(transition)
        assert isinstance(bent, Bent)
        chords = (line.chord() for line, _ in bent.window.lines(bent.network))
        return [draw(Stroke(chord, ink, 1.6, True), drawn) for chord in chords if chord and drawn]

    if run.learner and not run.is_linear:
        return Layer(lambda m: (track.playhead.transition(m), m.built(Part.LINE)), units)
    return Layer(track.playhead.transition, edges) if _edge(run) else Layer()


def guide_entries(notation: Notation, look: Look) -> list[Entry]:
    run, say, theme, entries = notation.run, look.say, look.theme, []
    if len(notation.inputs) > 2 and not notation.is_network:
        return []
    if notation.is_probable:
        entries.append(Entry(say("legend.probability"), lambda x, y: _scale(x, y, look), 68))
    if notation.is_network and len(notation.inputs) == 2:
        entries.append(line_entry(say("legend.units"), theme.muted, 1.6, dashed=True))
    if _edge(run):
        text = "z = ±1" if run.descends else f"{notation.undecided}: ŷ = 0"
        entries.append(line_entry(text, theme.muted, 1.4))
    return entries


def further_entries(notations: Sequence[Notation], look: Look, is_roomy: bool) -> list[Entry]:
    """For a layout with no readout of the kept line or the reference. Guides need room to spare."""
    say, green = look.say, look.theme.good
    entries = [entry for each in notations for entry in guide_entries(each, look) if is_roomy]
    if learners := dict.fromkeys(each.run.options.learner for each in notations if each.run.kept):
        names = " / ".join(say(f"readout.kept.{learner}") for learner in learners)
        entries.append(line_entry(names, faded(green, 0.75), 9))
    if reference := look.options.reference:
        name = say("margins.widest" if reference == "widest" else "margins.reference")
        entries.append(line_entry(name, green, 3.4, dashed=True))
    return list({entry.text: entry for entry in entries}.values())


def line_entry(text: str, colour: Colour, width: float, dashed: bool = False) -> Entry:
    return Entry(
        text,
        lambda x, y: [Stroke([(x + 2, y), (x + _SAMPLE, y)], colour, width, dashed)],
        _SAMPLE + 8,
    )


def _edge(run: Run) -> float:
    if run.learner and run.learner.has_margin:
        return 1
    return float(run.decision.dead_zone or 0)


def _scale(x: float, y: float, look: Look) -> Sequence[Shape]:
    theme, strengths = look.theme, [strength for _, strength in PROBABILITY[1::2]]
    colours = [mix(theme.paper, theme.shades[0], each) for each in strengths[::-1]]
    colours += [mix(theme.paper, theme.shades[1], each) for each in strengths]
    cells = Box(x, y - 8, x + 60, y + 8).columns(*[None] * len(colours))
    return [Card(cell, colour, radius=0) for cell, colour in zip(cells, colours, strict=True)]
