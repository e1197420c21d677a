"""The neuron of an example in several scenes: its numbers slide on from those of the last."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from ...canvas import Look, Panel, Shape, fade, stage
from ...learning import Run, Weights
from ...story.keyframes import Keyframe, Transition
from ...story.moments import Beat, Moment, Phase
from ...words import Notation
from .diagram import Neuron, State
from .plan import BIAS, NeuronPlan

_EARLIER = -1  # in place of a count of updates: the keyframe of the scene before


class SlidingNeuron(Neuron):
    """`earlier` is the run of the scene before, and the weights that it ended on."""

    is_smooth = True  # since arrows move with them

    def __init__(
        self,
        plan: NeuronPlan,
        notation: Notation,
        beats: Sequence[Beat],
        look: Look,
        earlier: tuple[Run, Weights] | None,
    ) -> None:
        super().__init__(plan.box, notation, beats, look, plan)
        self.is_first = earlier is None
        self._run, self._weights = earlier or (notation.run, notation.run.exact(0))
        self._gains_a_bias = notation.run.has_bias and not self._run.has_bias

    def panel(self) -> Panel:
        names = self._names([row for row in self._rows if row != BIAS])
        return Panel(self.plan.box, self.state, self._draw, list(names))

    def state(self, moment: Moment) -> State:
        state, share = super().state(moment), moment.through(0)
        is_rewritten = moment.cue == 0 and self._gains_a_bias  # which leaves the answer as it was
        if share < 1 and self._weights != self.notation.run.exact(0):
            sliding = Transition(Keyframe(_EARLIER, self._weights), state.transition.end, share)
            state = state._replace(reached=Phase.PICK, flow=1, transition=sliding)
        return state._replace(reached=Phase.ERROR) if is_rewritten else state

    def threshold(self, transition: Transition) -> Fraction:
        """What it has lost so far, the bias has lost too."""
        old, new = self._run.decision.threshold, self.notation.run.decision.threshold
        if transition.start.updates != _EARLIER or old == new:
            return new
        return old + self.counted(transition).b

    def _condition(self, state: State) -> str:
        if state.transition.start.updates != _EARLIER:
            return super()._condition(state)
        threshold = self.notation.precision.at_most(4).about(self.threshold(state.transition))
        return f"z {self.notation.signs[1]} {'θ' if '≈' in threshold else threshold}"

    def _wire(self, row: int, state: State) -> Iterator[Shape]:
        yield from fade(super()._wire(row, state), self._presence(row, state))

    def _cards(self, row: int, state: State) -> Iterator[Shape]:
        name = self._names([row]) if row == BIAS else ()
        yield from fade([*name, *super()._cards(row, state)], self._presence(row, state))

    def _presence(self, row: int, state: State) -> float:
        """A new bias fades in."""
        is_new = row == BIAS and self._gains_a_bias
        is_sliding = state.transition.start.updates == _EARLIER
        return stage(state.transition.progress, 0, 0.08) if is_new and is_sliding else 1
