"""The step counters, and the mark that shows while the clip fast-forwards."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...canvas import Box, Fill, Look, Panel, Shape
from ...learning import Run
from ...story.moments import Moment, Phase

_MARK = 40


class Counter(NamedTuple):
    name: str
    most: int
    value: Callable[[Moment], int]


class Counters:
    """Each has a slot of its own, so that nothing shifts as digits are added."""

    def __init__(self, runs: Sequence[Run], facts: Sequence[str], width: float, look: Look) -> None:
        self._look, self._counters, self._facts = look, _counters_of(runs), list(facts)
        self._size, self._gap = (20, 24) if width > 700 else (18, 14)
        while self.width > width and (self._facts or self._counters[1:]):
            (self._facts or self._counters).pop(0 if self._facts else -1)

    @property
    def width(self) -> float:
        return _MARK + sum(self._slots()) - self._gap + 2

    def panel(self, box: Box) -> Panel:
        pen, theme, slots = self._look.pen, self._look.theme, self._slots()
        starts = [box.left + _MARK + sum(slots[:k]) for k in range(len(slots))]

        def state(moment: Moment) -> tuple[bool, list[str]]:
            texts = [f"{each.name} {each.value(moment):,}" for each in self._counters]
            return moment.phase == Phase.SKIP, texts

        def draw(state: tuple[bool, list[str]]) -> list[Shape]:
            fast, texts = state
            shapes: list[Shape] = [
                pen.at(text, x, box.y, self._size, theme.muted)
                for text, x in zip(texts + self._facts, starts, strict=True)
            ]
            for x in (box.left, box.left + 14) * fast:
                shapes.append(
                    Fill([(x, box.y - 10), (x + 15, box.y), (x, box.y + 10)], theme.accent)
                )
            return shapes

        return Panel(box, state, draw)

    def _slots(self) -> list[float]:
        texts = [f"{each.name} {each.most:,}" for each in self._counters] + self._facts
        return [self._look.pen.width(text, self._size) + self._gap for text in texts]


def _counters_of(runs: Sequence[Run]) -> list[Counter]:
    steps, run = max(run.steps for run in runs), runs[0]
    counters = [Counter("step", steps, lambda moment: moment.counted_step)]
    if len(runs) == 1:

        def updates(moment: Moment) -> int:
            return run.updates_by(
                moment.since if moment.phase <= Phase.VERDICT else moment.counted_step
            )

        counters.append(Counter("updates", run.updates, updates))
    if (length := run.epoch_length) and all(other.epoch_length == length for other in runs):
        counters.append(
            Counter("epoch", -(-steps // length), lambda m: -(-m.counted_step // length) or 1)
        )
    return counters
