"""The z of each point of a truth table, beside the point. It counts along with the line."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from ...canvas import CENTRE, Box, Card, Layer, Look, Shape, fade, faded, stage
from ...decimals import rounded, spell
from ...learning import Run
from ...story.keyframes import Keyframe, Transition
from ...story.moments import Moment, Phase
from ...words import Notation
from .track import Track

_MOST_POINTS = 4
_RECENT = 100  # steps to look back over, as a run may go on for long with no update
_WIDTH, _HEIGHT, _DROP = 92, 24, 43  # far enough down to clear a ring
_DODGES = [(x, y) for y in (0, -2 * _DROP) for x in (0, -30, 30)]  # from under the point

Places = Mapping[Keyframe, Sequence[Box]]


def places(track: Track, keyframes: Sequence[Keyframe]) -> Places:
    """None unless the points are few, and all labels stand clear."""
    points, plot = track.projection.points.tolist(), track.projection.view.box
    if len(points) > _MOST_POINTS or not track.run.is_linear or plot.height < 340:
        return {}
    rings = [Box.around(x, y, 58, 58) for x, y in points]
    foot = 0 if track.run.outcome == "converged" else 34  # where a note names the best line
    room = plot._replace(top=plot.top + 34, bottom=plot.bottom - foot)

    def stand_clear(boxes: Sequence[Box]) -> bool:
        is_apart = not any(a.meets(b) for a, b in combinations(boxes, 2))
        is_inside = all(box.depth_in(room) > 2 for box in boxes)
        return is_apart and is_inside and not any(a.meets(b) for a in boxes for b in rings)

    under = [Box.around(x, y + _DROP, _WIDTH, _HEIGHT) for x, y in points]

    def off_the_line(keyframe: Keyframe) -> list[Box]:
        """Each wholly in the region that its z belongs to, if it can be."""
        line, boxes = track.projection.boundary(keyframe), list(under)
        answers = track.run.data.targets ^ track.projection.wrong(Transition(keyframe, keyframe))
        for row, usual in enumerate(under):
            for box in (usual.shifted(*dodge) for dodge in _DODGES):
                sides = {line.distance(*corner) > 0 for corner in box.inset(6, -2).corners}
                if sides == {answers[row]} and stand_clear([*boxes[:row], box, *under[row + 1 :]]):
                    boxes[row] = box
                    break
        return boxes

    return {each: off_the_line(each) for each in keyframes} if stand_clear(under) else {}


def corner_sums(track: Track, boxes: Places, notation: Notation, look: Look) -> Layer:
    run, theme = track.run, look.theme

    def state(moment: Moment) -> tuple[Transition, tuple[float, ...]]:
        pairs = zip(_worked(run, moment), _worked(run, moment.before or moment), strict=True)
        opacities = (now * moment.entrance if now > before else now for now, before in pairs)
        return track.playhead.transition(moment), tuple(opacities)

    def draw(state: tuple[Transition, tuple[float, ...]]) -> list[Shape]:
        transition, opacities = state
        weights, shapes = track.projection.weights(transition), list[Shape]()
        for row, box in enumerate(boxes[transition.nearer]):
            z = weights.z(run.data.points[row])
            forms = [notation.precision.at_most(most).stated("z", z) for most in (4, 2)]
            if transition.moving:
                is_exact = rounded(z, 2) == z
                forms = [f"z = {spell(z)}" if is_exact else f"z ≈ {spell(rounded(z, 2), 2)}"]
            text = look.pen.line([*forms, ""], box.inset(3, 0), 20, theme.ink, CENTRE)
            ground = Card(text.box.inset(-4, -1), faded(theme.paper, 0.75), radius=5)
            stays = boxes[transition.start][row] == boxes[transition.end][row]
            opacity = min(opacities[row], 1 if stays else 5 * abs(transition.progress - 0.5))
            shapes += fade([ground, text], opacity) if text.text else []
        return shapes

    return Layer(state, draw)


def _worked(run: Run, moment: Moment) -> list[float]:
    """How clearly each point shows its z: not before it is worked, nor once an update spoils it.

    The point that caused the update keeps its own, to show what that did for it.
    """
    rows = range(len(run.data.points))
    if moment.phase in (Phase.SKIP, Phase.END) or run.is_batch or not run.learner:
        return [1.0 for _ in rows]
    last = moment.step if moment.reached >= Phase.SUM else max(0, moment.step - 1)
    is_moving = moment.is_applied and moment.progress < 1 and moment.phase != Phase.TURN

    def since_update(step: int) -> set[int]:
        updates = run.updates_by(step)
        first = run.update_steps[updates - 1] - 1 if updates else 0
        return set(run.picked[max(first, last - _RECENT) : last])

    kept = since_update(last if moment.is_applied else max(0, moment.step - 1))
    leaving = since_update(last - 1) if is_moving else set()
    return [1 if row in kept else stage(moment.progress, 0.3, 0) * (row in leaving) for row in rows]
