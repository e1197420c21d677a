"""The verdict on what is happening."""

from ...canvas import Box, Card, Look, Panel, Shape
from ...story.commentary import Commentary, Verdict
from ...words.notation import Notation


def card(box: Box, notation: Notation, look: Look, beside_a_plot: bool = False) -> Panel:
    """`beside_a_plot` leaves out the coordinates and the equation, which are shown there."""

    def draw(verdict: Verdict) -> list[Shape]:
        if beside_a_plot and verdict.beside_a_plot:
            verdict = verdict._replace(forms=verdict.beside_a_plot)
        return verdict_card(box, verdict, look)

    return Panel(box, Commentary(notation), draw).fading_in()


def verdict_card(box: Box, verdict: Verdict, look: Look) -> list[Shape]:
    theme, roomy = look.theme, box.height >= 112
    tone = getattr(theme, verdict.tone)
    margin = 8 if roomy else 5 if box.height >= 86 else 2  # to leave two lines for the body
    heading, body = box.inset(16, margin).rows(38 if roomy else 28, None)
    ink = theme.ink if verdict.tone == "muted" else tone
    return [
        Card(box, theme.tint(tone)),
        look.pen.line(verdict.heading, heading, 27 if roomy else 22, ink, bold=True),
        *look.pen.paragraph(verdict.forms, body, 22, theme.ink, drop=0.4),
    ]
