"""The verdict on what is happening."""

from ...canvas import Box, Card, Look, Panel, Shape
from ...story.commentary import Commentary, Verdict
from ...words.notation import Notation


def card(box: Box, notation: Notation, look: Look) -> Panel:
    return Panel(box, Commentary(notation), lambda verdict: verdict_card(box, verdict, look))


def verdict_card(box: Box, verdict: Verdict, look: Look) -> list[Shape]:
    theme, roomy = look.theme, box.height >= 130
    tone = getattr(theme, verdict.tone)
    heading, body = box.inset(16, 12 if roomy else 5).rows(36 if roomy else 28, None)
    ink = theme.ink if verdict.tone == "muted" else tone
    return [
        Card(box, theme.tint(tone)),
        look.pen.line(verdict.heading, heading, 26 if roomy else 22, ink, bold=True),
        *look.pen.paragraph(verdict.forms, body, 21, theme.ink, drop=0.4),
    ]
