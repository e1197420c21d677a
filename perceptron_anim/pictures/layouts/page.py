"""What all layouts share: margins, the heading, the counters and the caption."""

from collections.abc import Sequence

from ...canvas import Box, Card, Look, Notes, Panel, Scene, Shape
from ...canvas.pen import CENTRE, SMALLEST
from ...learning import Run
from ...story.commentary import Commentary
from ...story.director import Director
from ...story.moments import Beat, Moment, Narrator
from ...story.paces import Pace
from ...words.notation import Notation
from ...words.scaling import scaling_forms
from ..plane.run_plane import RunPlane
from ..readouts.counters import Counters


class Page:
    """`body` is the room that is left for a layout's own panels."""

    def __init__(
        self,
        look: Look,
        title: str,
        runs: Sequence[Run] = (),
        seconds: float = 90,
        narrator: Narrator | None = None,
        labels: Sequence[str] = (),
    ) -> None:
        self.look, self.title, self.runs, self.labels = look, title, runs, labels
        self.seconds, self.narrator = seconds, narrator
        self.notations = [Notation(run, look.options) for run in runs]
        self.panels: list[Panel] = []
        self.body = look.frame.inset(32 if look.frame.width > 900 else 18, 14)
        self.status: Box | None = None  # the heading's place, if there is no title to fill it
        self._add_heading()
        self._add_scaling()
        if narrator or not runs:
            self.body, strip = self.body.rows(None, 76, gap=10)
            self.panels.append(
                Panel(strip, lambda m: m.caption, lambda text: self._caption(strip, text))
            )

    def direct(self, pace: Pace, planes: Sequence[RunPlane] = ()) -> list[Beat]:
        """Beats for the runs, timed by what the eye sees in these planes."""
        return Director(
            self.runs,
            self.look.options,
            pace,
            lambda moment: max((plane.travel(moment) for plane in planes), default=0.5),
            lambda step: all(plane.in_view(step) for plane in planes),
        ).beats(self.seconds, self.narrator)

    def scene(self, panels: Sequence[Panel], beats: Sequence[Beat]) -> Scene:
        commentaries = list(map(Commentary, self.notations))

        def notes(moment: Moment, before: Moment | None) -> Notes:
            told = [commentary.notes(moment, before) for commentary in commentaries]
            lines = [moment.caption] * bool(moment.caption)
            if len(told) == 1:
                return Notes(told[0][0], lines + told[0][1])
            for label, (title, own) in zip(self.labels, told, strict=True):
                lines.append(f"{label}. {title}. {'  '.join(own)}")
            return Notes(f"{self.title}: step {moment.step:,}" if told else self.title, lines)

        return Scene([*self.panels, *panels], beats, notes)

    def _add_heading(self) -> None:
        pen, theme, body = self.look.pen, self.look.theme, self.body
        shared = [fact for n in self.notations[:1] for fact in n.settings]
        facts = [fact for fact in shared if all(fact in n.settings for n in self.notations)]
        counters = Counters(self.runs, facts, body.width, self.look) if self.runs else None
        beside = body.width - (counters.width + 16 if counters else 0)
        if (pen.width(self.title, 24, True) if self.title else 330) <= beside or not counters:
            row, self.body = body.rows(50 if self.title else 32, None, gap=8)
            heading, numbers = row.columns(beside, None, gap=16 * bool(counters))
        else:
            lines = min(2, len(pen.wrap(self.title, body.width, 20, True)))
            heading, numbers, self.body = body.rows(8 + 24 * lines, 26, None, gap=3)
            numbers = numbers._replace(left=numbers.right - counters.width)
        self.panels += [counters.panel(numbers)] if counters else []
        if self.title:
            title = pen.paragraph(self.title, heading, 32, theme.ink, bold=True)
            self.panels.append(Panel(heading, backdrop=title))
        else:
            self.status = heading

    def _add_scaling(self) -> None:
        forms = scaling_forms(self.notations, self.labels)
        if not forms:
            return
        pen, most = self.look.pen, 2 if len(self.runs) == 1 else 4
        lengths = (len(pen.wrap(form, self.body.width, SMALLEST)) for form in forms)
        lines = next((length for length in lengths if length <= most), most)
        self.body = self.body._replace(top=self.body.top - 6)
        row, self.body = self.body.rows(24 * lines, None, gap=2)
        text = pen.paragraph(forms, row, SMALLEST, self.look.theme.muted)
        self.panels.append(Panel(Box(0, 0, 0, 0), backdrop=text))

    def _caption(self, strip: Box, text: str) -> list[Shape]:
        theme = self.look.theme
        words = self.look.pen.paragraph(text, strip.inset(14, 2), 25, theme.ink, CENTRE)
        return [Card(strip, theme.tint(theme.muted)), *words]
