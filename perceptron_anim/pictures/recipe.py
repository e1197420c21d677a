"""A method in numbered steps, which fills the room that a picture being built has yet to use."""

from collections.abc import Sequence
from dataclasses import replace

from ..canvas import CENTRE, Box, Card, Dots, Look, Panel, Scene, Shape, fade
from ..story.moments import Moment, Part, Phase

__all__ = ["opening_with_recipe"]


def opening_with_recipe(
    scene: Scene, heading: str, steps: Sequence[str], look: Look
) -> list[Scene]:
    """The start as a scene of its own, in which the steps give way to the panels that come last."""
    first = scene.beats[0].moment
    late = [
        panel
        for panel in scene.panels
        if panel.box.width and not panel.backdrop and not panel.draw(panel.state(first))
    ]
    if not (first.cue and late):
        return [scene]
    box = Box.enclosing(panel.box for panel in late)
    recipe = _recipe(box, heading, steps, look)

    def state(moment: Moment) -> tuple[float, tuple[object, ...]]:
        return moment.built(Part.REGIONS), tuple(panel.state(moment) for panel in late)

    def draw(state: tuple[float, tuple[object, ...]]) -> list[Shape]:
        share, states = state
        if share < 0.5:
            return fade(recipe, 1 - 2 * share)
        pairs = zip(late, states, strict=True)
        return fade((shape for panel, own in pairs for shape in panel.draw(own)), 2 * share - 1)

    panels = [*(panel for panel in scene.panels if panel not in late), Panel(box, state, draw)]
    count = sum(beat.moment.phase == Phase.START for beat in scene.beats)
    return [
        replace(scene, panels=panels, beats=scene.beats[:count]),
        replace(scene, beats=scene.beats[count:]),
    ]


def _recipe(box: Box, heading: str, steps: Sequence[str], look: Look) -> list[Shape]:
    pen, theme, is_roomy = look.pen, look.theme, box.height > 300
    size, radius = (26, 19) if is_roomy else (18, 11)
    title, rest = box.inset(18, 14 if is_roomy else 3).rows(56 if is_roomy else 0, None)
    shapes: list[Shape] = [Card(box, theme.tint(theme.muted))]
    if is_roomy:
        shapes.append(pen.line(heading, title, 30, theme.ink, bold=True))
    indent = 2 * radius + 14
    lines = [len(pen.wrap(step, rest.width - indent, size)) for step in steps]
    spare = (rest.height - 1.3 * size * sum(lines)) / len(steps)
    rows = rest.rows(*(1.3 * size * count + spare for count in lines))
    for number, (step, row) in enumerate(zip(steps, rows, strict=True), 1):
        spot = row.left + radius, row.y
        shapes += [
            Dots(spot, radius, theme.ink),
            pen.at(look.say.number(number), *spot, size, theme.paper, CENTRE, True),
            *pen.paragraph(step, row._replace(left=row.left + indent), size, theme.ink),
        ]
    return shapes
