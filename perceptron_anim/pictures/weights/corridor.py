"""The convergence proof as a graph: w's length lies between two bounds, which must meet."""

from fractions import Fraction

import numpy as np

from ...canvas import (
    CENTRE,
    LEFT,
    RIGHT,
    Box,
    Card,
    Colour,
    Dots,
    Fill,
    Look,
    Panel,
    Shape,
    Stroke,
    draw,
    fade,
    faded,
    stage,
)
from ...learning import Run
from ...learning.exact.margin import Bound, length_of
from ...story.moments import Moment
from ...words import Notation, Precision
from ..plot.axes import Axes
from ..plot.view import View

_FLOOR, _CEILING, _RUN, _MEETING = range(4)  # the cues
_BEYOND = Fraction(6, 5)  # of the bound: the graph runs on, to show the two cross
_MOST_DOTS = 60
_Shares = tuple[float, ...]  # of each cue


def corridor(run: Run, bound: Bound, box: Box, look: Look) -> list[Panel]:
    """With the argument's lines beside the graph, or under it."""
    is_wide = box.width > 860
    graph, lines = box.columns(None, 330, gap=24) if is_wide else box.rows(None, 150, gap=8)
    return [_graph(run, bound, graph, look), _argument(run, bound, lines, look)]


def _graph(run: Run, bound: Bound, box: Box, look: Look) -> Panel:
    pen, theme, zero = look.pen, look.theme, Fraction(0)
    meeting = bound.updates, bound.updates * bound.margin * run.options.step_size
    ranges = [(zero, each * _BEYOND) for each in meeting]
    names = look.say("convergence.across"), look.say("convergence.up")
    axes = Axes(box, look, lambda plot: View(plot, *ranges), names, whole=True)
    plot, origin, tip = axes.view.box, axes.view.place((zero, zero)), axes.view.place(meeting)

    def placed(across: np.ndarray, up: np.ndarray) -> np.ndarray:
        """From shares of the way to where the bounds meet."""
        return np.asarray(np.column_stack([across, up]) * np.subtract(tip, origin) + origin)

    within, whole = (np.linspace(0, end**0.5, 80) ** 2 for end in (1, float(_BEYOND)))
    floor = Stroke(placed(whole, whole), theme.good, 4)
    ceiling = Stroke(placed(whole, whole**0.5), theme.accent, 4)
    between = Fill(placed(within, within**0.5), theme.shades[1])
    updates = np.unique(np.linspace(0, run.updates, _MOST_DOTS).round()).astype(int).tolist()
    path = np.array([axes.view.place((Fraction(k), length_of(run.exact(k)))) for k in updates])
    low, high = placed(np.array([0.55, 0.3]), np.array([0.55, 0.3**0.5])).tolist()
    least, most = _bounds(run, look)
    floor_name = pen.at(least, low[0] + 8, low[1] + 20, 26, theme.good, LEFT)
    ceiling_name = pen.at(most, high[0] - 2, high[1] - 24, 26, theme.accent, RIGHT)
    own_name = pen.at("|w|", path[-1, 0] + 4, path[-1, 1] - 28, 24, theme.ink, CENTRE, True)
    is_clear = all(own_name.box.gap_to(each.box) > 0 for each in (floor_name, ceiling_name))
    own_names = [own_name] if is_clear and own_name.box.depth_in(plot) > 0 else []
    past = plot._replace(left=tip[0])
    limit = Precision(look.options.digits).at_most(3).stated("k", bound.updates)
    limit_name = pen.at(limit, tip[0] - 10, plot.bottom - 22, 24, theme.ink, RIGHT, True)
    ground = [Fill(plot.corners, theme.tint(theme.muted)), *axes.grid(theme.paper)]

    def shapes(shares: _Shares) -> list[Shape]:
        reached = int(shares[_RUN] * len(path))
        drop = Stroke([tip, (tip[0], plot.bottom)], theme.ink, 2.5, dashed=True)
        found = fade([between], stage(shares[_CEILING], 0.7, 1))
        found += fade([Fill(past.corners, faded(theme.accent, 0.14))], shares[_MEETING])
        for cue, line, name in ((_FLOOR, floor, floor_name), (_CEILING, ceiling, ceiling_name)):
            if shares[cue]:
                found += [draw(line, shares[cue]), *fade([name], stage(shares[cue], 0.5, 0.8))]
        if reached:
            found += [Stroke(path[:reached], theme.ink, 2.5), Dots(path[:reached], 6, theme.ink)]
            found += fade(own_names, stage(shares[_RUN], 0.8, 1))
        if shares[_MEETING]:
            found.append(draw(drop, shares[_MEETING]))
            found += fade([Dots(tip, 9, theme.ink, theme.paper, 2), limit_name], shares[_MEETING])
        return found

    return Panel(plot, _shares, shapes, [*ground, *axes.backdrop])


def _argument(run: Run, bound: Bound, box: Box, look: Look) -> Panel:
    """A line for each cue."""
    pen, theme, (least, most) = look.pen, look.theme, _bounds(run, look)
    precision = Precision(look.options.digits).at_most(3)
    facts = [precision.stated("R", bound.radius), precision.stated("γ", bound.margin)]
    steps: list[tuple[str, Colour]] = [
        (f"|w| ≥ {least}", theme.good),
        (f"|w| ≤ {most}", theme.accent),
        ("γk ≤ R√k", theme.ink),
        ("k ≤ (R/γ)²", theme.ink),
    ]
    given, *rows = box.inset(12, 0.04 * box.height).rows(*[None] * 5)
    size = min(40, int(0.75 * given.height))
    texts = [
        pen.line(text, row, size, ink, CENTRE) for (text, ink), row in zip(steps, rows, strict=True)
    ]
    result = Card(texts[-1].box.inset(-0.4 * size, -0.1 * size), theme.paper, theme.ink)
    lines: list[list[Shape]] = [[text] for text in texts]
    lines[-1].insert(0, result)

    def shapes(shares: _Shares) -> list[Shape]:
        shown = zip(lines, shares, strict=True)
        return [shape for line, share in shown for shape in fade(line, stage(share, 0.5, 1))]

    stated = pen.line(["    ".join(facts), ""], given, min(size, 26), theme.muted, CENTRE)
    return Panel(box, _shares, shapes, [Card(box, theme.tint(theme.muted)), stated])


def _shares(moment: Moment) -> _Shares:
    return tuple(map(moment.through, (_FLOOR, _CEILING, _RUN, _MEETING)))


def _bounds(run: Run, look: Look) -> tuple[str, str]:
    step = Notation(run, look.options).step_size
    return f"{step}γk", f"{step}R√k"
