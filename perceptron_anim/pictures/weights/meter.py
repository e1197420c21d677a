"""Updates so far, against the most that the convergence theorem allows."""

from ...canvas import Box, Card, Look, Panel, Shape
from ...learning import Run
from ...learning.exact.margin import Bound
from ...words.figures import Precision


def meter(run: Run, bound: Bound, look: Look, box: Box) -> Panel:
    pen, theme, most = look.pen, look.theme, int(bound.updates)
    count, bar, sizes = box.inset(14, 5).rows(None, 12, None, gap=2)
    values = zip(("R", "γ", "(R/γ)²"), (bound.radius, bound.margin, bound.updates), strict=True)
    precision = Precision(look.options.digits).at_most(3)
    facts = [precision.stated(name, value) for name, value in values]

    def draw(updates: int) -> list[Shape]:
        used = bar._replace(right=bar.left + bar.width * float(updates / bound.updates))
        forms = [
            look.say(f"convergence.{key}", count=updates, most=most) for key in ("meter", "count")
        ]
        words = pen.line(forms, count, 22, theme.ink, bold=True)
        return [words, Card(used, theme.accent)] if updates else [words]

    backdrop: list[Shape] = [
        Card(box, theme.tint(theme.muted)),
        Card(bar, theme.hairline),
        pen.line(["    ".join(facts), facts[-1]], sizes, 20, theme.ink),
    ]
    return Panel(box, lambda moment: run.updates_by(moment.steps_done), draw, backdrop)
