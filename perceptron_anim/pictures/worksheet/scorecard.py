"""A tick or a cross for each point in each epoch, so that a clean epoch can be seen."""

from collections.abc import Iterator
from functools import lru_cache

from ...canvas import CENTRE, SMALLEST, Box, Card, Layer, Look, Shape, Stroke
from ...story.moments import Moment, Phase
from ...words import Figures, Notation

_MOST_POINTS = 8
_EPOCHS = 3  # in view: the latest ones


def scorecard(box: Box, notation: Notation, look: Look) -> Layer | None:
    """None unless an epoch takes each of a few points once, and they fit."""
    run, pen, theme = notation.run, look.pen, look.theme
    count, room = len(run.data.points), box.inset(4, 3)
    if count > _MOST_POINTS or run.epoch_length != count or run.is_batch or run.options.picks:
        return None
    if len(set(run.picked[:count])) < count:
        return None
    names = [Figures(notation.precision).point(run.data.points[row]) for row in range(count)]
    heading = look.say("table.epoch")
    first = pen.widest([heading, str(run.steps)], SMALLEST) + 10
    if first + count * (pen.widest(names, SMALLEST) + 8) > room.width:
        return None
    symbols = {True: ("✗", theme.accent), False: ("✓", theme.good), None: ("?", theme.ink)}
    head, *rows = room.rows(*[None] * (1 + _EPOCHS))
    numbers, *columns = room.columns(first, *[None] * count)
    blank: list[Shape] = [
        Card(box.inset(1, 1), theme.paper, theme.hairline),
        Stroke(head.corners[2:], theme.hairline, 1),
    ]
    for name, column in zip([heading, *names], [numbers, *columns], strict=True):
        blank.append(pen.at(name, column.x, head.y, SMALLEST, theme.muted, CENTRE))

    def state(moment: Moment) -> tuple[int, int]:
        """The step that is reached, and the last one that has been judged."""
        step = moment.counted_step
        return step, step if moment.reached >= Phase.ERROR else step - 1

    def marks(epoch: int, row: Box, reached: int, judged: int) -> Iterator[Shape]:
        steps = range(epoch * count + 1, min(reached, (epoch + 1) * count) + 1)
        verdicts = {step: run.snapshot(step).mistake for step in steps if step <= judged}
        if len(verdicts) == count and not any(verdicts.values()):
            yield Card(row.inset(0, 2), theme.tint(theme.good), radius=6)
        yield pen.at(str(epoch + 1), numbers.x, row.y, 20, theme.muted, CENTRE)
        for step in steps:
            mark, ink = symbols[verdicts.get(step)]
            yield pen.at(mark, columns[run.picked[step - 1]].x, row.y, 24, ink, CENTRE)

    @lru_cache(2)  # it stands still while values fly
    def draw(state: tuple[int, int]) -> list[Shape]:
        epochs = range(-(-state[0] // count))[-_EPOCHS:]
        shown = zip(epochs, rows, strict=False)
        return [*blank, *(shape for epoch, row in shown for shape in marks(epoch, row, *state))]

    return Layer(state, draw)
