"""The step counters, and the mark that shows while the clip fast-forwards."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...canvas import Box, Fill, Look, Panel, Shape
from ...learning import Run
from ...story.moments import Moment, Phase

_MARK = 40


class _Counter(NamedTuple):
    key: str
    most: int
    value: Callable[[Moment], int]


class Counters:
    """Each has a slot of its own, so that nothing shifts as digits are added."""

    def __init__(self, runs: Sequence[Run], facts: Sequence[str], look: Look, width: float) -> None:
        self._look, self._counters, self._facts = look, _counters_of(runs), list(facts)
        self._size, self._gap = (20, 24) if width > 700 else (18, 14)
        while self.width > width and self._facts:
            del self._facts[0]
        while self.width > width and len(self._counters) > 1:
            del self._counters[-1]

    @property
    def width(self) -> float:
        return _MARK + sum(self._slots()) - self._gap + 2

    def panel(self, box: Box) -> Panel:
        pen, theme, slots = self._look.pen, self._look.theme, self._slots()
        starts = [box.left + _MARK + sum(slots[:k]) for k in range(len(slots))]
        mark = [
            Fill([(x, box.y - 10), (x + 15, box.y), (x, box.y + 10)], theme.accent)
            for x in (box.left, box.left + 14)
        ]

        def state(moment: Moment) -> tuple[bool, tuple[int, ...]]:
            return moment.phase == Phase.SKIP, tuple(each.value(moment) for each in self._counters)

        def draw(state: tuple[bool, tuple[int, ...]]) -> list[Shape]:
            is_fast, values = state
            slotted = zip(self._texts(values), starts, strict=True)
            texts = [pen.at(text, x, box.y, self._size, theme.muted) for text, x in slotted]
            return [*texts, *(mark if is_fast else [])]

        return Panel(box, state, draw)

    def _texts(self, values: Sequence[int]) -> list[str]:
        pairs = zip(self._counters, values, strict=True)
        return [self._look.say(each.key, count=value) for each, value in pairs] + self._facts

    def _slots(self) -> list[float]:
        texts = self._texts([each.most for each in self._counters])
        return [self._look.pen.width(text, self._size) + self._gap for text in texts]


def counts_updates(run: Run) -> bool:
    """Where every step is an update by its nature, only the steps are counted."""
    return run.updates < run.steps or bool(run.learner and not run.is_batch and not run.descends)


def _counters_of(runs: Sequence[Run]) -> list[_Counter]:
    steps, run, length = max(run.steps for run in runs), runs[0], runs[0].epoch_length
    counters = [_Counter("counter.step", steps, lambda moment: moment.counted_step)]
    if len(runs) == 1 and counts_updates(run):
        counters.append(
            _Counter("counter.updates", run.updates, lambda m: run.updates_by(m.steps_done))
        )
    if length and all(other.epoch_length == length for other in runs):

        def epoch(step: int) -> int:
            return max(0, step - 1) // length + 1

        counters.append(_Counter("counter.epoch", epoch(steps), lambda m: epoch(m.counted_step)))
    return counters
