"""What all frames share: margins, the heading and the caption."""

from collections.abc import Callable, Sequence
from typing import Protocol

from ..story.cues import Cue, beats_of
from ..story.moments import Moment
from .box import Box
from .look import Look
from .panel import Panel
from .pen import CENTRE, SMALLEST
from .scene import Notes, Scene
from .shapes import Card, Shape


class Corner(Protocol):
    """What stands beside the heading, such as counters."""

    @property
    def width(self) -> float: ...

    def panel(self, box: Box) -> Panel: ...


class Page:
    """`body` is the room that is left for a picture's own panels."""

    def __init__(
        self,
        look: Look,
        title: str,
        has_captions: bool = True,
        corner: Callable[[float], Corner] | None = None,
    ) -> None:
        """`corner` is given the most width that it may take."""
        self.look, self.title = look, title
        self.panels: list[Panel] = []
        self.body = look.room
        self.free_heading: Box | None = None  # the heading's place, if there is no title to fill it
        if look.logo:  # the heading makes way for it, and the rest starts below it
            self.body = self.body._replace(right=look.logo.box.left - 18)
        self._add_heading(corner(self.body.width) if corner else None)
        if look.logo:
            top = max(self.body.top, look.logo.box.bottom + 10)
            self.body = self.body._replace(top=top, right=look.room.right)
        if has_captions and look.options.captions:
            self.body, strip = self.body.rows(None, 76 if self.body.width > 560 else 100, gap=10)
            caption = Panel(strip, lambda m: m.caption, lambda text: self._caption(strip, text))
            self.panels.append(caption.fading_in())

    def add_subheading(self, forms: Sequence[str], most_lines: int) -> None:
        pen = self.look.pen
        lengths = (len(pen.wrap(form, self.body.width, SMALLEST)) for form in forms)
        lines = next((length for length in lengths if length <= most_lines), most_lines)
        row, self.body = self.body._replace(top=self.body.top - 6).rows(24 * lines, None, gap=2)
        text = pen.paragraph(forms, row, SMALLEST, self.look.theme.muted)
        self.panels.append(Panel(Box(0, 0, 0, 0), backdrop=text))

    def cued(self, cues: Sequence[Cue], panels: Sequence[Panel]) -> Scene:
        """These panels, playing one cue after another."""

        def notes(moment: Moment, _: Moment | None) -> Notes:
            return Notes(cues[moment.cue].title, [moment.caption])

        return Scene([*self.panels, *panels], beats_of(cues), notes)

    def _add_heading(self, corner: Corner | None) -> None:
        pen, body = self.look.pen, self.body
        if not corner:
            heading, self.body = body.rows(50 if self.title else 32, None, gap=8)
        elif (
            pen.width(self.title, 24, True) if self.title else 330
        ) <= body.width - corner.width - 16:
            row, self.body = body.rows(50 if self.title else 32, None, gap=8)
            heading, beside = row.columns(None, corner.width, gap=16)
            self.panels.append(corner.panel(beside))
        else:
            lines = min(2, len(pen.wrap(self.title, body.width, 20, True)))
            heading, below, self.body = body.rows(8 + 24 * lines, 26, None, gap=3)
            self.panels.append(corner.panel(below._replace(left=below.right - corner.width)))
        if self.title:
            title = pen.paragraph(self.title, heading, 32, self.look.theme.ink, bold=True)
            self.panels.append(Panel(heading, backdrop=title))
        else:
            self.free_heading = heading

    def _caption(self, strip: Box, text: str) -> list[Shape]:
        theme = self.look.theme
        words = self.look.pen.paragraph(text, strip.inset(14, 2), 25, theme.ink, CENTRE)
        return [Card(strip, theme.tint(theme.muted)), *words]
